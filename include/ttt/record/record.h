/* A game as it is kept: who played, when, and every move. */
#pragma once

#include "ttt/core/board.h"
#include "ttt/core/level.h"
#include "ttt/core/name.h"
#include "ttt/core/swap2.h"
#include "ttt/record/clock.h"

/** Who or what makes a player's moves. A person on another device is stored as any person is. */
typedef enum { TTT_PERSON, TTT_COMPUTER, TTT_REMOTE } TttPlayerKind;

/** One of the two at a board. Ask what it does, and not which kind it is. */
typedef struct {
    TttPlayerKind kind;
    TttName name;
    TttLevel level; /**< If its kind has one. */
} TttPlayer;

/** Why a game is over. */
typedef enum {
    TTT_CAUSE_NONE,  /**< It is not. */
    TTT_CAUSE_BOARD, /**< The moves have decided it. */
    TTT_CAUSE_RESIGNATION,
    TTT_CAUSE_TIME,
    TTT_CAUSE_AGREEMENT, /**< On a tie. */
} TttCause;

/** A game's result, and its cause. */
typedef struct {
    TttStatus status;
    TttCause cause;
} TttEnding;

/** The games that the same two players have played in a row, before the one that holds this. */
typedef struct {
    int first_to;               /**< The wins that take the match; 0 if it is no match. */
    int wins[TTT_PLAYER_COUNT]; /**< By the mark that each player holds now. */
    int ties;
    TttMark first_seat; /**< The mark now held by the player who is shown first. */
} TttSeries;

/** All that two players agree on before they begin. */
typedef struct {
    TttRules rules;
    int first_to; /**< The wins that take a match; 0 for no match. */
    TttTimeControl control;
} TttConditions;

enum { TTT_FOREIGN_RULE_SIZE = 256 };

/** One game, finished or not. A new game starts from a zeroed record. */
typedef struct {
    TttBoard board;
    char foreign_rule[TTT_FOREIGN_RULE_SIZE]; /**< A file's name for a rule that we do not play. */
    int puzzle_length; /**< The side to move is to win in this many moves; 0 if it is no puzzle. */
    TttSwap2 swap2;
    TttEnding declared;                  /**< An ending that the board does not show; or zero. */
    TttPlayer players[TTT_PLAYER_COUNT]; /**< By mark. */
    TttSeries series;
    TttClock clock;
    bool is_scored;   /**< False for a game that came from a file. */
    bool is_final;    /**< It has ended on two devices, so neither alone may undo it. */
    int64_t date;     /**< Seconds since 1970; 0 if unknown. */
    int64_t id;       /**< Its place in the database; 0 while it has none. */
    int64_t lineage;  /**< The store's own: shared by a game's branches. */
    int64_t revision; /**< The store's own: the stored state last seen. */
} TttRecord;

/** Returns how a game has ended, on the board or by declaration. */
TttEnding ttt_record_ending(const TttRecord *record);

/** Returns where a game stands: the status of its ending. */
TttStatus ttt_record_status(const TttRecord *record);

/** Returns the conditions that a game is played under. */
TttConditions ttt_record_conditions(const TttRecord *record);

/** Tells whether two games have the same moves and choices in the same order, and the same end. */
bool ttt_record_has_same_course(const TttRecord *first, const TttRecord *second);

/** Tells whether one of a game's players is on another device. */
bool ttt_record_is_remote(const TttRecord *record);

/** Makes whoever is on another device a person at this one. */
void ttt_record_seat_here(TttRecord *record);

/** Returns what the players are called. */
TttNames ttt_record_names(const TttRecord *record);

/** Returns the ending in which a player loses for a cause. */
TttEnding ttt_ending_lost_by(TttMark loser, TttCause cause);

/** Returns the mark of the player who has lost, or TTT_EMPTY. */
TttMark ttt_ending_loser(TttEnding ending);

/** Tells whether a player's moves are clicked or typed on this device. */
bool ttt_player_takes_input(const TttPlayer *player);

/** Tells whether a player has a level, which then stands for it in the scores and in files. */
bool ttt_player_has_level(const TttPlayer *player);

/** Tells whether a player's moves come from another device. */
bool ttt_player_is_remote(const TttPlayer *player);

/** Returns the tag of a player's level; "" for one without. */
const char *ttt_player_level_tag(const TttPlayer *player);

/** Returns a player's name as people read it: the computer's is translated. */
const char *ttt_player_name(const TttPlayer *player);

/** Returns a person of this name. */
TttPlayer ttt_player_person(const char *name);

/** Returns the computer at this level. */
TttPlayer ttt_player_computer(TttLevel level);

/** Returns a person whose name comes from outside: safe to show, and the mark if it is blank. */
TttPlayer ttt_player_stranger(const char *name, TttMark mark);
