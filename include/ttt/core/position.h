/* A position written as its list of moves: "B2 A1 C3". */
#pragma once

#include "ttt/core/board.h"
#include "ttt/core/text.h"

/** The longest move list that ttt_position_format writes. */
typedef struct {
    char text[TTT_MAX_CELLS * sizeof "Z26"];
} TttMoveList;

/**
 * Plays a list of moves on `board`. Spaces and commas split them; letter-first ones may run
 * together. On a bad move it stops there, returns false and says in `why` which move and why.
 */
bool ttt_position_parse(TttBoard *board, const char *moves, TttText *why);

/** Writes a board's moves with spaces between them. */
TttMoveList ttt_position_format(const TttBoard *board);
