/* Four in a row on a board of any size: its moves, its forced replies and its evaluation. */
#include "heuristics.h"

enum { TURN_WORTH = 12, THREAT_WORTH = 10, TIMELY_THREAT_WORTH = 60, STACKED_THREAT_WORTH = 120 };

/** Returns the lowest empty cell of a column, or a negative number if it is full. */
static int landing(const TttWindows *position, int x) {
    return (position->rules.height - 1 - position->column_counts[x]) * position->rules.width + x;
}

/** Tells whether a cell, which is negative above the board, is a player's threat. */
static bool is_threat(const TttWindows *position, TttMark mark, int cell) {
    return cell >= 0 && position->of[mark].threats[cell] != 0;
}

/** Returns how many of a player's threats can be played now. */
static int count_playable_threats(const TttWindows *position, TttMark mark) {
    int count = 0;
    for (int x = 0; x < position->rules.width && position->of[mark].threat_count > 0; x++) {
        count += is_threat(position, mark, landing(position, x)) ? 1 : 0;
    }
    return count;
}

/** Tells whether a move keeps the opponent, who has some playable threats, from winning next. */
static bool is_safe(const TttWindows *position, int cell, int playable_threats) {
    const TttMark opponent = ttt_windows_opponent(position);
    return cell >= 0 && playable_threats == (is_threat(position, opponent, cell) ? 1 : 0) &&
           !is_threat(position, opponent, cell - position->rules.width);
}

TttScoreRange ttt_gravity_range(const TttWindows *position) {
    const int empty = position->empty_count;
    if (count_playable_threats(position, position->turn) > 0) {
        return (TttScoreRange){empty, empty};
    }
    const int threats = count_playable_threats(position, ttt_windows_opponent(position));
    for (int x = 0; x < position->rules.width; x++) {
        if (is_safe(position, landing(position, x), threats)) {
            const bool can_win = empty > 2 && position->of[position->turn].danger > 0;
            const bool can_lose =
                empty > 3 && position->of[ttt_windows_opponent(position)].danger > 0;
            return (TttScoreRange){can_lose ? 3 - empty : 0, can_win ? empty - 2 : 0};
        }
    }
    return (TttScoreRange){1 - empty, 1 - empty};
}

void ttt_gravity_list_moves(const TttWindows *position, TttRankedMoves *moves) {
    const TttMark opponent = ttt_windows_opponent(position);
    const int threats = count_playable_threats(position, opponent);
    moves->count = 0;
    for (int x = 0; x < position->rules.width; x++) {
        const int cell = landing(position, x);
        int priority = TTT_BLUNDER;
        if (is_safe(position, cell, threats)) {
            priority = ttt_windows_gain(position, cell, position->turn) +
                       ttt_windows_gain(position, cell, opponent);
        }
        if (cell >= 0) {
            moves->of[moves->count++] = (TttRankedMove){(int16_t)cell, (int16_t)priority};
        }
    }
}

/**
 * Returns the worth of a player's threats in one column. When the board fills up, whoever moves
 * last gets the top row and every second row below it, so only threats in one's own rows win.
 */
static int worth_in_column(const TttWindows *position, TttMark mark, int x) {
    const int width = position->rules.width;
    const TttMark last =
        position->empty_count % 2 == 1 ? position->turn : ttt_windows_opponent(position);
    const TttMark other = mark == TTT_X ? TTT_O : TTT_X;
    int worth = 0;
    for (int cell = landing(position, x) - width; cell >= 0; cell -= width) {
        const bool is_own_row = (cell / width % 2 == 0) == (mark == last);
        if (is_threat(position, mark, cell)) {
            if (is_threat(position, mark, cell - width)) {
                return worth + STACKED_THREAT_WORTH;
            }
            if (is_own_row) {
                return worth + TIMELY_THREAT_WORTH;
            }
            worth += THREAT_WORTH;
        }
        if (!is_own_row && is_threat(position, other, cell)) {
            return worth;
        }
    }
    return worth;
}

/** Returns the worth of a player's open windows and threats. */
static int worth_of(const TttWindows *position, TttMark mark) {
    int worth = position->of[mark].potential;
    for (int x = 0; x < position->rules.width && position->of[mark].threat_count > 0; x++) {
        worth += worth_in_column(position, mark, x);
    }
    return worth;
}

int ttt_gravity_evaluate(const TttWindows *position) {
    return TURN_WORTH + worth_of(position, position->turn) -
           worth_of(position, ttt_windows_opponent(position));
}
