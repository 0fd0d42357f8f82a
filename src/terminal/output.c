/* Prints lines of words: broken to the terminal's width, and by iconv in its character set. */
#include "ttt/terminal/output.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "ttt/core/system.h"

/** Codes of code page 437. */
enum { FIRST_HIGH_CODE = 128, FIRST_LINE_CODE = 179, LAST_LINE_CODE = 218 };

/** What systems call the character set of the C locale. */
static const char *const ASCII_NAMES[] = {"ANSI_X3.4-1968", "US-ASCII", "ASCII"};

/** The codes that have a likeness in ASCII. iconv knows none for double lines, dots and shades. */
static const struct {
    const char *codes;
    char ascii;
} LIKENESSES[] = {
    {"\xB3\xBA", '|'}, {"\xC4", '-'}, {"\xCD", '='},
    {"\xF9\xFA", '.'}, {"\xFF", ' '}, {"\xB0\xB1\xB2\xDB\xDC\xDD\xDE\xDF\xFE", '#'},
};

/** Opens a converter; or returns NULL. */
static iconv_t open_converter(const char *to, const char *from) {
    iconv_t converter = iconv_open(to, from);
    return (intptr_t)converter != -1 ? converter : NULL;
}

TttOutput ttt_output_open(FILE *stream, const char *charset) {
    TttOutput output = {.is_utf8 = strcmp(charset, "UTF-8") == 0};
    output.is_legacy = !output.is_utf8;
    for (int index = 0; index < TTT_COUNT(ASCII_NAMES); index++) {
        output.is_legacy = output.is_legacy && !ttt_text_is_keyword(charset, ASCII_NAMES[index]);
    }
    output.encoder = output.is_utf8
                         ? open_converter(charset, "CP437")
                         : open_converter(ttt_text("%s//TRANSLIT", charset).text, "UTF-8");
    output.decoder = output.is_legacy ? open_converter("UTF-8", charset) : NULL;
    return ttt_output_derive(&output, stream, false);
}

TttOutput ttt_output_derive(const TttOutput *output, FILE *stream, bool is_plain) {
    const char *no_colour = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    const bool is_dumb = terminal != NULL && strcmp(terminal, "dumb") == 0;
    TttOutput derived = *output;
    derived.stream = stream;
    derived.width = ttt_system_terminal_width(stream);
    derived.has_colour = ttt_system_is_terminal(stream) && !is_plain && !is_dumb &&
                         (no_colour == NULL || *no_colour == '\0');
    derived.is_plain = is_plain;
    return derived;
}

void ttt_output_close(const TttOutput *output) {
    if (output->encoder != NULL) {
        iconv_close(output->encoder);
    }
    if (output->decoder != NULL) {
        iconv_close(output->decoder);
    }
}

/** Converts bytes into an empty text. Returns its length, or 0 if there is no way. */
static size_t convert(iconv_t converter, const char *bytes, size_t size, TttText *text) {
    if (converter == NULL) {
        return 0;
    }
    // iconv only reads its input, but does not declare it const.
    char *input = NULL;
    memcpy((void *)&input, (const void *)&bytes, sizeof input);
    char *end = text->text;
    size_t room = sizeof text->text - 1;
    const bool is_whole = iconv(converter, &input, &size, &end, &room) != (size_t)-1;
    // A converter may hold a letter back for an accent, and none must reach the next text.
    iconv(converter, NULL, NULL, &end, &room);
    return is_whole ? (size_t)(end - text->text) : 0;
}

/** Tells whether a character can be part of a name. */
static bool is_letter(utf8proc_int32_t character) {
    const utf8proc_category_t category = utf8proc_category(character);
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_ME;
}

TttText ttt_output_encode(const TttOutput *output, const char *text, size_t size) {
    TttText encoded = {0};
    for (size_t at = 0, length = 0; at < size; at += length) {
        utf8proc_int32_t character = 0;
        length = (size_t)ttt_text_decode(text + at, &character);
        TttText bytes = {0};
        // In the C locale what is typed is read as UTF-8, so a name goes back out as it came.
        if (length == 1 || output->is_utf8 || (is_letter(character) && !output->is_legacy)) {
            memcpy(bytes.text, text + at, length);
        } else if (convert(output->encoder, text + at, length, &bytes) == 0) {
            bytes = (TttText){"?"};
        }
        ttt_text_append(encoded.text, sizeof encoded.text, bytes.text);
    }
    return encoded;
}

size_t ttt_output_decode(const TttOutput *output, const char *bytes, size_t size,
                         TttText *decoded) {
    *decoded = (TttText){0};
    return convert(output->decoder, bytes, size, decoded);
}

/** Returns the ASCII character that looks most like a code. */
static char nearest_ascii(uint8_t code) {
    for (int index = 0; index < TTT_COUNT(LIKENESSES); index++) {
        if (strchr(LIKENESSES[index].codes, code) != NULL) {
            return LIKENESSES[index].ascii;
        }
    }
    if (code < FIRST_HIGH_CODE) {
        return (char)code;
    }
    return code >= FIRST_LINE_CODE && code <= LAST_LINE_CODE ? '+' : '?';
}

/** Prints the first bytes of a text. */
static void write_part(const TttOutput *output, const char *text, size_t size) {
    if (output->is_utf8) {
        (void)fwrite(text, 1, size, output->stream);
    } else {
        (void)fputs(ttt_output_encode(output, text, size).text, output->stream);
    }
    if (output->stream == stderr) {
        (void)fflush(stderr); // A Windows console buffers it.
    }
}

void ttt_output_write(const TttOutput *output, const char *text) {
    write_part(output, text, strlen(text));
}

void ttt_output_write_code(const TttOutput *output, uint8_t code) {
    TttText glyph = {0};
    if (!output->is_utf8 || convert(output->encoder, (const char *)&code, 1, &glyph) == 0) {
        glyph.text[0] = nearest_ascii(code);
    }
    ttt_output_write(output, glyph.text);
}

/** Returns the columns that the first bytes of a text take up. */
static int measure(const char *text, size_t size) {
    int columns = 0;
    for (size_t at = 0; at < size;) {
        utf8proc_int32_t character = 0;
        at += (size_t)ttt_text_decode(text + at, &character);
        columns += utf8proc_charwidth(character);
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
    const TttOutput errors = ttt_output_derive(output, stderr, true);
    (void)fflush(output->stream);
    ttt_output_write(&errors, ttt_text("tictactoe: %s", message).text);
    ttt_output_write(&errors, "\n");
}
