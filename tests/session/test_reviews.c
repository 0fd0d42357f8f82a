/* One story: a review is stored with its game, never changes, and is what the study says too. */
#include <stdlib.h>

#include "desk.h"
#include "ttt/coach/findings.h"
#include "ttt/store/reviews.h"

/** Five in a row, in which O leaves an open three alone. */
#define OPEN_THREE "H8 A1 I8 A15 J8 O1"

/** Puts the latest stored game on a session's board. */
static void open_latest(TttSession *session, TttStore *store) {
    TttRecord record = {0};
    assert_int_equal(ttt_store_list_games(store, TTT_ALL_GAMES, "", 0, &record, 1), 1);
    ttt_session_load(session, &record, NULL);
}

/** Asks for the review. Returns whether it is there at once, and nothing is searched. */
static bool opens_at_once(TttSession *session) {
    assert_true(order(session, TTT_DO_REVIEW));
    return now(session).advice.review_progress == TTT_READY && !now(session).is_busy;
}

/** Fails the test unless the session's review has these findings. */
static void assert_findings(const TttSession *session, const char *expected) {
    char *findings = ttt_findings_format(now(session).advice.review);
    assert_string_equal(findings, expected);
    free(findings);
}

TEST(a_review_reopens_at_once_after_a_restart_and_in_a_second_copy) {
    Desk desk = open_desk();
    start(desk.session, rules_of(15, 15, 5), ADA_BO);
    enter(desk.session, OPEN_THREE);
    assert_false(opens_at_once(desk.session));
    char *findings = ttt_findings_format(await_review(desk.session));
    reopen_desk(&desk);
    open_latest(desk.session, desk.store);
    assert_true(opens_at_once(desk.session));
    assert_findings(desk.session, findings);
    TttStore *store = ttt_store_open(ttt_text("%s/games.db", desk.folder.text).text);
    TttSession *copy = ttt_session_create(&(TttSessionConfig){.store = store, .limits.nodes = 100});
    open_latest(copy, store);
    assert_true(opens_at_once(copy));
    assert_findings(copy, findings);
    ttt_session_destroy(copy);
    copy = ttt_session_create(&(TttSessionConfig){.store = store, .limits.nodes = 1000000});
    open_latest(copy, store);
    assert_false(opens_at_once(copy));
    ttt_session_destroy(copy);
    ttt_store_close(store);
    free(findings);
    close_desk(&desk);
}

TEST(a_stored_review_is_only_of_its_own_course) {
    Desk desk = open_desk();
    enter(desk.session, X_WINS);
    await_review(desk.session);
    assert_true(order(desk.session, TTT_DO_UNDO));
    assert_false(opens_at_once(desk.session));
    assert_true(order(desk.session, TTT_DO_REDO));
    assert_true(opens_at_once(desk.session));
    assert_true(order(desk.session, TTT_DO_UNDO));
    enter(desk.session, "B1");
    assert_false(opens_at_once(desk.session));
    close_desk(&desk);
}

TEST(a_stopped_review_is_not_stored_and_a_damaged_one_is_made_again) {
    Desk desk = open_desk();
    const TttRecord *game = ttt_session_own_game(desk.session);
    enter(desk.session, X_WINS);
    assert_true(order(desk.session, TTT_DO_REVIEW) && order(desk.session, TTT_DO_STOP_REVIEW));
    settle(desk.session);
    assert_null(ttt_store_read_review(desk.store, game));
    assert_true(ttt_store_keep_review(desk.store, game, "nonsense"));
    assert_false(opens_at_once(desk.session));
    settle(desk.session);
    char *stored = ttt_store_read_review(desk.store, game);
    assert_findings(desk.session, stored);
    free(stored);
    close_desk(&desk);
}

TEST(a_review_stores_no_game_from_a_file_and_none_that_was_deleted_meanwhile) {
    Desk desk = open_desk();
    enter(desk.session, X_WINS);
    const TttRecord played = *ttt_session_own_game(desk.session);
    assert_true(order(desk.session, TTT_DO_REVIEW));
    assert_true(ttt_store_delete_game(desk.store, played.id));
    settle(desk.session);
    assert_null(ttt_store_read_review(desk.store, &played));
    const TttRecord file = {.board = played.board,
                            .players = {played.players[0], played.players[1]}};
    ttt_session_load(desk.session, &file, NULL);
    assert_int_equal(await_review(desk.session)->done, played.board.move_count);
    assert_int_equal(ttt_store_count_games(desk.store, TTT_ALL_GAMES, ""), 0);
    assert_false(ttt_store_take_notice(desk.store, &(TttText){0}));
    close_desk(&desk);
}

TEST(a_move_that_waits_to_be_painted_is_stored_before_its_review) {
    Desk desk = open_desk();
    const TttSessionConfig config = {
        .store = desk.store, .paints_first = true, .limits.nodes = 2000};
    TttSession *session = sit_down(config, ttt_rules_classic(), ADA_BO);
    enter(session, "A1 B2 C3");
    await_review(session);
    ttt_session_destroy(session);
    open_latest(desk.session, desk.store);
    assert_true(opens_at_once(desk.session));
    close_desk(&desk);
}

TEST(nothing_that_is_found_later_changes_a_review) {
    Desk desk = open_desk();
    start(desk.session, rules_of(15, 15, 5), ADA_BO);
    enter(desk.session, OPEN_THREE);
    char *findings = ttt_findings_format(await_review(desk.session));
    for (int index = 2; index < 6; index++) {
        assert_true(order_with(desk.session, TTT_DO_RETRY, index));
        follow_hint(desk.session);
        settle(desk.session);
    }
    assert_findings(desk.session, findings);
    free(findings);
    close_desk(&desk);
}

TEST(the_study_gives_the_stored_reviews_verdicts_and_its_own_in_a_side_line) {
    Desk desk = open_desk();
    enter(desk.session, X_WINS);
    await_review(desk.session);
    reopen_desk(&desk);
    open_latest(desk.session, desk.store);
    TttStudy *study = ttt_session_open_study(desk.session);
    const TttReview *review = now(desk.session).advice.review;
    for (int index = review->game.move_count - 1; index > 0; index--) {
        assert_ptr_equal(ttt_study_verdict(study), &review->moves[index]);
        assert_false(now(desk.session).is_busy);
        assert_true(ttt_study_walk(study, TTT_WALK_BACK));
    }
    assert_true(ttt_study_enter(study, "B1", &(TttText){0}));
    assert_null(ttt_study_verdict(study));
    settle(desk.session);
    assert_int_equal(ttt_study_verdict(study)->grade, TTT_MOVE_LOSING);
    close_desk(&desk);
}

TEST(the_study_waits_for_a_review_and_judges_for_itself_if_that_is_stopped) {
    Desk desk = open_desk();
    enter(desk.session, "A1 B1");
    TttStudy *study = ttt_session_open_study(desk.session);
    assert_true(order(desk.session, TTT_DO_REVIEW));
    assert_null(ttt_study_verdict(study));
    assert_true(order(desk.session, TTT_DO_STOP_REVIEW));
    settle(desk.session);
    assert_int_equal(ttt_study_verdict(study)->grade, TTT_MOVE_LOSING);
    const TttReview *review = await_review(desk.session);
    assert_ptr_equal(ttt_study_verdict(study), &review->moves[1]);
    close_desk(&desk);
}

TEST(a_review_in_a_study_grows_with_the_moves_and_the_choices) {
    Desk desk = open_desk();
    TttRules rules = rules_of(15, 15, 5);
    rules.opening = TTT_OPENING_SWAP2;
    start(desk.session, rules, ADA_BO);
    enter(desk.session, "H8 A1");
    assert_non_null(ttt_session_open_study(desk.session));
    assert_true(order(desk.session, TTT_DO_REVIEW));
    enter(desk.session, "I8");
    settle(desk.session);
    enter(desk.session, "x");
    settle(desk.session);
    const TttReview *review = now(desk.session).advice.review;
    assert_int_equal(review->done, 3);
    assert_int_equal(ttt_review_maker(review, 0), TTT_O);
    reopen_desk(&desk);
    open_latest(desk.session, desk.store);
    assert_true(opens_at_once(desk.session));
    close_desk(&desk);
}

/** Returns the first lines that the study's analysis shows. */
static const TttAnalysis *await_lines(TttSession *session, const TttStudy *study) {
    while (ttt_study_analysis(study) == NULL) {
        ttt_system_sleep_ms(1);
        ttt_session_advance(session, 0);
    }
    return ttt_study_analysis(study);
}

/** Returns the findings of a game in which, it is claimed, the last move has let a win go. */
static char *claim_win(const TttBoard *game, int winning_cell) {
    enum { PLIES = 31 };
    TttReview *review = calloc(1, sizeof *review);
    assert_true(
        ttt_coach_review(game, (TttSwap2){0}, &(TttLimits){.nodes = 2000}, review, NULL, NULL));
    TttReviewedMove *move = &review->moves[game->move_count - 1];
    move->grade = TTT_MOVE_DOUBTFUL;
    move->before = ttt_verdict_proven(TTT_WIN, PLIES);
    move->best = move->better = winning_cell;
    move->is_better_unproven = false;
    char *findings = ttt_findings_format(review);
    free(review);
    return findings;
}

TEST(the_analysis_starts_again_from_what_a_review_proves) {
    // No search could prove a win so early, so the analysis can only have it from the review.
    enum { WINNING_CELL = 20 };
    Desk desk = open_desk();
    start(desk.session, rules_of(15, 15, 5), ADA_BO);
    enter(desk.session, "H8 I9");
    const TttRecord *game = ttt_session_own_game(desk.session);
    TttStudy *study = ttt_session_open_study(desk.session);
    assert_true(ttt_study_walk(study, TTT_WALK_BACK));
    ttt_study_want_analysis(study, true);
    assert_int_equal(await_lines(desk.session, study)->lines[0].verdict.value, TTT_UNKNOWN);
    char *findings = claim_win(&game->board, WINNING_CELL);
    assert_true(ttt_store_keep_review(desk.store, game, findings));
    assert_true(opens_at_once(desk.session));
    const TttJudgement *first = &await_lines(desk.session, study)->lines[0];
    assert_int_equal(first->verdict.value, TTT_WIN);
    assert_int_equal(first->best, WINNING_CELL);
    free(findings);
    close_desk(&desk);
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_review_reopens_at_once_after_a_restart_and_in_a_second_copy),
        cmocka_unit_test(a_stored_review_is_only_of_its_own_course),
        cmocka_unit_test(a_stopped_review_is_not_stored_and_a_damaged_one_is_made_again),
        cmocka_unit_test(a_review_stores_no_game_from_a_file_and_none_that_was_deleted_meanwhile),
        cmocka_unit_test(a_move_that_waits_to_be_painted_is_stored_before_its_review),
        cmocka_unit_test(nothing_that_is_found_later_changes_a_review),
        cmocka_unit_test(the_study_gives_the_stored_reviews_verdicts_and_its_own_in_a_side_line),
        cmocka_unit_test(the_study_waits_for_a_review_and_judges_for_itself_if_that_is_stopped),
        cmocka_unit_test(a_review_in_a_study_grows_with_the_moves_and_the_choices),
        cmocka_unit_test(the_analysis_starts_again_from_what_a_review_proves),
    };
    return RUN_TESTS(tests);
}
