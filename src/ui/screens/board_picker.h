/* The choice of a board: four favourites, or any size and line. */
#pragma once

#include "kit/gui.h"

/** The board that is chosen. */
typedef struct {
    int choice;
    TttRules rules;
} BoardPicker;

/** Returns a picker that shows these rules. */
BoardPicker board_picker_for(TttRules rules);

/** Lays the picker out at the top of a page's body. */
void board_picker_show(Gui *gui, TttRect *body, BoardPicker *picker);
