/* Piped lines in a room, which are paced so that two scripts always play the same game. */
#pragma once

#include "shell.h"

/**
 * Goes one step on, and returns the next line if its time has come; else NULL. The prompt is shown
 * when the turn is this player's. This ends the conversation once a script has nothing to wait for.
 */
const char *ttt_script_next(TttShell *shell, const TttSituation *situation, const char *prompt);
