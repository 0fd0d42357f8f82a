/* What the coach knows of one game: how to speak of its moves, and what its puzzles can be. */
#pragma once

#include "../../motifs/motif.h"
#include "ttt/coach/puzzle.h"

/** A small board, either way round, and its longest win, which tools/coach/lengths.c confirms. */
typedef struct {
    int width;
    int height;
    int line;
    bool exact; /**< The row holds only under the exact rule. */
    int longest;
} TttSmallBoard;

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
    /** For a review: finds how a move loses at once, but for a missed block. May be NULL. */
    TttMotif (*find_gift)(const TttContrast *contrast);
    /** Finds the pattern with which a move attacks, given that the rival cannot win at once. */
    TttMotif (*find_attack)(const TttMoveFacts *facts);
    /** Finds what the sequel of a move that is proven to win comes to. May be NULL. */
    TttMotif (*find_plan)(const TttMoveFacts *facts);
    /** Finds what any other move does. There is always something, if only TTT_TOPIC_QUIET. */
    TttMotif (*find_merit)(const TttMoveFacts *facts);
    /** Finds what a move does wrong, apart from the attacks that it allows and misses. */
    TttMotif (*find_flaw)(const TttContrast *contrast);
    /** Finds how the better move avoids a fault, where its merit would not say. May be NULL. */
    TttMotif (*find_remedy)(const TttContrast *contrast, TttTopic fault);
    /** Returns the longest puzzle that a board may have. NULL is any length. */
    int (*longest_puzzle)(TttRules rules);
    const TttSmallBoard *small_boards; /**< The boards on which puzzles are shorter still. */
    int small_board_count;
    int review_nodes_per_ms; /**< A quarter of what its engine searches on a desktop. */
    bool threats_persist; /**< A winning cell can be played on the next turn, unless it is taken. */
    bool allows_null_move; /**< A free move never hurts, so it shows what a player threatens. */
    bool loser_moves_last;
} TttCoachGame;

extern const TttCoachGame TTT_COACH_CLASSIC;
extern const TttCoachGame TTT_COACH_VANISHING;
extern const TttCoachGame TTT_COACH_ULTIMATE;
extern const TttCoachGame TTT_COACH_GRAVITY;
extern const TttCoachGame TTT_COACH_MISERE;
extern const TttCoachGame TTT_COACH_RENJU;
