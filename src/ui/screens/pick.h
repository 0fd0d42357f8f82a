/* One option among many: a row of them where that fits, else a button that opens their list. */
#pragma once

#include "ttt/ui/ui.h"

enum { PICK_MOST_OPTIONS = 32, PICK_NAME_SIZE = 12 };

/** The options. Their texts must outlast the list. */
typedef struct {
    const char *name;
    const char *title;
    const char *labels[PICK_MOST_OPTIONS];
    int count;
    int chosen;
    void (*choose)(TttUi *ui, int option); /**< Is called when another one is chosen. */
} Pick;

/** The list screen's state. */
typedef struct {
    Pick pick;
    char names[PICK_MOST_OPTIONS][PICK_NAME_SIZE]; /**< Of its controls. */
} PickScreen;

/** Lays the row or the button out. */
void pick_show(TttUi *ui, TttRect rect, const Pick *pick);
