/* The engine's lines, as the coach shows them: they never say less than is proven. */
#include "oracle.h"

#include "ttt/coach/analysis.h"
#include "ttt/coach/hint.h"

enum { MEMORY = 8 << 20, MOST_ROUNDS = 16 };
static const TttLimits GLANCE = {.nodes = 60};
static const TttLimits SHORT = {.nodes = 30000};
static const TttLimits LONG = {.nodes = 200000};
static const char GAME[] = "H8 I9 I7 J6 H7 J7 H6 H9 J8 K9 J9 I8 K6 G10 F11 H4 G7 I5 K7 G5 E7 F7 K5 "
                           "K4 I10";

/** All that a listener was shown. */
typedef struct {
    int count;
    TttAnalysis of[MOST_ROUNDS];
} Rounds;

/** Keeps a round. */
static void keep_round(void *context, const TttAnalysis *analysis) {
    Rounds *rounds = context;
    assert_true(rounds->count < MOST_ROUNDS);
    rounds->of[rounds->count++] = *analysis;
}

/** Checks that a round's lines are legal, different and in order, and keep the earlier proofs. */
static void check_round(const TttBoard *board, const TttAnalysis *round, TttValue *proven) {
    bool is_listed[TTT_MAX_CELLS] = {false};
    assert_in_range(round->line_count, 1, TTT_ANALYSIS_LINES);
    for (int index = 0; index < round->line_count; index++) {
        const TttJudgement *line = &round->lines[index];
        assert_false(is_listed[line->best]);
        is_listed[line->best] = true;
        assert_true(proven[line->best] == TTT_UNKNOWN || proven[line->best] == line->verdict.value);
        proven[line->best] = line->verdict.value;
        assert_true(index == 0 || ttt_verdict_rank(round->lines[index - 1].verdict) >=
                                      ttt_verdict_rank(line->verdict));
        assert_true(line->variation_length > 0 && line->variation[0] == line->best);
        TttBoard end = *board;
        for (int ply = 0; ply < line->variation_length; ply++) {
            assert_true(ttt_board_play(&end, line->variation[ply]));
        }
    }
}

/** Analyses a position, checks each round, and checks that the last one is what is returned. */
static Rounds analyse(TttCoach coach, const TttBoard *board, const TttLimits *limits) {
    Rounds rounds = {0};
    TttValue proven[TTT_MAX_CELLS] = {TTT_UNKNOWN};
    const TttAnalysis last = ttt_coach_analyze(coach, board, limits, keep_round, &rounds);
    assert_true(rounds.count > 0);
    for (int index = 0; index < rounds.count; index++) {
        check_round(board, &rounds.of[index], proven);
    }
    assert_int_equal(last.line_count, rounds.of[rounds.count - 1].line_count);
    assert_int_equal(last.lines[0].best, rounds.of[rounds.count - 1].lines[0].best);
    return rounds;
}

/** Returns a coach that remembers nothing yet. */
static TttCoach new_coach(void) {
    return (TttCoach){.engine = ttt_engine_create(MEMORY), .proofs = ttt_proofs_create()};
}

/** Frees a coach. */
static void free_coach(TttCoach coach) {
    ttt_engine_destroy(coach.engine);
    ttt_proofs_destroy(coach.proofs);
}

/** Returns a coach that shares only the memory with one that has proven the win in a position. */
static TttCoach coach_who_knows(const TttBoard *board, TttProvenLine *line) {
    TttCoach coach = new_coach();
    *line = ttt_coach_show_win(coach, board, &LONG);
    assert_int_equal(line->verdict.value, TTT_WIN);
    ttt_engine_destroy(coach.engine);
    coach.engine = ttt_engine_create(MEMORY);
    return coach;
}

TEST(a_remembered_win_comes_at_once_and_stays_first) {
    const TttBoard board = board_after(rules_of(15, 15, 5), GAME);
    TttProvenLine win = {0};
    const TttCoach coach = coach_who_knows(&board, &win);
    const TttAnalysis plain = ttt_engine_analyze(coach.engine, &board, NULL, &GLANCE, NULL, NULL);
    assert_int_equal(plain.lines[0].verdict.value, TTT_UNKNOWN);
    const Rounds rounds = analyse(coach, &board, &GLANCE);
    assert_true(rounds.count > 1);
    assert_int_equal(rounds.of[0].nodes, 0);
    assert_int_equal(rounds.of[0].lines[0].variation_length, win.length);
    for (int index = 0; index < rounds.count; index++) {
        assert_int_equal(rounds.of[index].lines[0].best, win.moves[0]);
        assert_int_equal(rounds.of[index].lines[0].verdict.value, TTT_WIN);
    }
    free_coach(coach);
}

TEST(a_lost_position_shows_no_hope) {
    TttBoard board = board_after(game_on(TTT_GAME_MISERE, 4, 4, 3), "A1 B2 D2");
    TttProvenLine win = {0};
    const TttCoach coach = coach_who_knows(&board, &win);
    ttt_board_play(&board, win.moves[0]);
    const TttAnalysis plain = ttt_engine_analyze(coach.engine, &board, NULL, &GLANCE, NULL, NULL);
    assert_int_equal(plain.lines[0].verdict.value, TTT_UNKNOWN);
    const Rounds rounds = analyse(coach, &board, &GLANCE);
    assert_int_equal(rounds.of[0].lines[0].best, win.moves[1]);
    for (int index = 0; index < rounds.count; index++) {
        assert_int_equal(rounds.of[index].lines[0].verdict.value, TTT_LOSS);
    }
    free_coach(coach);
}

TEST(moves_known_to_lose_give_way_to_others) {
    const TttCoach coach = new_coach();
    const TttBoard board = board_after(rules_of(15, 15, 5), "H8 I9");
    const TttAnalysis plain = ttt_engine_analyze(coach.engine, &board, NULL, &SHORT, NULL, NULL);
    // The memory takes these on trust, and no search here is long enough to doubt them.
    const TttProofEntry refuted = {.verdict = ttt_verdict_proven(TTT_WIN, 41), .best = TTT_NO_CELL};
    for (int index = 0; index < plain.line_count; index++) {
        const TttBoard after = ttt_board_after(&board, plain.lines[index].best);
        ttt_proofs_remember(coach.proofs, &after, refuted);
    }
    const Rounds rounds = analyse(coach, &board, &SHORT);
    for (int index = 0; index < rounds.count; index++) {
        assert_int_equal(rounds.of[index].line_count, TTT_ANALYSIS_LINES);
        for (int rank = 0; rank < TTT_ANALYSIS_LINES; rank++) {
            const int cell = rounds.of[index].lines[rank].best;
            assert_int_equal(ttt_proofs_move(coach.proofs, &board, cell).value, TTT_UNKNOWN);
        }
    }
    free_coach(coach);
}

TEST(what_the_analysis_proves_is_remembered) {
    const TttCoach coach = new_coach();
    const TttBoard board = board_after(rules_of(15, 15, 5), GAME);
    const TttAnalysis found = ttt_coach_analyze(coach, &board, &LONG, NULL, NULL);
    assert_int_equal(found.lines[0].verdict.value, TTT_WIN);
    const TttProofEntry entry = ttt_proofs_recall(coach.proofs, &board);
    assert_int_equal(entry.verdict.value, TTT_WIN);
    assert_int_equal(entry.verdict.plies, found.lines[0].verdict.plies);
    assert_int_equal(ttt_proofs_move(coach.proofs, &board, found.lines[0].best).value, TTT_WIN);
    free_coach(coach);
}

TEST(without_proofs_the_lines_are_the_engines) {
    const TttCoach coach = {.engine = ttt_engine_create(MEMORY)};
    const TttBoard board = board_after(rules_of(15, 15, 5), "H8 I9");
    const TttAnalysis plain = ttt_engine_analyze(coach.engine, &board, NULL, &SHORT, NULL, NULL);
    const Rounds rounds = analyse(coach, &board, &SHORT);
    assert_true(rounds.of[0].nodes > 0);
    for (int rank = 0; rank < TTT_ANALYSIS_LINES; rank++) {
        const TttJudgement *line = &rounds.of[rounds.count - 1].lines[rank];
        assert_int_equal(line->best, plain.lines[rank].best);
        assert_int_equal(line->verdict.estimate, plain.lines[rank].verdict.estimate);
    }
    const TttBoard over = board_after(ttt_rules_classic(), "A1 B1 A2 B2 A3");
    assert_int_equal(ttt_coach_analyze(coach, &over, &SHORT, NULL, NULL).line_count, 0);
    free_coach(coach);
}

/** Compares the proofs in some rounds, and those in the memory, with plain minimax. */
static int count_true_proofs(TttProofs *proofs, const TttBoard *board, const Rounds *rounds) {
    const TttCellList moves = ttt_board_legal_moves(board);
    TttValue truth[TTT_MAX_CELLS] = {TTT_UNKNOWN};
    TttValue best = TTT_LOSS;
    for (int index = 0; index < moves.count; index++) {
        const int cell = moves.cells[index];
        const TttValue known = ttt_proofs_move(proofs, board, cell).value;
        truth[cell] = oracle_move_value(board, cell);
        assert_true(known == TTT_UNKNOWN || known == truth[cell]);
        best = truth[cell] < best ? truth[cell] : best;
    }
    const TttValue whole = ttt_proofs_verdict(proofs, board).value;
    assert_true(whole == TTT_UNKNOWN || whole == best);
    int count = 0;
    for (int index = 0; index < rounds->count; index++) {
        const TttAnalysis *round = &rounds->of[index];
        assert_true(round->lines[0].verdict.value != TTT_LOSS || best == TTT_LOSS);
        for (int rank = 0; rank < round->line_count; rank++) {
            const TttValue value = round->lines[rank].verdict.value;
            assert_true(value == TTT_UNKNOWN || value == truth[round->lines[rank].best]);
            count += value != TTT_UNKNOWN;
        }
    }
    return count;
}

TEST(all_that_is_shown_or_remembered_as_proven_is_true) {
    const TttRules games[] = {ttt_rules_classic(), game_on(TTT_GAME_MISERE, 3, 3, 3),
                              game_on(TTT_GAME_GRAVITY, 4, 3, 3)};
    const TttCoach coach = new_coach();
    TttRandom random = {5};
    int proofs = 0;
    for (int turn = 0; turn < 120; turn++) {
        const TttBoard board = random_position(games[turn % 3], 3 + turn % 4, &random);
        const uint64_t budgets[] = {10, 60, 5000, 10};
        for (int index = 0; index < TTT_COUNT(budgets); index++) {
            const Rounds rounds = analyse(coach, &board, &(TttLimits){.nodes = budgets[index]});
            proofs += count_true_proofs(coach.proofs, &board, &rounds);
        }
    }
    assert_true(proofs > 1000);
    free_coach(coach);
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_remembered_win_comes_at_once_and_stays_first),
        cmocka_unit_test(a_lost_position_shows_no_hope),
        cmocka_unit_test(moves_known_to_lose_give_way_to_others),
        cmocka_unit_test(what_the_analysis_proves_is_remembered),
        cmocka_unit_test(without_proofs_the_lines_are_the_engines),
        cmocka_unit_test(all_that_is_shown_or_remembered_as_proven_is_true),
    };
    return RUN_TESTS(tests);
}
