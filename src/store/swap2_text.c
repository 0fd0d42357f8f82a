/* Writes Swap2 decisions, and reads them back by making them again. */
#include "swap2_text.h"

static const char LETTERS[] = {[TTT_SWAP2_UNDECIDED] = '\0',
                               [TTT_SWAP2_TAKE_X] = 'X',
                               [TTT_SWAP2_TAKE_O] = 'O',
                               [TTT_SWAP2_ADD_TWO] = '+'};

TttSwap2Text ttt_swap2_format(TttSwap2 decisions) {
    return (TttSwap2Text){{LETTERS[decisions.after_three], LETTERS[decisions.after_five]}};
}

/** Makes the decision that a letter stands for, if it was open after `marks` moves. */
static bool decide(const TttBoard *board, int marks, char letter, TttSwap2 *decisions) {
    TttBoard then = *board;
    ttt_board_rewind(&then, marks);
    for (TttSwap2Choice choice = TTT_SWAP2_TAKE_X; choice <= TTT_SWAP2_ADD_TWO; choice++) {
        if (LETTERS[choice] == letter) {
            return ttt_swap2_decide(&then, decisions, choice);
        }
    }
    return false;
}

TttSwap2 ttt_swap2_parse(const char *text, const TttBoard *board) {
    TttSwap2 decisions = {0};
    if (text[0] != '\0' && decide(board, TTT_SWAP2_FIRST_MARKS, text[0], &decisions)) {
        decide(board, TTT_SWAP2_ALL_MARKS, text[1], &decisions);
    }
    return decisions;
}
