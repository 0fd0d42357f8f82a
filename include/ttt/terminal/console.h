/* Lines to and from a person, in the form that their terminal can show. */
#pragma once

#include "ttt/core/reader.h"

/** Where text goes, and what may be used there. */
typedef struct {
    FILE *stream;
    int width; /**< Longer lines are broken between words; 0 never breaks them. */
    bool is_utf8;
    bool has_colour;
    bool is_plain; /**< Nothing is drawn: everything is put into words. */
} TttOutput;

/** A conversation. */
typedef struct {
    TttOutput output;
    TttReader reader;
    bool is_interactive; /**< A person types the input. */
    bool has_ended;      /**< The input is used up, nobody reads the output, or the user quit. */
    struct TttEditor *editor; /**< Or NULL. */
    bool has_typed_ahead;     /**< The reader holds the answer to the next prompt. */
} TttConsole;

/** Finds out what a stream can show. */
TttOutput ttt_output_open(FILE *stream, bool is_plain);

/** Prints text as it is, in the terminal's character set. */
void ttt_output_write(const TttOutput *output, const char *text);

/** Prints text, and spaces after it: at least one, and enough to fill some columns. */
void ttt_output_write_padded(const TttOutput *output, const char *text, int columns);

/** Prints a line of words, broken to fit. */
void ttt_output_say(const TttOutput *output, const char *text);

/** Prints a line of words that starts at a column, and goes on below that column. */
void ttt_output_say_beside(const TttOutput *output, const char *label, int column,
                           const char *text);

/** Prints a message on standard error, after the program's name. */
void ttt_output_complain(const char *message);

/** Starts a conversation. */
void ttt_console_open(TttConsole *console, FILE *input, FILE *output, bool is_plain);

/** Lets the arrow keys edit what a person types, if the system has a library for it. */
void ttt_console_start_editing(TttConsole *console);

/** Frees what editing needed. */
void ttt_console_close(TttConsole *console);

/** Returns an argument of the command line, which is in the terminal's character set, as UTF-8. */
TttText ttt_console_decode(const char *typed);

/** Waits at most `ms` for a person to press Enter. Any other line is kept for the next prompt. */
bool ttt_console_await_enter(TttConsole *console, int ms);

/** Asks until a line of text arrives, and returns it trimmed; or NULL once the talk has ended. */
char *ttt_console_ask(TttConsole *console, const char *prompt);

/** Tells whether two words are the same, in any letter case. */
bool ttt_console_is_word(const char *typed, const char *wanted);
