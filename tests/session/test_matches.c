/* Matches, seats, resigning, pausing, the ladder, and the day's puzzle. */
#include "desk.h"

#include <stdlib.h>

#include "ttt/core/game.h"
#include "ttt/session/exchange.h"

/** Starts a 3×3 match between Ada, as X, and Bo. */
static void start_match(TttSession *session, int first_to) {
    const TttPlayer players[] = {ttt_player_person("Ada"), ttt_player_person("Bo")};
    ttt_session_start(session, (TttConditions){.rules = ttt_rules_classic(), .first_to = first_to},
                      players);
}

/** Quits, and goes on as Resume does. */
static void resume(Desk *desk) {
    TttRecord record = {0};
    reopen_desk(desk);
    assert_true(ttt_launch_find_resumable(desk->store, &record));
    ttt_session_load(desk->session, &record, NULL);
}

/** Fails the test unless the seats have these wins, and the first one has this mark. */
static void assert_seats(const TttSession *session, int first, int second, TttMark mark) {
    const TttSeries series = now(session).series;
    assert_int_equal(series.wins[ttt_series_mark(series, 0)], first);
    assert_int_equal(series.wins[ttt_series_mark(series, 1)], second);
    assert_int_equal(ttt_series_mark(series, 0), mark);
}

TEST(a_match_keeps_its_seats_and_survives_quitting_at_any_point) {
    Desk desk = open_desk();
    start_match(desk.session, 2);
    enter(desk.session, X_WINS);
    assert_string_equal(now(desk.session).match_news.text, "Ada needs one more win.");
    resume(&desk);
    assert_seats(desk.session, 1, 0, TTT_O);
    enter(desk.session, "A1");
    resume(&desk);
    enter(desk.session, "B2 C3 C1 A3 A2 B3");
    assert_seats(desk.session, 1, 1, TTT_O);
    order(desk.session, TTT_DO_AGAIN);
    enter(desk.session, X_WINS);
    assert_string_equal(now(desk.session).match_news.text, "Ada wins the match");
    assert_false(ttt_launch_find_resumable(desk.store, &(TttRecord){0}));
    order(desk.session, TTT_DO_UNDO);
    assert_int_equal(ttt_series_winner(now(desk.session).series), TTT_EMPTY);
    order(desk.session, TTT_DO_REDO);
    order(desk.session, TTT_DO_AGAIN);
    assert_seats(desk.session, 0, 0, TTT_O);
    assert_int_equal(now(desk.session).series.first_to, 2);
    close_desk(&desk);
}

TEST(an_open_ended_score_survives_quitting) {
    Desk desk = open_desk();
    enter(desk.session, X_WINS);
    order(desk.session, TTT_DO_AGAIN);
    enter(desk.session, "B2");
    resume(&desk);
    assert_seats(desk.session, 1, 0, TTT_O);
    close_desk(&desk);
}

TEST(a_resignation_counts_is_stored_and_can_be_undone) {
    Desk desk = open_desk();
    enter(desk.session, "B2");
    assert_true(order(desk.session, TTT_DO_RESIGN));
    assert_string_equal(now(desk.session).last_move.text, "Bo resigns");
    assert_string_equal(now(desk.session).headline.text, "Ada wins");
    assert_refused(desk.session, "A1", "over");
    assert_false(order(desk.session, TTT_DO_RESIGN));
    assert_false(ttt_launch_find_resumable(desk.store, &(TttRecord){0}));
    assert_true(order(desk.session, TTT_DO_UNDO));
    assert_moves(desk.session, "B2");
    assert_score(desk.session, 0, 0, 0);
    assert_true(ttt_launch_find_resumable(desk.store, &(TttRecord){0}));
    assert_true(order(desk.session, TTT_DO_REDO));
    assert_score(desk.session, 1, 0, 0);
    close_desk(&desk);
}

TEST(only_the_person_resigns_even_while_the_computer_thinks) {
    TttSession *session = classic_session(ADA_COMPUTER);
    enter(session, "B2");
    assert_true(order(session, TTT_DO_RESIGN));
    settle(session);
    assert_false(has_plan(session));
    assert_string_equal(now(session).headline.text, "Computer wins");
    start(session, ttt_rules_classic(), COMPUTER_COMPUTER);
    assert_false(order(session, TTT_DO_RESIGN));
    ttt_session_destroy(session);
}

TEST(paused_computers_make_one_move_a_step) {
    TttSession *session = classic_session(COMPUTER_COMPUTER);
    settle(session);
    assert_true(order(session, TTT_DO_PAUSE));
    for (int moves = 0; moves < 3; moves++) {
        settle(session);
        assert_false(play_plan(session));
        assert_int_equal(ttt_session_game(session)->board.move_count, moves);
        assert_true(order(session, TTT_DO_STEP));
        let_computer_move(session);
    }
    assert_true(order(session, TTT_DO_GO_ON));
    let_computer_move(session);
    let_computer_move(session);
    ttt_session_destroy(session);
}

TEST(the_computer_waits_in_a_pasted_position) {
    TttSession *session = classic_session(ADA_COMPUTER);
    TttText note = {0};
    assert_true(ttt_session_paste(session, "XX./.../... o", (TttPositionContext){0},
                                  ttt_session_game(session)->players, &note));
    settle(session);
    assert_false(has_plan(session));
    assert_true(order(session, TTT_DO_STEP));
    let_computer_move(session);
    assert_moves(session, "C1");
    assert_false(allows(session, TTT_DO_GO_ON));
    assert_false(ttt_session_paste(session, " \n", (TttPositionContext){0}, NULL, &note));
    assert_moves(session, "C1");
    ttt_session_destroy(session);
}

/** Plays a game to its end, in which the person follows the hints. */
static void play_perfectly(TttSession *session) {
    while (now(session).ending.status == TTT_PLAYING) {
        if (now(session).phase == TTT_PHASE_THINKING) {
            let_computer_move(session);
        } else {
            follow_hint(session);
        }
    }
}

TEST(a_win_ticks_the_level_in_that_game_and_offers_the_next) {
    Desk desk = open_desk();
    const TttRules rules = rules_of(4, 3, 3);
    const TttPlayer players[] = {ttt_player_person("Ada"), ttt_player_computer(TTT_HARD)};
    ttt_session_start(desk.session, (TttConditions){.rules = rules}, players);
    assert_false(order(desk.session, TTT_DO_NEXT_LEVEL));
    play_perfectly(desk.session);
    assert_true(ttt_ladder_is_ticked(desk.store, "ADA", rules, TTT_HARD));
    assert_false(ttt_ladder_is_ticked(desk.store, "Bo", rules, TTT_HARD));
    assert_false(ttt_ladder_is_ticked(desk.store, "Ada", rules, TTT_EASY));
    assert_false(ttt_ladder_is_ticked(desk.store, "Ada", ttt_rules_classic(), TTT_HARD));
    assert_true(order(desk.session, TTT_DO_NEXT_LEVEL));
    assert_int_equal(ttt_session_game(desk.session)->players[TTT_O].level, TTT_EXPERT);
    close_desk(&desk);
}

TEST(ties_with_an_unbeatable_level_tick_it_and_suggest_other_games_once) {
    Desk desk = open_desk();
    for (int game = 1; game <= 5; game++) {
        reopen_desk(&desk);
        start(desk.session, ttt_rules_classic(), ADA_COMPUTER);
        play_perfectly(desk.session);
        assert_true(ttt_ladder_is_ticked(desk.store, "Ada", ttt_rules_classic(), TTT_BEST));
        assert_int_equal(now(desk.session).offer.suggests_games, game == 3);
    }
    close_desk(&desk);
}

TEST(a_copied_puzzle_is_that_puzzle_without_the_tries_and_shows_no_values) {
    TttSession *session = classic_session(ADA_BO);
    TttText note = {0};
    order(session, TTT_DO_SHOW_VALUES);
    ttt_session_start_puzzle(session, ttt_rules_classic(), 3, "Cy");
    settle(session);
    const uint64_t hash = ttt_board_hash(&ttt_session_game(session)->board);
    follow_hint(session);
    char *text = ttt_session_copy(session, false);
    order(session, TTT_DO_LEAVE);
    assert_true(ttt_session_paste(session, text, (TttPositionContext){0}, NULL, &note));
    free(text);
    settle(session);
    assert_int_equal(now(session).exercise.win_in, 3);
    assert_int_equal(ttt_board_hash(&ttt_session_game(session)->board), hash);
    assert_null(now(session).advice.values);
    ttt_session_destroy(session);
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_match_keeps_its_seats_and_survives_quitting_at_any_point),
        cmocka_unit_test(an_open_ended_score_survives_quitting),
        cmocka_unit_test(a_resignation_counts_is_stored_and_can_be_undone),
        cmocka_unit_test(only_the_person_resigns_even_while_the_computer_thinks),
        cmocka_unit_test(paused_computers_make_one_move_a_step),
        cmocka_unit_test(the_computer_waits_in_a_pasted_position),
        cmocka_unit_test(a_win_ticks_the_level_in_that_game_and_offers_the_next),
        cmocka_unit_test(ties_with_an_unbeatable_level_tick_it_and_suggest_other_games_once),
        cmocka_unit_test(a_copied_puzzle_is_that_puzzle_without_the_tries_and_shows_no_values),
    };
    return RUN_TESTS(tests);
}
