/* Text as it stands in a web address. */
#include "ttt/core/address.h"

#include <stdlib.h>
#include <string.h>

#include "ttt/core/text.h"

static const char UNRESERVED[] = "0123456789-._/:";

void ttt_address_escape(FILE *address, const char *text) {
    for (const char *next = text; *next != '\0'; next++) {
        // A chat would take a last full stop or colon for the end of a sentence.
        const bool is_cut_off = next[1] == '\0' && strchr(".:", *next) != NULL;
        if (*next == ' ') {
            (void)fputc('+', address);
        } else if ((ttt_text_is_letter(*next) || strchr(UNRESERVED, *next) != NULL) &&
                   !is_cut_off) {
            (void)fputc(*next, address);
        } else {
            (void)fprintf(address, "%%%02X", (unsigned char)*next);
        }
    }
}

void ttt_address_unescape(char *text) {
    char *written = text;
    while (*text != '\0') {
        const bool is_escape = *text == '%' && strspn(text + 1, "0123456789abcdefABCDEF") >= 2;
        const char digits[] = {text[is_escape ? 1 : 0], text[is_escape ? 2 : 0], '\0'};
        const char plain = (char)(*text == '+' ? ' ' : *text);
        *written++ = (char)(is_escape ? strtol(digits, NULL, 16) : plain);
        text += is_escape ? sizeof digits : 1;
    }
    *written = '\0';
}
