/* A question before something that cannot be undone. */
#pragma once

#include "screens/list_layout.h"

enum { CONFIRM_MOST_ANSWERS = LIST_LAYOUT_MOST_BUTTONS };

/** The question, and its answers. The first is to cancel, which has no act. */
typedef struct {
    TttText question;
    Button answers[CONFIRM_MOST_ANSWERS];
    void (*acts[CONFIRM_MOST_ANSWERS])(TttUi *ui);
    int count;
} ConfirmScreen;

/** Asks a question over the present screen. `act` is called if the answer is `yes`. */
void confirm_ask(TttUi *ui, const char *question, const char *yes, void (*act)(TttUi *ui));

/** Adds to the question that has just been asked a way out that loses nothing. */
void confirm_offer(TttUi *ui, const char *label, void (*act)(TttUi *ui));
