#include "pattern.h"

enum { MOST_MISSING = 4, MOST_WAYS = 4, TOP_BIT = 63 };

/** The patterns, by the marks missing and then by the number of ways, from 1, to supply them. */
static const TttLinePattern PATTERNS[MOST_MISSING + 1][MOST_WAYS] = {
    {TTT_PATTERN_FIVE, TTT_PATTERN_FIVE, TTT_PATTERN_FIVE, TTT_PATTERN_FIVE},
    {TTT_PATTERN_CLOSED_FOUR, TTT_PATTERN_OPEN_FOUR, TTT_PATTERN_OPEN_FOUR, TTT_PATTERN_OPEN_FOUR},
    {TTT_PATTERN_CLOSED_THREE, TTT_PATTERN_OPEN_THREE, TTT_PATTERN_WIDE_THREE,
     TTT_PATTERN_WIDE_THREE},
    {TTT_PATTERN_CLOSED_TWO, TTT_PATTERN_OPEN_TWO, TTT_PATTERN_WIDE_TWO, TTT_PATTERN_WIDEST_TWO},
    {TTT_PATTERN_CLOSED_ONE, TTT_PATTERN_OPEN_ONE, TTT_PATTERN_OPEN_ONE, TTT_PATTERN_WIDE_ONE},
};

/** The stretches of a line that are nearest to being won. */
typedef struct {
    int missing;   /**< How many marks each lacks. */
    int ways;      /**< How many there are that differ from the one before in a single gap. */
    uint64_t gaps; /**< The empty cells of the last one. */
} Nearest;

/** Takes in a stretch that can still be won by filling its `missing` gaps. */
static void consider(Nearest *nearest, uint64_t gaps, int missing) {
    if (missing < nearest->missing) {
        *nearest = (Nearest){.missing = missing, .ways = 1, .gaps = gaps};
    } else if (missing == nearest->missing) {
        const uint64_t new_gaps = gaps & ~nearest->gaps;
        nearest->ways += new_gaps != 0 && (new_gaps & (new_gaps - 1)) == 0;
        nearest->gaps = gaps;
    }
}

/** Slides a stretch of the winning length from `first` to `last`, counting its marks on the way. */
static Nearest find_nearest(TttRules rules, uint64_t marks, int first, int last) {
    uint64_t stretch = ((UINT64_C(1) << rules.line) - 1) << first;
    int missing = rules.line;
    for (uint64_t left = marks & stretch; left != 0; left &= left - 1) {
        missing--;
    }
    const bool overline_wins = ttt_rules_run_wins(rules, rules.line + 1);
    Nearest nearest = {.missing = rules.line};
    for (int start = first; start <= last; start++) {
        const uint64_t ends = (stretch << 1 | stretch >> 1) & ~stretch;
        if (overline_wins || (marks & ends) == 0) {
            consider(&nearest, stretch & ~marks, missing);
        }
        missing += (int)(marks >> start & 1) - (int)(marks >> (start + rules.line) & 1);
        stretch <<= 1;
    }
    return nearest;
}

TttLinePattern ttt_pattern_at(TttRules rules, uint32_t usable, uint32_t own, int place) {
    const uint64_t blocked = ~(uint64_t)usable;
    const uint64_t blocked_before = (blocked & ((UINT64_C(1) << place) - 1)) << 1 | 1;
    const int room_start = TOP_BIT - __builtin_clzll(blocked_before);
    const int room_end = place + __builtin_ctzll(blocked >> place);
    const int first = place - rules.line < room_start ? room_start : place - rules.line + 1;
    const int last = room_end - rules.line < place ? room_end - rules.line : place;
    if (first > last) {
        return TTT_PATTERN_DEAD;
    }
    if (rules.line > MOST_MISSING + 1 && own == 0) {
        return TTT_PATTERN_CLOSED_ONE;
    }
    const Nearest nearest = find_nearest(rules, own | UINT64_C(1) << place, first, last);
    if (nearest.ways == 0) {
        return TTT_PATTERN_DEAD;
    }
    if (nearest.missing > MOST_MISSING) {
        return TTT_PATTERN_CLOSED_ONE;
    }
    return PATTERNS[nearest.missing][(nearest.ways < MOST_WAYS ? nearest.ways : MOST_WAYS) - 1];
}

TttLinePattern ttt_pattern_with_fouls(TttRules rules, uint32_t usable, uint32_t own, int place) {
    int run = 1 + __builtin_ctz(~(own >> (place + 1)));
    for (int before = place - 1; before >= 0 && (own >> before & 1) != 0; before--) {
        run++;
    }
    rules.exact = true;
    const TttLinePattern pattern = ttt_pattern_at(rules, usable, own, place);
    const bool is_two_fours = pattern == TTT_PATTERN_OPEN_FOUR && run != rules.line - 1;
    return run > rules.line || is_two_fours ? TTT_PATTERN_FOUL : pattern;
}

/** Counts the packed patterns that are `least` or better. */
static int count_from(unsigned patterns, TttLinePattern least) {
    int count = 0;
    for (int i = 0; i < TTT_DIRECTION_COUNT; i++) {
        count += (patterns >> (i * TTT_PATTERN_BITS) & TTT_PATTERN_MASK) >= least;
    }
    return count;
}

uint8_t ttt_pattern_threats(unsigned patterns) {
    if (count_from(patterns, TTT_PATTERN_FIVE) > 0) {
        return TTT_MAKES_ANYTHING | TTT_MAKES_FIVE;
    }
    const int fours = count_from(patterns, TTT_PATTERN_CLOSED_FOUR);
    const int forcing = count_from(patterns, TTT_PATTERN_OPEN_THREE);
    const bool has_more = count_from(patterns, TTT_PATTERN_OPEN_TWO) > 1;
    const bool is_double = fours + count_from(patterns, TTT_PATTERN_OPEN_FOUR) > 1;
    return (uint8_t)((patterns != 0 ? TTT_MAKES_ANYTHING : 0) |
                     (count_from(patterns, TTT_PATTERN_CLOSED_THREE) > 0 ? TTT_MAKES_THREE : 0) |
                     (forcing > fours ? TTT_MAKES_OPEN_THREE : 0) |
                     (fours > 0 ? TTT_MAKES_FOUR : 0) |
                     (fours > 0 && has_more ? TTT_MAKES_FOUR_AND_MORE : 0) |
                     (forcing > 1 ? TTT_MAKES_FORK : 0) | (is_double ? TTT_MAKES_DOUBLE_FOUR : 0));
}
