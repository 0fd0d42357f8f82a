/* Drawn boards: as the terminal prints them, or with bars between cells and dashes between rows. */
#pragma once

#include "diagram.h"

/** Tells whether a text has a bar in it, or a line of column letters. */
bool ttt_drawing_is_one(const char *text);

/** Reads such a text into a zeroed diagram, or says why not. Lines around the board are ignored. */
bool ttt_drawing_read(const char *text, TttDiagram *diagram, TttText *why);
