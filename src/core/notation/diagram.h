/* Diagrams: the marks of a board without its moves, such as "X.O/.X./... o". */
#pragma once

#include "ttt/core/board.h"
#include "ttt/core/text.h"

/** The marks that a text shows. A zeroed one has no rows yet. */
typedef struct {
    int width;
    int height;
    uint8_t cells[TTT_MAX_CELLS]; /**< A TttMark each, in reading order. */
    bool names_turn;
    TttMark turn;
} TttDiagram;

/** One row of marks. Its length goes on counting past the widest board. */
typedef struct {
    int length;
    uint8_t cells[TTT_MAX_SIDE];
} TttDiagramRow;

/** Returns the mark that a character stands for. Anything but an X or an O is an empty cell. */
TttMark ttt_diagram_mark(char character);

/** Adds a cell to a row. */
void ttt_diagram_add_cell(TttDiagramRow *row, TttMark mark);

/** Adds a row below the others. Returns false, and says why, if it does not fit them. */
bool ttt_diagram_add_row(TttDiagram *diagram, const TttDiagramRow *row, TttText *why);

/** Tells whether a text is made of nothing but what a diagram is made of. */
bool ttt_diagram_is_one(const char *text);

/** Reads such a text into a zeroed diagram, or says why not. */
bool ttt_diagram_read(const char *text, TttDiagram *diagram, TttText *why);
