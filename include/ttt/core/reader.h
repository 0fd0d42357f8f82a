/* Lines of input, in constant memory, whatever bytes arrive. */
#pragma once

#include <stdio.h>

#include "ttt/core/text.h"

/** What some editors put before UTF-8 text. */
#define TTT_BYTE_ORDER_MARK "\xEF\xBB\xBF"

enum { TTT_LONGEST_LINE_KIB = 64, TTT_LONGEST_LINE = TTT_LONGEST_LINE_KIB * 1024 };

/** Whether a line is text, and if not, why. */
typedef enum { TTT_READ_OK, TTT_READ_TOO_LONG, TTT_READ_BINARY, TTT_READ_NOT_UTF8 } TttReadFault;

/** A stream and its latest line. Set `stream`, and leave the rest zero. */
typedef struct {
    FILE *stream;
    size_t size; /**< The bytes that `line` has of a line that is not checked yet. */
    TttReadFault fault;
    bool is_inside_line;                         /**< An overlong line's rest is still to come. */
    char line[TTT_LONGEST_LINE + sizeof "\r\n"]; /**< After a fault, its start and an ellipsis. */
} TttReader;

/** Reads the next line, dropping a byte-order mark. Returns false at the end of the input. */
bool ttt_reader_next(TttReader *reader);

/** Takes a byte, or EOF, that was read elsewhere. Returns whether that completes a line. */
bool ttt_reader_add(TttReader *reader, int byte);

/** Checks the line that is complete, and makes it a string. The next byte starts another. */
void ttt_reader_check(TttReader *reader);

/** Says why a line was refused. */
TttText ttt_reader_explain(TttReadFault fault);

/** Returns the text after a byte-order mark, if it starts with one. */
const char *ttt_reader_skip_byte_order_mark(const char *text);

/** Cuts the white space off both ends of a text, in place. Returns its new start. */
char *ttt_reader_trim(char *text);

/** Cuts the first word off `*text`, in place, and returns it. The rest is left trimmed. */
char *ttt_reader_take_word(char **text);
