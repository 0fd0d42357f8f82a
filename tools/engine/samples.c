#include "samples.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 1024 };

/** TD(λ): how much of a value target comes from the next position's, not from its own search. */
static const float TD_LAMBDA = 0.75F;

/** Returns a cell's patterns with the mover's in the place of X's. */
static TttCellPatterns from_movers_side(TttCellPatterns patterns, TttMark mover) {
    const TttCellPatterns swapped = (patterns & TTT_X_PATTERNS) << TTT_PATTERN_BITS |
                                    (patterns >> TTT_PATTERN_BITS & TTT_X_PATTERNS);
    return mover == TTT_X ? patterns : swapped;
}

/** Describes one cell of the position. */
static SampleCell describe(const TttSearchPosition *pos, int cell) {
    const TttPlyState *state = ttt_pos_state(pos);
    const int recent[TTT_RECENT_MOVES] = {state->move, state->earlier_move};
    SampleCell described = {.patterns = from_movers_side(state->patterns[cell], pos->turn),
                            .cell = (uint8_t)cell};
    for (int i = 0; i < TTT_RECENT_MOVES; i++) {
        described.nearness[i] =
            (uint8_t)ttt_network_nearness_index(cell % SELFPLAY_SIDE - recent[i] % SELFPLAY_SIDE,
                                                cell / SELFPLAY_SIDE - recent[i] / SELFPLAY_SIDE);
    }
    return described;
}

/** Makes the sample of the position. Its `cells` are NULL if memory ran out. */
static Sample make_sample(TttSearchPosition *pos, int best, float chance) {
    const bool is_threatened = ttt_pos_can_make(pos, ttt_pos_opponent(pos), TTT_MAKES_DOUBLE_FOUR);
    const TttCellSet set = is_threatened ? ttt_threats_defences(pos) : ttt_pos_near_cells(pos);
    TttCellList moves = {0};
    ttt_pos_list_legal(pos, set, &moves);
    SampleCell cells[SELFPLAY_CELLS] = {0};
    bool is_move[SELFPLAY_CELLS] = {false};
    Sample sample = {.mover = pos->turn, .move_count = moves.count, .best = -1, .chance = chance};
    for (int i = 0; i < moves.count; i++) {
        sample.best = moves.cells[i] == best ? i : sample.best;
        is_move[moves.cells[i]] = true;
        cells[sample.cell_count++] = describe(pos, moves.cells[i]);
    }
    for (int cell = 0; cell < SELFPLAY_CELLS; cell++) {
        const SampleCell described = describe(pos, cell);
        if (!is_move[cell] && described.patterns != ttt_pos_blank_patterns(pos, cell)) {
            cells[sample.cell_count++] = described;
        }
    }
    const size_t size = (size_t)sample.cell_count * sizeof *cells;
    sample.cells = size > 0 ? malloc(size) : NULL;
    if (sample.cells != NULL) {
        memcpy(sample.cells, cells, size);
    }
    return sample;
}

/** Adds the sample of the position. Returns false if memory runs out. */
static bool add_sample(Samples *samples, TttSearchPosition *pos, int best, float chance) {
    if (samples->count == samples->capacity) {
        const int capacity = samples->capacity * 2 + FIRST_CAPACITY;
        Sample *items = realloc(samples->items, (size_t)capacity * sizeof *items);
        if (items == NULL) {
            return false;
        }
        samples->items = items;
        samples->capacity = capacity;
    }
    samples->items[samples->count] = make_sample(pos, best, chance);
    return samples->items[samples->count++].cells != NULL;
}

/** Adds a game's samples, last move first, so that each value target can use the next one. */
static bool add_game(Samples *samples, TttSearchPosition *pos, const TttTables *tables,
                     const SelfplayGame *game) {
    TttBoard board = {0};
    ttt_board_init(&board, tables->rules);
    for (int i = 0; i < game->length && i < SELFPLAY_CELLS; i++) {
        ttt_board_play(&board, game->moves[i]);
    }
    float target = 0;
    bool has_memory = true;
    while (has_memory && board.move_count > game->opening_length && ttt_board_undo(&board)) {
        const int estimate = game->estimates[board.move_count];
        const float searched = (float)estimate / (float)TTT_CERTAIN;
        target = abs(estimate) == TTT_CERTAIN ? searched
                                              : (1 - TD_LAMBDA) * searched - TD_LAMBDA * target;
        ttt_pos_load(pos, tables, &board);
        // The network is never asked where the threats decide, and no lost move is worth copying.
        if (ttt_threats_static_mate(pos).move == TTT_NO_CELL) {
            const int best = estimate > -TTT_CERTAIN ? game->moves[board.move_count] : TTT_NO_CELL;
            has_memory = add_sample(samples, pos, best, (1 + target) / 2);
        }
    }
    return has_memory;
}

/** Describes the empty board. */
static void describe_board(SampleBoard *described, TttSearchPosition *pos,
                           const TttTables *tables) {
    TttBoard board = {0};
    ttt_board_init(&board, tables->rules);
    ttt_pos_load(pos, tables, &board);
    described->track_count = tables->track_count;
    memcpy(described->indices, tables->indices, sizeof described->indices);
    memcpy(described->patterns, ttt_pos_state(pos)->patterns, sizeof described->patterns);
}

bool samples_read(Samples *samples, TttRules rules, FILE *games) {
    TttTables *tables = ttt_tables_create(rules);
    TttSearchPosition *pos = malloc(sizeof *pos);
    bool has_memory = tables != NULL && pos != NULL;
    if (has_memory) {
        describe_board(&samples->board, pos, tables);
    }
    SelfplayGame game = {0};
    while (has_memory && fread(&game, sizeof game, 1, games) == 1) {
        has_memory = add_game(samples, pos, tables, &game);
    }
    free(pos);
    free(tables);
    return has_memory;
}

void samples_free(Samples *samples) {
    for (int i = 0; i < samples->count; i++) {
        free(samples->items[i].cells);
    }
    free(samples->items);
    *samples = (Samples){0};
}
