/* A game as it is kept: who played, when, and every move. */
#pragma once

#include "ttt/core/board.h"
#include "ttt/core/name.h"
#include "ttt/core/level.h"

/** A person, or the computer at one of its levels. */
typedef struct {
    TttName name;
    bool is_computer;
    TttLevel level; /**< The computer's only. */
} TttPlayer;

/** One game, finished or not. A new game starts from a zeroed record. */
typedef struct {
    int64_t id; /**< Its place in the database; 0 while it has none. */
    TttBoard board;
    TttPlayer players[TTT_PLAYER_COUNT]; /**< By mark. */
    int64_t date;                        /**< Seconds since 1970; 0 if unknown. */
    bool is_scored;                      /**< False for a game that came from a file. */
    int64_t lineage;                     /**< The store's own: shared by a game's branches. */
    int64_t revision;                    /**< The store's own: the stored state last seen. */
} TttRecord;

/** Returns a person of this name. */
TttPlayer ttt_player_person(const char *name);

/** Returns the computer at this level. */
TttPlayer ttt_player_computer(TttLevel level);

/** Returns a person whose name comes from outside: safe to show, and the mark if it is blank. */
TttPlayer ttt_player_stranger(const char *name, TttMark mark);
