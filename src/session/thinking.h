/* Putting questions to a session's workers. */
#pragma once

#include "state.h"

/** Prepares a question about what is on the board. */
TttJob ttt_thinking_job(const TttSession *session, TttJobKind kind);

/** Drops all that was found or asked about the last position, and starts on the new one. */
void ttt_thinking_restart(TttSession *session);

/** Asks for the computer's move, if it is its turn and it is not paused. */
void ttt_thinking_ask_action(TttSession *session);

/** Gives the adviser a question, in place of the hint or the proven win that it was working on. */
void ttt_thinking_ask_adviser(TttSession *session, const TttJob *job);

/** Gives the adviser the values to work on, if they are wanted and nothing else comes first. */
void ttt_thinking_ask_values(TttSession *session);

/** Stops the review and forgets it, because the game has changed. */
void ttt_thinking_drop_review(TttSession *session);
