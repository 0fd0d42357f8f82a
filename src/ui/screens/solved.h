/* The solved screen. */
#pragma once

#include "ttt/ui/ui.h"

/** The screen's state. */
typedef struct {
    uint64_t store_version;
} SolvedScreen;

/** Opens the screen once a day's puzzle has been solved. */
void solved_watch(TttUi *ui);
