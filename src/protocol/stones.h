/* A position as a manager gives it: the engine's stones and the opponent's. */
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
    bool is_ordered; /**< They are in the order of play, so the first is an X. */
    TttStone all[TTT_MAX_CELLS];
} TttStones;

/** Adds a stone, unless its place is taken or off the board. */
bool ttt_stones_add(TttStones *stones, int x, int y, TttStoneOwner owner, TttText *why);

/** Removes the stone at a place, if there is one. */
bool ttt_stones_remove(TttStones *stones, int x, int y, TttText *why);

/** Gives the last stone to the opponent, the one before it to the engine, and so on back. */
void ttt_stones_alternate(TttStones *stones);

/** Returns the engine's mark. Without an order, it is O if the opponent has more stones. */
TttMark ttt_stones_own_mark(const TttStones *stones);

/** Returns O if the last stone put X one ahead, and otherwise X. */
TttMark ttt_stones_turn(const TttStones *stones);

/** Sets the stones up on a board. Fails if the game is over. */
bool ttt_stones_to_board(const TttStones *stones, TttRules rules, TttMark turn, TttBoard *board,
                         TttText *why);

/** Returns a board's moves as stones, of which the engine has one mark. */
TttStones ttt_stones_of(const TttBoard *board, TttMark own);
