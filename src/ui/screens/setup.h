/* The setup screen: who plays, on which board. */
#pragma once

#include "kit/editor.h"
#include "preferences.h"
#include "screens/board_picker.h"

/** The setup screen's state. */
typedef struct {
    bool is_prepared;
    bool is_current; /**< What it shows of the database is up to date. */
    Lineup lineup;
    Editor names[TTT_PLAYER_COUNT];
    TttText faults[TTT_PLAYER_COUNT];
    BoardPicker picker;
    const char *first_focus; /**< The first question that no option has answered. */
    bool can_resume;
    TttRecord unfinished;
} SetupScreen;

/** Fills the screen in from the last time, and from the options. */
void setup_prepare(TttUi *ui, const TttLaunch *launch);

/** Opens the screen: over the game if there is one. */
void setup_open(TttUi *ui);

/** Reads the database again, if what the screen shows of it is out of date. */
void setup_advance(TttUi *ui);

/** Lays the screen out. */
void setup_show(TttUi *ui);
