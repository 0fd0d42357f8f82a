/* What the command line hands to a front end. */
#pragma once

#include "ttt/engine/engine.h"
#include "ttt/session/daily.h"
#include "ttt/store/gamefile.h"
#include "ttt/store/store.h"

/** The themes that a player can choose, in the order of the choices of --theme. */
typedef enum {
    TTT_THEME_SYSTEM,
    TTT_THEME_LIGHT,
    TTT_THEME_DARK,
    TTT_THEME_CONTRAST,
    TTT_THEME_COUNT
} TttThemeChoice;

/** The questions that options have answered, and what to start with. */
typedef struct {
    TttRules rules;
    TttPlayer players[TTT_PLAYER_COUNT]; /**< By mark. A name that was not given is empty. */
    TttLimits limits;                    /**< With the level, and a seed given or fresh. */
    TttPositionContext context;
    bool has_rules;    /**< The size, the line or the exact rule was given. */
    bool has_opponent; /**< It is settled which sides the computer takes. */
    bool has_level;
    bool has_theme;
    bool speak;
    TttThemeChoice theme;
    const TttRecord *game; /**< A game to go on with, from a file or the database; or NULL. */
    const char *note;      /**< Something to tell the player at the start; or NULL. */
    TttStore *store;
    int first_to;   /**< The wins that take a match; 0 for no match. */
    bool has_daily; /**< Start with the puzzle of `day`. */
    TttDay day;
    bool is_note_trouble; /**< The note says why a file was refused. */
    TttTree **tree;       /**< Where the game's variations wait for a session; or NULL. */
} TttLaunch;

/** Tells whether both players are known, so that the game can start at the board. */
bool ttt_launch_is_settled(const TttLaunch *launch);

/** Puts on the board what a launch settles: its game, a day's puzzle, or a new game; else false. */
bool ttt_session_launch(TttSession *session, const TttLaunch *launch);
