/* The classic game: any empty cell may be played, and the first line wins. */
#include "game.h"

int ttt_classic_default_line(int width, int height) {
    return ttt_rules_for_size(width, height).line;
}

TttLine ttt_classic_line(const TttBoard *board, int cell, TttMark mark) {
    return ttt_board_straight_line(board, board->rules, cell, mark);
}

TttStatus ttt_classic_status(const TttBoard *board, TttMark line_owner) {
    const bool is_over = line_owner != TTT_EMPTY || ttt_board_free_count(board) == 0;
    return is_over ? ttt_status_won_by(line_owner) : TTT_PLAYING;
}

/** Explains the rules. */
static TttText describe(TttRules rules) {
    return ttt_text(
        rules.exact
            ? _("Take turns to mark an empty cell. The first with exactly %d in a row wins: "
                "across, down or diagonally. A longer run does not count.")
            : _("Take turns to mark an empty cell. The first with %d in a row wins: across, down "
                "or diagonally. A full board with no line is a tie."),
        rules.line);
}

const TttGame TTT_CLASSIC_GAME = {
    .tag = "classic",
    .label = N_("Classic"),
    .usual = {.width = 3, .height = 3, .line = 3},
    .allows_exact = true,
    .allows_swap2 = true,
    .default_line = ttt_classic_default_line,
    .describe = describe,
    .line = ttt_classic_line,
    .status = ttt_classic_status,
};
