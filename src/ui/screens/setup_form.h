/* The setup screen's form: who plays, under which names, and Start. */
#pragma once

#include "app.h"

/** The control that holds the first name. */
#define SETUP_FORM_OWN_NAME "first name"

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

/** Lays out the first name's field alone, and cuts it off. Returns whether Enter was pressed. */
bool setup_form_flow_own_name(TttUi *ui, TttRect *column);

/** Accepts and remembers the first name, for a room. Returns it, or NULL if it is refused. */
const char *setup_form_take_own_name(TttUi *ui);
