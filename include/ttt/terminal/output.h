/* Lines to a person, in the form that their terminal can show. */
#pragma once

#include <iconv.h>
#include <stdint.h>
#include <stdio.h>

#include "ttt/core/text.h"

/** Where text goes, and what may be used there. */
typedef struct {
    FILE *stream;
    iconv_t
        encoder; /**< To the terminal's set: from UTF-8, or if it is that, from code page 437. */
    iconv_t decoder; /**< From a legacy set to UTF-8. */
    int width;       /**< Longer lines are broken between words; 0 never breaks them. */
    bool is_utf8;
    bool is_legacy; /**< The set goes beyond ASCII in another way, as Latin-1 does. */
    bool has_colour;
    bool is_plain; /**< Nothing is drawn: everything is put into words. */
} TttOutput;

/** Finds out what a stream can show, and opens the converters for a set that iconv knows. */
TttOutput ttt_output_open(FILE *stream, const char *charset);

/** Returns an output for any stream, which borrows those converters. */
TttOutput ttt_output_derive(const TttOutput *output, FILE *stream, bool is_plain);

/** Closes the converters. */
void ttt_output_close(const TttOutput *output);

/** Returns the first bytes of a text in the terminal's character set. */
TttText ttt_output_encode(const TttOutput *output, const char *text, size_t size);

/** Turns bytes of that set into UTF-8. Returns its length, or 0 if they are to stay as they are. */
size_t ttt_output_decode(const TttOutput *output, const char *bytes, size_t size, TttText *decoded);

/** Prints text as it is, in the terminal's character set. */
void ttt_output_write(const TttOutput *output, const char *text);

/** Prints a character of code page 437, the IBM PC's, or else the nearest in ASCII. */
void ttt_output_write_code(const TttOutput *output, uint8_t code);

/** Prints text, and spaces after it: at least one, and enough to fill some columns. */
void ttt_output_write_padded(const TttOutput *output, const char *text, int columns);

/** Prints a line of words, broken to fit. */
void ttt_output_say(const TttOutput *output, const char *text);

/** Prints a line of words that starts at a column, and goes on below that column. */
void ttt_output_say_beside(const TttOutput *output, const char *label, int column,
                           const char *text);

/** Prints a message on standard error, after the program's name and all that `output` has had. */
void ttt_output_complain(const TttOutput *output, const char *message);
