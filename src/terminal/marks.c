/* Gives a cell its colour, and marks the last move and the line that ended the game. */
#include "marks.h"

#include "codepage.h"
#include "games.h"

static const char *const COLOURS[] = {
    [TTT_X] = "\033[1;31m",      // bold red
    [TTT_O] = "\033[1;38;5;33m", // bold in a middle blue, which reads on white and on black
};
static const char FAINT[] = "\033[22;2m";
static const char UNDERLINE[] = "\033[4m";
static const char REVERSE[] = "\033[7m";
static const char RESET[] = "\033[0m";

void ttt_marks_write(const TttOutput *output, const TttBoard *board, int cell, uint8_t code) {
    if (!output->has_colour) {
        ttt_codepage_write(output, code);
        return;
    }
    const TttCellLook look = ttt_games_look(board, cell);
    ttt_output_write(output, look.tint == TTT_EMPTY ? "" : COLOURS[look.tint]);
    ttt_output_write(output, look.is_dim ? FAINT : "");
    if (cell == ttt_board_last_move(board)) {
        ttt_output_write(output, UNDERLINE);
    }
    if (look.is_in_line) {
        ttt_output_write(output, REVERSE);
    }
    ttt_codepage_write(output, code);
    ttt_output_write(output, RESET);
}
