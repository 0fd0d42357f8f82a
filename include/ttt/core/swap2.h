/*
 * Swap2: the opener places X, O, X. The other player takes X, takes O, or adds an O and an X and
 * lets the opener choose. The marks are ordinary moves, and the opener holds X until the choice.
 */
#pragma once

#include "ttt/core/board.h"

enum { TTT_SWAP2_FIRST_MARKS = 3, TTT_SWAP2_ALL_MARKS = 5 };

/** What a player can decide. */
typedef enum {
    TTT_SWAP2_UNDECIDED,
    TTT_SWAP2_TAKE_X,
    TTT_SWAP2_TAKE_O,
    TTT_SWAP2_ADD_TWO
} TttSwap2Choice;

/** The decisions so far. A game starts from a zeroed one. */
typedef struct {
    TttSwap2Choice after_three; /**< The other player's. */
    TttSwap2Choice after_five;  /**< The opener's, only after TTT_SWAP2_ADD_TWO. */
} TttSwap2;

/** One character a decision: "X" or "O" for the side taken, and "+" for two more marks. */
typedef struct {
    char text[sizeof "+X"];
} TttSwap2Text;

/** What has to be done now. */
typedef enum {
    TTT_SWAP2_OVER, /**< Ordinary play; always so with a free opening. */
    TTT_SWAP2_PLACE_THREE,
    TTT_SWAP2_CHOOSE_OR_ADD,
    TTT_SWAP2_PLACE_TWO,
    TTT_SWAP2_CHOOSE,
} TttSwap2Step;

/** Returns the step that a game has reached. */
TttSwap2Step ttt_swap2_step(const TttBoard *board, TttSwap2 decisions);

/** Returns the mark whose present holder has to place or choose; afterwards, the side to move. */
TttMark ttt_swap2_actor(const TttBoard *board, TttSwap2 decisions);

/** Returns the mark held, after all the `decisions`, by whoever made the move from a board. */
TttMark ttt_swap2_maker(const TttBoard *before, TttSwap2 decisions);

/** Returns the choice that is made with this many marks on the board, or TTT_SWAP2_UNDECIDED. */
TttSwap2Choice ttt_swap2_choice_at(TttSwap2 decisions, int move_count);

/** Tells whether a board's next move is one of the marks that are offered to the other player. */
bool ttt_swap2_is_offer(const TttBoard *board, TttSwap2 decisions);

/** Tells whether an offer is complete with this many marks on the board. */
bool ttt_swap2_ends_offer(int move_count);

/** Makes a decision. Returns false, and changes nothing, if it is not open at this step. */
bool ttt_swap2_decide(const TttBoard *board, TttSwap2 *decisions, TttSwap2Choice choice);

/** Tells whether the decisions have given X to the player who did not open. */
bool ttt_swap2_is_swapped(TttSwap2 decisions);

/** Writes the decisions so far, for the database and for SGF. */
TttSwap2Text ttt_swap2_format(TttSwap2 decisions);

/** Reads decisions, as far as the game on `board` has come to them. */
TttSwap2 ttt_swap2_parse(const char *text, const TttBoard *board);
