/* Code page 437, the IBM PC's characters, in today's terminals. */
#pragma once

#include <stdint.h>

#include "ttt/terminal/console.h"

/** The codes with which boards are drawn. */
enum {
    TTT_CODE_UPRIGHT = 179,
    TTT_CODE_LEVEL = 196,
    TTT_CODE_CROSSING = 197,
    TTT_CODE_TOP_LEFT = 218,
    TTT_CODE_TOP_RIGHT = 191,
    TTT_CODE_BOTTOM_LEFT = 192,
    TTT_CODE_BOTTOM_RIGHT = 217,
    TTT_CODE_DOT = 250,
};

/** Prints a character in UTF-8, or else the nearest in ASCII. It must not be a control code. */
void ttt_codepage_write(const TttOutput *output, uint8_t code);
