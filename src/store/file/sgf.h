/* The Smart Game Format, FF[4]. Black is X. */
#pragma once

#include <stdio.h>

#include "transcript.h"

/** SGF has no property for the winning line, so RU holds "5 in a row" or "exactly 5 in a row". */
#define TTT_SGF_EXACTLY "exactly "
#define TTT_SGF_IN_A_ROW "in a row"

/** The side of a board whose file does not give one. */
enum { TTT_SGF_DEFAULT_SIDE = 15 };

/** One value of a property on the main line. */
typedef struct {
    char name[sizeof "ABC"];   /**< Its capitals. A name cut short here is none that we know. */
    char value[TTT_NAME_SIZE]; /**< Without escapes, line breaks, or spaces around it. */
    int line;
    int stones_in_node; /**< How many the node has placed so far. */
} TttSgfProperty;

/** Tells whether a text holds the start of a game. */
bool ttt_sgf_recognise(const char *text);

/** Reads the first main line of a text that was recognised. */
void ttt_sgf_read(const char *text, TttTranscript *transcript);

/** Notes what a property means. */
void ttt_sgf_interpret(TttSgfProperty *property, TttTranscript *transcript);

/** Writes a game. */
void ttt_sgf_write(FILE *file, const TttRecord *record);
