/* Learning from games at the prompt: the review, its lessons, retries, and what to practise. */
#pragma once

#include "shell.h"

/** Prints the review's lessons. A script gets their answers too, and then every move. */
void ttt_lessons_review(TttShell *shell, const char *argument);

/** Prints the review's verdict on every move. */
void ttt_lessons_list_moves(TttShell *shell, const char *argument);

/** Plays on from before the move of this number, or else from the game's turning point. */
void ttt_lessons_retry(TttShell *shell, const char *argument);

/** Starts the lesson of this number; or else the first, or the one after that on the board. */
void ttt_lessons_start(TttShell *shell, const char *argument);

/** Goes on to the next lesson or practice position; outside those, to the level that is offered. */
void ttt_lessons_go_on(TttShell *shell, const char *argument);

/** Says which slip the person of this name makes most, and starts their positions. */
void ttt_lessons_practise(TttShell *shell, const char *argument);
