/* The lines of a drawing that are rows of its board, without their labels. */
#pragma once

#include "symbol.h"
#include "ttt/core/rules.h"

/** A row may be three lines tall, with a rule under it and labels around the board. */
enum { TTT_MOST_DRAWN_LINES = 4 * TTT_MAX_SIDE + 4 };

/** Some lines of a board, and what the others have told of it. */
typedef struct {
    TttRules likely;
    TttTokenLine lines[TTT_MOST_DRAWN_LINES];
    int count;
    int width;           /**< As its labels or its rules show it, or 0. */
    bool has_bars;       /**< Bars or commas stand between its cells. */
    int double_bars;     /**< How often "||" is one bar in each row, and no empty cell. */
    bool counts_upwards; /**< It is labelled from the bottom. */
} TttRows;

/** Tells whether a line has nothing but strokes. It can still be a row of empty cells. */
bool ttt_rows_is_bare(const TttTokenLine *line);

/** Tells whether a line is the letters of columns. */
bool ttt_rows_is_lettered(const TttTokenLine *line);

/** Tells whether a size is the likely one, a square, or that of Four in a row. */
bool ttt_rows_is_usual(TttRules likely, int width, int height);

/** Counts the tokens in all lines that are in a set. */
int ttt_rows_count(const TttRows *rows, TttSymbols symbols);

/** Tells whether some lines have a sign for an empty cell, so that a blank is none. */
bool ttt_rows_show_empty_cells(const TttRows *rows);

/** Takes all labels and rules out of some lines, which leaves one line for each row. */
void ttt_rows_reduce(TttRows *rows);
