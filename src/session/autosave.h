/* Decides what is written to the database as a game changes. */
#pragma once

#include "ttt/store/store.h"

/** How the game on the board is being kept. */
typedef struct {
    bool is_played;   /**< A move was made here, so even an opened file is worth keeping. */
    bool is_past;     /**< The game came finished from the database. */
    TttRecord ending; /**< Such a game as it came. It has an id while it is stored as a copy. */
} TttAutosave;

/** Starts to keep a game that has just been put on the board. Writes nothing. */
void ttt_autosave_begin(TttAutosave *autosave, const TttRecord *record);

/** Stores the game, unless `store` is NULL. `is_new_move` is false for undo and redo. */
void ttt_autosave_write(TttAutosave *autosave, TttStore *store, TttRecord *record,
                        bool is_new_move);
