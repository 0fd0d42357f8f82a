/* What the properties of one SGF node say, gathered before any of it is played. */
#pragma once

#include "reading.h"
#include "sgf_scanner.h"

/** How a file's writer uses set-up properties. */
typedef enum {
    TTT_SGF_STANDARD,
    TTT_SGF_STONES_ARE_MOVES, /**< AB and AW stand for B and W. */
    TTT_SGF_OWN, /**< Every PL starts a position afresh, even one that looks the same. */
} TttSgfDialect;

/** One node's move, set-up marks and texts. */
typedef struct {
    bool has_move;
    bool is_pass_if_outside;
    TttWrittenMove move;
    bool has_marks; /**< `cells` hold the board with this node's set-up marks. */
    uint8_t cells[TTT_MAX_CELLS];
    TttMark turn; /**< From PL; or TTT_EMPTY. */
    int setup_line;
    char *comment;
    size_t comment_length;
    char *unused; /**< The properties that mean nothing to this program, as they are written. */
    size_t unused_length;
} TttSgfDraft;

/** Tells whether the value at hand is a move: B or W. */
bool ttt_sgf_is_move(const TttSgfScanner *scanner);

/** Tells whether it sets up a mark or removes one: AB, AW or AE. */
bool ttt_sgf_is_setup(const TttSgfScanner *scanner);

/** Returns the side that the PL at hand names, or TTT_EMPTY. */
TttMark ttt_sgf_named_turn(const TttSgfScanner *scanner);

/** Empties a draft. Each of its two texts needs room for the rest of the file, and a name. */
void ttt_sgf_draft_begin(TttSgfDraft *draft, char *comment, char *unused);

/** Adds the value at hand, in a node that follows `board`. Returns NULL, or what is wrong. */
const char *ttt_sgf_draft_add(TttSgfDraft *draft, const TttSgfScanner *scanner,
                              TttSgfDialect dialect, const TttBoard *board);
