/* The search through a person's latest games for their slips. It has memory only once it is made.
 */
#pragma once

#include "habits.h"
#include "ttt/session/practice.h"
#include "worker.h"

/** One search, and what it has found. Every call but the first takes NULL for none. */
typedef struct TttSurvey TttSurvey;

/** Starts a search; or returns NULL without memory. `store` and `wake` may be NULL. */
TttSurvey *ttt_survey_create(TttStore *store, const char *name, TttWake *wake, void *context);

/** Stops a search, and frees it. */
void ttt_survey_destroy(TttSurvey *survey);

/** Tells whether it is still going on. */
bool ttt_survey_is_busy(const TttSurvey *survey);

/** Takes in the review that it is waiting for, if that has come, and goes on to the next game. */
void ttt_survey_collect(TttSurvey *survey);

/** Returns what a front end shows of it. */
TttPractice ttt_survey_describe(const TttSurvey *survey);

/** Returns the positions to practise; NULL unless it has ended, and has found some. */
const TttPositions *ttt_survey_positions(const TttSurvey *survey);
