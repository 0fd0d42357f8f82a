#include "keeper.h"

#include <string.h>
#include <time.h>

void ttt_keeper_begin(TttKeeper *keeper, const TttRecord *record) {
    keeper->is_played = false;
    keeper->is_past = record->id != 0 && record->board.status != TTT_PLAYING;
    keeper->ending = (TttRecord){.board = record->board,
                                 .players = {record->players[TTT_X], record->players[TTT_O]},
                                 .date = record->date};
}

/** Tells whether two games have the same moves in the same order. */
static bool has_same_moves(const TttBoard *first, const TttBoard *second) {
    return first->move_count == second->move_count &&
           memcmp(first->moves, second->moves, (size_t)first->move_count * sizeof(int16_t)) == 0;
}

void ttt_keeper_save(TttKeeper *keeper, TttRecord *record, bool is_new_move) {
    keeper->is_played = keeper->is_played || is_new_move;
    if (keeper->store == NULL || (record->id == 0 && !keeper->is_played && !keeper->is_past)) {
        return;
    }
    // A past game that is undone gives its result back, but its old ending stays as a copy.
    const bool has_left_ending =
        keeper->is_past && !has_same_moves(&record->board, &keeper->ending.board);
    if (has_left_ending && keeper->ending.id == 0) {
        ttt_store_save(keeper->store, &keeper->ending);
    }
    if (is_new_move && record->id == 0) {
        record->date = time(NULL);
    }
    if (ttt_store_save(keeper->store, record) && !has_left_ending && keeper->ending.id != 0 &&
        ttt_store_delete_game(keeper->store, keeper->ending.id)) {
        keeper->ending.id = 0;
    }
}
