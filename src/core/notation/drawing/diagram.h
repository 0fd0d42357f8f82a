/*
 * The marks of a board without its moves: a diagram such as "X.O/.X./... o", a drawing, a table or
 * an array. Every symbol in it is a mark, an empty cell, a label, a rule or a stated turn.
 */
#pragma once

#include "ttt/core/board.h"

/** The marks that a text shows. */
typedef struct {
    int width;
    int height;
    uint8_t cells[TTT_MAX_CELLS]; /**< A TttMark each, in reading order. */
    TttMark turn;                 /**< TTT_EMPTY unless the text shows it. */
    bool counts_upwards;          /**< Its rows are labelled from the bottom. */
    bool shows_discs;             /**< It looks like a board of Four in a row. */
    TttRuleChoices named;         /**< The rule that the words around it name. */
} TttDiagram;

/** What became of a text. */
typedef enum { TTT_DIAGRAM_NONE, TTT_DIAGRAM_READ, TTT_DIAGRAM_REFUSED } TttDiagramOutcome;

/**
 * Reads a text's first board, if it has one. The size of `likely` settles a drawing that could have
 * two. `note` gets the cause of a refusal, or else is added to with what was passed over.
 */
TttDiagramOutcome ttt_diagram_read(const char *text, TttRules likely, TttDiagram *diagram,
                                   TttText *note);
