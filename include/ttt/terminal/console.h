/* The terminal's input. Whatever is waited for here, the session's time advances meanwhile. */
#pragma once

#include "ttt/core/reader.h"
#include "ttt/core/waker.h"
#include "ttt/session/situation.h"
#include "ttt/terminal/output.h"

/** A conversation on standard input and output, beside a session. Set the first four fields. */
typedef struct {
    const TttOutput *output;
    TttSession *session;
    TttWaker *waker;     /**< The one that the session and Ctrl+C wake. */
    bool is_interactive; /**< A person types the input. */

    bool has_ended;        /**< The input is used up, nobody reads the output, or the user quit. */
    bool has_line;         /**< The reader holds the answer to the next prompt. */
    bool is_left;          /**< The prompt has given way to a change on the board. */
    uint64_t last_version; /**< The prompt gives way to any later version of the board. */
    int64_t due_ms;        /**< When time is to advance next. */
    struct TttEditor *editor; /**< Or NULL. */
    TttReader reader;
} TttConsole;

/** Lets the arrow keys edit what a person types, if the system has a library for it. */
void ttt_console_start_editing(TttConsole *console);

/** Frees what editing needed. */
void ttt_console_stop_editing(TttConsole *console);

/** Waits for any news of the session, or until a time. What is typed waits for the next prompt. */
void ttt_console_wait(TttConsole *console, int64_t until_ms);

/** Does the same, but returns true as soon as a person presses Enter. Any other line is kept. */
bool ttt_console_wait_for_enter(TttConsole *console, int64_t until_ms);

/** Waits until the session owes no answer. Returns false if the conversation ends first. */
bool ttt_console_wait_for_answers(TttConsole *console);

/** Asks until a line of text arrives, and returns it trimmed; or NULL once the talk has ended. */
char *ttt_console_ask(TttConsole *console, const char *prompt);

/** Does the same, but also returns NULL once the board is past a version. No key is lost by it. */
char *ttt_console_ask_about(TttConsole *console, const char *prompt, uint64_t version);

/** Tells whether two words are the same, in any letter case. */
bool ttt_console_is_word(const char *typed, const char *wanted);
