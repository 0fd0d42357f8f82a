/* Waits for lines of input and for the session at once. */
#include "ttt/terminal/console.h"

#include <string.h>

#include "system/editor.h"
#include "ttt/core/system.h"

/** How long a last command may take to arrive: with a connection, and while there is none. */
enum { DELIVERY_MS = 10000, RECONNECTION_MS = 2000 };

/** Sends off all that has been printed. Returns whether the conversation goes on. */
static bool goes_on(TttConsole *console) {
    FILE *stream = console->output->stream;
    console->has_ended |= fflush(stream) != 0 || ferror(stream) || ttt_system_is_interrupted();
    return !console->has_ended;
}

void ttt_console_catch_up(TttConsole *console) {
    console->due_ms = ttt_session_advance(console->session, ttt_system_now_ms());
}

/** Sleeps during the talk. Returns a byte or EOF; or lets time advance, with TTT_NO_INPUT. */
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
        ttt_console_catch_up(console);
    }
    return byte;
}

void ttt_console_wait(TttConsole *console, int64_t until_ms) {
    if (goes_on(console)) {
        sleep_once(console, until_ms, false);
    }
}

/** Returns when to give up on a command that was sent at a time; that time, if it has arrived. */
static int64_t delivery_end(const TttConsole *console, int64_t sent_ms) {
    const TttRoomView room = ttt_session_situation(console->session).room;
    return room.is_sending ? sent_ms + (room.is_connected ? DELIVERY_MS : RECONNECTION_MS)
                           : sent_ms;
}

void ttt_console_deliver(TttConsole *console) {
    const int64_t sent_ms = ttt_system_now_ms();
    (void)fflush(console->output->stream);
    console->due_ms = 0;
    for (int64_t end_ms = delivery_end(console, sent_ms);
         ttt_system_now_ms() < end_ms && !ttt_system_is_interrupted();
         end_ms = delivery_end(console, sent_ms)) {
        ttt_waker_wait(console->waker, end_ms < console->due_ms ? end_ms : console->due_ms, false);
        ttt_console_catch_up(console);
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
    console->is_drained |= byte == EOF && !console->has_line && !console->has_ended;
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
    console->has_ended |= console->is_drained;
    const bool is_enter = console->has_line && *ttt_reader_trim(console->reader.line) == '\0';
    console->has_line &= !is_enter;
    return is_enter;
}

void ttt_console_wait_for_line(TttConsole *console, int64_t until_ms) {
    if (console->has_line || console->is_drained) {
        ttt_console_wait(console, until_ms);
        return;
    }
    int byte = goes_on(console) ? 0 : EOF;
    while (byte >= 0 && !console->has_line) {
        byte = sleep_once(console, until_ms, true);
        take_byte(console, byte);
    }
    // What has come counts as given now.
    if (byte != TTT_NO_INPUT && !console->has_ended) {
        ttt_console_catch_up(console);
    }
}

const char *ttt_console_peek(TttConsole *console) {
    if (!console->has_line) {
        return NULL;
    }
    return console->reader.fault == TTT_READ_OK ? ttt_reader_trim(console->reader.line) : "";
}

char *ttt_console_take(TttConsole *console) {
    console->has_line = false;
    // Time must advance after the change that the line makes.
    console->due_ms = 0;
    if (console->reader.fault == TTT_READ_OK) {
        return ttt_reader_trim(console->reader.line);
    }
    ttt_output_say(console->output, ttt_reader_explain(console->reader.fault).text);
    return NULL;
}

/** Tells whether the prompt is to give way. */
static bool has_news(const TttConsole *console) {
    const TttInterest *interest = &console->interest;
    return interest->has_news != NULL && interest->has_news(interest->context);
}

/** Waits at a prompt. Returns the next byte or EOF; or TTT_NO_INPUT if the prompt gives way. */
static int await_byte(void *context) {
    TttConsole *console = context;
    int byte = TTT_NO_INPUT;
    while (byte == TTT_NO_INPUT && !console->is_left) {
        byte = sleep_once(console, console->interest.due_ms, true);
        console->is_left = byte == TTT_NO_INPUT && has_news(console);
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
        console->is_drained |= !console->is_left && !console->has_ended;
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
    while (!console->has_ended && !console->is_drained && !console->has_line && !console->is_left) {
        take_byte(console, await_byte(console));
    }
    console->has_ended |= console->is_drained;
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

char *ttt_console_ask_unless(TttConsole *console, const char *prompt, TttInterest interest) {
    char *line = NULL;
    // Time must advance after each change that came before the prompt.
    console->due_ms = 0;
    if (!console->is_interactive) {
        await_rest(console);
    }
    console->interest = interest;
    console->is_left = has_news(console);
    while (line == NULL && !console->is_left && goes_on(console) && prompt_once(console, prompt)) {
        // The wait is charged to the clock. If a flag falls by it, the line is for the next prompt.
        ttt_console_catch_up(console);
        console->is_left = has_news(console);
        line = console->is_left ? NULL : ttt_console_take(console);
    }
    return line;
}

char *ttt_console_ask(TttConsole *console, const char *prompt) {
    return ttt_console_ask_unless(console, prompt, (TttInterest){.due_ms = TTT_NEVER});
}

bool ttt_console_confirm(TttConsole *console, const char *question) {
    const char *answer = ttt_console_ask(console, question);
    while (answer != NULL && ttt_reply_parse(answer) == TTT_REPLY_UNCLEAR) {
        ttt_output_say(console->output, _("Please answer y or n."));
        answer = ttt_console_ask(console, question);
    }
    return answer != NULL && ttt_reply_parse(answer) == TTT_REPLY_YES;
}

bool ttt_console_is_word(const char *typed, const char *wanted) {
    return ttt_string_length(typed, TTT_NAME_SIZE) < TTT_NAME_SIZE &&
           ttt_name_is_same(typed, wanted);
}
