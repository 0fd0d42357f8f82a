/* Swap2 at the board: what to do now, and the choice of a side. Marks are placed as moves are. */
#pragma once

#include "ttt/session/session.h"

enum { TTT_MOST_CHOICES = 3 };

/** The step that an opening has reached. ttt_session_actor tells whose it is. */
typedef struct {
    TttText instruction; /**< One sentence on what to do now. Empty outside an opening. */
    int choice_count;    /**< 0 unless a person must choose. No cell can be played until then. */
    const char *labels[TTT_MOST_CHOICES]; /**< Translated: "Take X", "Take O", "Place two more". */
} TttOpeningPrompt;

/** Returns the step of the opening on the board. */
TttOpeningPrompt ttt_session_opening(const TttSession *session);

/** Makes the choice at this place among the labels. Returns false if there is no such choice. */
bool ttt_session_choose(TttSession *session, int choice);
