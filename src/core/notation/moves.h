/* What can be told of a list of moves before there is a board to play it on. */
#pragma once

#include <stddef.h>

/** The columns and rows that a list's lettered cells reach. */
typedef struct {
    int width;
    int height;
} TttExtent;

/** Returns the least board that holds a list's lettered cells. */
TttExtent ttt_moves_extent(const char *moves);

/** Returns the size of a text's first game: one line, and more while their move numbers run on. */
size_t ttt_moves_first_game(const char *text);

/** Turns "1 h8 2 i9" into "1.h8 2.i9", and leaves a list alone whose numbers are cells. */
void ttt_moves_mark_numbers(char *moves);
