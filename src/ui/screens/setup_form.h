/* The setup screen's form: who plays, under which names, and Start. */
#pragma once

#include "app.h"

/** Lays the form out at the top of a column, and cuts off what it takes. */
void setup_form_flow(TttUi *ui, TttRect *column);

/** Returns the name of a row's text field; Start's, if the computer sits there. */
const char *setup_form_control(const Lineup *lineup, int row);

/** Tells whether a name's field has the focus. */
bool setup_form_is_naming(const Gui *gui);

/** Puts the level at that of the person who is named, unless one has been chosen. */
void setup_form_follow_name(TttUi *ui);

/** Starts the game, if the names are good. */
void setup_form_start(TttUi *ui);
