/* Writes that wait in memory until the database takes them. */
#pragma once

#include "state.h"

/** Writes a game after all that is waiting, or lets it wait too. Returns whether it is stored. */
bool ttt_waiting_put_game(TttStore *store, TttRecord *record);

/** Does the same for a key's text. */
bool ttt_waiting_put_value(TttStore *store, const TttValueTable *table, const char *key,
                           const char *text);

/** Returns a copy of a key's text, waiting or stored, which the caller frees; or NULL. */
char *ttt_waiting_get_value(TttStore *store, const TttValueTable *table, const char *key);

/** Drops the waiting states of a game that has been deleted. */
void ttt_waiting_drop_game(TttStore *store, int64_t id);

/** Drops all that is waiting. */
void ttt_waiting_clear(TttStore *store);
