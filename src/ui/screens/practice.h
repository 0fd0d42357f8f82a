/* What to practise: the slip that a person makes most, and the way to their own positions. */
#pragma once

#include "screens/people.h"

/** The screen's state. */
typedef struct {
    People people;
    bool is_searching; /**< The session has been asked, and has not been told to stop. */
    bool was_ready;    /**< When the screen last looked. */
} PracticeScreen;

/** Stops the search through the games once nothing is left to show it. */
void practice_watch(TttUi *ui);
