/* What the tests of rooms share: tokens, seats, conditions, and rooms that have been played in. */
#pragma once

#include "support.h"
#include "ttt/room/wire.h"

enum { SECOND = 1000, MINUTE = 60 * SECOND };

/** The classic game's cells. */
enum { A1, B1, C1, A2, B2, C2, A3, B3, C3 };

/** Returns the token that is a number. */
TttToken token_of(int number);

/** Returns a name. */
TttName name_of(const char *text);

/** Returns a seat in the first room of the switchboard's own server. */
TttSeat seat_of(const char *name, int secret);

/** Returns the classic game without a clock. */
TttConditions classic(void);

/** Returns the classic game with one. */
TttConditions timed(int base_ms, int increment_ms);

/** Returns five in a row with Swap2, a minute each, and a second a move. */
TttConditions swap2(void);

/** Returns a room in which Ada has invited, and Bo has come at time 0. */
TttRoom full_room(TttConditions conditions);

/** Returns the role of whoever must act in a room. */
TttRole actor_of(const TttRoom *room);

/** Does something in a room at a time, with no claim of lag. It must be allowed. */
void act_at(TttRoom *room, TttRole role, TttActKind kind, int argument, int64_t now_ms);

/** Makes a list of moves, each by whoever must act, in no time. */
void play(TttRoom *room, const char *moves);

/** Returns a move, counted from 0, of a game that fills 26×26 without a line of 26. */
int cell_of_longest_game(int move);

/** Fails the test unless a room's board has these moves. */
void assert_moves(const TttRoom *room, const char *moves);
