/* A study's moves: the main line, with the side lines indented under the moves that they replace.
 */
#pragma once

#include "board/move_list.h"
#include "ttt/session/study.h"

/**
 * Lays the tree out, and keeps the node on the board in view. Only the side lines that lead to that
 * node are unfolded. `review`, which may be NULL, marks the game's mistakes. Returns the node that
 * was clicked, or TTT_NO_NODE.
 */
int tree_list_show(Gui *gui, TttRect card, MoveList *list, const TttStudy *study,
                   const TttReview *review);
