/* What stands around the board on the play screen: the bar, the coach's note, the buttons. */
#pragma once

#include "board/arena.h"

/** Lays out the bar under the board: the typed entry, or the question after a game. */
void play_panel_bar(TttUi *ui, TttRect bar);

/** Draws the hint, the exercise's comment or the key to the values, if there is one. */
void play_panel_note(TttUi *ui, Arena *arena);

/** Lays the buttons out. */
void play_panel_buttons(TttUi *ui, const Arena *arena);
