/* Lists the root's moves, and turns their scores into verdicts. */
#include "root.h"

#include <stdlib.h>
#include <string.h>

TttScoreRange ttt_root_known_range(TttGeneric *search) {
    if (search->position.empty_count == 0) {
        return (TttScoreRange){0, 0};
    }
    TttScoreRange range = search->game->range(&search->position);
    if (search->uses_book && search->game->look_up != NULL) {
        search->game->look_up(search, &range);
    }
    return range;
}

/** Returns what is known of a move without search. */
static TttScoreRange range_of_move(TttGeneric *search, int cell) {
    TttWindows *position = &search->position;
    if (position->of[position->turn].threats[cell] != 0) {
        const int score = search->game->line_wins ? position->empty_count : -position->empty_count;
        return (TttScoreRange){score, score};
    }
    ttt_windows_play(position, cell);
    const TttScoreRange range = ttt_range_negated(ttt_root_known_range(search));
    ttt_windows_undo(position, cell);
    return range;
}

/** Shuffles a list. */
static void shuffle(TttRankedMoves *moves, TttRandom *random) {
    for (int i = moves->count - 1; i > 0; i--) {
        const int other = ttt_random_below(random, i + 1);
        const TttRankedMove move = moves->of[i];
        moves->of[i] = moves->of[other];
        moves->of[other] = move;
    }
}

void ttt_root_init(TttRoot *root, TttGeneric *search, const bool *allowed, TttRandom *random) {
    TttRankedMoves moves = {0};
    search->game->list_moves(&search->position, &moves);
    if (random != NULL) {
        shuffle(&moves, random);
    }
    root->search = search;
    root->count = 0;
    root->depth = 0;
    const int upper = ttt_root_known_range(search).upper;
    for (int i = 0; i < moves.count; i++) {
        const TttRankedMove ranked = moves.of[i];
        if (allowed == NULL || allowed[ranked.cell]) {
            TttRootMove move = {.cell = ranked.cell,
                                .range = {-search->position.empty_count, upper},
                                .value = ranked.priority};
            ttt_root_narrow(root, &move, range_of_move(search, ranked.cell));
            int place = root->count++;
            for (; place > 0 && root->moves[place - 1].value < move.value; place--) {
                root->moves[place] = root->moves[place - 1];
            }
            root->moves[place] = move;
        }
    }
    for (int i = 0; i < root->count; i++) {
        root->moves[i].value = 0;
    }
}

TttScoreRange ttt_root_range(const TttRoot *root) {
    TttScoreRange best = root->moves[0].range;
    for (int i = 1; i < root->count; i++) {
        const TttScoreRange range = root->moves[i].range;
        best.lower = range.lower > best.lower ? range.lower : best.lower;
        best.upper = range.upper > best.upper ? range.upper : best.upper;
    }
    return best;
}

/** Returns the plies from the root to the end of a game with this score. */
static int plies_of(const TttRoot *root, int score) {
    return root->search->position.empty_count + 1 - abs(score);
}

/** Tells whether a game can end with a score: the last move must be the right player's. */
static bool can_occur(const TttRoot *root, int score) {
    const bool mover_ends = plies_of(root, score) % 2 == 1;
    return score == 0 || mover_ends == ((score > 0) == root->search->game->line_wins);
}

void ttt_root_narrow(const TttRoot *root, TttRootMove *move, TttScoreRange range) {
    move->range = ttt_range_meet(move->range, range);
    move->range.lower += can_occur(root, move->range.lower) ? 0 : 1;
    move->range.upper -= can_occur(root, move->range.upper) ? 0 : 1;
}

void ttt_root_promote(TttRoot *root, int index) {
    const TttRootMove move = root->moves[index];
    memmove(&root->moves[1], &root->moves[0], index * sizeof move);
    root->moves[0] = move;
}

bool ttt_range_is_decided(TttScoreRange range) {
    return range.lower > 0 || range.upper < 0 || range.lower == range.upper;
}

TttVerdict ttt_root_verdict(const TttRoot *root, TttScoreRange range, int value) {
    if (range.lower > 0) {
        return ttt_verdict_proven(TTT_WIN, plies_of(root, range.lower));
    }
    if (range.upper < 0) {
        return ttt_verdict_proven(TTT_LOSS, plies_of(root, range.upper));
    }
    if (range.lower == range.upper) {
        return ttt_verdict_proven(TTT_DRAW, 0);
    }
    const bool is_ruled_out = value < 0 ? range.lower == 0 : range.upper == 0;
    const int estimate = TTT_CERTAIN * value / (abs(value) + root->search->game->half_estimate);
    return (TttVerdict){.estimate = is_ruled_out ? 0 : estimate};
}
