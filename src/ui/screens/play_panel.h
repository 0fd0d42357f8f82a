/* What stands around the board on the play screen: the heading, the players, cards and buttons. */
#pragma once

#include "board/board_layout.h"

/** Lays the window out for the board and for what there is to say beside it. */
BoardLayout play_panel_lay_out(const TttUi *ui);

/** Lays all of that out. `aim` is the cell that is pointed at, or TTT_NO_CELL. */
void play_panel_show(TttUi *ui, const BoardLayout *layout, int aim);
