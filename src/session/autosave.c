/* Writes the game to the database after each change, and keeps the ending of a past game. */
#include "autosave.h"

#include <time.h>

void ttt_autosave_begin(TttAutosave *autosave, const TttRecord *record) {
    autosave->is_played = false;
    autosave->is_past = record->id != 0 && ttt_record_status(record) != TTT_PLAYING;
    autosave->ending = (TttRecord){.board = record->board,
                                   .players = {record->players[TTT_X], record->players[TTT_O]},
                                   .date = record->date,
                                   .declared = record->declared,
                                   .swap2 = record->swap2,
                                   .clock = record->clock};
}

void ttt_autosave_write(TttAutosave *autosave, TttStore *store, TttRecord *record,
                        bool is_new_move) {
    autosave->is_played = autosave->is_played || is_new_move;
    if (store == NULL || (record->id == 0 && !autosave->is_played && !autosave->is_past)) {
        return;
    }
    // A past game that is undone gives its result back, but its old ending stays as a copy.
    const bool has_left_ending =
        autosave->is_past && !ttt_record_has_same_course(record, &autosave->ending);
    if (has_left_ending && autosave->ending.id == 0) {
        ttt_store_save(store, &autosave->ending);
    }
    if (is_new_move && record->id == 0) {
        record->date = time(NULL);
    }
    if (ttt_store_save(store, record) && !has_left_ending && autosave->ending.id != 0 &&
        ttt_store_delete_game(store, autosave->ending.id)) {
        autosave->ending.id = 0;
    }
}
