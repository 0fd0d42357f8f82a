/* The decisions of a Swap2 opening as text, for the database and for SGF. */
#pragma once

#include "ttt/core/swap2.h"

/** One character a decision: "X" or "O" for the side taken, and "+" for two more marks. */
typedef struct {
    char text[sizeof "+X"];
} TttSwap2Text;

/** Writes the decisions so far. */
TttSwap2Text ttt_swap2_format(TttSwap2 decisions);

/** Reads decisions, as far as the game on `board` has come to them. */
TttSwap2 ttt_swap2_parse(const char *text, const TttBoard *board);
