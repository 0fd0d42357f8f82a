/* What the window remembers from one run to the next. */
#pragma once

#include "kit/theme.h"
#include "ttt/ui/ui.h"

/** Who sits at the board. */
typedef enum { OPPONENT_FRIEND, OPPONENT_COMPUTER, OPPONENT_WATCH, OPPONENT_COUNT } Opponent;

/** The sizes of text. */
typedef enum { TEXT_NORMAL, TEXT_LARGE, TEXT_LARGEST, TEXT_SIZE_COUNT } TextSize;

/** The answers on the setup screen. Its first row of players is the person's own. */
typedef struct {
    int opponent;   /**< An Opponent. */
    int first_mark; /**< The first row's TttMark. */
    int levels[TTT_PLAYER_COUNT];
    TttName names[TTT_PLAYER_COUNT];
    TttRules rules;
} Lineup;

/** Every setting. */
typedef struct {
    int theme;     /**< A TttThemeChoice. */
    int text_size; /**< A TextSize. */
    bool reduces_motion;
    bool has_sound;
    bool has_speech;
    TttWindowSize window;
    Lineup lineup;
} Preferences;

/** Returns the settings of a first run. */
Preferences preferences_default(void);

/** Reads the settings. One that is missing, or makes no sense, has its default. */
Preferences preferences_load(TttStore *store);

/** Writes the settings that differ from `stored`, and brings `stored` up to date. */
void preferences_save(TttStore *store, const Preferences *wanted, Preferences *stored);
