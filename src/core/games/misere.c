/* Misère: whoever completes a line loses. */
#include "game.h"

/** Gives the game to the player who has not made the line. */
static TttStatus status(const TttBoard *board, TttMark line_owner) {
    return ttt_classic_status(board,
                              line_owner == TTT_EMPTY ? TTT_EMPTY : ttt_mark_other(line_owner));
}

/** Explains the rules. */
static TttText describe(TttRules rules) {
    return ttt_text(
        _("Take turns to mark an empty cell, but do not make a line. Whoever gets %d in "
          "a row loses. A full board with no line is a tie."),
        rules.line);
}

const TttGame TTT_MISERE_GAME = {
    .tag = "misere",
    .label = N_("Misère"),
    .usual = {.width = 3, .height = 3, .line = 3, .game = TTT_GAME_MISERE},
    .default_line = ttt_classic_default_line,
    .describe = describe,
    .line = ttt_classic_line,
    .status = status,
};
