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
    TttSgfValue
        result_line;  /**< Names the line that the result is of, unless it is the main one. */
    TttSgfValue date; /**< Only one that says more, or less, than the record's. */
} TttSgfInfo;

/**
 * The first pass, from inside a game's "(". It checks the syntax, and gives the record its players
 * and an empty board, for the rules may stand anywhere on the main line.
 */
TttSgfInfo ttt_sgf_info_read(TttSgfScanner scanner, TttReading *reading);

/** Returns by how much a file of some dialect may pass the limits on depth and nodes. */
int ttt_sgf_headroom(TttSgfDialect dialect);

/**
 * Tells whether the value at hand is one that the first pass reads, and that is written afresh. The
 * players and the result in a side line are another game's, and are not.
 */
bool ttt_sgf_info_uses(const TttSgfScanner *scanner, bool is_in_side_line);

/** Tells whether a node's unused properties tell of such a game. */
bool ttt_sgf_info_is_in(const char *unused);

/** Gives the record what depends on its moves, and the tree what the record cannot hold. */
void ttt_sgf_info_finish(const TttSgfInfo *info, TttReading *reading);

/** Writes the root's properties about the format and the rules. */
void ttt_sgf_info_write_rules(FILE *file, const TttRecord *record);

/** Writes a game's players, result and date, into the root or into a node that is its alone. */
void ttt_sgf_info_write_game(FILE *file, const TttRecord *record, const TttTree *tree,
                             bool is_root);

/** Returns the root's unused properties without those that the game's are written from. */
const char *ttt_sgf_info_skip_kept(const char *unused);
