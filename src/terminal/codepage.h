/* Code page 437, the IBM PC's characters, in today's terminals. */
#pragma once

#include <stdint.h>

#include "ttt/terminal/console.h"

/** Prints a character in UTF-8, or else the nearest in ASCII. It must not be a control code. */
void ttt_codepage_write(const TttOutput *output, uint8_t code);
