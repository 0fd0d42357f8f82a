/* Random sets of goals meet the prover's shortcuts in far more combinations than boards do. */
#include <stdlib.h>
#include <string.h>

#include "games.h"
#include "mnk/solver/prover.h"

enum { SPOTS = 11, POSITIONS = 177147, NEVER = 99, ROUNDS = 400 };

/** A search of every move, with no shortcuts. */
typedef struct {
    const TttDuel *duel;
    uint8_t known[2][POSITIONS];
} Plain;

/** Tells whether the marks that a player has, once they have played `move`, complete a goal. */
static bool completes(const TttGoals *goals, TttCells marks, TttCells move) {
    for (int i = 0; i < goals->count; i++) {
        const TttGoal *goal = &goals->of[i];
        if ((goal->need & move) && !(goal->need & ~(marks | move)) && !(goal->spoil & marks)) {
            return true;
        }
    }
    return false;
}

static int moves_to_win(Plain *plain, TttCells attacker, TttCells defender, TttRole turn);

/** Returns how many moves the attacker needs, counting from just before a move; or NEVER. */
static int moves_by(Plain *plain, TttCells attacker, TttCells defender, TttRole turn,
                    TttCells move) {
    if (completes(&plain->duel->goals[turn], turn == TTT_ATTACKER ? attacker : defender, move)) {
        return turn == TTT_ATTACKER ? 1 : NEVER;
    }
    if (turn == TTT_DEFENDER) {
        return moves_to_win(plain, attacker, defender | move, TTT_ATTACKER);
    }
    const int rest = moves_to_win(plain, attacker | move, defender, TTT_DEFENDER);
    return rest == NEVER ? NEVER : rest + 1;
}

/** Returns how many moves the attacker needs with best play, or NEVER. */
static int moves_to_win(Plain *plain, TttCells attacker, TttCells defender, TttRole turn) {
    int key = 0;
    for (int spot = 0; spot < SPOTS; spot++) {
        key = 3 * key + (int)(attacker >> spot & 1) + 2 * (int)(defender >> spot & 1);
    }
    TttCells left = plain->duel->empty & ~attacker & ~defender;
    if (plain->known[turn][key] != 0 || left == 0) {
        return left == 0 ? NEVER : plain->known[turn][key];
    }
    int best = turn == TTT_ATTACKER ? NEVER : 0;
    for (; left != 0 && best != (turn == TTT_ATTACKER ? 1 : NEVER); left &= left - 1) {
        const int moves = moves_by(plain, attacker, defender, turn, left & -left);
        best = (moves < best) == (turn == TTT_ATTACKER) ? moves : best;
    }
    plain->known[turn][key] = (uint8_t)best;
    return best;
}

/** Makes up to `most` random goals. */
static void invent_goals(TttGoals *goals, int most, bool can_spoil, TttRandom *random) {
    goals->count = ttt_random_below(random, most + 1);
    for (int i = 0; i < goals->count; i++) {
        TttGoal goal = {0};
        const int size = ttt_random_below(random, 6) == 0 ? 2 : 3 + ttt_random_below(random, 2);
        while (goal.size < size) {
            goal.need |= ttt_cells_of(ttt_random_below(random, SPOTS));
            goal.size = __builtin_popcountll(goal.need);
        }
        goal.spoil = can_spoil ? ttt_cells_of(ttt_random_below(random, SPOTS)) & ~goal.need : 0;
        goals->of[i] = goal;
    }
}

/** Checks the prover's answer, its move and its zone, for one limit on the attacker's moves. */
static void check_answer(TttProver *prover, Plain *plain, int most_moves) {
    const TttRole turn = plain->duel->turn;
    TttBudget budget = ttt_budget_start(&(TttLimits){0});
    prover->stack[0] = *plain->duel;
    prover->stack[0].moves_left = most_moves;
    ttt_duel_tidy(prover->stack);
    const TttOutcome outcome = ttt_prover_answer(prover, &budget);
    const int truth = moves_to_win(plain, 0, 0, turn);
    assert_int_equal(outcome.answer, truth <= most_moves ? TTT_YES : TTT_NO);
    const TttCells move = ttt_cells_of(outcome.spot == TTT_NO_SPOT ? 0 : outcome.spot);
    if (outcome.answer == TTT_YES) {
        assert_in_range(outcome.moves, truth, most_moves);
        assert_true(turn == TTT_DEFENDER || moves_by(plain, 0, 0, turn, move) <= outcome.moves);
        return;
    }
    assert_true(turn == TTT_ATTACKER || moves_by(plain, 0, 0, turn, move) > most_moves);
    if (most_moves == TTT_ANY_LENGTH && !prover->stack[0].can_spoil) {
        assert_int_equal(moves_to_win(plain, plain->duel->empty & ~outcome.zone, 0, turn), NEVER);
    }
}

/** Checks random duels, with a table small enough to overflow. */
static void check_duels(int most_defender_goals, bool can_spoil) {
    TttRandom random = {(uint64_t)most_defender_goals};
    TttProver *prover = ttt_prover_create(sizeof *prover + 20000);
    Plain *plain = malloc(sizeof *plain);
    TttDuel duel = {.empty = ttt_cells_of(SPOTS) - 1};
    plain->duel = &duel;
    for (int round = 0; round < ROUNDS; round++) {
        duel.turn = round % 2 == 0 ? TTT_ATTACKER : TTT_DEFENDER;
        invent_goals(&duel.goals[TTT_ATTACKER], 20, can_spoil, &random);
        invent_goals(&duel.goals[TTT_DEFENDER], most_defender_goals, can_spoil, &random);
        memset(plain->known, 0, sizeof plain->known);
        check_answer(prover, plain, 1 + ttt_random_below(&random, 5));
        check_answer(prover, plain, TTT_ANY_LENGTH);
        check_answer(prover, plain, 1 + ttt_random_below(&random, 5));
    }
    free(plain);
    ttt_prover_destroy(prover);
}

TEST(a_defender_who_only_blocks_is_judged_exactly) {
    check_duels(0, false);
}

TEST(a_defender_with_goals_is_judged_exactly) {
    check_duels(8, false);
}

TEST(goals_that_can_be_spoiled_are_judged_exactly) {
    check_duels(6, true);
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_defender_who_only_blocks_is_judged_exactly),
        cmocka_unit_test(a_defender_with_goals_is_judged_exactly),
        cmocka_unit_test(goals_that_can_be_spoiled_are_judged_exactly),
    };
    return RUN_TESTS(tests);
}
