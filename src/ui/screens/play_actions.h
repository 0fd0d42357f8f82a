/* What a person can do on the play screen, whether by key, by click or by typing. */
#pragma once

#include "ttt/session/command.h"
#include "ttt/ui/ui.h"

/** Tells whether the game on the board has its result. */
bool play_is_over(const TttUi *ui);

/** Tells whether the computer is to move, and moves only when it is asked to. */
bool play_is_held(const TttUi *ui);

/** Returns the winner's mark, unless the win is a defeat for the only person here; or TTT_EMPTY. */
TttMark play_celebrated(const TttUi *ui);

/** Says where the game stands, or who has won the match. */
const char *play_headline(const TttUi *ui);

/** Passes a command on, or shows why it is refused. */
bool play_command(TttUi *ui, TttCommandKind kind, int argument);

/** Acts on the typed entry, and clears it. */
void play_submit(TttUi *ui);

/** Answers yes to the question. */
void play_again(TttUi *ui);

/** Leaves a game for the setup screen, and an exercise for where it was started. */
void play_leave(TttUi *ui);

/** Starts a game against the level that is offered. */
void play_next_level(TttUi *ui);

/** Takes a move back, or shows why not. */
void play_undo(TttUi *ui);

/** Puts a move back, or shows why not. */
void play_redo(TttUi *ui);

/** Asks for a hint, or shows why not. */
void play_hint(TttUi *ui);

/** Switches every move's value on or off. */
void play_toggle_values(TttUi *ui);

/** Holds the computer back, or lets it play on. */
void play_toggle_pause(TttUi *ui);

/** Pauses the computer, and lets it make one move. */
void play_step(TttUi *ui);

/** Asks for the review. */
void play_review(TttUi *ui);

/** Shows the whole of the win that the hint has proven. */
void play_show_win(TttUi *ui);
