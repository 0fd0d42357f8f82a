#include "marks.h"

#include "codepage.h"

static const char *const COLOURS[] = {
    [TTT_X] = "\033[1;31m",  // bold red
    [TTT_O] = "\033[1;36m",  // bold cyan
    [TTT_EMPTY] = "\033[2m", // faint
};
static const char UNDERLINE[] = "\033[4m";
static const char REVERSE[] = "\033[7m";
static const char RESET[] = "\033[0m";

void ttt_marks_write(const TttOutput *output, const TttBoard *board, int cell, uint8_t code) {
    if (!output->has_colour) {
        ttt_codepage_write(output, code);
        return;
    }
    ttt_output_write(output, COLOURS[board->cells[cell]]);
    if (cell == ttt_board_last_move(board)) {
        ttt_output_write(output, UNDERLINE);
    }
    if (ttt_board_line_holds(board, ttt_board_winning_line(board), cell)) {
        ttt_output_write(output, REVERSE);
    }
    ttt_codepage_write(output, code);
    ttt_output_write(output, RESET);
}
