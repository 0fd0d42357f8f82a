/* The commands that set a position up on the analysis board. */
#pragma once

#include "sitting.h"

/** Puts marks on cells. */
void ttt_study_prompt_put(TttSitting *sitting, const char *argument);

/** Empties some cells, or all. */
void ttt_study_prompt_clear(TttSitting *sitting, const char *argument);

/** Says who moves. */
void ttt_study_prompt_turn(TttSitting *sitting, const char *argument);

/** Ends the set-up. */
void ttt_study_prompt_done(TttSitting *sitting, const char *argument);

/** Ends the set-up, if there is one. Returns false, having said why, if the position is refused. */
bool ttt_study_prompt_finish_setup(TttSitting *sitting);
