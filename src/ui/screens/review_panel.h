/* What stands around the analysis board: the graph, the coach's words, the engine and the moves. */
#pragma once

#include "board/board_layout.h"
#include "ttt/engine/engine.h"

/** Lays the window out for the board and its panel. */
BoardLayout review_panel_lay_out(const TttUi *ui);

/** Lays all of that out. Returns the engine's line that is pointed at, or NULL. */
const TttJudgement *review_panel_show(TttUi *ui, const BoardLayout *layout, int aim);
