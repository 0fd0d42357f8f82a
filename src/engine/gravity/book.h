/* The opening book for 7×6 with four: the values of positions that take too long to solve. */
#pragma once

#include "position.h"
#include "ttt/engine/verdict.h"

/** An entry is a position's code, shifted by this much, plus its TttValue for the mover. */
enum { TTT_BOOK_VALUE_BITS = 2 };

/** The entries in rising order, which tools/gravity/book.c writes. */
extern const uint64_t TTT_BOOK_ENTRIES[];
extern const int TTT_BOOK_SIZE;

/** Tells whether the book is about these rules. */
bool ttt_book_is_for(TttRules rules);

/** Returns a position's value for the side to move, or TTT_UNKNOWN if it is not in the book. */
TttValue ttt_book_value(const TttDiscGrid *grid, const TttDiscPosition *position);
