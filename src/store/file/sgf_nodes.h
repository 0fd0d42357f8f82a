/* The second pass over SGF, which plays every line and builds the tree. */
#pragma once

#include "sgf_draft.h"

/** Reads a game of sound syntax, from inside its "(", into the record and a new tree. */
void ttt_sgf_read_nodes(TttSgfScanner scanner, TttSgfDialect dialect, TttReading *reading);
