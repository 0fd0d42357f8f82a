/* One player's ticks, for every game and level. */
#pragma once

#include "board/presets.h"
#include "kit/scroll.h"
#include "screens/people.h"

/** A game, and its ticks by level. */
typedef struct {
    TttRules rules;
    bool is_ticked[TTT_LEVEL_COUNT];
} ProgressRow;

/** The screen's state. */
typedef struct {
    People people;
    uint64_t store_version; /**< Of the ticks. */
    ProgressRow rows[PRESET_COUNT];
    int row_count;
    int tick_count;
    ListState list;
} ProgressScreen;
