/* A game's moves so far, in two columns. */
#pragma once

#include "kit/label.h"
#include "kit/scroll.h"

/** The width that a move needs, with its number. */
static const float MOVE_LIST_MOVE_WIDTH = 70;

/** What a list of moves remembers. */
typedef struct {
    Scroll scroll;
    int followed; /**< The move that it last scrolled to. */
    float view_height;
    float followed_y; /**< Where that move then stood in a tree. */
} MoveList;

/** Lays the list out, keeping the last move in view. */
void move_list_show(Gui *gui, TttRect card, MoveList *list, const TttBoard *game);

/** Draws one move: its number, and then a text in its own ink. */
void move_list_draw_move(Gui *gui, TttRect rect, int number, const char *text, Ink ink);
