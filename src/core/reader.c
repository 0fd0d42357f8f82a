/* Reads lines in constant memory, and checks that they are text. */
#include "ttt/core/reader.h"

#include <string.h>
#include <utf8proc.h>

static const char BLANKS[] = " \t\r\n";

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

bool ttt_reader_add(TttReader *reader, int byte) {
    const bool is_end = byte == '\n' || byte == EOF;
    if (reader->is_inside_line) {
        reader->is_inside_line = !is_end;
        return false;
    }
    if (is_end) {
        return byte == '\n' || reader->size > 0;
    }
    reader->is_inside_line = reader->size == sizeof reader->line - 1;
    if (!reader->is_inside_line) {
        reader->line[reader->size++] = (char)byte;
    }
    return reader->is_inside_line;
}

void ttt_reader_check(TttReader *reader) {
    size_t size = reader->size;
    reader->size = 0;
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
    bool has_line = false;
    for (int byte = 0; !has_line && byte != EOF;) {
        byte = getc(reader->stream);
        has_line = ttt_reader_add(reader, byte);
    }
    ttt_reader_check(reader);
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
