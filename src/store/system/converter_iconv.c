/* Converts with iconv. */
#include "converter.h"

#include <iconv.h>
#include <stdint.h>

bool ttt_convert(const char *charset, const char *bytes, size_t size, TttConversion *conversion) {
    iconv_t converter = iconv_open("UTF-8", charset);
    if ((intptr_t)converter == -1) {
        return false;
    }
    // NOLINTNEXTLINE(performance-no-int-to-ptr): iconv only reads these bytes, but lacks the const
    char *next = (char *)(uintptr_t)bytes;
    char *end = conversion->text;
    size_t room = size * TTT_MOST_GROWTH;
    while (size > 0 && room > 0) {
        if (iconv(converter, &next, &size, &end, &room) == (size_t)-1 && size > 0 && room > 0) {
            *end++ = '?';
            room--;
            next++;
            size--;
            if (conversion->misfit_end == 0) {
                conversion->misfit_end = (size_t)(end - conversion->text);
            }
        }
    }
    conversion->length = (size_t)(end - conversion->text);
    iconv_close(converter);
    return true;
}
