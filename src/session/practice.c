/* Has a person's slips found, and puts their positions on the board one after another. */
#include "practice.h"

#include <stdlib.h>

#include "session.h"

void ttt_session_find_slips(TttSession *session, const char *name) {
    // The name may be that of the search which this one replaces.
    const TttName person = ttt_session_name_or_remembered(session, name);
    ttt_session_stop_finding_slips(session);
    ttt_session_settle(session);
    session->survey =
        ttt_survey_create(session->store, person.text, session->wake, session->wake_context);
}

TttPractice ttt_session_practice(const TttSession *session) {
    return ttt_survey_describe(session->survey);
}

void ttt_session_stop_finding_slips(TttSession *session) {
    ttt_survey_destroy(session->survey);
    session->survey = NULL;
}

/** Sets one of the positions that are being practised, counted from 0. */
static void set_position(TttSession *session, int index) {
    const TttPositions *positions = session->positions;
    const TttFault *fault = &positions->of[index];
    ttt_fault_remember(fault, session->proofs);
    ttt_exercise_begin_lesson(&session->exercise, fault);
    session->exercise.shown.position = index + 1;
    session->exercise.shown.position_count = positions->count;
    ttt_session_begin_exercise(session);
}

bool ttt_session_start_practice(TttSession *session) {
    const TttPositions *found = ttt_survey_positions(session->survey);
    TttPositions *positions = found != NULL ? malloc(sizeof *positions) : NULL;
    if (positions == NULL) {
        return false;
    }
    *positions = *found;
    free(session->positions);
    session->positions = positions;
    set_position(session, 0);
    return true;
}

void ttt_session_practise_next(TttSession *session) {
    set_position(session, session->exercise.shown.position);
}
