/* Games that start from marks set up beforehand, with either side to move. */
#pragma once

#include "ttt/core/board.h"

/**
 * Starts a game from `cells`, a TttMark each in reading order. They are no moves, and cannot be
 * taken back: ttt_board_rewind to 0 returns to them. In Vanishing they are oldest first, and in
 * Ultimate the mover may play in any open board. A set-up game has a free opening. If the game
 * cannot hold these marks, it returns false, says why, and leaves `board` alone.
 */
bool ttt_setup_board(TttBoard *board, TttRules rules, const uint8_t *cells, TttMark turn,
                     TttText *why);

/** Returns X if the counts of marks are equal, O if X has one more, and otherwise TTT_EMPTY. */
TttMark ttt_setup_usual_turn(TttRules rules, const uint8_t *cells);

/** Spells a board's set-up marks: a letter for each cell, a space and the first mover. */
TttText ttt_setup_format(const TttBoard *board);

/** Returns the mark that such a letter stands for; TTT_EMPTY for any but X and O. */
TttMark ttt_setup_mark(char letter);

/** Starts a board afresh from marks that are spelt so. Returns whether they make sense. */
bool ttt_setup_parse(const char *text, TttBoard *board);
