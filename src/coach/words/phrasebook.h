/* What the coach knows of one game: how to speak of its moves, and what its puzzles can be. */
#pragma once

#include "facts.h"
#include "reason.h"

/** How much has been said of a move. */
typedef enum {
    TTT_SAID_NOTHING,
    TTT_SAID_SOME,
    TTT_SAID_ALL, /**< The sentences show who wins, so there is nothing to add. */
} TttSaid;

/** One game's row in the coach's table. Every sentence is true on the board, without a search. */
typedef struct {
    /** Speaks of a move that ends the game. */
    void (*say_ending)(TttReason *reason, const TttMoveFacts *facts);
    /** Speaks of what any other move wins, threatens or blocks, or lets the rival win at once. */
    TttSaid (*say_tactic)(TttReason *reason, const TttMoveFacts *facts);
    /** Speaks of a move that does none of these. */
    void (*say_quiet)(TttReason *reason, const TttMoveFacts *facts);
    /** Points out what a bad move plainly allows, short of a win at once. May be NULL. */
    TttSaid (*say_flaw)(TttReason *reason, const TttMoveFacts *facts);
    /** Returns the longest puzzle that a board may have. NULL is any length. */
    int (*longest_puzzle)(TttRules rules);
    bool threats_persist; /**< A winning cell can be played on the next turn, unless it is taken. */
    bool allows_null_move; /**< A free move never hurts, so it shows what a player threatens. */
    bool loser_moves_last;
} TttCoachGame;
