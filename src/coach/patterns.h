/* The patterns of five in a row, and of other long lines. A "four" is one mark short of the line,
 * and a "three" one legal move short of an open four. */
#pragma once

#include "words/facts.h"

/** What a move makes, from the weakest to the strongest. */
typedef enum {
    TTT_NO_PATTERN,
    TTT_PATTERN_FOUR,
    TTT_PATTERN_BROKEN_THREE,
    TTT_PATTERN_OPEN_THREE,
    TTT_PATTERN_DOUBLE_THREE,
    TTT_PATTERN_FOUR_THREE,
    TTT_PATTERN_DOUBLE_FOUR,
    TTT_PATTERN_OPEN_FOUR,
    TTT_PATTERN_COUNT,
} TttPatternKind;

/** A pattern, and where it lies. */
typedef struct {
    TttPatternKind kind;
    int keys[2]; /**< The cells that complete its fours, or else that extend its three. */
    int line_count;
    TttLine lines[2]; /**< A four is drawn as its five, and a three from mark to mark. */
} TttPattern;

/** What a quiet move gives the player, or takes from the rival. */
typedef struct {
    TttMark owner;
    TttNullMoveResult searched;
    int cell;
    TttPattern pattern; /**< What the owner could make on `cell`. */
} TttProspect;

/** Returns the three that the mark on `cell` is part of in one direction, if any. */
TttPattern ttt_pattern_three_along(const TttBoard *board, int cell, TttDirection direction);

/** Returns the pattern that `mark` would make on a cell; none if that move is illegal or wins. */
TttPattern ttt_pattern_made(const TttBoard *board, int cell, TttMark mark);

/** Tells whether a pattern lies along two different lines. */
bool ttt_pattern_is_crossing(TttPattern pattern);

/** Returns the first of a player's threes, if there is any. */
TttPattern ttt_pattern_find_three(const TttBoard *board, TttMark mark);

/** Returns a three of the opponent's that a legal move puts an end to, if there is any. */
TttPattern ttt_pattern_blocked_three(const TttBoard *board, int cell);

/** Follows a sequel of forced blocks to the move that cannot be stopped. Returns its plies, or 0.
 */
int ttt_pattern_run(const TttMoveFacts *facts, TttBoard *end);

/** Finds an owner's strongest prospect in line with a move; among equals, the one searched for. */
TttProspect ttt_pattern_prospect(const TttMoveFacts *facts, TttMark owner);
