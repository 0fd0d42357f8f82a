/* What each game adds to the terminal's picture and to --analyze: one row a game. */
#pragma once

#include "ttt/core/board.h"
#include "ttt/core/text.h"

/** How one cell is shown. */
typedef struct {
    char sign;    /**< What stands for the cell while it is free; 0 for the picture's usual one. */
    TttMark tint; /**< Whose colour it has, or TTT_EMPTY. */
    bool is_dim;
    bool is_in_line; /**< It belongs to the line that ended the game. */
} TttCellLook;

/** A game's row. Zero means "as in the classic game". */
typedef struct {
    const char *how_to_move; /**< Not yet translated. */
    int block_side;          /**< The board is made of small ones, this many cells across. */
    void (*restyle)(const TttBoard *board, int cell, TttCellLook *look);
    TttText (*remark)(const TttBoard *board); /**< What a newcomer must know below the board. */
    const char *list_key;                     /**< The JSON key of the cells that `list` finds. */
    bool (*list)(const TttBoard *board, TttCellList *cells);
} TttTerminalGame;

/** Returns a game's row. */
const TttTerminalGame *ttt_games_row(TttGameKind game);

/** Returns how a cell is shown. */
TttCellLook ttt_games_look(const TttBoard *board, int cell);

/** Names cells, with commas between them. */
TttText ttt_games_list_cells(TttRules rules, const TttCellList *cells);
