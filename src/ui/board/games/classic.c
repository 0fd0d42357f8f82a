/* The classic game's view: marks in cells, and nothing else. */
#include "board/games/game_view.h"

const GameView CLASSIC_VIEW = {.draw_ground = cells_draw_ground, .draw_mark = cells_draw_mark};
