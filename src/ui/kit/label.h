/* Text that always fits: it wraps, then shrinks, and as a last resort ends in an ellipsis. */
#pragma once

#include "kit/gui.h"

/** Where lines stand in their rectangle. */
typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

/** How text looks. */
typedef struct {
    float size;
    TttColor color;
    bool is_bold;
    Align align;
} Ink;

/** Returns regular, left-aligned ink. */
Ink ink_plain(float size, TttColor color);

/** Returns bold, left-aligned ink. */
Ink ink_bold(float size, TttColor color);

/** Returns the same ink, aligned another way. */
Ink ink_aligned(Ink ink, Align align);

/** Returns the width of the first `length` bytes of a text, on one line. */
float label_width(const Gui *gui, const char *text, size_t length, Ink ink);

/** Returns the width of a whole text, broken only at its line ends. */
float label_whole_width(const Gui *gui, const char *text, Ink ink);

/** Returns the height that a text needs at its full size, when it is wrapped to a width. */
float label_height(const Gui *gui, const char *text, float width, Ink ink);

/** Returns a line with a name in it, or none for NULL, cut short until the line fits a width. */
TttText label_shorten_name(const Gui *gui, const char *text, const char *name, float width,
                           Ink ink);

/** Draws one line as it is, however long; or not at all, if only a slice of it would show. */
void label_draw_line(Gui *gui, TttRect rect, const char *text, Ink ink);

/** Draws a text inside a rectangle, centred between its top and bottom. */
void label_draw(Gui *gui, TttRect rect, const char *text, Ink ink);

/** Draws a text at the top of a column, and cuts off what it took. */
void label_flow(Gui *gui, TttRect *column, const char *text, Ink ink);

/** Does the same for anybody's text, of any length, with a bar beside it; and reads it aloud. */
void label_flow_quote(Gui *gui, TttRect *column, const char *text);

/** Returns keys such as "Ctrl+Z, Ctrl+Y" as this system and this language call them. */
TttText label_keys(const char *keys);

/** Tells whether such keys reach the game. A browser keeps some for itself. */
bool label_are_keys_ours(const Gui *gui, const char *keys);
