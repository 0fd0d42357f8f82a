/* The review screen: a game, move by move, with what the coach makes of it. */
#pragma once

#include "board/move_list.h"

/** The review screen's state. */
typedef struct {
    int step;                  /**< How many moves are on the board. */
    bool awaits_turning_point; /**< It will jump there, unless the person moves first. */
    MoveList moves;
} ReviewScreen;

/** Starts to review the game, and opens the screen over it. */
void review_open(TttUi *ui);

/** Goes to the turning point once it is known. */
void review_advance(TttUi *ui);

/** Says which move is shown. */
TttText review_status(const TttUi *ui);

/** Lays the screen out. */
void review_show(TttUi *ui);
