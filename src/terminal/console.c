/* Asks for lines of input: through the line editor where a person types, and as UTF-8. */
#include "ttt/terminal/console.h"

#include <string.h>

#include "charset.h"
#include "system/editor.h"
#include "ttt/core/name.h"
#include "ttt/core/system.h"

void ttt_console_open(TttConsole *console, FILE *input, FILE *output, bool is_plain) {
    *console = (TttConsole){
        .output = ttt_output_open(output, is_plain),
        .reader = {.stream = input},
        .is_interactive = ttt_system_is_terminal(input),
    };
}

void ttt_console_start_editing(TttConsole *console) {
    if (console->is_interactive && ttt_system_is_terminal(console->output.stream)) {
        console->editor = ttt_editor_open(console->reader.stream, console->output.stream);
    }
}

void ttt_console_close(TttConsole *console) {
    ttt_editor_close(console->editor);
    console->editor = NULL;
}

/** Lets the person edit a line, and puts its bytes into the reader. False at the end. */
static bool edit_line(TttConsole *console, const char *prompt, size_t *size) {
    TttText shown = ttt_text("%s ", prompt);
    if (!console->output.is_utf8) {
        shown = ttt_charset_encode(shown.text, strlen(shown.text));
    }
    const char *line = ttt_editor_read(console->editor, shown.text);
    if (line == NULL) {
        return false;
    }
    const size_t length = strcspn(line, "\n");
    *size = length <= TTT_LONGEST_LINE ? length : TTT_LONGEST_LINE + 1;
    memcpy(console->reader.line, line, *size);
    return true;
}

/** Checks a line's bytes, after turning those of a terminal such as a Latin-1 one into UTF-8. */
static void accept_line(TttReader *reader, size_t size) {
    TttText decoded = {0};
    const size_t length =
        ttt_charset_is_legacy()
            ? ttt_charset_convert("UTF-8", ttt_system_terminal_charset(), reader->line, size,
                                  decoded.text, sizeof decoded.text)
            : 0;
    memcpy(reader->line, decoded.text, length);
    ttt_reader_check(reader, length > 0 ? length : size);
}

bool ttt_console_await_enter(TttConsole *console, int ms) {
    TttReader *reader = &console->reader;
    size_t size = 0;
    if (!console->is_interactive || console->has_typed_ahead) {
        ttt_system_sleep_ms(ms);
        return false;
    }
    if (!ttt_system_wait_for_input(reader->stream, ms)) {
        return false;
    }
    console->has_ended = !ttt_reader_fill(reader, &size);
    accept_line(reader, size);
    console->has_typed_ahead = *ttt_reader_trim(reader->line) != '\0';
    return !console->has_typed_ahead;
}

/** Shows a prompt and reads a line. Returns false if that ends the talk. */
static bool prompt_once(TttConsole *console, const char *prompt) {
    const TttOutput *output = &console->output;
    const bool is_typed_now = console->is_interactive && !console->has_typed_ahead;
    if (console->editor == NULL || !is_typed_now) {
        ttt_output_write(output, prompt);
        // A person's Enter ends the line on the screen; a script's does not.
        ttt_output_write(output, is_typed_now ? " " : "\n");
    }
    if (fflush(output->stream) != 0 || ferror(output->stream) || ttt_system_is_interrupted()) {
        return false;
    }
    if (console->has_typed_ahead) {
        console->has_typed_ahead = false;
        return true;
    }
    size_t size = 0;
    const bool has_line = console->editor != NULL ? edit_line(console, prompt, &size)
                                                  : ttt_reader_fill(&console->reader, &size);
    accept_line(&console->reader, size);
    ttt_output_write(output, !has_line && console->is_interactive ? "\n" : "");
    return has_line;
}

char *ttt_console_ask(TttConsole *console, const char *prompt) {
    while (!console->has_ended && prompt_once(console, prompt)) {
        if (console->reader.fault == TTT_READ_OK) {
            return ttt_reader_trim(console->reader.line);
        }
        ttt_output_say(&console->output, ttt_reader_explain(console->reader.fault).text);
    }
    console->has_ended = true;
    return NULL;
}

bool ttt_console_is_word(const char *typed, const char *wanted) {
    return ttt_string_length(typed, TTT_NAME_SIZE) < TTT_NAME_SIZE &&
           strcmp(ttt_name_fold(typed).text, ttt_name_fold(wanted).text) == 0;
}
