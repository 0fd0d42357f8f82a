/* The daily puzzle's record in the terminal: a day's result, and the days that were missed. */
#pragma once

#include "shell.h"
#include "ttt/session/situation.h"

/** Prints the result of a day's puzzle that has been solved, with the lines to share. */
void ttt_days_show_result(const TttShell *shell, const TttExercise *exercise);

/** Lists the unsolved days of a month, given as YYYY-MM, or else of the last two weeks. */
void ttt_days_list_missed(TttShell *shell, const char *argument);
