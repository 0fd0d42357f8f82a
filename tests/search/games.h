/* Random positions for the search's tests. */
#pragma once

#include "support.h"

#include "search.h"
#include "ttt/core/random.h"

/** Returns random rules, exact or not, with sides and a line of at most these lengths. */
TttRules random_rules(TttRandom *random, int longest_side, int longest_line);

/** Returns a random empty cell. There must be one. */
int random_empty_cell(const TttBoard *board, TttRandom *random);

/** Returns a game that is not over, after up to `moves` moves. The marks' counts may be uneven. */
TttBoard random_board(TttRules rules, int moves, TttRandom *random);

/** Has a searcher judge a board on a budget of its own, and notes the nodes that were charged. */
TttJudgement judge_under(TttSearcher *searcher, const TttBoard *board, const TttLimits *limits,
                         const bool *allowed, TttClaim *claim);

/** Runs a searcher's mate search on a budget of its own. */
TttAnswer wins_under(TttSearcher *searcher, const TttBoard *board, TttMark attacker, int plies,
                     const TttLimits *limits);
