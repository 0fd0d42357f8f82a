/* Piskvork's records: a header, one move a line, then the players. */
#pragma once

#include <stdio.h>

#include "transcript.h"

/** Tells whether a text starts with a header or a move. */
bool ttt_psq_recognise(const char *text);

/** Reads a text that was recognised. */
void ttt_psq_read(const char *text, TttTranscript *transcript);

/** Tells whether the format can hold these rules, and if not, why. */
bool ttt_psq_can_hold(TttRules rules, TttText *why);

/** Writes a game whose rules the format can hold. */
void ttt_psq_write(FILE *file, const TttRecord *record);
