/* What a person can tell a session to do. The situation says which of these it allows. */
#pragma once

#include "ttt/session/session.h"

/**
 * The commands. Those that take an argument say what it is. In a room, undo and another game are
 * proposals too, and a command shows its effect only once the server has taken it.
 */
typedef enum {
    TTT_DO_PLAY,        /**< Play a cell. */
    TTT_DO_CHOOSE,      /**< Make the choice at a place among the situation's `choices`. */
    TTT_DO_UNDO,        /**< Take a move back; against the computer, to the person's own turn. */
    TTT_DO_REDO,        /**< Put that back. */
    TTT_DO_RESIGN,      /**< Give up, for the person to move or the only one. It can be undone. */
    TTT_DO_TIE,         /**< Offer a tie to another person. */
    TTT_DO_ACCEPT,      /**< Accept the situation's proposal. */
    TTT_DO_DECLINE,     /**< Decline it. In a room, also say no to "Play again?". */
    TTT_DO_UNINVITE,    /**< Withdraw an invitation that nobody has taken, and have no game. */
    TTT_DO_AGAIN,       /**< Say yes to the situation's `question`, or skip a practice position. */
    TTT_DO_NEXT_LEVEL,  /**< Start a game against the offered level, with the same marks. */
    TTT_DO_PAUSE,       /**< Hold the computer back, until a person is to move or a game starts. */
    TTT_DO_STEP,        /**< Let it make one move, and then hold it back. */
    TTT_DO_GO_ON,       /**< End a pause. */
    TTT_DO_HINT,        /**< Ask for a hint: a cell, or in Swap2 a choice. */
    TTT_DO_SHOW_WIN,    /**< Ask how a proven win goes from here. */
    TTT_DO_SHOW_VALUES, /**< Have every move judged, in each position from now on. */
    TTT_DO_HIDE_VALUES, /**< End that. */
    TTT_DO_REVIEW,      /**< Review the game, unless that is done or under way. */
    TTT_DO_STOP_REVIEW, /**< Stop the review, and keep what it has found. */
    TTT_DO_RETRY,       /**< Play one of the game's moves again, counted from 0, as an exercise. */
    TTT_DO_LESSON,      /**< Find a better move than one of those, which the review has faulted. */
    TTT_DO_LEAVE,       /**< Leave an exercise, and bring the game back as it was. */
    TTT_COMMAND_KIND_COUNT,
} TttCommandKind;

/** One command. */
typedef struct {
    TttCommandKind kind;
    int argument;
} TttCommand;

/** What an answer to a yes-or-no question means. */
typedef enum { TTT_REPLY_UNCLEAR, TTT_REPLY_YES, TTT_REPLY_NO } TttReply;

/** Carries out a command. A refusal changes nothing, and is explained unless `why` is NULL. */
bool ttt_session_do(TttSession *session, TttCommand command, TttText *why);

/** Plays a move, or makes a choice, as it was typed. */
bool ttt_session_enter(TttSession *session, const char *entry, TttText *why);

/** Reads y, yes, n or no in any letter case, or their translations. */
TttReply ttt_reply_parse(const char *entry);
