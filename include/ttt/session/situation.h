/* Reading a session: all that a front end shows or offers, decided and put into words once. */
#pragma once

#include "ttt/coach/values.h"
#include "ttt/record/series.h"
#include "ttt/room/proposal.h"
#include "ttt/session/command.h"
#include "ttt/session/ladder.h"

enum { TTT_MOST_CHOICES = 3 };

/** What the board is waiting for. */
typedef enum {
    TTT_PHASE_NO_GAME,
    TTT_PHASE_MOVE,     /**< A person here is to play a cell. */
    TTT_PHASE_CHOICE,   /**< A person here is to make a choice in Swap2. */
    TTT_PHASE_THINKING, /**< The next move comes by itself, as time advances. */
    TTT_PHASE_WAITING,  /**< It comes from another device, or the server has yet to answer. */
    TTT_PHASE_PAUSED,   /**< The computer is to move, and is held back. */
    TTT_PHASE_HALTED,   /**< A puzzle is not there, or an exercise has had its answer. */
    TTT_PHASE_OVER,
} TttPhase;

/** An exercise sets the game aside, and is never stored or scored. */
typedef enum {
    TTT_NO_EXERCISE,
    TTT_EXERCISE_RETRY,
    TTT_EXERCISE_PUZZLE,
    TTT_EXERCISE_DEFENCE, /**< The person tries defences against a proven win. */
    TTT_EXERCISE_LESSON,  /**< One move, better than a game's. It is judged, and has no reply. */
} TttExerciseKind;

/** How an exercise is going. */
typedef enum {
    TTT_EXERCISE_OPEN,        /**< It waits for a move, or nothing is proven of the last. */
    TTT_EXERCISE_PREPARING,   /**< The puzzle is being searched for. */
    TTT_EXERCISE_UNAVAILABLE, /**< There is no such puzzle, or none was found in time. */
    TTT_EXERCISE_CHECKING,    /**< The person's move is being judged. */
    TTT_EXERCISE_RIGHT,       /**< The move holds, or wins in time. */
    TTT_EXERCISE_WRONG, /**< It does not. A puzzle plays the refutation, and waits for an undo. */
    TTT_EXERCISE_SOLVED,
} TttExerciseState;

/** An exercise, as a front end shows it. */
typedef struct {
    TttExerciseKind kind;
    TttExerciseState state;
    int win_in;         /**< A puzzle's length. */
    bool is_daily;      /**< The puzzle is a day's puzzle. */
    TttDay day;         /**< Which day's. */
    TttText title;      /**< "Another try", "Today’s puzzle", or another day's date. */
    const char *remark; /**< Why solving a day's puzzle has not changed the record; or NULL. */
    TttText comment;    /**< The task, or what came of the last move. */

    int move_index;     /**< A lesson's move among those of its game, counted from 0. */
    int played;         /**< The cell that was played there. */
    int position;       /**< In practice, which position this is, from 1; else 0. */
    int position_count; /**< Of how many. The title says so. After the last there is no question. */
    const TttReason *reason; /**< Why a solved lesson's move is right, with its lines; or NULL. */
} TttExercise;

/** How far something that was asked for has come. */
typedef enum { TTT_NOT_ASKED, TTT_WORKING, TTT_READY } TttProgress;

/** What the coach has found. Any change on the board withdraws all of it but the review. */
typedef struct {
    const TttHint *hint;         /**< Once it is ready; else NULL. */
    const TttProvenLine *win;    /**< The same. It has no moves if no win is proven. */
    const TttMoveValues *values; /**< So far, while they are shown and a person is to move. */
    const TttTraps *traps;       /**< Whenever there are values. */
    const TttReview *review;     /**< So far. It outlasts a change to the game only in a study. */
    TttProgress hint_progress;
    TttProgress win_progress;
    TttProgress review_progress;
    bool shows_values;
} TttAdvice;

/** How far the way into a room has come. */
typedef enum {
    TTT_NO_ROOM,
    TTT_ROOM_OPENING,  /**< The server has not answered yet, so the board is only a stand-in. */
    TTT_ROOM_INVITING, /**< The link works, and nobody has come. */
    TTT_ROOM_PLAYING,  /**< Both seats are taken. The game may be over. */
    TTT_ROOM_FAILED,   /**< The status says why. */
} TttRoomStage;

/** A room, as a front end shows it. It changes without the situation's `version`. */
typedef struct {
    TttRoomStage stage;
    const TttInvitation *invitation; /**< Its server is empty until a hosted one listens. */
    const char *name;                /**< The one that this device gave. */
    bool is_host;                    /**< The others can play only while this game is open. */
    bool
        is_awaited; /**< The other player needs this device there, to play or to hear the result. */
    bool is_connected;
    bool is_sending; /**< A command is on its way to the server. */
    int sent_cell;   /**< Its cell, if it is a move; else TTT_NO_CELL. */
    int watchers;
    const char *absent; /**< The name of a player who is away; or NULL. */
    TttText status;     /**< Such as "Reconnecting…" or "Bo is away."; or empty. */
    const char *reach;  /**< How far the link works. */
    const char *advice; /**< What to check when nobody comes. */
    const char *caveat; /**< Why no browser can join; or NULL. */
    const char *call;   /**< That this player is on the clock, which ends any exercise; or NULL. */
} TttRoomView;

/** The clocks, as they stood when time last advanced. */
typedef struct {
    bool is_on;
    TttMark running;               /**< Or TTT_EMPTY. */
    int left_ms[TTT_PLAYER_COUNT]; /**< By mark. */
} TttClockView;

/** Everything that a front end shows or offers now. Its pointers last until the session changes. */
typedef struct {
    uint64_t version; /**< Grows with every change on the board. */
    TttPhase phase;
    TttMark actor; /**< The mark held by whoever must act. In Swap2 it may not be the turn's. */
    TttEnding ending;
    bool has_game;   /**< There is a game, on the board or set aside. */
    bool is_watched; /**< Nobody here plays in it. */
    bool is_defeat;  /**< The only person here has lost it. */
    bool is_busy;    /**< An answer is due. The study's analysis never ends, so it is not one. */
    const char *refusals[TTT_COMMAND_KIND_COUNT]; /**< Why each is not allowed; NULL if it is. */

    TttText headline;  /**< "Bo (O) to move", "Ada wins" or "Tie". */
    TttText last_move; /**< "Ada played B2" or "Ada resigns". Empty before the first move. */
    const char *captions[TTT_PLAYER_COUNT]; /**< By mark: "Thinking…", a level, or NULL. */
    const char *question;                   /**< Such as "Play again?"; or NULL. */

    TttText instruction; /**< What this step of Swap2 asks of the actor. Empty outside one. */
    const char *choices[TTT_MOST_CHOICES]; /**< "Take X", "Take O", "Place two more". */
    int choice_count;                      /**< 0 outside TTT_PHASE_CHOICE. */
    TttText opening_news; /**< The computer's choice in Swap2, until a person acts; or empty. */

    TttSeries series; /**< With the game counted. It, and the next two, are zero in an exercise. */
    TttText match_news; /**< "Ada wins the match", or who needs one more win; or empty. */
    TttOffer offer;
    bool is_triumph; /**< A match is won, the unbeatable is tied, or a day's puzzle is solved. */

    TttClockView clock;
    TttRoomView room;      /**< Zero outside a room. An exercise does not leave one. */
    TttProposal proposal;  /**< It too changes without `version`. */
    TttText proposal_news; /**< "Ada offers a tie.", "Bo lets the move stand."; or empty. */
    bool is_asked;         /**< Somebody here is to accept or decline the proposal. */

    TttExercise exercise;
    TttAdvice advice;
} TttSituation;

/** Returns the situation. It takes some microseconds, so ask once for all that is shown of it. */
TttSituation ttt_session_situation(const TttSession *session);

/** Tells whether a command of this kind is allowed. Its argument may still be refused. */
bool ttt_situation_allows(const TttSituation *situation, TttCommandKind kind);

/** Returns the game on the board: during an exercise, that one. */
const TttRecord *ttt_session_game(const TttSession *session);

/** Returns the game itself, even while an exercise has set it aside. */
const TttRecord *ttt_session_own_game(const TttSession *session);

/** Returns what the players on the board are called. */
TttNames ttt_session_names(const TttSession *session);

/** Returns the name of the person to move, or else of the other player; empty for no person. */
TttName ttt_session_person(const TttSession *session);

/**
 * Tells whether a retry of the game's move, counted from 0, is worth suggesting. One of a mark that
 * was offered in Swap2 is not, since a retry plays to win and the offer was meant to be level.
 */
bool ttt_session_suggests_retry(const TttSession *session, int index);

/** Says how any game has ended: "Ada wins", "Tie" or "Unfinished". */
TttText ttt_describe_result(const TttRecord *game);

/** Says that the review was stopped before its end, and how far it came; else it is empty. */
TttText ttt_describe_stop(const TttAdvice *advice);

/** Names a player in a list: "Ada", or "Computer (Hard)". */
TttText ttt_describe_player(const TttPlayer *player);

/** Explains rules to a newcomer, with their opening if they have one. */
TttText ttt_describe_rules(TttRules rules);
