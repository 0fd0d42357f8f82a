/* What the window remembers from one run to the next. */
#pragma once

#include "kit/theme.h"
#include "lineup.h"
#include "ttt/ui/ui.h"

/** The sizes of text. */
typedef enum { TEXT_NORMAL, TEXT_LARGE, TEXT_LARGEST, TEXT_SIZE_COUNT } TextSize;

/** Every setting. */
typedef struct {
    int theme;     /**< A TttThemeChoice. */
    int text_size; /**< A TextSize. */
    bool reduces_motion;
    bool has_sound;
    bool has_speech;
    bool is_maximized;
    bool is_full_screen;
    TttWindowSize window; /**< Its size while it is neither. */
    int known_games;      /**< A bit for each game whose rules have been dismissed. */
    bool knows_five;      /**< Five in a row's have been too. */
    TttText folder;       /**< Where the file chooser was last; empty at first. */
    TttText language;     /**< Its code; empty for the system's. */
    TttText server;       /**< Where to invite, as it was typed; empty to host here. */
    Lineup lineup;
} Preferences;

/** Returns the settings of a first run. */
Preferences preferences_default(void);

/** Tells whether the player needs no card of these rules. Nobody needs the classic game's. */
bool preferences_know(const Preferences *preferences, TttRules rules);

/** Notes that they no longer do. */
void preferences_learn(Preferences *preferences, TttRules rules);

/** Reads the settings. One that is missing, or makes no sense, has its default. */
Preferences preferences_load(TttStore *store);

/** Writes the settings that differ from `stored`, and brings `stored` up to date. */
void preferences_save(TttStore *store, const Preferences *wanted, Preferences *stored);
