/* Matches, seats, resigning, pausing, the ladder, and the day's puzzle. */
#include "sitting.h"

#include <stdlib.h>

#include "ttt/core/game.h"
#include "ttt/session/daily.h"
#include "ttt/session/exchange.h"
#include "ttt/session/ladder.h"
#include "ttt/session/match.h"

/** Starts a 3×3 match between Ada, as X, and Bo. */
static void start_match(TttSession *session, int first_to) {
    const TttPlayer players[] = {ttt_player_person("Ada"), ttt_player_person("Bo")};
    ttt_session_start_match(session, ttt_rules_classic(), players, first_to);
}

/** Quits, and goes on as Resume does. */
static void resume(Desk *desk) {
    TttRecord record = {0};
    reopen_desk(desk);
    assert_true(ttt_session_find_resumable(desk->store, &record));
    ttt_session_load(desk->session, &record);
}

/** Fails the test unless the seats have these wins, and the first one has this mark. */
static void assert_seats(const TttSession *session, int first, int second, TttMark mark) {
    const TttStanding standing = ttt_session_match(session);
    assert_int_equal(standing.wins[0], first);
    assert_int_equal(standing.wins[1], second);
    assert_int_equal(standing.marks[0], mark);
}

TEST(a_match_keeps_its_seats_and_survives_quitting_at_any_point) {
    Desk desk = open_desk();
    start_match(desk.session, 2);
    enter(desk.session, X_WINS);
    assert_string_equal(ttt_session_match_news(desk.session).text, "Ada needs one more win.");
    resume(&desk);
    assert_seats(desk.session, 1, 0, TTT_O);
    enter(desk.session, "A1");
    resume(&desk);
    enter(desk.session, "B2 C3 C1 A3 A2 B3");
    assert_seats(desk.session, 1, 1, TTT_O);
    ttt_session_play_again(desk.session);
    enter(desk.session, X_WINS);
    assert_string_equal(ttt_session_match_news(desk.session).text, "Ada wins the match");
    assert_false(ttt_session_find_resumable(desk.store, &(TttRecord){0}));
    ttt_session_undo(desk.session);
    assert_int_equal(ttt_session_match(desk.session).winner, TTT_NO_SEAT);
    ttt_session_redo(desk.session);
    ttt_session_play_again(desk.session);
    assert_seats(desk.session, 0, 0, TTT_O);
    assert_int_equal(ttt_session_match(desk.session).first_to, 2);
    close_desk(&desk);
}

TEST(an_open_ended_score_survives_quitting) {
    Desk desk = open_desk();
    enter(desk.session, X_WINS);
    ttt_session_play_again(desk.session);
    enter(desk.session, "B2");
    resume(&desk);
    assert_seats(desk.session, 1, 0, TTT_O);
    close_desk(&desk);
}

TEST(a_resignation_counts_is_stored_and_can_be_undone) {
    Desk desk = open_desk();
    enter(desk.session, "B2");
    assert_true(ttt_session_resign(desk.session));
    assert_string_equal(ttt_session_last_move(desk.session).text, "Bo resigns");
    assert_string_equal(ttt_session_standing(desk.session).text, "Ada wins");
    assert_refused(desk.session, "A1", "over");
    assert_false(ttt_session_resign(desk.session));
    assert_false(ttt_store_latest_unfinished(desk.store, &(TttRecord){0}));
    assert_true(ttt_session_undo(desk.session));
    assert_moves(desk.session, "B2");
    assert_score(desk.session, 0, 0, 0);
    assert_true(ttt_store_latest_unfinished(desk.store, &(TttRecord){0}));
    assert_true(ttt_session_redo(desk.session));
    assert_score(desk.session, 1, 0, 0);
    close_desk(&desk);
}

TEST(only_the_person_resigns_even_while_the_computer_thinks) {
    TttSession *session = classic_session(ADA_COMPUTER);
    enter(session, "B2");
    assert_true(ttt_session_resign(session));
    ttt_session_wait(session);
    assert_false(ttt_session_has_computers_move(session));
    assert_string_equal(ttt_session_standing(session).text, "Computer wins");
    start(session, ttt_rules_classic(), COMPUTER_COMPUTER);
    assert_false(ttt_session_resign(session));
    ttt_session_destroy(session);
}

TEST(paused_computers_make_one_move_a_step) {
    TttSession *session = classic_session(COMPUTER_COMPUTER);
    ttt_session_wait(session);
    ttt_session_set_paused(session, true);
    for (int moves = 0; moves < 3; moves++) {
        ttt_session_wait(session);
        assert_false(ttt_session_play_computers_move(session));
        assert_int_equal(ttt_session_game(session)->board.move_count, moves);
        assert_true(ttt_session_step(session));
        let_computer_move(session);
    }
    ttt_session_set_paused(session, false);
    let_computer_move(session);
    let_computer_move(session);
    ttt_session_destroy(session);
}

TEST(the_computer_waits_in_a_pasted_position) {
    TttSession *session = classic_session(ADA_COMPUTER);
    TttText note = {0};
    assert_true(ttt_session_paste(session, "XX./.../... o", (TttPositionContext){0},
                                  ttt_session_game(session)->players, &note));
    ttt_session_wait(session);
    assert_false(ttt_session_has_computers_move(session));
    assert_true(ttt_session_step(session));
    let_computer_move(session);
    assert_moves(session, "C1");
    assert_false(ttt_session_is_paused(session));
    assert_false(ttt_session_paste(session, " \n", (TttPositionContext){0}, NULL, &note));
    assert_moves(session, "C1");
    ttt_session_destroy(session);
}

/** Plays a game to its end, in which the person follows the hints. */
static void play_perfectly(TttSession *session) {
    while (ttt_session_status(session) == TTT_PLAYING) {
        if (ttt_session_is_computers_turn(session)) {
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
    ttt_session_start(desk.session, rules, players);
    assert_false(ttt_session_play_next_level(desk.session));
    play_perfectly(desk.session);
    assert_true(ttt_ladder_is_ticked(desk.store, "ADA", rules, TTT_HARD));
    assert_false(ttt_ladder_is_ticked(desk.store, "Bo", rules, TTT_HARD));
    assert_false(ttt_ladder_is_ticked(desk.store, "Ada", rules, TTT_EASY));
    assert_false(ttt_ladder_is_ticked(desk.store, "Ada", ttt_rules_classic(), TTT_HARD));
    assert_true(ttt_session_play_next_level(desk.session));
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
        assert_int_equal(ttt_session_offer(desk.session).suggests_games, game == 3);
    }
    close_desk(&desk);
}

TEST(every_date_is_written_as_it_is_read) {
    TttDay day = 0;
    for (TttDay wanted = 0; wanted < 60000; wanted += 7) {
        assert_true(ttt_daily_parse(ttt_daily_format(wanted).text, &day));
        assert_int_equal(day, wanted);
    }
    assert_string_equal(ttt_daily_format(11016).text, "2000-02-29");
    assert_string_equal(ttt_daily_format(47541).text, "2100-03-01");
    const char *const wrong[] = {"2100-02-29", "2026-13-01", "2026-04-31", "2026-1-001",
                                 "1969-12-31", "26-01-01",   "2026-00-10", ""};
    for (int index = 0; index < TTT_COUNT(wrong); index++) {
        assert_false(ttt_daily_parse(wrong[index], &day));
    }
}

TEST(solved_days_are_kept_and_make_a_run) {
    Desk desk = open_desk();
    TttDay monday = 0;
    assert_true(ttt_daily_parse("2026-12-28", &monday));
    for (TttDay day = monday; day < monday + 2; day++) {
        assert_false(ttt_daily_card(desk.store, day).is_solved);
        ttt_session_start_daily(desk.session, day, "Ada");
        ttt_session_wait(desk.session);
        play_perfectly(desk.session);
        assert_int_equal(ttt_session_exercise(desk.session)->state, TTT_EXERCISE_SOLVED);
        reopen_desk(&desk);
        assert_true(ttt_daily_card(desk.store, day).is_solved);
    }
    assert_int_equal(ttt_daily_card(desk.store, monday + 2).run, 2);
    assert_int_equal(ttt_daily_card(desk.store, monday + 3).run, 0);
    close_desk(&desk);
}

TEST(a_copied_puzzle_is_that_puzzle_without_the_tries_and_shows_no_values) {
    TttSession *session = classic_session(ADA_BO);
    TttText note = {0};
    ttt_session_want_values(session, true);
    ttt_session_start_puzzle(session, ttt_rules_classic(), 3, "Cy");
    ttt_session_wait(session);
    const uint64_t hash = ttt_board_hash(&ttt_session_game(session)->board);
    follow_hint(session);
    char *text = ttt_session_copy(session);
    ttt_session_leave_exercise(session);
    assert_true(ttt_session_paste(session, text, (TttPositionContext){0}, NULL, &note));
    free(text);
    ttt_session_wait(session);
    assert_int_equal(ttt_session_exercise(session)->win_in, 3);
    assert_int_equal(ttt_board_hash(&ttt_session_game(session)->board), hash);
    assert_null(ttt_session_values(session));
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
        cmocka_unit_test(every_date_is_written_as_it_is_read),
        cmocka_unit_test(solved_days_are_kept_and_make_a_run),
        cmocka_unit_test(a_copied_puzzle_is_that_puzzle_without_the_tries_and_shows_no_values),
    };
    return RUN_TESTS(tests);
}
