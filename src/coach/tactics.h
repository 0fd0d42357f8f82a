/* What can be read off a board without searching: threats, forks and room for lines. */
#pragma once

#include "ttt/core/board.h"

enum { TTT_FORK_THREATS = 2, TTT_LISTED_THREATS = 3 };

/** The first few cells on which a player would win at once. */
typedef struct {
    int count;
    int cells[TTT_LISTED_THREATS];
} TttThreats;

/** The lines through a cell that a player could still fill. */
typedef struct {
    int direction_count;
    TttLine lines[TTT_DIRECTION_COUNT]; /**< The fullest in each direction that has one. */
    TttLine fullest;
    int marks; /**< How many of the player's marks the fullest holds. */
} TttLineRoom;

/** Finds a player's threats, in reading order. There are none if that player never moves again. */
TttThreats ttt_tactics_threats(const TttBoard *board, TttMark mark);

/** Finds the threats that the side to move has to block: none, if it can win at once instead. */
TttThreats ttt_tactics_to_block(const TttBoard *board);

/** Returns the cell just past the run of like marks from `cell`: forwards for 1, back for -1. */
int ttt_tactics_past_run(const TttBoard *board, int cell, TttDirection direction, int way);

/** Tells whether `mark` on this cell would make two threats, and leave the opponent none. */
bool ttt_tactics_forks_at(const TttBoard *board, int cell, TttMark mark);

/** Returns the first such cell, or TTT_NO_CELL. */
int ttt_tactics_find_fork(const TttBoard *board, TttMark mark);

/** Finds the room that `mark` has through a cell. */
TttLineRoom ttt_tactics_room(const TttBoard *board, int cell, TttMark mark);
