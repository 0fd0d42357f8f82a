/* The words and buttons around the board of the play screen, in a roomy window and on a phone. */
#pragma once

#include "board/board_layout.h"

/** The least that the panel needs. */
static const PanelNeeds PLAY_PANEL_NEEDS = {.height = 212, .broad_height = 156};

/** Says where the game stands, or who has won the match. */
const char *play_panel_headline(const TttUi *ui);

/** Returns the winner's mark, unless the win is a defeat for the only person here; or TTT_EMPTY. */
TttMark play_panel_celebrated(const TttUi *ui);

/** Lays the panel out. `aim` is the cell that is pointed at, or none. */
void play_panel_show(TttUi *ui, const BoardLayout *layout, int aim);

/** Says whose move it is, a puzzle's task, or the result. */
TttText play_panel_heading(const TttUi *ui);
