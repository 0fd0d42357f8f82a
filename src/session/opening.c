/* Reads the computer's choice in Swap2 from the game, so that undo and resuming need no care. */
#include "opening.h"

#include "ttt/record/timeline.h"

/** Announces the side that the computer has taken with so many marks on the board, if it has. */
static TttText tell_side(const TttRecord *game, TttSwap2Choice choice, int marks) {
    const TttMark taken = choice == TTT_SWAP2_TAKE_X ? TTT_X : TTT_O;
    const TttPlayer *chooser = &game->players[taken];
    // O moves next, so a computer that takes it makes a move before the person can.
    if (!ttt_player_has_level(chooser) || game->board.move_count > marks + (taken == TTT_O)) {
        return (TttText){0};
    }
    // TRANSLATORS: the computer's name, the side that it has chosen (X or O), and the other side.
    return ttt_text(_("%s takes %c, so you play %c."), ttt_player_name(chooser),
                    ttt_mark_letter(taken), ttt_mark_letter(ttt_mark_other(taken)));
}

TttText ttt_opening_news(const TttRecord *game) {
    const TttSwap2 swap2 = game->swap2;
    if (swap2.after_three == TTT_SWAP2_UNDECIDED || ttt_record_status(game) != TTT_PLAYING ||
        ttt_record_person_mark(game, TTT_X) == TTT_EMPTY) {
        return (TttText){0};
    }
    if (swap2.after_three != TTT_SWAP2_ADD_TWO) {
        return tell_side(game, swap2.after_three, TTT_SWAP2_FIRST_MARKS);
    }
    if (swap2.after_five != TTT_SWAP2_UNDECIDED) {
        return tell_side(game, swap2.after_five, TTT_SWAP2_ALL_MARKS);
    }
    const TttPlayer *adder = &game->players[TTT_O];
    // TRANSLATORS: %s is the computer's name.
    const char *format = _("%s places two more marks, so you choose a side.");
    return ttt_player_has_level(adder) ? ttt_text(format, ttt_player_name(adder)) : (TttText){0};
}
