/* The coach, and the findings that its hints and reviews have in common. */
#pragma once

#include "ttt/coach/proofs.h"
#include "ttt/engine/engine.h"

/** One thread's coach. Coaches that share their proofs never contradict each other. */
typedef struct {
    TttEngine *engine;
    TttProofs *proofs; /**< May be NULL; then nothing is remembered from one call to the next. */
} TttCoach;

/** How a proven win goes, against the engine's best defence. */
typedef struct {
    TttVerdict verdict; /**< For the side to move. There are moves only with a win or a loss. */
    int length;
    int16_t moves[TTT_MAX_VARIATION]; /**< To the end of the game, unless the limits ran out. */
} TttProvenLine;

/** What a search found that a player would do with a move for free. */
typedef struct {
    bool is_known;
    bool wins; /**< It is proven that the move would force a win. */
    int cell;
} TttNullMoveResult;

/** What a quiet move is for. */
typedef struct {
    TttNullMoveResult prevents; /**< The opponent's, had the move not been played. */
    TttNullMoveResult prepares; /**< The player's own, after the move. */
} TttPurpose;

/** How many of the replies to a move are proven to lose. */
typedef struct {
    int16_t losing;
    int16_t replies; /**< 0 unless the move is a proven draw, and every reply has a proof. */
} TttTrap;
