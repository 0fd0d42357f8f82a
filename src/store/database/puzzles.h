/* The tables of puzzles, as far as the rest of the store needs them. */
#pragma once

#include "sql.h"

/** Adds another database's solved puzzles and attempts, inside a write transaction. */
void ttt_puzzles_merge(TttSql *sql, TttSql *source);
