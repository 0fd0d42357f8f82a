/* The setup screen: which game, who plays it, and the ways back into yesterday's. */
#pragma once

#include "kit/controls.h"
#include "kit/field.h"
#include "lineup.h"

/** The setup screen's state. */
typedef struct {
    Lineup lineup;
    Editor names[TTT_PLAYER_COUNT];
    TttText faults[TTT_PLAYER_COUNT];
    const char *first_focus;    /**< The first question that no option has answered. */
    bool has_chosen_level;      /**< So another name no longer brings its own. */
    TttTimeControl own_control; /**< The clock that the run began with, which may be no preset. */
    float form_height;          /**< As the last pass found it. */
    uint64_t store_version;     /**< Of what follows; 0 before it is read. */
    bool can_resume;
    TttRecord unfinished;
    bool is_remote;                      /**< That is played on two devices. */
    TttName people[CHOICE_MOST_OPTIONS]; /**< Those who have played lately. */
    int people_count;
    TttRules ticked_rules;           /**< Those of the ticks; zero while they are out of date. */
    bool is_ticked[TTT_LEVEL_COUNT]; /**< By level. */
} SetupScreen;

/** Fills the screen in from the last time, and from the options. */
void setup_prepare(TttUi *ui, const TttLaunch *launch);
