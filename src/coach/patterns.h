/* The patterns of five in a row, for a winning line of any length. A "four" is one mark short of
 * the line, and a "three" is one legal move short of an open four. */
#pragma once

#include "ttt/core/board.h"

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

/** Returns the pattern that `mark` would make by playing a cell; none if that is illegal or wins.
 */
TttPattern ttt_pattern_made(const TttBoard *board, int cell, TttMark mark);

/** Returns the three that the mark on `cell` is part of in one direction, if any. */
TttPattern ttt_pattern_three(const TttBoard *board, int cell, TttDirection direction);

/** Returns the first of a player's threes, if there is any. */
TttPattern ttt_pattern_find_three(const TttBoard *board, TttMark mark);

/** Returns a three of the opponent's that a legal move puts an end to, if there is any. */
TttPattern ttt_pattern_blocked_three(const TttBoard *board, int cell);
