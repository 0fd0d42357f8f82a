/* The pick screen. */
#pragma once

#include "kit/gui.h"

/** The screen's state. */
typedef struct {
    uint64_t store_version;
} PickScreen;

/** Lays out the choice of a game to filter a list by. Returns whether it changed. */
bool pick_show_game(Gui *gui, TttRect rect, int *game);
