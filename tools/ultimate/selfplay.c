#include "selfplay.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>

enum { MOST_OPENING_MOVES = 8, MOVES_PER_RANDOM_MOVE = 16, FIRST_CAPACITY = 1 << 16 };

/** The λ of TD(λ): how much of a position's target comes from the next one's, not from its score.
 */
static const float LAMBDA = 0.75F;

/** Searches a position until the nodes are spent or its value is proven. */
static UtttRoot search(UtttThread *thread, const UtttPosition *position, uint64_t nodes,
                       TttRandom *random) {
    TttBudget budget = ttt_budget_start(&(TttLimits){.nodes = nodes});
    UtttAllowance allowance = {
        .budget = &budget, .search_nodes = UINT64_MAX, .prover_nodes = UINT64_MAX};
    thread->table->age++;
    UtttRoot root = uttt_root_start(thread, position, NULL, random, &budget);
    while (!root.is_final && root.verdict.value == TTT_UNKNOWN) {
        uttt_root_step(thread, &root, &allowance);
    }
    return root;
}

SelfplayGame selfplay_game(UtttThread *thread, uint64_t nodes, TttRandom *random) {
    SelfplayGame game = {0};
    UtttPosition position = uttt_position_start();
    const int opening = 1 + ttt_random_below(random, MOST_OPENING_MOVES);
    ttt_shared_table_begin(thread->table, nodes, true);
    for (int ply = 0; !uttt_is_over(&position); ply++) {
        const UtttRoot root = search(thread, &position, nodes, random);
        const bool strays = ply < opening || ttt_random_below(random, MOVES_PER_RANDOM_MOVE) == 0;
        const int choice = strays ? ttt_random_below(random, root.moves.count) : 0;
        game.scores[ply] = (int16_t)root.score;
        game.moves[ply] = root.moves.of[choice].move;
        game.is_random[ply] = choice != 0;
        game.length++;
        uttt_position_play(&position, game.moves[ply]);
    }
    return game;
}

/** Makes room for one more game's samples. Returns false if there is none. */
static bool reserve(Samples *samples) {
    if (samples->count + UTTT_CELLS <= samples->capacity) {
        return true;
    }
    if (samples->capacity > INT_MAX / 2) {
        return false;
    }
    const int capacity = samples->capacity > 0 ? 2 * samples->capacity : FIRST_CAPACITY;
    Sample *items = realloc(samples->items, (size_t)capacity * sizeof *items);
    if (items != NULL) {
        samples->items = items;
        samples->capacity = capacity;
    }
    return items != NULL;
}

/** Finds the position before each of a game's moves. Returns false if one is illegal. */
static bool replay(const SelfplayGame *game, UtttPosition positions[UTTT_CELLS]) {
    UtttPosition position = uttt_position_start();
    for (int ply = 0; ply < game->length; ply++) {
        if (uttt_is_over(&position) || !uttt_position_allows(&position, game->moves[ply])) {
            return false;
        }
        positions[ply] = position;
        uttt_position_play(&position, game->moves[ply]);
    }
    return true;
}

/** Adds a sample for each position of a game that the search would ask the network about. */
static bool add_game(Samples *samples, const SelfplayGame *game) {
    UtttPosition positions[UTTT_CELLS] = {0};
    if (!replay(game, positions) || !reserve(samples)) {
        return false;
    }
    float expected = 0;
    for (int ply = game->length - 1; ply >= 0; ply--) {
        const UtttPosition *position = &positions[ply];
        const float searched = 1 / (1 + expf(-fmaxf(-4096, game->scores[ply]) / UTTT_LOGIT));
        const bool stands_alone =
            ply + 1 == game->length || game->is_random[ply] || ttt_score_is_mate(game->scores[ply]);
        expected = stands_alone ? searched : (1 - LAMBDA) * searched + LAMBDA * (1 - expected);
        if (!uttt_wins_at_once(position) &&
            (uttt_has_live_line(position, 0) || uttt_has_live_line(position, 1))) {
            samples->items[samples->count++] = (Sample){*position, expected};
        }
    }
    return true;
}

bool selfplay_read(Samples *samples, FILE *file) {
    SelfplayGame game = {0};
    bool is_sound = true;
    while (is_sound && fread(&game, sizeof game, 1, file) == 1) {
        is_sound = add_game(samples, &game);
    }
    return is_sound;
}
