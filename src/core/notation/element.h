/* The first game in RenjuNet's XML: its "move" element, and the rule that it refers to. */
#pragma once

#include "header.h"

/** Returns the text after the first opening tag of moves, or NULL if there is none. */
const char *ttt_element_find_moves(const char *text);

/** Takes the rule of the game whose moves start at `moves`, and whether another game follows. */
void ttt_element_take_header(const char *text, const char *moves, TttHeader *header);
