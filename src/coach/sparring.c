#include "sparring.h"

#include "tactics.h"

enum {
    NOISE = 64, /**< A cell's appeal is multiplied by a number from this to four times it. */
    NOISE_RANGE = 3 * NOISE,
    THREAT_APPEAL = 1 /**< A threat is answered at once, which spends the line that made it. */
};

/** Returns how much a player likes to add to an open line that has some marks already. */
static int appeal_of(TttRules rules, int marks) {
    return marks >= rules.line - 2 ? THREAT_APPEAL : 1 + marks * marks * marks + 2 * marks;
}

/** Adds a line's appeal to each of its cells, if the side to move could still fill it. */
static void add_appeal(const TttBoard *board, TttLine line, int *appeal) {
    int marks = 0;
    if (ttt_tactics_is_open(board, line, board->turn, &marks)) {
        const int stride = (line.last - line.first) / (line.length - 1);
        for (int steps = 0; steps < line.length; steps++) {
            appeal[line.first + steps * stride] += appeal_of(board->rules, marks);
        }
    }
}

int ttt_sparring_move(const TttBoard *board, bool is_blind, TttRandom *random) {
    const TttThreats dangers = ttt_tactics_threats(board, ttt_mark_other(board->turn));
    if (dangers.count > 0 && !is_blind) {
        return dangers.cells[0];
    }
    const int cell_count = ttt_rules_cell_count(board->rules);
    int appeal[TTT_MAX_CELLS] = {0};
    for (int cell = 0; cell < cell_count; cell++) {
        for (TttDirection direction = TTT_ACROSS; direction <= TTT_RISING; direction++) {
            add_appeal(board, ttt_tactics_line_from(board, cell, direction), appeal);
        }
    }
    int best = TTT_NO_CELL;
    int64_t highest = -1;
    for (int cell = 0; cell < cell_count; cell++) {
        const int64_t liking =
            (int64_t)(appeal[cell] + 1) * (NOISE + ttt_random_below(random, NOISE_RANGE));
        if (board->cells[cell] == TTT_EMPTY && liking > highest) {
            best = cell;
            highest = liking;
        }
    }
    return best;
}
