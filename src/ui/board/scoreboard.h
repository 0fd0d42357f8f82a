/* The two players' cards, with the score of the sitting. */
#pragma once

#include "board/arena.h"
#include "ttt/session/session.h"

/** Draws the cards. The player to move, or the winner, has an outline and says so. */
void scoreboard_draw(Gui *gui, const Arena *arena, const TttSession *session);
