/*
 * A room: two seats, and the games played between them. The server's room is the true one, and each
 * client holds a copy. Nothing here does input or output, and the time is passed in.
 */
#pragma once

#include "ttt/record/series.h"
#include "ttt/room/proposal.h"

/** The seats. The inviter holds X in the first game. */
typedef enum { TTT_INVITER, TTT_GUEST, TTT_WATCHER } TttRole;

enum {
    TTT_MOST_LAG_MS = 1000,       /**< The most time on the line that is forgiven for one move. */
    TTT_RESTART_GRACE_MS = 15000, /**< How long a restored room waits for the player to move. */
};

/** What a seated player can do. */
typedef enum {
    TTT_ACT_PLAY,   /**< The argument is a cell. */
    TTT_ACT_CHOOSE, /**< The argument is a TttSwap2Choice. */
    TTT_ACT_RESIGN,
    TTT_ACT_PROPOSE, /**< The argument is a TttProposalKind. */
    TTT_ACT_ACCEPT,
    TTT_ACT_DECLINE,  /**< After a game, this also says no before anybody has asked. */
    TTT_ACT_WITHDRAW, /**< Close the room, before a guest has come. */
} TttActKind;

/** One thing that a player does. */
typedef struct {
    TttActKind kind;
    int argument;
    int version;    /**< Of the room, as the player saw it. */
    int thought_ms; /**< How long the turn lasted on the player's own device. */
} TttAct;

/** A room. It is a plain value. The seats' secrets are the server's alone, and are not here. */
typedef struct {
    int version;    /**< Grows with every change. */
    int round;      /**< How many games came before this one. */
    TttRecord game; /**< The inviter has its series' first seat. A free seat has no name. */
    TttProposal proposal;
    int64_t turn_began_ms; /**< Since when the game's clock has not been charged. */
} TttRoom;

/** What has come of an act. */
typedef enum {
    TTT_ACT_DONE,
    TTT_ACT_STALE,   /**< It was meant for another version: it came twice, or too late. */
    TTT_ACT_REFUSED, /**< That player may not do that. */
} TttActOutcome;

/** Makes a room with the inviter in it. The conditions must be valid. */
void ttt_room_init(TttRoom *room, TttConditions conditions, const TttName *inviter);

/** Tells whether both seats are taken. */
bool ttt_room_is_full(const TttRoom *room);

/** Tells whether the inviter has given up before anybody came. Such a room lets nobody in. */
bool ttt_room_is_withdrawn(const TttRoom *room);

/** Gives the free seat to a guest, which starts the first game. There must be one. */
void ttt_room_seat_guest(TttRoom *room, const TttName *guest, int64_t now_ms);

/** Returns the mark that a role now holds; TTT_EMPTY for a watcher. */
TttMark ttt_room_mark(const TttRoom *room, TttRole role);

/** Says why a role may not do something now, in a sentence to be translated; NULL if it may. */
const char *ttt_room_refusal(const TttRoom *room, TttRole role, TttActKind kind, int argument);

/** Carries out an act. One that comes after its player's time loses the game instead. */
TttActOutcome ttt_room_act(TttRoom *room, TttRole role, TttAct act, int64_t now_ms);

/** Returns the mark whose clock is running, or TTT_EMPTY. */
TttMark ttt_room_running(const TttRoom *room, int64_t now_ms);

/** Returns a player's time, as it stands now. */
int ttt_room_left_ms(const TttRoom *room, TttMark mark, int64_t now_ms);

/** Returns when the player to move loses on time, or TTT_NEVER. */
int64_t ttt_room_due_ms(const TttRoom *room);

/** Ends the game on time, if that is due. Returns whether it was. */
bool ttt_room_advance(TttRoom *room, int64_t now_ms);

/**
 * Holds the clock until the player to move is here, so that the server's downtime costs nobody.
 * Once it has run, it waits no longer than TTT_RESTART_GRACE_MS.
 */
void ttt_room_hold(TttRoom *room, int64_t now_ms);

/** Holds the clock in the same way, as it stood when the server stalled or its machine slept. */
void ttt_room_pause(TttRoom *room, int64_t since_ms, int64_t now_ms);

/** Notes that a role has connected. If the clock was held for it, that runs, and this is true. */
bool ttt_room_welcome(TttRoom *room, TttRole role, int64_t now_ms);
