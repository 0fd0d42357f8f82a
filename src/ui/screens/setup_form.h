/* The setup screen's form: who plays, for how long, and Start. */
#pragma once

#include "lineup.h"
#include "ttt/ui/ui.h"

/** Returns the name of a row's text field; Start's, if the computer sits there. */
const char *setup_form_field(const Lineup *lineup, int row);

/** Tells whether a name's field has the focus. */
bool setup_form_is_naming(const TttUi *ui);

/** Returns the height that the form's card needs at a width. */
float setup_form_height(const TttUi *ui, float width);

/** Lays the form out in its card. */
void setup_form_show(TttUi *ui, TttRect card);

/** Starts the game, if the names are good. */
void setup_form_start(TttUi *ui);
