/* Waits for lines of input and for the session at once. */
#include "ttt/terminal/console.h"

#include <string.h>

#include "system/editor.h"
#include "ttt/core/system.h"

/** Sends off all that has been printed. Returns whether the conversation goes on. */
static bool goes_on(TttConsole *console) {
    FILE *stream = console->output->stream;
    console->has_ended |= fflush(stream) != 0 || ferror(stream) || ttt_system_is_interrupted();
    return !console->has_ended;
}

/** The terminal's only sleep. Returns a byte or EOF; or lets time advance, with TTT_NO_INPUT. */
static int sleep_once(TttConsole *console, int64_t until_ms, bool wants_input) {
    const int64_t end_ms = until_ms < console->due_ms ? until_ms : console->due_ms;
    const int byte =
        !console->has_ended ? ttt_waker_wait(console->waker, end_ms, wants_input) : EOF;
    // After Ctrl+C no move is made, not even one that was found in time.
    console->has_ended |= ttt_system_is_interrupted();
    if (console->has_ended) {
        return EOF;
    }
    if (byte == TTT_NO_INPUT) {
        console->due_ms = ttt_session_advance(console->session, ttt_system_now_ms());
    }
    return byte;
}

void ttt_console_wait(TttConsole *console, int64_t until_ms) {
    if (goes_on(console)) {
        sleep_once(console, until_ms, false);
    }
}

bool ttt_console_wait_for_answers(TttConsole *console) {
    while (!console->has_ended && ttt_session_situation(console->session).is_busy) {
        ttt_console_wait(console, TTT_NEVER);
    }
    return !console->has_ended;
}

/** Adds a byte, or the input's end, to the line. A complete line is made UTF-8, and checked. */
static void take_byte(TttConsole *console, int byte) {
    TttReader *reader = &console->reader;
    console->has_line = !console->has_ended && byte != TTT_NO_INPUT && ttt_reader_add(reader, byte);
    console->has_ended |= byte == EOF && !console->has_line;
    if (console->has_line) {
        TttText decoded = {0};
        const size_t size =
            ttt_output_decode(console->output, reader->line, reader->size, &decoded);
        memcpy(reader->line, decoded.text, size);
        reader->size = size > 0 ? size : reader->size;
        ttt_reader_check(reader);
    }
}

bool ttt_console_wait_for_enter(TttConsole *console, int64_t until_ms) {
    if (!console->is_interactive || console->has_line) {
        ttt_console_wait(console, until_ms);
        return false;
    }
    const int byte = goes_on(console) ? sleep_once(console, until_ms, true) : EOF;
    // A newline that came while the editor had the terminal has been turned into a return.
    take_byte(console, byte == '\r' && console->editor != NULL ? '\n' : byte);
    const bool is_enter = console->has_line && *ttt_reader_trim(console->reader.line) == '\0';
    console->has_line &= !is_enter;
    return is_enter;
}

/** Waits at a prompt. Returns the next byte or EOF; or TTT_NO_INPUT if the prompt gives way. */
static int await_byte(void *context) {
    TttConsole *console = context;
    int byte = TTT_NO_INPUT;
    while (byte == TTT_NO_INPUT && !console->is_left) {
        byte = sleep_once(console, TTT_NEVER, true);
        console->is_left = byte == TTT_NO_INPUT &&
                           ttt_session_situation(console->session).version > console->last_version;
    }
    return byte;
}

void ttt_console_start_editing(TttConsole *console) {
    if (console->is_interactive && ttt_system_is_terminal(console->output->stream)) {
        console->editor = ttt_editor_open(await_byte, console);
    }
}

void ttt_console_stop_editing(TttConsole *console) {
    ttt_editor_close(console->editor);
    console->editor = NULL;
}

/** Lets the person edit a line after a prompt. */
static void edit_line(TttConsole *console, const char *prompt) {
    const TttText shown = ttt_text("%s ", prompt);
    const TttText encoded = ttt_output_encode(console->output, shown.text, strlen(shown.text));
    const char *line = ttt_editor_read(console->editor, encoded.text);
    if (line == NULL) {
        console->has_ended |= !console->is_left;
        return;
    }
    for (; *line != '\0' && *line != '\n'; line++) {
        ttt_reader_add(&console->reader, (unsigned char)*line);
    }
    // The editor has read all of an overlong line, so no rest of it is to come.
    console->reader.is_inside_line = false;
    take_byte(console, '\n');
}

/** Shows a prompt, and waits for a line unless one was typed ahead. False if none comes. */
static bool prompt_once(TttConsole *console, const char *prompt) {
    const bool is_typed_now = console->is_interactive && !console->has_line;
    if (console->editor != NULL && is_typed_now && console->reader.size == 0) {
        edit_line(console, prompt);
    } else {
        ttt_output_write(console->output, prompt);
        // A person's Enter ends the line on the screen; a script's does not.
        ttt_output_write(console->output, is_typed_now ? " " : "\n");
        goes_on(console);
    }
    while (!console->has_ended && !console->has_line && !console->is_left) {
        take_byte(console, await_byte(console));
    }
    ttt_output_write(console->output, is_typed_now && !console->has_line ? "\n" : "");
    return console->has_line && !console->has_ended;
}

/** Holds a script's next line back until the session is at rest, so that every run is the same. */
static void await_rest(TttConsole *console) {
    while (ttt_console_wait_for_answers(console) &&
           ttt_session_situation(console->session).phase == TTT_PHASE_THINKING) {
        ttt_console_wait(console, TTT_NEVER);
    }
}

char *ttt_console_ask_about(TttConsole *console, const char *prompt, uint64_t version) {
    // Time must advance after each change: those before the prompt, and the one that answers it.
    console->due_ms = 0;
    if (!console->is_interactive) {
        await_rest(console);
    }
    console->last_version = version;
    console->is_left = ttt_session_situation(console->session).version > version;
    while (!console->is_left && goes_on(console) && prompt_once(console, prompt)) {
        console->has_line = false;
        console->due_ms = 0;
        if (console->reader.fault == TTT_READ_OK) {
            return ttt_reader_trim(console->reader.line);
        }
        ttt_output_say(console->output, ttt_reader_explain(console->reader.fault).text);
    }
    return NULL;
}

char *ttt_console_ask(TttConsole *console, const char *prompt) {
    return ttt_console_ask_about(console, prompt, UINT64_MAX);
}

bool ttt_console_is_word(const char *typed, const char *wanted) {
    return ttt_string_length(typed, TTT_NAME_SIZE) < TTT_NAME_SIZE &&
           ttt_name_is_same(typed, wanted);
}
