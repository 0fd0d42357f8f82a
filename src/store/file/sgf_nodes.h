/* The second pass over SGF, which plays every line and builds the tree. */
#pragma once

#include "reading.h"
#include "sgf_scanner.h"

/** How a file's writer uses set-up properties. */
typedef enum {
    TTT_SGF_STANDARD,
    TTT_SGF_STONES_ARE_MOVES, /**< AB and AW stand for B and W. */
    TTT_SGF_OWN, /**< Every PL starts a position afresh, even one that looks the same. */
} TttSgfDialect;

/** Tells whether the value at hand is a move: B or W. */
bool ttt_sgf_is_move(const TttSgfScanner *scanner);

/** Tells whether it sets up a mark or removes one: AB, AW or AE. */
bool ttt_sgf_is_setup(const TttSgfScanner *scanner);

/** Returns the side that the PL at hand names, or TTT_EMPTY. */
TttMark ttt_sgf_named_turn(const TttSgfScanner *scanner);

/** Reads a game of sound syntax, from inside its "(", onto the record's board and into a new tree.
 */
void ttt_sgf_read_nodes(TttSgfScanner scanner, TttSgfDialect dialect, TttReading *reading);
