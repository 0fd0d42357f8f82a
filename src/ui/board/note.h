/* A card beside the board: a title, a few sentences, and maybe a picture and some buttons. */
#pragma once

#include "kit/controls.h"

enum { NOTE_MOST_BUTTONS = 6, NOTE_NOT_PRESSED = -1 };

/** What a card says. One with no title and no text is none. */
typedef struct {
    TttText title;
    TttText text;
    TttText aside;         /**< What its terms mean, in smaller type. */
    TttColor color;        /**< The title's. */
    TttColor edge;         /**< Of an outline; transparent for none. */
    bool is_silent;        /**< It is read aloud in another way. */
    const TttRules *rules; /**< The game to show a picture of; or NULL. */
    int button_count;
    Button buttons[NOTE_MOST_BUTTONS];
} Note;

/** Adds a button. Without a name of its own, it is named after its label. */
void note_add(Note *note, Button button);

/** Draws only the title and the text, at the top of a column, and has them read aloud. */
void note_flow_words(Gui *gui, TttRect *column, const Note *note);

/** Tells whether there is nothing to show. */
bool note_is_empty(const Note *note);

/** Returns the height that a note needs at a width; 0 for an empty one. */
float note_height(const Gui *gui, const Note *note, float width);

/** Lays a note out, and has it read aloud. Returns the button pressed, or NOTE_NOT_PRESSED. */
int note_show(Gui *gui, TttRect card, const Note *note);

/** Lays only a note's buttons out, in rows of `columns`. Returns the same. */
int note_show_buttons(Gui *gui, TttRect room, const Note *note, int columns);
