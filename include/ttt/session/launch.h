/* What the command line hands to a front end. */
#pragma once

#include "ttt/session/online.h"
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
    const TttNetwork *network; /**< Or NULL. */
    TttLimits limits;          /**< With the level, and a seed given or fresh. */
    TttRules rules;
    TttPositionContext context;          /**< The options' word on what a file leaves unsaid. */
    TttPlayer players[TTT_PLAYER_COUNT]; /**< By mark. A name that was not given is empty. */
    TttName name;                        /**< Who is at this device; or empty. */
    int first_to;                        /**< The wins that take a match; 0 for no match. */
    TttTimeControl control;
    TttVenue venue;           /**< For every invitation that is made in this run. */
    TttInvitation invitation; /**< The room to join, if `joins`. */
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
    bool invites;   /**< Start with an invitation, once `name` is known. */
    bool joins;     /**< Start by joining, in the same way. */
    bool has_theme;
    bool speak;
} TttLaunch;

/** Tells whether both players are known, so that the game can start at the board. */
bool ttt_launch_is_settled(const TttLaunch *launch);

/** Returns the conditions that the options describe. */
TttConditions ttt_launch_conditions(const TttLaunch *launch);

/** Puts on the board what a launch settles: its game, a day's puzzle, or a new game; else false. */
bool ttt_session_launch(TttSession *session, const TttLaunch *launch);

/**
 * Finds the game that Resume goes on with: the latest that is unfinished, or is the next of an
 * undecided match. One that a person has begun comes first. Failing those, it is the very last
 * game, if that leads back into a room. Returns false if there is none.
 */
bool ttt_launch_find_resumable(TttStore *store, TttRecord *record);
