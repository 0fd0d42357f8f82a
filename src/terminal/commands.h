/* The commands that can be typed in place of a move. */
#pragma once

#include "shell.h"

/** Carries out a line if it is a command or an invitation. Returns whether it was. */
bool ttt_commands_obey(TttShell *shell, const char *line);

/** Waits for the puzzle that has just been asked for, and presents it or says why there is none. */
void ttt_commands_await_puzzle(TttShell *shell);
