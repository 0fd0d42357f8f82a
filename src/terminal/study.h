/* The analysis board at the prompt. */
#pragma once

#include "sitting.h"

/** Opens the analysis board on the game. */
void ttt_study_prompt_open(TttSitting *sitting, const char *argument);

/** Shows the analysis board if it has changed, then asks for a move or a command and obeys it. */
void ttt_study_prompt_ask(TttSitting *sitting, bool has_changed);
