/* A position as a manager gives it: the engine's stones and the opponent's, in no order. */
#pragma once

#include "ttt/core/board.h"
#include "ttt/core/text.h"

/** A stone's owner, numbered as in the BOARD command. */
typedef enum { TTT_OWN_STONE = 1, TTT_OPPONENTS_STONE = 2 } TttStoneOwner;

/** A stone on a cell. */
typedef struct {
    int cell;
    TttStoneOwner owner;
} TttStone;

/** Every stone on a board. Its width is 0 until a game has started. */
typedef struct {
    TttRules rules;
    int count;
    TttStone all[TTT_MAX_CELLS];
} TttStones;

/** Adds a stone, unless its place is taken or off the board. */
bool ttt_stones_add(TttStones *stones, int x, int y, TttStoneOwner owner, TttText *why);

/** Removes the stone at a place, if there is one. */
bool ttt_stones_remove(TttStones *stones, int x, int y, TttText *why);

/** Makes the board on which the engine is to move. Fails if the game is over. */
bool ttt_stones_to_board(const TttStones *stones, bool exact, TttBoard *board, TttText *why);
