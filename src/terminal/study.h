/* The study at the prompt. */
#pragma once

#include "shell.h"

/** Opens the study of the game. */
void ttt_study_prompt_open(TttShell *shell, const char *argument);

/** Closes it, and has the game shown. */
void ttt_study_prompt_close(TttShell *shell);

/** Shows the study's board if it has changed, then asks for a move or a command and obeys it. */
void ttt_study_prompt_ask(TttShell *shell);
