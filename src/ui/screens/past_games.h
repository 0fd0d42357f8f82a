/* The list of past games. */
#pragma once

#include "kit/field.h"
#include "kit/scroll.h"

enum { PAST_GAMES_BATCH = 32 };

/** The screen's state. Only a batch of games around the visible ones is in memory. */
typedef struct {
    Editor filter;
    int game; /**< An option of the game filter. */
    ListState list;
    uint64_t store_version; /**< Of the count and the batch. */
    bool has_games;         /**< Without the filters. */
    TttText player;         /**< The start of a name, as the store knows it. */
    int count;
    int batch_start;
    int batch_count;
    TttRecord batch[PAST_GAMES_BATCH];
    int64_t selected_id; /**< Of the game that was selected when the list was last shown. */
} PastGamesScreen;
