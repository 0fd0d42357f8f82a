/* Going into a room, and out of it. */
#pragma once

#include "shell.h"

/** Invites or joins, as the launch says, once a name is known. A refusal ends the conversation. */
void ttt_visit_begin(TttShell *shell);

/** Tells whether another game may take the place of the one on the board, or else says why not. */
bool ttt_visit_may_leave(const TttShell *shell);

/** Says no to another game in a room whose game is over, and waits briefly for that to arrive. */
void ttt_visit_decline_more(TttShell *shell);

/** Delivers what is still to be said in a room, when the conversation has ended. */
void ttt_visit_end(TttShell *shell);
