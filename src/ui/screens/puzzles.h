/* The choice of a puzzle: its game and its length. */
#pragma once

#include "screens/daily_card.h"

/** The puzzle screen's state. */
typedef struct {
    bool is_prepared;
    int length; /**< From 0, for a win in one. */
    TttRules rules;
    Reading reading;
    TttRules counted_rules;
    TttText solved; /**< How many have been, under those rules and in all. */
} PuzzlesScreen;
