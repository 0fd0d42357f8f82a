/* What SGF says of a whole game: its board, rules, players, date and result. */
#pragma once

#include "reading.h"
#include "sgf_syntax.h"

/** How a file's writer uses set-up properties. */
typedef enum {
    TTT_SGF_STANDARD,
    TTT_SGF_STONES_ARE_MOVES, /**< AB and AW stand for B and W. */
    TTT_SGF_OWN, /**< Every PL starts a position afresh, even one that looks the same. */
} TttSgfDialect;

/** What the first pass over a game has found, and is of use only in or after the second. */
typedef struct {
    TttSgfDialect dialect;
    TttSgfValue swap2;
    TttSgfValue result;
    TttSgfValue date; /**< Only one that says more, or less, than the record's. */
} TttSgfInfo;

/**
 * The first pass, from inside a game's "(". It checks the syntax, and gives the record its players
 * and an empty board, for the rules may stand anywhere on the main line.
 */
TttSgfInfo ttt_sgf_info_read(TttSgfScanner scanner, TttReading *reading);

/** Tells whether the value at hand is one that the first pass reads, and that is written afresh. */
bool ttt_sgf_info_uses(const TttSgfScanner *scanner);

/** Gives the record what depends on its moves, and the tree what the record cannot hold. */
void ttt_sgf_info_finish(const TttSgfInfo *info, TttReading *reading);

/** Writes the root's properties about the game. Returns those of its unused ones that are left. */
const char *ttt_sgf_info_write(FILE *file, const TttRecord *record, const TttTree *tree);
