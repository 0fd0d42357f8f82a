/*
 * The marks of a board without its moves: a diagram such as "X.O/.X./... o", or a drawing, as the
 * terminal prints one or with bars between cells and dashes between rows.
 */
#pragma once

#include "ttt/core/board.h"

/** The marks that a text shows. */
typedef struct {
    int width;
    int height;
    uint8_t cells[TTT_MAX_CELLS]; /**< A TttMark each, in reading order. */
    TttMark turn;                 /**< TTT_EMPTY unless the text names it. */
} TttDiagram;

/** Tells whether a text is made of nothing but what a diagram is made of. */
bool ttt_diagram_is_one(const char *text);

/** Reads such a text, or says why not. */
bool ttt_diagram_read(const char *text, TttDiagram *diagram, TttText *why);

/** Tells whether a text has a bar in it, or a line of column letters. */
bool ttt_drawing_is_one(const char *text);

/** Reads such a text, or says why not. Lines around the board are ignored. */
bool ttt_drawing_read(const char *text, TttDiagram *diagram, TttText *why);
