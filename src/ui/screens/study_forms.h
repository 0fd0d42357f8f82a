/* The study's small forms: setting a position up, playing on from it, and a comment. */
#pragma once

#include "ttt/ui/ui.h"

/** Starts to set a position up, from the one on the board. */
void study_forms_set_up(TttUi *ui);

/** Asks for the level to play on against. */
void study_forms_ask_level(TttUi *ui);

/** Starts to write a comment on the move on the board. */
void study_forms_comment(TttUi *ui);

/** Puts the chosen mark on a cell of the position being set up, or takes it off again. */
void study_forms_paint(TttUi *ui, int cell);

/** Closes the form that is open, and changes nothing. */
void study_forms_cancel(TttUi *ui);

/** Lays out the form that is open, at the top of a room. */
void study_forms_show(TttUi *ui, TttRect room);

/** Keeps a comment or a position that is unfinished, and closes the form. */
void study_forms_keep(TttUi *ui);
