/* The list of past games. */
#pragma once

#include "kit/field.h"
#include "kit/scroll.h"

enum { PAST_GAMES_BATCH = 32 };

/** The screen's state. Only a batch of games around the visible ones is in memory. */
typedef struct {
    Editor filter;
    int game; /**< A TttGameKind, or TTT_ALL_GAMES. */
    ListState list;
    uint64_t store_version; /**< Of the count and the batch. */
    int count;
    int batch_start;
    int batch_count;
    TttRecord batch[PAST_GAMES_BATCH];
    int64_t selected_id; /**< Of the game that was selected when the list was last shown. */
} PastGamesScreen;
