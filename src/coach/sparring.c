#include "sparring.h"

#include "tactics.h"

enum {
    LEAST_NOISE = 64, /**< A cell's appeal is multiplied by a number from this to four times it. */
    NOISE_RANGE = 3 * LEAST_NOISE,
    QUIET_GAP = 4, /**< A line is added to only while it lacks this many marks. */
    BOLD_GAP = 3,  /**< Or this many, in a bold move. */
    BOLD_ONE_IN = 4,
};

/** Returns a line's appeal: the fuller the better up to `most_marks`, and a little for spoiling. */
static int appeal_of(const TttBoard *board, TttLine line, int most_marks) {
    int marks = 0;
    if (ttt_tactics_is_open(board, line, board->turn, &marks)) {
        return marks > most_marks ? 0 : 1 + marks * marks * (marks + 2);
    }
    return ttt_tactics_is_open(board, line, ttt_mark_other(board->turn), &marks) ? marks : 0;
}

/** Adds a line's appeal to each of its cells. */
static void add_appeal(const TttBoard *board, TttLine line, int most_marks, int *appeal) {
    const int worth = appeal_of(board, line, most_marks);
    for (int steps = 0; steps < line.length && worth > 0; steps++) {
        appeal[line.first + steps * (line.last - line.first) / (line.length - 1)] += worth;
    }
}

/** Chooses a cell that adds to many lines. Short lines that cross make for the longer puzzles. */
static int build(const TttBoard *board, TttRandom *random) {
    const bool is_bold = ttt_random_below(random, BOLD_ONE_IN) == 0;
    const int most_marks = board->rules.line - (is_bold ? BOLD_GAP : QUIET_GAP);
    const int cell_count = ttt_rules_cell_count(board->rules);
    int appeal[TTT_MAX_CELLS] = {0};
    for (int cell = 0; cell < cell_count; cell++) {
        for (TttDirection direction = TTT_ACROSS; direction <= TTT_RISING; direction++) {
            add_appeal(board, ttt_tactics_line_from(board, cell, direction), most_marks, appeal);
        }
    }
    int best = TTT_NO_CELL;
    int64_t highest = -1;
    for (int cell = 0; cell < cell_count; cell++) {
        const int64_t liking =
            (int64_t)(appeal[cell] + 1) * (LEAST_NOISE + ttt_random_below(random, NOISE_RANGE));
        if (board->cells[cell] == TTT_EMPTY && liking > highest) {
            best = cell;
            highest = liking;
        }
    }
    return best;
}

/** Returns the move that the puzzle's length calls for, or any cell, or TTT_NO_CELL. */
static int react(const TttBoard *board, int win_in, TttRandom *random) {
    const TttMark rival = ttt_mark_other(board->turn);
    // Left to itself, `build` would hardly ever come within one move of a win.
    if (win_in == 1) {
        return ttt_tactics_find_fork(board, board->turn);
    }
    const TttThreats dangers = ttt_tactics_threats(board, rival);
    if (dangers.count > 0) {
        return dangers.cells[0];
    }
    // With lines of three nearly every mark threatens a fork, and all games would be alike.
    if (board->rules.line == TTT_MIN_LINE) {
        return ttt_random_below(random, ttt_rules_cell_count(board->rules));
    }
    return win_in > 2 ? ttt_tactics_find_fork(board, rival) : TTT_NO_CELL;
}

int ttt_sparring_move(const TttBoard *board, int win_in, TttRandom *random) {
    const int cell = react(board, win_in, random);
    return ttt_board_can_play(board, cell) ? cell : build(board, random);
}
