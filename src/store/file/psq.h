/* Piskvork's records: a header, one move a line, then the players. */
#pragma once

#include <stdio.h>

#include "reading.h"

/** How much a text looks like one of Piskvork's files. */
typedef enum {
    TTT_PSQ_NONE,
    TTT_PSQ_ONE_LINE, /**< A lone "2,2", which may as well be a list of numbered cells. */
    TTT_PSQ_RECORD,
    TTT_PSQ_OPENINGS, /**< Lines such as "0,0, 1,-1", which count from the centre. */
} TttPsqLikeness;

/** Looks at the start of a text. */
TttPsqLikeness ttt_psq_recognise(const char *text);

/** Reads a record. */
void ttt_psq_read(const char *text, TttReading *reading);

/** Says why the format cannot hold a game. It is empty if it can. */
TttText ttt_psq_refusal(const TttRecord *record);

/** Returns where a text's second record starts, or NULL. */
const char *ttt_psq_second_game(const char *text);

/** Names what the format has no place for, of a game that it can hold. `tree` may be NULL. */
TttText ttt_psq_left_out(const TttRecord *record, const TttTree *tree);

/** Writes a game that the format can hold. */
void ttt_psq_write(FILE *file, const TttRecord *record);
