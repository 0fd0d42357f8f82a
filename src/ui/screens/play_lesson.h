/* The play screen's panel while a better move is looked for: in a lesson, or in practice. */
#pragma once

#include "board/board_layout.h"

/** Tells whether such an exercise is on the board. */
bool play_lesson_is_on(const TttUi *ui);

/** Presses the primary button, if there is one. Returns whether there is. */
bool play_lesson_press(TttUi *ui);

/** Marks the game's move and the person's on the board. */
void play_lesson_draw_marks(TttUi *ui, const BoardView *view);

/** Says where the exercise stands, for the title. */
TttText play_lesson_status(const TttUi *ui);

/** Places the board: as on the lesson's page, unless the words need more room. */
BoardLayout play_lesson_layout(const TttUi *ui);

/** Lays the panel out. */
void play_lesson_show(TttUi *ui, const BoardLayout *layout, int aim);
