/* The seats that this device holds in games on two devices. */
#pragma once

#include "ttt/record/seat.h"
#include "ttt/store/store.h"

/** Stores a seat, in place of any with its room and name. Returns false if it could not. */
bool ttt_store_save_seat(TttStore *store, const TttSeat *seat);

/** Loads a room's seat of a name, in any letter case; for "" its latest. False if there is none. */
bool ttt_store_find_seat(TttStore *store, const TttToken *room, const char *name, TttSeat *seat);

/** Loads the latest seat that a stored game leads back to. Returns false if there is none. */
bool ttt_store_find_seat_of(TttStore *store, const TttRecord *game, TttSeat *seat);

/** Deletes a seat. */
void ttt_store_delete_seat(TttStore *store, const TttSeat *seat);
