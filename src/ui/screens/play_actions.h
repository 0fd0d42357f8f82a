/* What a person can do on the play screen, whether by key, by click or by typing. */
#pragma once

#include "ttt/ui/ui.h"

/** The name of the control that is the board and its typed entry together. */
#define PLAY_BOARD "board and entry"

/** The question that follows a game, and its two answers. */
typedef struct {
    const char *question; /**< NULL while the game is on. */
    const char *no;
} Sequel;

/** Returns the question that is being asked, if one is. */
Sequel play_sequel(const TttUi *ui);

/** Answers that question. */
void play_answer(TttUi *ui, bool is_yes);

/** Plays a cell, or shows why not. */
void play_cell(TttUi *ui, int cell);

/** Acts on the typed entry, and clears it. */
void play_submit(TttUi *ui);

/** Starts the animation and the sound of the move that has just been made. */
void play_celebrate(TttUi *ui);

/** Takes a move back, or shows why not. */
void play_undo(TttUi *ui);

/** Puts a move back, or shows why not. */
void play_redo(TttUi *ui);

/** Asks for a hint, or shows why not. */
void play_hint(TttUi *ui);

/** Switches every move's value on or off. */
void play_toggle_values(TttUi *ui);

/** Leaves a retry for its review, or a puzzle for the choice of puzzles. */
void play_leave_exercise(TttUi *ui);
