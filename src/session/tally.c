#include "tally.h"

#include <string.h>

/** Tells whether two players are one: a name in any letter case, or the computer at one level. */
static bool is_same_player(const TttPlayer *first, const TttPlayer *second) {
    if (first->is_computer || second->is_computer) {
        return first->is_computer && second->is_computer && first->level == second->level;
    }
    return strcmp(ttt_name_fold(first->name.text).text, ttt_name_fold(second->name.text).text) == 0;
}

/** Tells whether these are the tally's players, with the same marks. */
static bool seats(const TttTally *tally, const TttPlayer *players) {
    return is_same_player(&tally->players[TTT_X], &players[TTT_X]) &&
           is_same_player(&tally->players[TTT_O], &players[TTT_O]);
}

void ttt_tally_seat(TttTally *tally, const TttPlayer *players) {
    if (!seats(tally, players)) {
        ttt_tally_swap(tally);
    }
    if (!seats(tally, players)) {
        *tally = (TttTally){.players = {players[TTT_X], players[TTT_O]}};
    }
}

void ttt_tally_swap(TttTally *tally) {
    *tally = (TttTally){
        .players = {tally->players[TTT_O], tally->players[TTT_X]},
        .results = {tally->results[TTT_O], tally->results[TTT_X], tally->results[TTT_EMPTY]},
    };
}

void ttt_tally_add(TttTally *tally, const TttBoard *board) {
    if (board->status != TTT_PLAYING) {
        tally->results[ttt_board_winner(board)]++;
    }
}
