/* The moves so far, in two columns. */
#pragma once

#include "kit/scroll.h"
#include "ttt/coach/review.h"

/** What a move list remembers. */
typedef struct {
    Scroll scroll;
    int followed; /**< The move that it last scrolled to. */
    float view_height;
} MoveList;

/**
 * Lays the list out, keeping move number `current` in view. With a `review`, which may be NULL,
 * mistakes are marked and moves can be clicked: it returns the number of the one clicked, or 0.
 */
int move_list_show(Gui *gui, TttRect card, MoveList *list, const TttBoard *game, int current,
                   const TttReview *review);

/** Returns the sign of a reviewed move, as in chess: "??", "?", "?!" or nothing. */
const char *move_list_sign(const TttReview *review, int index);
