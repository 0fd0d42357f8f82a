/* The terminal's input. Whatever is waited for here, the session's time advances meanwhile. */
#pragma once

#include "ttt/core/reader.h"
#include "ttt/core/waker.h"
#include "ttt/session/situation.h"
#include "ttt/terminal/output.h"

/** What a prompt gives way to. */
typedef struct {
    bool (*has_news)(const void *context); /**< Asked whenever time has advanced; or NULL. */
    const void *context;
    int64_t due_ms; /**< When time alone brings news, or TTT_NEVER. */
} TttInterest;

/** A conversation on standard input and output, beside a session. Set the first four fields. */
typedef struct {
    const TttOutput *output;
    TttSession *session;
    TttWaker *waker;     /**< The one that the session and Ctrl+C wake. */
    bool is_interactive; /**< A person types the input. */

    bool has_ended;  /**< A prompt has met the input's end, nobody reads, or the user has quit. */
    bool is_drained; /**< The input is used up. */
    bool has_line;   /**< The reader holds the answer to the next prompt. */
    bool is_left;    /**< The prompt has given way to news. */
    TttInterest interest;     /**< Of the prompt. */
    int64_t due_ms;           /**< When time is to advance next. */
    struct TttEditor *editor; /**< Or NULL. */
    TttReader reader;
} TttConsole;

/** Lets the arrow keys edit what a person types, if the system has a library for it. */
void ttt_console_start_editing(TttConsole *console);

/** Frees what editing needed. */
void ttt_console_stop_editing(TttConsole *console);

/** Lets time advance now. */
void ttt_console_catch_up(TttConsole *console);

/** Waits for any news of the session, or until a time. What is typed waits for the next prompt. */
void ttt_console_wait(TttConsole *console, int64_t until_ms);

/** Does the same, but returns true as soon as a person presses Enter. Any other line is kept. */
bool ttt_console_wait_for_enter(TttConsole *console, int64_t until_ms);

/** Waits for news, a time or a line, without a prompt. The end of the input ends nothing here. */
void ttt_console_wait_for_line(TttConsole *console, int64_t until_ms);

/** Returns the line that has come, trimmed, and keeps it; or NULL. One that is no text is empty. */
const char *ttt_console_peek(TttConsole *console);

/** Takes that line. Returns NULL, having said why, if it is no text. */
char *ttt_console_take(TttConsole *console);

/** Waits briefly until a room's server has taken the last command, even after the talk has ended.
 */
void ttt_console_deliver(TttConsole *console);

/** Waits until the session owes no answer. Returns false if the conversation ends first. */
bool ttt_console_wait_for_answers(TttConsole *console);

/** Asks until a line of text arrives, and returns it trimmed; or NULL once the talk has ended. */
char *ttt_console_ask(TttConsole *console, const char *prompt);

/** Does the same, but also returns NULL once there is news. No key is lost by it. */
char *ttt_console_ask_unless(TttConsole *console, const char *prompt, TttInterest interest);

/** Asks a yes-or-no question until the answer is clear. The end of the input is a no. */
bool ttt_console_confirm(TttConsole *console, const char *question);

/** Tells whether two words are the same, in any letter case. */
bool ttt_console_is_word(const char *typed, const char *wanted);
