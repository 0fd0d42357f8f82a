/* Lines to a person, in the form that their terminal can show. */
#pragma once

#include <stdio.h>

#include "ttt/terminal/encoding.h"

/** Where text goes, and what may be used there. */
typedef struct {
    FILE *stream;
    TttEncoding encoding; /**< Borrowed: all outputs share the same converters. */
    int width;            /**< Longer lines are broken between words; 0 never breaks them. */
    bool has_colour;
    bool is_plain; /**< Nothing is drawn: everything is put into words. */
} TttOutput;

/** Finds out what a stream can show. */
TttOutput ttt_output_for(FILE *stream, TttEncoding encoding, bool is_plain);

/** Prints text as it is, in the terminal's character set. */
void ttt_output_write(const TttOutput *output, const char *text);

/** Prints text, and spaces after it: at least one, and enough to fill some columns. */
void ttt_output_write_padded(const TttOutput *output, const char *text, int columns);

/** Prints a line of words, broken to fit. */
void ttt_output_say(const TttOutput *output, const char *text);

/** Prints a line of words that starts at a column, and goes on below that column. */
void ttt_output_say_beside(const TttOutput *output, const char *label, int column,
                           const char *text);

/** Prints a message on standard error, after the program's name and all that `output` has had. */
void ttt_output_complain(const TttOutput *output, const char *message);
