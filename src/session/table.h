/* A game being played: its record, and the moves that were taken back and can be put back. */
#pragma once

#include "ttt/store/record.h"

/** A game with its undo history. */
typedef struct {
    TttRecord record;
    TttBoard furthest; /**< The game as it was before any moves were taken back. */
    int first_move;    /**< Earlier moves set an exercise up, and cannot be taken back. */
} TttTable;

/** Puts a game on the table, with nothing to redo. */
void ttt_table_set(TttTable *table, const TttRecord *record, int first_move);

/** Tells whether the game is on, and the computer is to move. */
bool ttt_table_awaits_computer(const TttTable *table);

/** Plays a legal move, after which there is nothing to redo. */
void ttt_table_play(TttTable *table, int cell);

/** Returns the number of moves before the last that a person made, or -1 if there is none. */
int ttt_table_undo_point(const TttTable *table);

/** Tells whether there is a move to put back. */
bool ttt_table_can_redo(const TttTable *table);

/** Puts a move back, and the computer's reply to it. There must be one to put back. */
void ttt_table_redo(TttTable *table);
