/* The ladder of levels: which ones a player has beaten in a game, and what to try next. */
#pragma once

#include "ttt/store/store.h"

/** What the ladder has to say after a game against the computer. */
typedef struct {
    bool has_next_level; /**< The person has just won, and there is a stronger level. */
    TttLevel next_level;
    bool suggests_games; /**< The person keeps tying with an unbeatable level. It is true once. */
    TttText text;        /**< The offer or the suggestion, in a sentence; or empty. */
} TttOffer;

/** Tells whether a person has beaten a level under these rules, or tied with an unbeatable one. */
bool ttt_ladder_is_ticked(TttStore *store, const char *name, TttRules rules, TttLevel level);

/** Returns the offer after a game, and notes a suggestion made. No level comes in mid-match. */
TttOffer ttt_ladder_offer(TttStore *store, const TttRecord *game);
