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
} TttRoom;

/** A threat that forces a block, after which there is a fork. */
typedef struct {
    int threat; /**< The move that makes the threat. */
    int block;
    int fork; /**< TTT_NO_CELL if there is no trap. */
} TttTrap;

/** Finds a player's threats, in reading order. */
TttThreats ttt_tactics_threats(const TttBoard *board, TttMark mark);

/** Finds the threats in line with the mark on `cell`: all that playing it can have made. */
TttThreats ttt_tactics_threats_from(const TttBoard *board, int cell);

/** Tells whether `mark`, played on this empty cell, would make two threats and not yet win. */
bool ttt_tactics_forks_at(const TttBoard *board, int cell, TttMark mark);

/** Returns a cell where `mark` can fork and leave the other player no threat, or TTT_NO_CELL. */
int ttt_tactics_find_fork(const TttBoard *board, TttMark mark);

/** Finds a trap for the side to move. */
TttTrap ttt_tactics_find_trap(const TttBoard *board);

/** Tells whether `mark` could still win with exactly these cells, and counts its marks there. */
bool ttt_tactics_is_open(const TttBoard *board, TttLine line, TttMark mark, int *marks);

/** Returns the line of winning length that starts at a cell, or no line if it does not fit. */
TttLine ttt_tactics_line_from(const TttBoard *board, int first, TttDirection direction);

/** Finds the room that `mark` has through a cell. */
TttRoom ttt_tactics_room(const TttBoard *board, int cell, TttMark mark);

/** Returns the board after a legal move. */
TttBoard ttt_tactics_after(const TttBoard *board, int cell);
