/* Renju: the moves that are forbidden to X. */
#pragma once

#include "ttt/core/board.h"

/** The rule that forbids a move. */
typedef enum { TTT_NO_FOUL, TTT_OVERLINE, TTT_DOUBLE_FOUR, TTT_DOUBLE_THREE } TttFoulKind;

/** Why a move is forbidden, with the lines that show it. */
typedef struct {
    TttFoulKind kind;
    int line_count;
    TttLine lines[2 * TTT_DIRECTION_COUNT]; /**< Two fours can lie in one direction. */
} TttFoul;

/** Judges an X on a cell that is empty or holds an X, whoever is to move. The game is renju. */
TttFoul ttt_renju_foul(const TttBoard *board, int cell);

/** Returns the cells forbidden to the side to move, in reading order; none in other games. */
TttCellList ttt_renju_forbidden_cells(const TttBoard *board);
