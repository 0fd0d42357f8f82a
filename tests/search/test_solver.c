/* Random winning sets meet the prover's shortcuts in far more combinations than boards do.
 */
#include <stdlib.h>
#include <string.h>

#include "games.h"
#include "mnk/solver/prover.h"

enum { BITS = 11, POSITIONS = 177147, NEVER = 99, ROUNDS = 400 };

/** A search of every move, with no shortcuts. */
typedef struct {
    const TttSolverPosition *pos;
    uint8_t known[2][POSITIONS];
} Plain;

/** Tells whether a player's marks, together with `move`, complete a winning set. */
static bool completes(const TttWinningSets *sets, TttBitboard marks, TttBitboard move) {
    for (int i = 0; i < sets->count; i++) {
        const TttWinningSet *set = &sets->of[i];
        if ((set->need & move) && !(set->need & ~(marks | move)) && !(set->spoil & marks)) {
            return true;
        }
    }
    return false;
}

static int moves_to_win(Plain *plain, TttBitboard attacker, TttBitboard defender,
                        TttSolverSide turn);

/** Returns how many moves the attacker needs, counting from just before a move; or NEVER. */
static int moves_by(Plain *plain, TttBitboard attacker, TttBitboard defender, TttSolverSide turn,
                    TttBitboard move) {
    if (completes(&plain->pos->sets[turn], turn == TTT_ATTACKER ? attacker : defender, move)) {
        return turn == TTT_ATTACKER ? 1 : NEVER;
    }
    if (turn == TTT_DEFENDER) {
        return moves_to_win(plain, attacker, defender | move, TTT_ATTACKER);
    }
    const int rest = moves_to_win(plain, attacker | move, defender, TTT_DEFENDER);
    return rest == NEVER ? NEVER : rest + 1;
}

/** Returns how many moves the attacker needs with best play, or NEVER. */
static int moves_to_win(Plain *plain, TttBitboard attacker, TttBitboard defender,
                        TttSolverSide turn) {
    int key = 0;
    for (int bit = 0; bit < BITS; bit++) {
        key = 3 * key + (int)(attacker >> bit & 1) + 2 * (int)(defender >> bit & 1);
    }
    TttBitboard left = plain->pos->empty & ~attacker & ~defender;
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

/** Makes up to `most` random winning sets. */
static void invent_sets(TttWinningSets *sets, int most, bool can_spoil, TttRandom *random) {
    sets->count = ttt_random_below(random, most + 1);
    for (int i = 0; i < sets->count; i++) {
        TttWinningSet set = {0};
        const int size = ttt_random_below(random, 6) == 0 ? 2 : 3 + ttt_random_below(random, 2);
        while (set.size < size) {
            set.need |= ttt_bits_of(ttt_random_below(random, BITS));
            set.size = __builtin_popcountll(set.need);
        }
        set.spoil = can_spoil ? ttt_bits_of(ttt_random_below(random, BITS)) & ~set.need : 0;
        sets->of[i] = set;
    }
}

/** Checks the prover's answer, its move and its zone, for one limit on the attacker's moves. */
static void check_answer(TttProver *prover, Plain *plain, int most_moves) {
    const TttSolverSide turn = plain->pos->turn;
    TttBudget budget = ttt_budget_start(&(TttLimits){0});
    prover->stack[0] = *plain->pos;
    prover->stack[0].moves_left = most_moves;
    ttt_solver_pos_reduce(prover->stack);
    const TttNodeProof proof = ttt_prover_answer(prover, &budget);
    const int truth = moves_to_win(plain, 0, 0, turn);
    assert_int_equal(proof.answer, truth <= most_moves ? TTT_YES : TTT_NO);
    const TttBitboard move = ttt_bits_of(proof.bit == TTT_NO_BIT ? 0 : proof.bit);
    if (proof.answer == TTT_YES) {
        assert_in_range(proof.moves, truth, most_moves);
        assert_true(turn == TTT_DEFENDER || moves_by(plain, 0, 0, turn, move) <= proof.moves);
        return;
    }
    assert_true(turn == TTT_ATTACKER || moves_by(plain, 0, 0, turn, move) > most_moves);
    if (most_moves == TTT_ANY_LENGTH && !prover->stack[0].can_spoil) {
        assert_int_equal(moves_to_win(plain, plain->pos->empty & ~proof.zone, 0, turn), NEVER);
    }
}

/** Checks random positions, with a table small enough to overflow. */
static void check_positions(int most_defender_sets, bool can_spoil) {
    TttRandom random = {(uint64_t)most_defender_sets};
    TttProver *prover = ttt_prover_create(sizeof *prover + 20000);
    Plain *plain = malloc(sizeof *plain);
    TttSolverPosition pos = {.empty = ttt_bits_of(BITS) - 1};
    plain->pos = &pos;
    for (int round = 0; round < ROUNDS; round++) {
        pos.turn = round % 2 == 0 ? TTT_ATTACKER : TTT_DEFENDER;
        invent_sets(&pos.sets[TTT_ATTACKER], 20, can_spoil, &random);
        invent_sets(&pos.sets[TTT_DEFENDER], most_defender_sets, can_spoil, &random);
        memset(plain->known, 0, sizeof plain->known);
        check_answer(prover, plain, 1 + ttt_random_below(&random, 5));
        check_answer(prover, plain, TTT_ANY_LENGTH);
        check_answer(prover, plain, 1 + ttt_random_below(&random, 5));
    }
    free(plain);
    free(prover);
}

TEST(a_defender_who_only_blocks_is_judged_exactly) {
    check_positions(0, false);
}

TEST(a_defender_with_winning_sets_is_judged_exactly) {
    check_positions(8, false);
}

TEST(winning_sets_that_can_be_spoiled_are_judged_exactly) {
    check_positions(6, true);
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_defender_who_only_blocks_is_judged_exactly),
        cmocka_unit_test(a_defender_with_winning_sets_is_judged_exactly),
        cmocka_unit_test(winning_sets_that_can_be_spoiled_are_judged_exactly),
    };
    return RUN_TESTS(tests);
}
