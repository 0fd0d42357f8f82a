/* The choice of a puzzle: its board and its length. */
#pragma once

#include "screens/board_picker.h"

/** The puzzle screen's state. */
typedef struct {
    bool is_prepared;
    int length; /**< From 0, for a win in one. */
    BoardPicker picker;
} PuzzlesScreen;

/** Opens the screen over the present one. */
void puzzles_open(TttUi *ui);

/** Lays the screen out. */
void puzzles_show(TttUi *ui);
