/* Cell names, as people type and read them. */
#pragma once

#include "ttt/core/board.h"
#include "ttt/core/text.h"

/** A cell's name, such as "B2". */
typedef struct {
    char text[sizeof "Z26"];
} TttCellName;

/** Whether an entry names a cell that can be played, and if not, why. */
typedef enum {
    TTT_CELL_OK,
    TTT_CELL_EMPTY,
    TTT_CELL_NOT_A_CELL,
    TTT_CELL_OFF_BOARD,
    TTT_CELL_TAKEN,
    TTT_CELL_GAME_OVER,
    TTT_CELL_FLOATING,     /**< Four in a row: the cell below it is empty. */
    TTT_CELL_COLUMN_FULL,  /**< Four in a row: nothing more fits in its column. */
    TTT_CELL_WRONG_BOARD,  /**< Ultimate: the last move named another small board. */
    TTT_CELL_CLOSED_BOARD, /**< Ultimate: its small board is won. */
    TTT_CELL_FORBIDDEN,    /**< Renju: X may not make what it would make. */
} TttCellFault;

/** Returns the name of a cell that is on the board. */
TttCellName ttt_cell_name(TttRules rules, int cell);

/** Tells why a cell cannot be played now, or TTT_CELL_OK. */
TttCellFault ttt_cell_check(const TttBoard *board, int cell);

/** Says why a cell of the board cannot be played now, and where one may play. Else it is empty. */
TttText ttt_cell_refusal(const TttBoard *board, int cell);

/**
 * Reads "b2", "b,2", "2b" or "5", also in full-width letters or as typed on a Russian layout. Where
 * marks drop, a lone letter or number is a column. Sets `cell` to the cell named, free or not, or
 * to TTT_NO_CELL.
 */
TttCellFault ttt_cell_parse(const TttBoard *board, const char *entry, int *cell);

/** Says why `entry` is refused, and what would be accepted. Empty for an entry that is fine. */
TttText ttt_cell_explain(const TttBoard *board, const char *entry);
