/* Sessions for tests, and short ways to play in them. */
#pragma once

#include "support.h"
#include "ttt/core/random.h"
#include "ttt/session/launch.h"
#include "ttt/session/situation.h"

/** A 3×3 game that X wins with a fork, after O's mistake on the fourth move. */
#define X_WINS "A1 B2 C3 C1 A3 A2 B3"
/** A 3×3 game without a mistake. */
#define TIE "B2 A1 C1 A3 A2 C2 B1 B3 C3"

/** Who plays: Ada, Bo, or the computer at its best. X is named first. */
typedef enum { ADA_BO, ADA_COMPUTER, COMPUTER_BO, COMPUTER_COMPUTER } Pairing;

/** A session between Ada and Bo, and the database in which it keeps its games. */
typedef struct {
    TttPath folder;
    TttStore *store;
    TttSession *session;
} Desk;

/** Returns a desk with an empty database. */
Desk open_desk(void);

/** Quits and starts again: the database stays, and the session has no game. */
void reopen_desk(Desk *desk);

/** Closes a desk, and removes its files. */
void close_desk(Desk *desk);

/** Starts a game in a session. */
void start(TttSession *session, TttRules rules, Pairing pairing);

/** Returns a session in which a game has just started. */
TttSession *sit_down(TttSessionConfig config, TttRules rules, Pairing pairing);

/** Returns a session in which a 3×3 game has just started, with no database. */
TttSession *classic_session(Pairing pairing);

/** Enters people's moves, with spaces between them. A refusal fails the test. */
void enter(TttSession *session, const char *moves);

/** Returns a session's situation. */
TttSituation now(const TttSession *session);

/** Tells whether a kind of command is allowed. */
bool allows(const TttSession *session, TttCommandKind kind);

/** Gives a command with an argument. Returns whether it was carried out. */
bool order_with(TttSession *session, TttCommandKind kind, int argument);

/** Gives a command that has none. */
bool order(TttSession *session, TttCommandKind kind);

/** Waits until all that was asked for is answered. Time stands still, so no move is played. */
void settle(TttSession *session);

/** Tells whether the computer has chosen a move, which waits for its time. */
bool has_plan(TttSession *session);

/** Lets time advance to the computer's move, if it has chosen one. Returns whether it had. */
bool play_plan(TttSession *session);

/** Waits for the computer's move, and plays it. */
void let_computer_move(TttSession *session);

/** Asks for a hint, and plays it. */
void follow_hint(TttSession *session);

/** Fails the test unless these are the moves on the board. */
void assert_moves(const TttSession *session, const char *moves);

/** Fails the test unless this is the series. */
void assert_score(const TttSession *session, int x_wins, int o_wins, int ties);

/** Fails the test unless an entry is refused with these words, and changes nothing. */
void assert_refused(TttSession *session, const char *entry, const char *words);

/** Waits for the coach, and fails the test unless the exercise stands so, with these words. */
void assert_exercise(TttSession *session, TttExerciseState state, const char *words);

/** Asks for the game's review, and returns it once it is finished. */
const TttReview *await_review(TttSession *session);

/** Lets two people play any legal moves, until the game is over or has so many. */
void play_at_random(TttSession *session, TttRandom *random, int most_moves);
