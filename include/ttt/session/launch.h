/* What the command line hands to a front end. */
#pragma once

#include "ttt/session/session.h"
#include "ttt/store/gamefile.h"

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
    TttStore *store;
    TttLimits limits; /**< With the level, and a seed given or fresh. */
    TttRules rules;
    TttPositionContext context;          /**< The options' word on what a file leaves unsaid. */
    TttPlayer players[TTT_PLAYER_COUNT]; /**< By mark. A name that was not given is empty. */
    TttName name;                        /**< Who is at this device; or empty. */
    int first_to;                        /**< The wins that take a match; 0 for no match. */
    TttDay day;
    TttThemeChoice theme;
    const TttRecord *game; /**< A game to go on with, from a file or the database; or NULL. */
    TttTree **tree;        /**< Where the game's variations wait for a session; or NULL. */
    const char *note;      /**< Something to tell the player at the start; or NULL. */
    bool is_note_trouble;  /**< The note says why a file was refused. */
    bool has_rules;        /**< The size, the line or the exact rule was given. */
    bool has_opponent;     /**< It is settled which sides the computer takes. */
    bool has_level;
    bool has_daily; /**< Start with the puzzle of `day`. */
    bool has_theme;
    bool speak;
} TttLaunch;

/** Tells whether both players are known, so that the game can start at the board. */
bool ttt_launch_is_settled(const TttLaunch *launch);

/** Puts on the board what a launch settles: its game, a day's puzzle, or a new game; else false. */
bool ttt_session_launch(TttSession *session, const TttLaunch *launch);
