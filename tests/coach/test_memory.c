/* The memory of proofs: hints, values, reviews and retries that share it agree. */
#include "claims.h"

#include <stdlib.h>

#include "search.h"
#include "ttt/coach/review.h"
#include "ttt/coach/values.h"
#include "ttt/core/system.h"
#include "ttt/core/thread.h"

enum { MEMORY = 8 << 20 };
static const TttLimits GLANCE = {.nodes = 20};
static const TttLimits LONG = {.nodes = 20000};
static const char GAME[] = "H8 I9 I7 J6 H7 J7 H6 H9 J8 K9 J9 I8 K6 G10 F11 H4 G7 I5 K7 G5 E7 F7 K5 "
                           "K4 I10 I4 J4 I3 I2 J2 F6 K1";

/** Returns a coach with an engine of its own. */
static TttCoach coach_with(TttProofs *proofs) {
    return (TttCoach){.engine = ttt_engine_create(MEMORY), .proofs = proofs};
}

/** Checks that a retry, a hint and the values, however hasty, agree with a reviewed move. */
static void check_agreement(TttCoach coach, const TttBoard *game, const TttReviewedMove *move) {
    const TttReviewedMove retried = ttt_coach_review_last_move(coach, game, &GLANCE);
    assert_int_equal(retried.grade, move->grade);
    const int played = ttt_board_last_move(game);
    TttBoard board = *game;
    ttt_board_undo(&board);
    TttHint hint = {0};
    ttt_coach_hint(coach, &board, &GLANCE, ADA_AND_BO, NULL, &hint);
    assert_true(hint.cell != played || !ttt_grade_is_mistake(move->grade));
    if (move->before.value != TTT_UNKNOWN && !move->is_better_unproven) {
        assert_int_equal(hint.judgement.verdict.value, move->before.value);
        assert_true(hint.judgement.verdict.plies <= move->before.plies);
    }
    TttMoveValues values = {0};
    ttt_coach_values(coach, &board, &GLANCE, &values, NULL, NULL, NULL);
    assert_true(move->after.value == TTT_UNKNOWN || values.of[played].value == move->after.value);
    for (int cell = 0; cell < TTT_MAX_CELLS && move->after.value == TTT_WIN; cell++) {
        assert_false(values.is_rated[cell] && values.of[cell].value == TTT_UNKNOWN);
    }
}

TEST(nothing_contradicts_a_review) {
    TttProofs *proofs = ttt_proofs_create();
    const TttCoach helper = coach_with(proofs);
    TttBoard game = board_after(rules_of(15, 15, 5), GAME);
    TttReview review = {0};
    ttt_coach_review(&game, (TttSwap2){0}, &(TttLimits){.nodes = 4000}, &review, NULL, NULL);
    ttt_review_remember(&review, proofs);
    assert_true(review.turning_point >= 0);
    assert_int_equal(review.moves[27].before.value, TTT_WIN);
    while (game.move_count > 0) {
        check_agreement(helper, &game, &review.moves[game.move_count - 1]);
        ttt_board_undo(&game);
    }
    ttt_engine_destroy(helper.engine);
    ttt_proofs_destroy(proofs);
}

/** Fails the test unless a line wins the game for `winner`, in no more plies than it claims. */
static void assert_line_wins(TttBoard board, const TttProvenLine *line, TttMark winner) {
    assert_in_range(line->length, 1, line->verdict.plies);
    for (int index = 0; index < line->length; index++) {
        assert_true(ttt_board_play(&board, line->moves[index]));
    }
    assert_int_equal(ttt_board_winner(&board), winner);
}

TEST(a_proven_win_is_shown_and_answers_every_defence_in_time) {
    const TttCoach coach = coach_with(ttt_proofs_create());
    TttBoard board = board_after(rules_of(15, 15, 5), GAME);
    ttt_board_rewind(&board, 25);
    const TttProvenLine line = ttt_coach_show_win(coach, &board, &LONG);
    assert_line_wins(board, &line, TTT_O);
    ttt_board_play(&board, line.moves[0]);
    const TttCellList defences = ttt_board_legal_moves(&board);
    for (int index = 0; index < defences.count; index++) {
        const TttBoard tried = oracle_with(&board, defences.cells[index], TTT_X);
        const TttProvenLine answer = ttt_coach_show_win(coach, &tried, &LONG);
        assert_true(answer.verdict.plies <= line.verdict.plies - 2);
        assert_line_wins(tried, &answer, TTT_O);
    }
    ttt_engine_destroy(coach.engine);
    ttt_proofs_destroy(coach.proofs);
}

TEST(a_move_known_to_lose_never_gets_the_proof_of_another) {
    const TttRules rules = game_on(TTT_GAME_MISERE, 3, 3, 3);
    TttRandom random = {2};
    int corrected = 0;
    for (int round = 0; round < 60; round++) {
        const TttCoach coach = coach_with(ttt_proofs_create());
        const TttBoard board = random_position(rules, round % 5, &random);
        // With its budget spent, a search's first choice is a guess, which it then thinks over.
        TttCoachSearch search =
            ttt_coach_start_search((TttCoach){.engine = coach.engine}, &LONG, 100);
        ttt_budget_charge(&search.budget, LONG.nodes);
        const int guess = ttt_coach_judge(&search, &board, 100).best;
        const TttBoard after = oracle_with(&board, guess, board.turn);
        if (after.status == TTT_PLAYING && oracle_move_value(&board, guess) == TTT_LOSS) {
            ttt_coach_show_win(coach, &after, &LONG);
            search.coach = coach;
            const TttJudgement found = ttt_coach_judge(&search, &board, 100);
            assert_int_equal(found.verdict.value, oracle_move_value(&board, found.best));
            corrected += found.best != guess;
        }
        ttt_engine_destroy(coach.engine);
        ttt_proofs_destroy(coach.proofs);
    }
    assert_true(corrected > 0);
}

/** Asks for the values of some hundred positions, so that the shared table has to grow. */
static void fill(void *proofs) {
    const TttCoach coach = coach_with(proofs);
    TttRandom random = {1};
    for (int round = 0; round < 300; round++) {
        const TttBoard board = random_position(ttt_rules_classic(), round % 7, &random);
        TttMoveValues values = {0};
        ttt_coach_values(coach, &board, &LONG, &values, NULL, NULL, NULL);
    }
    ttt_engine_destroy(coach.engine);
}

TEST(threads_share_one_memory) {
    TttProofs *proofs = ttt_proofs_create();
    TttThread *other = ttt_thread_start(fill, proofs, TTT_SEARCH_STACK_SIZE);
    assert_non_null(other);
    fill(proofs);
    ttt_thread_join(other);
    TttRandom random = {1};
    for (int round = 0; round < 300; round++) {
        const TttBoard board = random_position(ttt_rules_classic(), round % 7, &random);
        assert_int_equal(ttt_proofs_verdict(proofs, &board).value == TTT_WIN,
                         oracle_wins_within(&board, board.turn, 9) == TTT_YES);
        assert_int_not_equal(ttt_proofs_verdict(proofs, &board).value, TTT_UNKNOWN);
    }
    ttt_proofs_destroy(proofs);
}

TEST(the_empty_board_shows_why_corner_and_centre_differ) {
    const TttCoach coach = coach_with(NULL);
    const TttBoard board = board_after(ttt_rules_classic(), "");
    TttMoveValues values = {0};
    TttTraps traps = {0};
    ttt_coach_values(coach, &board, &LONG, &values, &traps, NULL, NULL);
    assert_string_equal(ttt_trap_label(traps.of[0]).text, "7 of 8 replies lose");
    assert_string_equal(ttt_trap_label(traps.of[4]).text, "4 of 8 replies lose");
    for (int cell = 0; cell < 9; cell++) {
        const TttReason reason = ttt_values_explain(&board, cell, &values, &traps, ADA_AND_BO);
        assert_contains(reason.sentence.text, "It sets a trap");
        assert_reason_is_true(&board, cell, &reason);
    }
    ttt_engine_destroy(coach.engine);
}

/** Carries one memory's export into another. Returns its size. */
static size_t carry(TttProofs *from, TttProofs *into, void (*export)(TttProofs *, FILE *)) {
    TttMemoryStream stream = {0};
    assert_true(ttt_memory_stream_open(&stream));
    export(from, stream.file);
    assert_true(ttt_memory_stream_close(&stream));
    ttt_proofs_import(into, stream.bytes, stream.size);
    free(stream.bytes);
    return stream.size;
}

TEST(memories_that_share_nothing_pass_their_proofs_on) {
    TttProofs *page = ttt_proofs_create();
    TttProofs *worker = ttt_proofs_create();
    const TttBoard board = board_after(ttt_rules_classic(), "B2 B1");
    ttt_proofs_remember(page, &board, (TttProofEntry){ttt_verdict_proven(TTT_WIN, 7), .best = 0});
    carry(page, worker, ttt_proofs_export);
    assert_int_equal(ttt_proofs_verdict(worker, &board).plies, 7);
    assert_int_equal(carry(worker, page, ttt_proofs_export_news), 0);
    ttt_proofs_remember(worker, &board, (TttProofEntry){ttt_verdict_proven(TTT_WIN, 5), .best = 2});
    carry(page, worker, ttt_proofs_export);
    carry(worker, page, ttt_proofs_export_news);
    assert_int_equal(ttt_proofs_recall(page, &board).best, 2);
    assert_int_equal(ttt_proofs_verdict(page, &board).plies, 5);
    ttt_proofs_destroy(page);
    ttt_proofs_destroy(worker);
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_contradicts_a_review),
        cmocka_unit_test(a_proven_win_is_shown_and_answers_every_defence_in_time),
        cmocka_unit_test(a_move_known_to_lose_never_gets_the_proof_of_another),
        cmocka_unit_test(memories_that_share_nothing_pass_their_proofs_on),
        cmocka_unit_test(threads_share_one_memory),
        cmocka_unit_test(the_empty_board_shows_why_corner_and_centre_differ),
    };
    return RUN_TESTS(tests);
}
