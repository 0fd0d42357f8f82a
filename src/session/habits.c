/* Counts a person's slips in reviews, and keeps the newest positions of each kind. */
#include "habits.h"

#include <string.h>

#include "ttt/coach/lesson.h"

/** A fall of 30 points in the chances, which is beyond the noise of a quick review. */
enum { CLEAR_FALL = TTT_CERTAIN * 3 / 5 };

/** Tells whether a fault rests on a proof, on what the board shows, or on a clear fall. */
static bool is_certain(const TttReviewedMove *move) {
    return ttt_grade_is_proven(move) || move->after.value == TTT_LOSS ||
           move->topics.slip == TTT_SLIP_MISSED_WIN ||
           move->before.estimate - move->after.estimate >= CLEAR_FALL;
}

/** Returns the kind of a move's slip, if it has one that counts. */
static TttSlip slip_at(const TttReview *review, int index, bool is_quick) {
    if (index < 0 || !review->is_judged[index]) {
        return TTT_NO_SLIP;
    }
    const TttReviewedMove *move = &review->moves[index];
    const bool counts = ttt_lesson_is_in_sight(move) && (!is_quick || is_certain(move));
    return counts ? move->topics.slip : TTT_NO_SLIP;
}

/** Tells whether a slip only goes on from its maker's last move, which missed the same cell. */
static bool is_repeat(const TttReview *review, int index, bool is_quick) {
    const int last = index - TTT_PLAYER_COUNT;
    return slip_at(review, last, is_quick) == review->moves[index].topics.slip &&
           review->moves[last].better == review->moves[index].better;
}

/** Adds a place to a list, unless that is full or has its position. */
static void add_place(TttSlipPlaces *places, const TttSlipPlace *place) {
    bool is_wanted = places->count < TTT_MOST_POSITIONS;
    for (int index = 0; is_wanted && index < places->count; index++) {
        const TttSlipPlace *known = &places->of[index];
        is_wanted = known->hash != place->hash ||
                    !ttt_rules_equal(known->game->board.rules, place->game->board.rules);
    }
    if (is_wanted) {
        places->of[places->count++] = *place;
    }
}

void ttt_habits_add(TttHabits *habits, const char *name, const TttRecord *game,
                    const TttReview *review, bool is_quick) {
    for (int index = game->board.move_count - 1; index >= 0; index--) {
        const TttSlip slip = slip_at(review, index, is_quick);
        if (slip == TTT_NO_SLIP || is_repeat(review, index, is_quick)) {
            continue;
        }
        const TttPlayer *maker = &game->players[ttt_review_maker(review, index)];
        if (!ttt_player_has_level(maker) && ttt_name_is_same(maker->name.text, name)) {
            TttBoard before = game->board;
            ttt_board_rewind(&before, index);
            habits->counts[slip]++;
            add_place(&habits->newest[slip],
                      &(TttSlipPlace){game, index, ttt_board_hash(&before), review->moves[index]});
        }
    }
}

/** Returns the kind with the highest count, and of two the plainer. TTT_NO_SLIP has none. */
static TttSlip commonest_of(const int *counts) {
    TttSlip commonest = TTT_NO_SLIP;
    for (TttSlip slip = TTT_NO_SLIP; slip < TTT_SLIP_COUNT; slip++) {
        commonest = counts[slip] > counts[commonest] ? slip : commonest;
    }
    return commonest;
}

TttSlip ttt_habits_commonest(const TttHabits *habits) {
    return commonest_of(habits->counts);
}

void ttt_habits_choose(const TttHabits *habits, TttPositions *positions) {
    int left[TTT_SLIP_COUNT] = {0};
    TttSlipPlaces chosen = {0};
    memcpy(left, habits->counts, sizeof left);
    for (TttSlip slip = commonest_of(left); slip != TTT_NO_SLIP; slip = commonest_of(left)) {
        left[slip] = 0;
        for (int index = 0; index < habits->newest[slip].count; index++) {
            add_place(&chosen, &habits->newest[slip].of[index]);
        }
    }
    positions->count = chosen.count;
    for (int index = 0; index < chosen.count; index++) {
        const TttSlipPlace *place = &chosen.of[index];
        positions->of[index] = ttt_fault_of(place->game, place->index, &place->move);
    }
}
