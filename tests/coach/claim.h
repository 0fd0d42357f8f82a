/* One sentence of a hint, taken apart, and the tables of all that a hint may say. */
#pragma once

#include "oracle.h"
#include "ttt/coach/hint.h"

/** A sentence, and the move that it is about. */
typedef struct {
    char pattern[256]; /**< With @ for a cell, # a number, ME the mover, HE the other, LINE. */
    int cells[4];
    int cell_count;
    int numbers[2];
    int number_count;
    unsigned directions; /**< Those that the word in place of LINE can mean. */
    const TttBoard *before;
    TttBoard after;
    int move;
    TttMark me;
    TttMark he;
    const TttReason *reason;
} Claim;

/** A sentence that the coach may say. Where it opens with @, that is the move. */
typedef struct {
    const char *pattern;
    bool (*is_true)(const Claim *claim);
} Sentence;

/** Each table ends with a row that has no pattern. */
extern const Sentence FORK_SENTENCES[];
extern const Sentence FOUR_SENTENCES[];
extern const Sentence GAME_SENTENCES[];
extern const Sentence PROOF_SENTENCES[];

/** Tells whether a line of a player's is lit on a cell, or up to two steps short of it. */
bool is_lit(const Claim *claim, int cell, TttMark mark);

/** Tells whether `mark` could win on a cell, and that line is lit. */
bool is_lit_win(const Claim *claim, const TttBoard *board, int cell, TttMark mark);
