/* A game as it is kept: who played, when, and every move. */
#pragma once

#include "ttt/core/board.h"
#include "ttt/core/level.h"
#include "ttt/core/name.h"
#include "ttt/core/swap2.h"

/** A person, or the computer at one of its levels. */
typedef struct {
    TttName name;
    bool is_computer;
    TttLevel level; /**< The computer's only. */
} TttPlayer;

/** The games that the same two players have played in a row, before the one that holds this. */
typedef struct {
    int first_to;               /**< The wins that take the match; 0 if it is no match. */
    int wins[TTT_PLAYER_COUNT]; /**< By the mark that each player holds now. */
    int ties;
    TttMark first_seat; /**< The mark now held by the player who is shown first. */
} TttSeries;

enum { TTT_FOREIGN_RULE_SIZE = 256 };

/** One game, finished or not. A new game starts from a zeroed record. */
typedef struct {
    int64_t id; /**< Its place in the database; 0 while it has none. */
    TttBoard board;
    TttPlayer players[TTT_PLAYER_COUNT]; /**< By mark. */
    int64_t date;                        /**< Seconds since 1970; 0 if unknown. */
    bool is_scored;                      /**< False for a game that came from a file. */
    int64_t lineage;                     /**< The store's own: shared by a game's branches. */
    int64_t revision;                    /**< The store's own: the stored state last seen. */
    TttStatus resignation; /**< The result that a resignation gave; otherwise TTT_PLAYING. */
    TttSeries series;
    TttSwap2 swap2;
    int puzzle_length; /**< The side to move is to win in this many moves; 0 if it is no puzzle. */
    char foreign_rule[TTT_FOREIGN_RULE_SIZE]; /**< A file's name for a rule that we do not play. */
} TttRecord;

/** Returns where a game stands, by its board or by a resignation. */
TttStatus ttt_record_status(const TttRecord *record);

/** Returns the mark of the player who has resigned, or TTT_EMPTY. */
TttMark ttt_record_resigner(const TttRecord *record);

/** Lets a player resign; TTT_EMPTY takes a resignation back. */
void ttt_record_resign(TttRecord *record, TttMark mark);

/** Returns a person of this name. */
TttPlayer ttt_player_person(const char *name);

/** Returns the computer at this level. */
TttPlayer ttt_player_computer(TttLevel level);

/** Returns a person whose name comes from outside: safe to show, and the mark if it is blank. */
TttPlayer ttt_player_stranger(const char *name, TttMark mark);
