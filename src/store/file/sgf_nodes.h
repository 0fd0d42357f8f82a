/* The second pass over SGF, which plays every line and builds the tree. */
#pragma once

#include "reading.h"
#include "sgf_scanner.h"

/** Tells whether the value at hand is a move: B or W. */
bool ttt_sgf_is_move(const TttSgfScanner *scanner);

/** Tells whether it sets up a mark or removes one: AB, AW or AE. */
bool ttt_sgf_is_setup(const TttSgfScanner *scanner);

/** Returns the side that the PL at hand names, or TTT_EMPTY. */
TttMark ttt_sgf_named_turn(const TttSgfScanner *scanner);

/**
 * Reads a game whose syntax is sound, from inside its "(", onto the record's empty board and into a
 * new tree. With `stones_are_moves`, AB and AW are read as B and W.
 */
void ttt_sgf_read_nodes(TttSgfScanner scanner, bool stones_are_moves, TttReading *reading);
