/* What a person can do at the board, by a button, a key or the menu. A refusal is shown there. */
#pragma once

#include "app.h"

/** Shows, speaks and sounds a refusal, or for an empty one clears the last. `cell` may be none. */
void play_refuse(TttUi *ui, const char *why, int cell);

/** Passes a command on, or shows why it is refused. */
bool play_command(TttUi *ui, TttCommandKind kind, int argument);

/** Answers yes to the question. */
void play_again(TttUi *ui);

/** Leaves a game for the setup screen, and an exercise for where it was started. */
void play_leave(TttUi *ui);

/** Acts on a typed answer to the question. Only here does a no end the program. */
void play_answer(TttUi *ui, const char *entry);

/** Offers a tie. */
void play_offer_tie(TttUi *ui);

/** Accepts the proposal. */
void play_accept(TttUi *ui);

/** Declines it. */
void play_decline(TttUi *ui);

/** Gives the game up. In a room that cannot be undone, so it asks first. */
void play_resign(TttUi *ui);

/** Acts on a typed word about a proposal, such as "tie". Returns whether it is one. */
bool play_negotiate(TttUi *ui, const char *entry);

/** Starts a game against the level that is offered. */
void play_offered_level(TttUi *ui);

/** Starts another game between the same players. */
void play_other_game(TttUi *ui, TttGameKind kind);

/** Takes a move back. */
void play_undo(TttUi *ui);

/** Puts a move back. */
void play_redo(TttUi *ui);

/** Asks where to look, and the second time for the move. */
void play_ask_hint(TttUi *ui);

/** Returns the hint once it has come to the move; else NULL. */
const TttHint *play_revealed_hint(const TttUi *ui);

/** Switches every move's value on or off. */
void play_toggle_values(TttUi *ui);

/** Tells whether a finger has aimed at a cell that may be played. */
bool play_is_touched(const TttUi *ui);

/** Plays that cell. */
void play_touched(TttUi *ui);

/** Pauses the computer, and lets it make one move. */
void play_step(TttUi *ui);

/** Asks for the lessons, with which a review opens. */
void play_review(TttUi *ui);

/** Tells whether somebody here could use the values in the game as it stands. */
bool play_has_values(const TttUi *ui);
