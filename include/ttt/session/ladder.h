/* The ladder of levels: which ones a player has beaten in a game, and what to try next. */
#pragma once

#include "ttt/store/store.h"

/** What the ladder has to say after a game against the computer. */
typedef struct {
    bool has_next_level; /**< A win offers the level above, and two losses running the one below. */
    TttLevel next_level;
    bool has_held_unbeatable; /**< The person has tied with a level that cannot lose. */
    bool suggests_games;      /**< They keep doing so. It is true once. */
    TttText text; /**< The offer, the praise or the suggestion, in a sentence; or empty. */
} TttOffer;

/** Tells whether a person has beaten a level under these rules, or tied with an unbeatable one. */
bool ttt_ladder_is_ticked(TttStore *store, const char *name, TttRules rules, TttLevel level);

/** Returns the level at which a person goes on: the last that they played, or at first Easy. */
TttLevel ttt_ladder_level_for(TttStore *store, const char *name);

/** Returns the offer after a game, and notes a suggestion made. No level comes in mid-match. */
TttOffer ttt_ladder_offer(TttStore *store, const TttRecord *game);
