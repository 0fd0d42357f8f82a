/* Any game's board, in layers: the ground, lit lines, the marks, and what lies over them. */
#pragma once

#include "board/cells.h"

/** Fits a board into a room, with space for its coordinates and its banner. */
Grid board_view_fit(const Gui *gui, TttRules rules, TttRect room);

/** Returns what a fitted board covers, with its coordinates and its banner. */
TttRect board_view_extent(const Grid *grid);

/** Returns the view of a board at rest, with nothing pointed at. */
BoardView board_view_of(const TttBoard *board, Grid grid);

/** Draws a view. */
void board_view_draw(Gui *gui, const BoardView *view);

/** Enlarges the cells around the aim while a finger covers them. Draw it over everything else. */
void board_view_magnify(Gui *gui, BoardView view);

/** Draws a small board, without coordinates, in the middle of a room. */
void board_view_picture(Gui *gui, TttRect room, const TttBoard *board);

/** Writes the numbers by which the free cells of a small board can be typed. */
void board_view_cell_numbers(Gui *gui, const BoardView *view);

/** Outlines a cell. */
void board_view_outline(Gui *gui, const Grid *grid, int cell, TttColor color);

/** Rings the move that is spoken of, in the shape of its cell. */
void board_view_ring(Gui *gui, const Grid *grid, int cell, TttColor color);

/** Shows the faulty move that the game had next, on its free cell: faint, in a red ring. */
void board_view_recall(Gui *gui, const BoardView *view, int cell);

/** Enters a board that is only looked at in the outline, as a list of its marks. */
void board_view_summarise(Gui *gui, const BoardView *view);

/** Recommends a free cell, with a badge that looks like no mark. */
void board_view_suggest(Gui *gui, const Grid *grid, int cell);

/** Frames the cells from `first`, at the top left, to `last`, as the place to look. */
void board_view_point_out(Gui *gui, const Grid *grid, int first, int last);

/** Returns the cell that a click on `cell` plays. TTT_NO_CELL stays as it is. */
int board_view_target(const TttBoard *board, int cell);

/** Returns where the keyboard's cursor belongs after a move. */
int board_view_follow(const TttBoard *board, int cursor);

/** Returns a few words on how to read the board of a game that is on; or NULL. */
const char *board_view_tip(const TttBoard *board);

/** Says what is special about a cell: "F9 sends Bo to the top left board". Usually it is empty. */
TttText board_view_remark(const TttBoard *board, int cell, TttNames names);

/** Writes every legal move's value on its cell. Proofs are tinted; estimates are only outlined. */
void board_view_draw_values(Gui *gui, const BoardView *view, const TttMoveValues *values,
                            const TttTraps *traps);

/** Says what is known of one free cell: "Win in 2". Empty if nothing is. */
TttText board_view_describe_value(const TttBoard *board, const TttMoveValues *values, int cell);
