/* A question before something that cannot be undone. */
#pragma once

#include "ttt/ui/ui.h"

/** The question, and what a yes does. */
typedef struct {
    TttText question;
    const char *yes;
    void (*act)(TttUi *ui);
} ConfirmScreen;

/** Lays the screen out. */
void confirm_show(TttUi *ui);
