/* What a review's sentences about proofs and chances claim. A proof must be one that the review
 * holds, and is checked as far as plain minimax reaches. */
#include <stdlib.h>

#include "remark.h"

/** An opening is level while X's chances lie no further than this from a half. */
enum { LEVEL_POINTS = 13, HALF = 50 };

/** Tells whether minimax denies that a player wins from a board. */
static bool is_no_win(const Remark *remark, const TttBoard *board, TttMark mark) {
    return !remark->reading->is_made_up && oracle_wins_within(board, mark, TTT_MAX_CELLS) == TTT_NO;
}

bool forces_win(const Remark *remark) {
    return remark->is_won && !is_no_win(remark, &remark->after, remark->me);
}

/** The move has won the game. */
static bool wins_at_once(const Remark *remark) {
    return ttt_board_winner(&remark->after) == remark->me;
}

/** The move wins, now or later. */
static bool wins(const Remark *remark) {
    return wins_at_once(remark) || forces_win(remark);
}

/** The move has lost the game. */
static bool loses_at_once(const Remark *remark) {
    return ttt_board_winner(&remark->after) == remark->he;
}

/** The game has ended in a tie. */
static bool ties(const Remark *remark) {
    return remark->after.status == TTT_TIE;
}

/** The other player wins next, and would have won after any move. */
static bool is_too_late(const Remark *remark) {
    return oracle_threat_count(&remark->after, remark->he) > 0 &&
           !is_no_win(remark, remark->before, remark->he);
}

/** The move played is proven to lose. */
static bool loses(const Remark *remark) {
    return remark->reading->move->after.value == TTT_LOSS &&
           !is_no_win(remark, &remark->after, remark->he);
}

/** The mover was proven to have a win, and the move played is not proven to keep it. */
static bool lets_win_go(const Remark *remark) {
    return remark->reading->move->before.value == TTT_WIN && !remark->is_won &&
           !is_no_win(remark, remark->before, remark->me);
}

/** Minimax finds no winner after the move. */
static bool can_be_tie(const Remark *remark) {
    const TttValue value =
        remark->reading->is_made_up ? TTT_UNKNOWN : oracle_move_value(remark->before, remark->move);
    return value == TTT_DRAW || value == TTT_UNKNOWN;
}

/** The move played is proven to tie. */
static bool holds(const Remark *remark) {
    return remark->reading->move->after.value == TTT_DRAW && can_be_tie(remark);
}

/** The better move is proven to tie. */
static bool would_tie(const Remark *remark) {
    const TttReviewedMove *move = remark->reading->move;
    return move->before.value == TTT_DRAW && !move->is_better_unproven && can_be_tie(remark);
}

/** Nothing is proven of the move played, and the review knows no better one. */
static bool seems_to_hold(const Remark *remark) {
    return remark->reading->move->after.value == TTT_UNKNOWN && remark->other == TTT_NO_CELL;
}

/** The review rates the position no lower than the move played, and this move loses no sooner. */
static bool looks_better(const Remark *remark) {
    const TttReviewedMove *move = remark->reading->move;
    return move->before.estimate >= move->after.estimate &&
           (remark->reading->is_made_up ||
            (!loses_at_once(remark) && oracle_threat_count(&remark->after, remark->he) == 0));
}

/** The other player's quick win after the move played takes longer after this one. */
static bool resists_longer(const Remark *remark) {
    enum { MOST_PLIES = 3 };
    const TttBoard *played = remark->reading->game;
    int plies = 0;
    while (plies < MOST_PLIES && oracle_wins_within(played, remark->he, plies) != TTT_YES) {
        plies++;
    }
    return remark->reading->move->after.value == TTT_LOSS &&
           (remark->reading->is_made_up ||
            oracle_wins_within(&remark->after, remark->he, plies) != TTT_YES);
}

/** Tells whether a number is the percentage that an estimate stands for, give or take rounding. */
static bool is_chance(int number, int estimate) {
    return abs(number * 2 * TTT_CERTAIN - (TTT_CERTAIN + estimate) * TTT_PERCENT) <=
           2 * TTT_CERTAIN;
}

/** The chances fall, and the numbers are those before and after. */
static bool lowers_chances(const Remark *remark) {
    const TttReviewedMove *move = remark->reading->move;
    const int *numbers = remark->blanks.numbers;
    return move->before.estimate > move->after.estimate &&
           (remark->blanks.number_count == 0 ||
            (numbers[0] > numbers[1] && is_chance(numbers[0], move->before.estimate) &&
             is_chance(numbers[1], move->after.estimate)));
}

/** The move is one of those that open Swap2. */
static bool is_offer(const Remark *remark) {
    return remark->after.rules.opening == TTT_OPENING_SWAP2 &&
           remark->after.move_count <= TTT_SWAP2_ALL_MARKS;
}

/** Tells whether the move completes an offer, and any numbers are X's chances and O's. */
static bool ends_offer(const Remark *remark) {
    const int for_x = remark->reading->move->after.estimate;
    const Blanks *blanks = &remark->blanks;
    return is_offer(remark) && remark->after.move_count >= TTT_SWAP2_FIRST_MARKS &&
           remark->me == TTT_X &&
           (blanks->number_count < 1 || is_chance(blanks->numbers[0], for_x)) &&
           (blanks->number_count < 2 || blanks->numbers[0] + blanks->numbers[1] == TTT_PERCENT);
}

/** Returns how many points the chances after the move lie from a half. */
static int tilt(const Remark *remark) {
    return abs(remark->reading->move->after.estimate) * HALF / TTT_CERTAIN;
}

/** The offer is level. */
static bool is_level(const Remark *remark) {
    return ends_offer(remark) && tilt(remark) < LEVEL_POINTS;
}

/** The offer is not. */
static bool is_lopsided(const Remark *remark) {
    return ends_offer(remark) && tilt(remark) >= LEVEL_POINTS - 1;
}

/** Nothing is proven of the move, which looks ahead, and the position before it is proven won. */
static bool is_unproven_beside_win(const Remark *remark) {
    const TttReviewedMove *move = remark->reading->move;
    return move->before.value == TTT_WIN && move->after.value == TTT_UNKNOWN &&
           move->after.estimate > 0;
}

const Wording VERDICT_WORDINGS[] = {
    {TTT_TOPIC_HELPLESS, ITSELF, "Too late.", .holds = is_too_late},
    {TTT_TOPIC_TIES, ITSELF, "A tie.", .holds = ties},
    {TTT_TOPIC_LOSES, ITSELF, "Loses.", .holds = loses_at_once},
    {TTT_TOPIC_MISSES_WIN, COULD_HAVE, "Misses a win.",
     "ME could have won at once, but played MOVE.", .holds = wins_at_once},
    {TTT_TOPIC_ALLOWS_WIN, FLAW, "Allows a win.", "MOVE lets HE force a win.", .holds = loses},
    {TTT_TOPIC_MISSES_LONG_WIN, FLAW, "Misses a win.",
     "ME could have forced a win, but played MOVE.", .holds = lets_win_go},
    {TTT_TOPIC_LOWERS_CHANCES, FLAW, "Looks weaker.",
     "MOVE seems to lower ME's chances from NUMBER% to NUMBER%.", .holds = lowers_chances},
    {TTT_TOPIC_OFFERS, ITSELF, "Opening mark.", .holds = is_offer},
    {TTT_TOPIC_OFFERS_LEVEL, ITSELF, "About level.",
     "MOVE seems to leave the opening level, with NUMBER% for X.", .holds = is_level},
    {TTT_TOPIC_OFFERS_LOPSIDED, ITSELF, "Looks lopsided.",
     "MOVE seems to leave NUMBER% for X and NUMBER% for O, and the other player picks a side.",
     .holds = is_lopsided},
    {TTT_NO_TOPIC, INSTEAD, .pattern = "CELL would win.", wins},
    {TTT_NO_TOPIC, INSTEAD, .pattern = "CELL would hold.", would_tie},
    {TTT_NO_TOPIC, INSTEAD, .pattern = "CELL looks better.", looks_better},
    {TTT_NO_TOPIC, INSTEAD, .pattern = "CELL resists longer.", resists_longer},
    {TTT_NO_TOPIC, INSTEAD, .pattern = "CELL looks fairer.", is_lopsided},
    {TTT_NO_TOPIC, VERDICT, .pattern = "Yes, MOVE wins!", wins},
    {TTT_NO_TOPIC, VERDICT, .pattern = "Yes, MOVE holds!", holds},
    {TTT_NO_TOPIC, VERDICT, .pattern = "MOVE seems to hold.", seems_to_hold},
    {TTT_NO_TOPIC, VERDICT, .pattern = "MOVE cannot save the game.", loses},
    {TTT_NO_TOPIC, VERDICT,
     .pattern = "MOVE may be good too, but only another move is proven to win.",
     is_unproven_beside_win},
    {0},
};
