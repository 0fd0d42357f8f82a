/* The choice of a puzzle: its game and its length. */
#pragma once

#include "ttt/ui/ui.h"

/** The puzzle screen's state. */
typedef struct {
    bool is_prepared;
    int length; /**< From 0, for a win in one. */
    TttRules rules;
} PuzzlesScreen;
