#include "lessons.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 1024, MOVERS_SHAPES = 0x0F0F0F0F };

/** How much of a position's worth is taken from the next position's, not from its own search. */
static const float HINDSIGHT = 0.75F;

/** Returns a cell's shapes with the mover's in the place of X's. */
static TttCellShapes from_movers_side(TttCellShapes shapes, TttMark mover) {
    const TttCellShapes swapped =
        (shapes & MOVERS_SHAPES) << TTT_SHAPE_BITS | (shapes >> TTT_SHAPE_BITS & MOVERS_SHAPES);
    return mover == TTT_X ? shapes : swapped;
}

/** Describes one cell of the field. */
static LessonCell describe(const TttField *field, int cell) {
    const TttLayer *layer = ttt_field_top(field);
    const int recent[TTT_RECENT_MOVES] = {layer->move, layer->earlier_move};
    LessonCell described = {.shapes = from_movers_side(layer->shapes[cell], field->turn),
                            .blank_shapes = ttt_field_blank_shapes(field, cell)};
    for (int i = 0; i < TTT_RECENT_MOVES; i++) {
        described.nearness[i] =
            (uint8_t)ttt_network_nearness_index(cell % SELFPLAY_SIDE - recent[i] % SELFPLAY_SIDE,
                                                cell / SELFPLAY_SIDE - recent[i] / SELFPLAY_SIDE);
    }
    return described;
}

/** Makes the lesson of the field's position. Its `cells` are NULL if memory ran out. */
static Lesson make_lesson(const TttField *field, int best, float chance) {
    const bool is_threatened =
        ttt_field_can_make(field, ttt_field_waiting(field), TTT_MAKES_DOUBLE_FOUR);
    const TttCellSet set =
        is_threatened ? ttt_threats_defences(field) : ttt_field_near_cells(field);
    TttCellList moves = {0};
    ttt_cell_set_list(field->atlas, &set, &moves);
    LessonCell cells[SELFPLAY_CELLS] = {0};
    bool is_move[SELFPLAY_CELLS] = {false};
    Lesson lesson = {.move_count = moves.count, .best = -1, .chance = chance};
    for (int i = 0; i < moves.count; i++) {
        lesson.best = moves.cells[i] == best ? i : lesson.best;
        is_move[moves.cells[i]] = true;
        cells[lesson.cell_count++] = describe(field, moves.cells[i]);
    }
    for (int cell = 0; cell < SELFPLAY_CELLS; cell++) {
        const LessonCell described = describe(field, cell);
        if (!is_move[cell] && described.shapes != described.blank_shapes) {
            cells[lesson.cell_count++] = described;
        }
    }
    const size_t size = (size_t)lesson.cell_count * sizeof *cells;
    lesson.cells = size > 0 ? malloc(size) : NULL;
    if (lesson.cells != NULL) {
        memcpy(lesson.cells, cells, size);
    }
    return lesson;
}

/** Adds the lesson of the field's position. Returns false if memory runs out. */
static bool add_lesson(Lessons *lessons, const TttField *field, int best, float chance) {
    if (lessons->count == lessons->capacity) {
        const int capacity = lessons->capacity * 2 + FIRST_CAPACITY;
        Lesson *items = realloc(lessons->items, (size_t)capacity * sizeof *items);
        if (items == NULL) {
            return false;
        }
        lessons->items = items;
        lessons->capacity = capacity;
    }
    lessons->items[lessons->count] = make_lesson(field, best, chance);
    return lessons->items[lessons->count++].cells != NULL;
}

/** Adds a game's lessons, last move first, so that each position's worth can use the next one's. */
static bool add_game(Lessons *lessons, TttField *field, const TttAtlas *atlas,
                     const SelfplayGame *game) {
    TttBoard board = {0};
    ttt_board_init(&board, atlas->rules);
    for (int i = 0; i < game->length && i < SELFPLAY_CELLS; i++) {
        ttt_board_play(&board, game->moves[i]);
    }
    float worth = 0;
    bool has_memory = true;
    while (has_memory && board.move_count > game->opening_length && ttt_board_undo(&board)) {
        const int estimate = game->estimates[board.move_count];
        const float searched = (float)estimate / TTT_CERTAIN;
        worth = abs(estimate) == TTT_CERTAIN ? searched
                                             : (1 - HINDSIGHT) * searched - HINDSIGHT * worth;
        ttt_field_load(field, atlas, &board);
        // The network is never asked where the threats decide, and no lost move is worth copying.
        if (ttt_threats_outlook(field).move == TTT_NO_CELL) {
            const int best = estimate > -TTT_CERTAIN ? game->moves[board.move_count] : TTT_NO_CELL;
            has_memory = add_lesson(lessons, field, best, (1 + worth) / 2);
        }
    }
    return has_memory;
}

bool lessons_read(Lessons *lessons, FILE *games) {
    TttAtlas *atlas = ttt_atlas_create(selfplay_rules(), TTT_DEFAULT_MEMORY);
    TttField *field = malloc(sizeof *field);
    bool has_memory = atlas != NULL && field != NULL;
    SelfplayGame game = {0};
    while (has_memory && fread(&game, sizeof game, 1, games) == 1) {
        has_memory = add_game(lessons, field, atlas, &game);
    }
    free(field);
    ttt_atlas_destroy(atlas);
    return has_memory;
}

void lessons_free(Lessons *lessons) {
    for (int i = 0; i < lessons->count; i++) {
        free(lessons->items[i].cells);
    }
    free(lessons->items);
    *lessons = (Lessons){0};
}
