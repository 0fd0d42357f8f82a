/* Moves as a list: a game's, or a study's with its side lines. */
#pragma once

#include "kit/scroll.h"
#include "ttt/session/study.h"

/** What a list of moves remembers. */
typedef struct {
    Scroll scroll;
    int followed; /**< The move that it last scrolled to. */
    float view_height;
    float followed_y; /**< Where that move then stood in a tree. */
} MoveList;

/** Lays a game's moves out in two columns, keeping the last move in view. */
void move_list_show(Gui *gui, TttRect card, MoveList *list, const TttBoard *game);

/**
 * Lays a study's moves out, with the side lines indented under the moves that they replace, and
 * keeps the node on the board in view. Only the side lines that lead to that node are unfolded.
 * `review`, which may be NULL, marks the game's mistakes. Returns the node that was clicked, or
 * TTT_NO_NODE.
 */
int move_list_show_tree(Gui *gui, TttRect card, MoveList *list, const TttStudy *study,
                        const TttReview *review);
