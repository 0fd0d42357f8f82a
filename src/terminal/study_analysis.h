/* The command that lets the engine think on the analysis board. */
#pragma once

#include "sitting.h"

/** Lets the engine think: for a person until Enter, showing each depth; else for a move's time. */
void ttt_study_prompt_analyze(TttSitting *sitting, const char *argument);
