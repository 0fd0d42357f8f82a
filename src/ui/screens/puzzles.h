/* The choice of a puzzle: its game and its length. */
#pragma once

#include "ttt/ui/ui.h"

/** The puzzle screen's state. */
typedef struct {
    bool is_prepared;
    int length; /**< From 0, for a win in one. */
    TttRules rules;
} PuzzlesScreen;

/** Opens the screen over the present one. */
void puzzles_open(TttUi *ui);

/** Lays the screen out. */
void puzzles_show(TttUi *ui);
