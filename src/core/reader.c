/* Reads lines in constant memory, and checks that they are text. */
#include "ttt/core/reader.h"

#include <string.h>
#include <utf8proc.h>

static const char BLANKS[] = " \t";

/** Reads up to the end of the line, and keeps none of it. */
static void skip_rest_of_line(FILE *stream) {
    int byte = getc(stream);
    while (byte != EOF && byte != '\n') {
        byte = getc(stream);
    }
}

/** Tells what, if anything, keeps some bytes from being a line of text. */
static TttReadFault find_fault(const char *bytes, size_t size) {
    if (size > TTT_LONGEST_LINE) {
        return TTT_READ_TOO_LONG;
    }
    for (size_t at = 0; at < size;) {
        utf8proc_int32_t character = 0;
        const utf8proc_ssize_t length = utf8proc_iterate((const utf8proc_uint8_t *)bytes + at,
                                                         (utf8proc_ssize_t)(size - at), &character);
        if (length < 0) {
            return TTT_READ_NOT_UTF8;
        }
        if (character != '\t' && utf8proc_category(character) == UTF8PROC_CATEGORY_CC) {
            return TTT_READ_BINARY;
        }
        at += (size_t)length;
    }
    return TTT_READ_OK;
}

bool ttt_reader_fill(TttReader *reader, size_t *size) {
    if (reader->is_inside_line) {
        skip_rest_of_line(reader->stream);
    }
    *size = 0;
    int byte = getc(reader->stream);
    const bool has_line = byte != EOF;
    while (byte != EOF && byte != '\n' && *size < sizeof reader->line - 1) {
        reader->line[(*size)++] = (char)byte;
        byte = getc(reader->stream);
    }
    reader->is_inside_line = byte != EOF && byte != '\n';
    return has_line;
}

void ttt_reader_check(TttReader *reader, size_t size) {
    if (size > 0 && reader->line[size - 1] == '\r') {
        size--;
    }
    reader->fault = find_fault(reader->line, size);
    reader->line[size] = '\0';
    if (reader->fault != TTT_READ_OK) {
        const TttText start = ttt_text_safe(reader->line, TTT_QUOTE_LENGTH);
        ttt_text_copy(reader->line, sizeof reader->line, ttt_text("%s…", start.text).text);
    }
    const char *text = ttt_reader_skip_byte_order_mark(reader->line);
    memmove(reader->line, text, strlen(text) + 1);
}

bool ttt_reader_next(TttReader *reader) {
    size_t size = 0;
    const bool has_line = ttt_reader_fill(reader, &size);
    ttt_reader_check(reader, size);
    return has_line;
}

TttText ttt_reader_explain(TttReadFault fault) {
    switch (fault) {
    case TTT_READ_TOO_LONG:
        return ttt_text(_("That line is too long. The limit is %d KiB."), TTT_LONGEST_LINE_KIB);
    case TTT_READ_BINARY:
        return ttt_text("%s", _("That line holds control characters. Use plain text."));
    case TTT_READ_NOT_UTF8:
        return ttt_text("%s", _("That line is not valid UTF-8 text."));
    case TTT_READ_OK:
        break;
    }
    return (TttText){0};
}

const char *ttt_reader_skip_byte_order_mark(const char *text) {
    const size_t size = strlen(TTT_BYTE_ORDER_MARK);
    return strncmp(text, TTT_BYTE_ORDER_MARK, size) == 0 ? text + size : text;
}

char *ttt_reader_trim(char *text) {
    char *start = text + strspn(text, BLANKS);
    size_t length = strlen(start);
    while (length > 0 && strchr(BLANKS, start[length - 1]) != NULL) {
        length--;
    }
    start[length] = '\0';
    return start;
}

char *ttt_reader_take_word(char **text) {
    char *word = ttt_reader_trim(*text);
    char *end = word + strcspn(word, BLANKS);
    *text = end + strspn(end, BLANKS);
    *end = '\0';
    return word;
}
