/* Prints lines of words: broken to the terminal's width, and in its character set. */
#include "ttt/terminal/output.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "ttt/core/system.h"

TttOutput ttt_output_for(FILE *stream, TttEncoding encoding, bool is_plain) {
    const char *no_colour = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    const bool is_dumb = terminal != NULL && strcmp(terminal, "dumb") == 0;
    return (TttOutput){
        .stream = stream,
        .encoding = encoding,
        .width = ttt_system_terminal_width(stream),
        .has_colour = ttt_system_is_terminal(stream) && !is_plain && !is_dumb &&
                      (no_colour == NULL || *no_colour == '\0'),
        .is_plain = is_plain,
    };
}

/** Prints the first bytes of a text. */
static void write_part(const TttOutput *output, const char *text, size_t size) {
    if (output->encoding.is_utf8) {
        (void)fwrite(text, 1, size, output->stream);
    } else {
        (void)fputs(ttt_encoding_encode(&output->encoding, text, size).text, output->stream);
    }
    if (output->stream == stderr) {
        (void)fflush(stderr); // A Windows console buffers it.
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

void ttt_output_complain(const TttOutput *output, const char *message) {
    const TttOutput errors = ttt_output_for(stderr, output->encoding, true);
    (void)fflush(output->stream);
    ttt_output_write(&errors, ttt_text("tictactoe: %s", message).text);
    ttt_output_write(&errors, "\n");
}
