/* Shapes, given in layout units and added to the scene in whole pixels. */
#pragma once

#include "kit/gui.h"

/** Returns the nearest length that is a whole number of pixels. */
float draw_snap(const Gui *gui, float length);

/** Returns a rectangle in whole pixels. */
TttRect draw_in_pixels(const Gui *gui, TttRect rect);

/** Adds a shape that is already in pixels, unless this is an input pass. */
void draw_shape(Gui *gui, TttShape shape, const char *text);

/** Fills a rounded box. */
void draw_box(Gui *gui, TttRect rect, float radius, TttColor color);

/** Outlines a rounded box. */
void draw_frame(Gui *gui, TttRect rect, float radius, float thickness, TttColor color);

/** Outlines a rounded box with dashes along its sides. */
void draw_dashed_frame(Gui *gui, TttRect rect, float radius, float thickness, TttColor color);

/** Fills a card, a cell or a control, with an outline in the themes that need one. */
void draw_surface(Gui *gui, TttRect rect, float radius, TttColor color);

/** Fills a circle. */
void draw_dot(Gui *gui, Point centre, float diameter, TttColor color);

/** Draws a stroke with round ends. */
void draw_line(Gui *gui, Point start, Point end, float thickness, TttColor color);

/** Draws an X or an O in a colour, as far as `progress`. */
void draw_mark_in(Gui *gui, Point centre, float size, TttMark mark, TttColor color, float progress);

/** Draws a whole X or O in its own colour. */
void draw_mark(Gui *gui, Point centre, float size, TttMark mark);

/** Draws a tick in a green circle. */
void draw_tick(Gui *gui, Point centre, float diameter);

/** Draws how much of some work is done. */
void draw_bar(Gui *gui, TttRect rect, int done, int total);

/** Rings a control while it has the focus and the keyboard is in use. */
void draw_focus_ring(Gui *gui, Control control, TttRect rect, float radius);
