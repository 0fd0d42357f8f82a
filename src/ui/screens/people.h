/* Whose games a screen is about: the people who have played here, with one of them chosen. */
#pragma once

#include "screens/pick.h"
#include "ttt/core/name.h"

/** The people. There is always at least one. */
typedef struct {
    TttName names[PICK_MOST_OPTIONS];
    int count;
    int chosen;
} People;

/** Lists the people who have played, and chooses the one at the board, who may be new. */
People people_list(const TttUi *ui);

/** Chooses the person of a name, if there is one. */
void people_prefer(People *people, const char *name);

/** Returns the chosen person's name. */
const char *people_chosen(const People *people);

/** Lays out the choice, or the name if there is nobody else. `choose` is told of another one. */
void people_show(TttUi *ui, TttRect rect, const People *people,
                 void (*choose)(TttUi *ui, int person));
