#include "sparring.h"

#include "tactics.h"

enum {
    LEAST_NOISE = 64, /**< A cell's appeal is multiplied by a number from this to four times it. */
    NOISE_RANGE = 3 * LEAST_NOISE,
    QUIET_GAP = 4, /**< A line is added to only while it lacks this many marks. */
    BOLD_GAP = 3,  /**< Or this many, in a bold move. */
    BOLD_ONE_IN = 4,
};

/** Adds an open line's appeal to each of its cells. The fuller the better, up to `most_marks`. */
static void add_appeal(const TttBoard *board, TttLine line, int most_marks, int *appeal) {
    int marks = 0;
    if (ttt_tactics_is_open(board, line, board->turn, &marks)) {
        const int worth = marks > most_marks ? 0 : 1 + marks * marks * (marks + 2);
        const int stride = (line.last - line.first) / (line.length - 1);
        for (int steps = 0; steps < line.length; steps++) {
            appeal[line.first + steps * stride] += worth;
        }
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

int ttt_sparring_move(const TttBoard *board, int win_in, TttRandom *random) {
    const TttMark rival = ttt_mark_other(board->turn);
    const TttThreats dangers = ttt_tactics_threats(board, rival);
    int cell = win_in > 1 && dangers.count > 0 ? dangers.cells[0] : TTT_NO_CELL;
    if (cell == TTT_NO_CELL && win_in > 2) {
        cell = ttt_tactics_find_fork(board, rival);
    }
    // Left to itself, `build` would hardly ever come within one move of a win.
    if (cell == TTT_NO_CELL && win_in == 1) {
        cell = ttt_tactics_find_fork(board, board->turn);
    }
    return cell == TTT_NO_CELL ? build(board, random) : cell;
}
