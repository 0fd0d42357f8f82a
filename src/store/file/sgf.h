/* The Smart Game Format, FF[4]. Black is X. */
#pragma once

#include <stdio.h>

#include "reading.h"

/** Tells whether a text holds the start of a game. */
bool ttt_sgf_recognise(const char *text);

/** Reads the first game of a text that was recognised: its main line, and its whole tree. */
void ttt_sgf_read(const char *text, TttReading *reading);

/** Writes a tree, with a record's players, date and result. */
void ttt_sgf_write(FILE *file, const TttRecord *record, const TttTree *tree);
