/* The Smart Game Format, FF[4]. Black is X. */
#pragma once

#include <stdio.h>

#include "reading.h"

/** Tells whether a text holds the start of a game. */
bool ttt_sgf_recognise(const char *text);

/** Reads the first game of a text that was recognised: its main line, and its whole tree. */
void ttt_sgf_read(const char *text, TttReading *reading);

/** Returns where a text's second game starts, or NULL. */
const char *ttt_sgf_second_game(const char *text);

/** Writes a tree, with a record's players, date and result. Moves after its end are variations. */
void ttt_sgf_write(FILE *file, const TttRecord *record, const TttTree *tree);
