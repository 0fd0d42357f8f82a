/* The steps of the Swap2 opening, and its decisions as text. */
#include "ttt/core/swap2.h"

static const char LETTERS[] = {[TTT_SWAP2_UNDECIDED] = '\0',
                               [TTT_SWAP2_TAKE_X] = 'X',
                               [TTT_SWAP2_TAKE_O] = 'O',
                               [TTT_SWAP2_ADD_TWO] = '+'};

TttSwap2Step ttt_swap2_step(const TttBoard *board, TttSwap2 decisions) {
    if (board->rules.opening != TTT_OPENING_SWAP2) {
        return TTT_SWAP2_OVER;
    }
    const int marks = board->move_count;
    if (marks < TTT_SWAP2_FIRST_MARKS) {
        return TTT_SWAP2_PLACE_THREE;
    }
    // A list of moves names no decisions: once it goes past a choice, that choice has been made.
    if (decisions.after_three == TTT_SWAP2_UNDECIDED && marks == TTT_SWAP2_FIRST_MARKS) {
        return TTT_SWAP2_CHOOSE_OR_ADD;
    }
    if (decisions.after_three != TTT_SWAP2_ADD_TWO || marks > TTT_SWAP2_ALL_MARKS) {
        return TTT_SWAP2_OVER;
    }
    if (marks < TTT_SWAP2_ALL_MARKS) {
        return TTT_SWAP2_PLACE_TWO;
    }
    return decisions.after_five == TTT_SWAP2_UNDECIDED ? TTT_SWAP2_CHOOSE : TTT_SWAP2_OVER;
}

TttMark ttt_swap2_actor(const TttBoard *board, TttSwap2 decisions) {
    const TttSwap2Step step = ttt_swap2_step(board, decisions);
    if (step == TTT_SWAP2_OVER) {
        return board->turn;
    }
    return step == TTT_SWAP2_PLACE_THREE || step == TTT_SWAP2_CHOOSE ? TTT_X : TTT_O;
}

TttMark ttt_swap2_maker(const TttBoard *before, TttSwap2 decisions) {
    const TttMark actor = ttt_swap2_actor(before, decisions);
    // The opening names its players by the marks that they held before any swap.
    const bool has_swapped_since =
        ttt_swap2_is_offer(before, decisions) && ttt_swap2_is_swapped(decisions);
    return has_swapped_since ? ttt_mark_other(actor) : actor;
}

TttSwap2Choice ttt_swap2_choice_at(TttSwap2 decisions, int move_count) {
    if (move_count == TTT_SWAP2_FIRST_MARKS) {
        return decisions.after_three;
    }
    return move_count == TTT_SWAP2_ALL_MARKS ? decisions.after_five : TTT_SWAP2_UNDECIDED;
}

bool ttt_swap2_is_offer(const TttBoard *board, TttSwap2 decisions) {
    const TttSwap2Step step = ttt_swap2_step(board, decisions);
    return step == TTT_SWAP2_PLACE_THREE || step == TTT_SWAP2_PLACE_TWO;
}

bool ttt_swap2_ends_offer(int move_count) {
    return move_count == TTT_SWAP2_FIRST_MARKS || move_count == TTT_SWAP2_ALL_MARKS;
}

bool ttt_swap2_decide(const TttBoard *board, TttSwap2 *decisions, TttSwap2Choice choice) {
    const TttSwap2Step step = ttt_swap2_step(board, *decisions);
    const bool is_side = choice == TTT_SWAP2_TAKE_X || choice == TTT_SWAP2_TAKE_O;
    if (step == TTT_SWAP2_CHOOSE_OR_ADD && (is_side || choice == TTT_SWAP2_ADD_TWO)) {
        *decisions = (TttSwap2){.after_three = choice};
        return true;
    }
    if (step == TTT_SWAP2_CHOOSE && is_side) {
        decisions->after_five = choice;
        return true;
    }
    return false;
}

bool ttt_swap2_is_swapped(TttSwap2 decisions) {
    return decisions.after_three == TTT_SWAP2_TAKE_X || decisions.after_five == TTT_SWAP2_TAKE_O;
}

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
