/* Converts with the browser's decoders. The C library's tables would be a seventh of the page. */
#include "converter.h"

#include <string.h>

#include "ttt/core/host.h"
#include "ttt/core/text.h"

static const char REPLACEMENT_CHARACTER[] = "\xEF\xBF\xBD";

/** The sets that browsers know by another name than iconv does. */
static const struct {
    const char *charset;
    const char *label;
} LABELS[] = {{"CP932", "windows-31j"}, {"CP949", "windows-949"}, {"CP874", "windows-874"}};

/** Returns a browser's name for a set. */
static const char *label_of(const char *charset) {
    for (int index = 0; index < TTT_COUNT(LABELS); index++) {
        if (ttt_text_is_keyword(charset, LABELS[index].charset)) {
            return LABELS[index].label;
        }
    }
    return charset;
}

/** Turns what a browser has put for each stray byte into "?". */
static void mark_misfits(TttConversion *conversion) {
    const size_t size = strlen(REPLACEMENT_CHARACTER);
    const char *next = conversion->text;
    const char *end = next + conversion->length;
    conversion->length = 0;
    while (next < end) {
        const bool fits =
            (size_t)(end - next) < size || memcmp(next, REPLACEMENT_CHARACTER, size) != 0;
        conversion->text[conversion->length++] = *(fits ? next : "?");
        next += fits ? 1 : size;
        if (!fits && conversion->misfit_end == 0) {
            conversion->misfit_end = conversion->length;
        }
    }
}

bool ttt_convert(const char *charset, const char *bytes, size_t size, TttConversion *conversion) {
    const char *label = label_of(charset);
    const size_t room = size * TTT_MOST_GROWTH;
    const int strict = host_decode(label, true, bytes, size, conversion->text, room);
    const int length =
        strict >= 0 ? strict : host_decode(label, false, bytes, size, conversion->text, room);
    conversion->length = length >= 0 ? (size_t)length : 0;
    if (strict < 0) {
        mark_misfits(conversion);
    }
    return length >= 0;
}
