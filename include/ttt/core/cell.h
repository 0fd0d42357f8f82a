/* Cells as people type them, and why one is refused. */
#pragma once

#include "ttt/core/board.h"

enum { TTT_NO_COLUMN = -1 };

/** A letter, a number, or one of each. */
typedef struct {
    int column;     /**< From 0, or TTT_NO_COLUMN. */
    int look_alike; /**< The Latin letter that a Cyrillic one resembles; else `column`. */
    bool has_number;
    int number; /**< One that is too large for any board stays too large. */
} TttEntry;

/** Takes an entry apart. Returns false unless it is a letter, a number, or one beside the other. */
bool ttt_entry_split(const char *text, TttEntry *entry);

/** Returns the bytes of the column letter at the start of a text, or 0 if there is none. */
int ttt_entry_letter_size(const char *text);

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
