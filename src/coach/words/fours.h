/* The patterns of five in a row, and the words for them. A "four" is one mark short of the line,
 * and a "three" one legal move short of an open four. Other lengths get the same in numbers,
 * except a line of three, which is too short for them and gets the words of forks.h. */
#pragma once

#include "facts.h"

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

/** Returns the three that the mark on `cell` is part of in one direction, if any. */
TttPattern ttt_fours_three_along(const TttBoard *board, int cell, TttDirection direction);

/** Speaks of the fours and threes that a move makes and blocks, and of a run of fours. */
TttSaid ttt_fours_say_tactic(TttReason *reason, const TttMoveFacts *facts);

/** Speaks of a move that neither makes nor blocks a three or a four. */
void ttt_fours_say_quiet(TttReason *reason, const TttMoveFacts *facts);

/** Speaks of the three that a move leaves standing, if it does. */
TttSaid ttt_fours_say_flaw(TttReason *reason, const TttMoveFacts *facts);
