/* The layout that playing and reviewing share: a board with a panel beside it, or around it. */
#pragma once

#include "board/grid.h"

enum { ARENA_BUTTON_GROUPS = 3 };

/** The parts of the screen. */
typedef struct {
    bool is_wide;
    TttRect heading;
    Grid grid;
    TttRect bar; /**< Under the board. */
    TttRect top; /**< The players, or the graph. */
    TttRect info;
    TttRect buttons[ARENA_BUTTON_GROUPS];
} Arena;

/** Lays the window out for a board. */
Arena arena_lay_out(const Gui *gui, TttRules rules);

/** Draws the heading, with the rules beside it where there is room. */
void arena_draw_heading(Gui *gui, const Arena *arena, const char *heading);

/** Draws a card with a title and a text, and takes its place out of `info`. */
void arena_draw_note(Gui *gui, Arena *arena, const char *title, TttColor color, const char *text);
