#include "ttt/terminal/console.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "ttt/core/name.h"
#include "ttt/core/system.h"

/** The typography in our sentences, and what stands for it in ASCII. */
static const struct {
    const char *sign;
    const char *ascii;
} PUNCTUATION[] = {
    {"“", "\""}, {"”", "\""},  {"„", "\""}, {"«", "\""}, {"»", "\""}, {"‘", "'"},
    {"’", "'"},  {"…", "..."}, {"×", "x"},  {"–", "-"},  {"—", "-"},  {"\u00A0", " "},
};

TttOutput ttt_output_open(FILE *stream, bool is_plain) {
    const char *no_colour = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    const bool is_dumb = terminal != NULL && strcmp(terminal, "dumb") == 0;
    return (TttOutput){
        .stream = stream,
        .width = ttt_system_terminal_width(stream),
        .is_utf8 = ttt_system_locale_is_utf8(),
        .has_colour = ttt_system_is_terminal(stream) && !is_plain && !is_dumb &&
                      (no_colour == NULL || *no_colour == '\0'),
        .is_plain = is_plain,
    };
}

/** Prints the byte or the sign of punctuation at the start of a text. Returns its length. */
static size_t write_next(const TttOutput *output, const char *text) {
    for (int index = 0; !output->is_utf8 && index < TTT_COUNT(PUNCTUATION); index++) {
        const size_t length = strlen(PUNCTUATION[index].sign);
        if (strncmp(text, PUNCTUATION[index].sign, length) == 0) {
            (void)fputs(PUNCTUATION[index].ascii, output->stream);
            return length;
        }
    }
    (void)fputc(*text, output->stream);
    return 1;
}

/** Prints the first bytes of a text. */
static void write_part(const TttOutput *output, const char *text, size_t size) {
    for (size_t at = 0; at < size;) {
        at += write_next(output, text + at);
    }
}

void ttt_output_write(const TttOutput *output, const char *text) {
    write_part(output, text, strlen(text));
}

/** Returns the columns that the first bytes of a text take up. */
static int measure(const char *text, size_t size) {
    int columns = 0;
    for (size_t at = 0; at < size;) {
        utf8proc_int32_t character = 0;
        const utf8proc_ssize_t length = utf8proc_iterate((const utf8proc_uint8_t *)text + at,
                                                         (utf8proc_ssize_t)(size - at), &character);
        columns += length > 0 ? utf8proc_charwidth(character) : 1;
        at += length > 0 ? (size_t)length : 1;
    }
    return columns;
}

void ttt_output_write_padded(const TttOutput *output, const char *text, int columns) {
    const int missing = columns - measure(text, strlen(text));
    ttt_output_write(output, text);
    (void)fprintf(output->stream, "%*s", missing > 1 ? missing : 1, "");
}

/** Returns the length of as many whole words as fit into some columns, but at least of one. */
static size_t fitting_length(const char *text, int columns) {
    size_t length = strcspn(text, " ");
    while (text[length] != '\0') {
        const size_t longer = length + 1 + strcspn(text + length + 1, " ");
        if (measure(text, longer) > columns) {
            return length;
        }
        length = longer;
    }
    return length;
}

void ttt_output_say_beside(const TttOutput *output, const char *label, int column,
                           const char *text) {
    int used = measure(label, strlen(label));
    ttt_output_write(output, label);
    if (used > 0 && used >= column) {
        ttt_output_write(output, "\n");
        used = 0;
    }
    do {
        const size_t length =
            output->width > 0 ? fitting_length(text, output->width - column) : strlen(text);
        (void)fprintf(output->stream, "%*s", column - used, "");
        write_part(output, text, length);
        ttt_output_write(output, "\n");
        text += length + strspn(text + length, " ");
        used = 0;
    } while (*text != '\0');
}

void ttt_output_say(const TttOutput *output, const char *text) {
    ttt_output_say_beside(output, "", 0, text);
}

void ttt_output_complain(const char *message) {
    const TttOutput errors = ttt_output_open(stderr, true);
    (void)fflush(stdout);
    ttt_output_write(&errors, ttt_text("tictactoe: %s", message).text);
    ttt_output_write(&errors, "\n");
}

void ttt_console_open(TttConsole *console, FILE *input, FILE *output, bool is_plain) {
    *console = (TttConsole){
        .output = ttt_output_open(output, is_plain),
        .reader = {.stream = input},
        .is_interactive = ttt_system_is_terminal(input),
    };
}

/** Shows a prompt and reads a line. Returns false if that ends the talk. */
static bool prompt_once(TttConsole *console, const char *prompt) {
    const TttOutput *output = &console->output;
    ttt_output_write(output, prompt);
    // A person's Enter ends the line on the screen; a script's does not.
    ttt_output_write(output, console->is_interactive ? " " : "\n");
    if (fflush(output->stream) != 0 || ferror(output->stream)) {
        return false;
    }
    const bool has_line = ttt_reader_next(&console->reader);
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
    return strnlen(typed, TTT_NAME_SIZE) < TTT_NAME_SIZE &&
           strcmp(ttt_name_fold(typed).text, ttt_name_fold(wanted).text) == 0;
}
