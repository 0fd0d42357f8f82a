/* A question before something that cannot be undone. */
#pragma once

#include "ttt/ui/ui.h"

/** The question, and what a yes does. */
typedef struct {
    TttText question;
    const char *yes;
    void (*act)(TttUi *ui);
} ConfirmScreen;

/** Asks a question over the present screen. `act` is called if the answer is `yes`. */
void confirm_ask(TttUi *ui, const char *question, const char *yes, void (*act)(TttUi *ui));
