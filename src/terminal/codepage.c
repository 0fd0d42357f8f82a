#include "codepage.h"

#include <uchar.h>
#include <utf8proc.h>

enum { FIRST_HIGH_CODE = 128 };
enum { FIRST_LINE_CHARACTER = u'─', LAST_LINE_CHARACTER = u'╬', LAST_BLOCK_CHARACTER = u'■' };

/** The characters from code 128 on. Those below are ASCII. */
static const char16_t HIGH_CHARACTERS[] = u"ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒ"
                                          u"áíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐"
                                          u"└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀"
                                          u"αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00A0";

/** Returns the ASCII character that looks most like another. */
static char nearest_ascii(char16_t character) {
    switch (character) {
    case u'│':
    case u'║':
        return '|';
    case u'─':
        return '-';
    case u'═':
        return '=';
    case u'·':
    case u'∙':
        return '.';
    case u'\u00A0':
        return ' ';
    default:
        break;
    }
    if (character < FIRST_LINE_CHARACTER || character > LAST_BLOCK_CHARACTER) {
        return '?';
    }
    return character <= LAST_LINE_CHARACTER ? '+' : '#';
}

void ttt_codepage_write(const TttOutput *output, uint8_t code) {
    char bytes[sizeof(utf8proc_int32_t) + 1] = {(char)code};
    if (code >= FIRST_HIGH_CODE && output->is_utf8) {
        utf8proc_encode_char(HIGH_CHARACTERS[code - FIRST_HIGH_CODE], (utf8proc_uint8_t *)bytes);
    } else if (code >= FIRST_HIGH_CODE) {
        bytes[0] = nearest_ascii(HIGH_CHARACTERS[code - FIRST_HIGH_CODE]);
    }
    ttt_output_write(output, bytes);
}
