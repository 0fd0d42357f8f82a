/* Patterns: what a mark on an empty cell would make along one line, and on all four together.
 *
 * The names are those of five in a row, but they count the marks still missing, so they fit any
 * length of line: a "four" lacks one mark, a "three" two. */
#pragma once

#include "ttt/core/board.h"

/** What a mark would make along one line. A pattern is wider when it can grow in more ways. */
typedef enum {
    TTT_PATTERN_DEAD, /**< No winning line can ever pass here. */
    TTT_PATTERN_CLOSED_ONE,
    TTT_PATTERN_OPEN_ONE,
    TTT_PATTERN_WIDE_ONE,
    TTT_PATTERN_CLOSED_TWO,
    TTT_PATTERN_OPEN_TWO,
    TTT_PATTERN_WIDE_TWO,
    TTT_PATTERN_WIDEST_TWO,
    TTT_PATTERN_CLOSED_THREE,
    TTT_PATTERN_OPEN_THREE, /**< One more mark makes an open four. */
    TTT_PATTERN_WIDE_THREE,
    TTT_PATTERN_CLOSED_FOUR,
    TTT_PATTERN_OPEN_FOUR, /**< Two different cells complete it. */
    TTT_PATTERN_FOUL,      /**< For X in renju: an overline, or two fours on this one line. */
    TTT_PATTERN_FIVE,
    TTT_PATTERN_COUNT,
} TttLinePattern;

/** What a mark would make on its four lines together. A cell has a set of these flags. */
enum {
    TTT_MAKES_ANYTHING = 1 << 0,
    TTT_MAKES_THREE = 1 << 1, /**< A three or a four, open or closed. */
    TTT_MAKES_OPEN_THREE = 1 << 2,
    TTT_MAKES_FOUR = 1 << 3,
    TTT_MAKES_FOUR_AND_MORE = 1 << 4, /**< A four, and an open two or better across it. */
    TTT_MAKES_FORK = 1 << 5,          /**< An open three, and a four or another open three. */
    TTT_MAKES_DOUBLE_FOUR = 1 << 6,   /**< An open four, or two fours. */
    TTT_MAKES_FIVE = 1 << 7,
};

enum { TTT_PATTERN_BITS = 4, TTT_PATTERN_MASK = (1 << TTT_PATTERN_BITS) - 1 };

/**
 * Returns a player's pattern at one place of a line. `usable` has a bit for each cell that is empty
 * or the player's, and `own` for each that is the player's.
 */
TttLinePattern ttt_pattern_at(TttRules rules, uint32_t usable, uint32_t own, int place);

/** Does the same for renju's X, for whom only exactly five wins, and some patterns are fouls. */
TttLinePattern ttt_pattern_with_fouls(TttRules rules, uint32_t usable, uint32_t own, int place);

/** Returns the TTT_MAKES flags of four patterns, packed in TTT_PATTERN_BITS each. */
uint8_t ttt_pattern_threats(unsigned patterns);
