/* The setup screen: which game, who plays it, and the ways back into yesterday's. */
#pragma once

#include "kit/editor.h"
#include "lineup.h"
#include "ttt/session/daily.h"

/** The setup screen's state. */
typedef struct {
    bool is_prepared;
    Lineup lineup;
    Editor names[TTT_PLAYER_COUNT];
    TttText faults[TTT_PLAYER_COUNT];
    const char *first_focus; /**< The first question that no option has answered. */
    bool is_current;         /**< What follows is as the database has it. */
    bool can_resume;
    TttRecord unfinished;
    TttDailyCard daily;
    bool has_ticks; /**< So are the ticks, which belong to a name and to rules. */
    TttRules ticked_rules;
    bool is_ticked[TTT_LEVEL_COUNT]; /**< By rung. */
} SetupScreen;

/** Fills the screen in from the last time, and from the options. */
void setup_prepare(TttUi *ui, const TttLaunch *launch);

/** Opens the screen: over the game if there is one. */
void setup_open(TttUi *ui);

/** Reads the database again, if what the screen shows of it is out of date. */
void setup_advance(TttUi *ui);

/** Lays the screen out. */
void setup_show(TttUi *ui);
