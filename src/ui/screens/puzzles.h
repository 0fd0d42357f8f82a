/* The choice of a puzzle: its game and its length. */
#pragma once

#include "ttt/core/rules.h"
#include "ttt/core/text.h"

/** The puzzle screen's state. */
typedef struct {
    bool is_prepared;
    int length; /**< From 0, for a win in one. */
    TttRules rules;
    uint64_t store_version; /**< Of the count; 0 before it is read. */
    TttRules counted_rules;
    TttText solved; /**< How many have been, under those rules and in all. */
} PuzzlesScreen;
