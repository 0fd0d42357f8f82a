#include "desk.h"

#include <string.h>

#include "ttt/core/position.h"
#include "ttt/core/random.h"
#include "ttt/session/launch.h"

TEST(people_take_turns_and_the_session_says_where_the_game_stands) {
    TttSession *session = classic_session(ADA_BO);
    assert_string_equal(now(session).headline.text, "Ada (X) to move");
    assert_string_equal(now(session).last_move.text, "");
    enter(session, "1");
    assert_string_equal(now(session).headline.text, "Bo (O) to move");
    assert_string_equal(now(session).last_move.text, "Ada played A1");
    enter(session, "B2 C3 C1 A3 A2 B3");
    assert_string_equal(now(session).headline.text, "Ada wins");
    order(session, TTT_DO_AGAIN);
    assert_string_equal(now(session).headline.text, "Bo (X) to move");
    enter(session, TIE);
    assert_string_equal(now(session).headline.text, "Tie");
    ttt_session_destroy(session);
}

TEST(a_refused_move_costs_no_turn) {
    TttSession *session = classic_session(ADA_BO);
    enter(session, "A1");
    assert_refused(session, "A1", "taken");
    assert_refused(session, "D7", "off the board");
    TttText why = {0};
    assert_false(ttt_session_do(session, (TttCommand){TTT_DO_PLAY, TTT_NO_CELL}, &why));
    assert_false(ttt_session_do(session, (TttCommand){TTT_DO_PLAY, 9}, &why));
    assert_true(ttt_session_do(session, (TttCommand){TTT_DO_PLAY, 4}, &why));
    enter(session, "C3 C1 A3 A2 B3");
    assert_refused(session, "B1", "over");
    assert_score(session, 1, 0, 0);
    ttt_session_destroy(session);
}

TEST(undo_takes_a_result_back_and_a_second_finish_counts_once) {
    TttSession *session = classic_session(ADA_BO);
    enter(session, X_WINS);
    assert_true(order(session, TTT_DO_UNDO));
    assert_score(session, 0, 0, 0);
    assert_true(order(session, TTT_DO_REDO));
    assert_score(session, 1, 0, 0);
    assert_true(order(session, TTT_DO_UNDO));
    enter(session, "B1");
    assert_false(order(session, TTT_DO_REDO));
    enter(session, "C2");
    assert_score(session, 0, 1, 0);
    ttt_session_destroy(session);
}

TEST(the_score_follows_the_players_not_the_marks) {
    TttSession *session = classic_session(ADA_BO);
    enter(session, X_WINS);
    order(session, TTT_DO_AGAIN);
    assert_score(session, 0, 1, 0);
    assert_false(allows(session, TTT_DO_UNDO));
    enter(session, TIE);
    const TttPlayer same[] = {ttt_player_person("ADA"), ttt_player_person("bo")};
    ttt_session_start(session, (TttConditions){.rules = ttt_rules_classic()}, same);
    assert_score(session, 1, 0, 1);
    ttt_session_restart(session, rules_of(4, 4, 4));
    assert_score(session, 1, 0, 1);
    ttt_session_start(session, (TttConditions){.rules = ttt_game_rules(TTT_GAME_VANISHING)}, same);
    assert_score(session, 0, 0, 0);
    start(session, ttt_rules_classic(), ADA_COMPUTER);
    assert_score(session, 0, 0, 0);
    ttt_session_destroy(session);
}

TEST(undo_and_redo_step_to_the_persons_own_turn) {
    TttSession *session = classic_session(COMPUTER_BO);
    let_computer_move(session);
    assert_false(order(session, TTT_DO_UNDO));
    start(session, ttt_rules_classic(), ADA_COMPUTER);
    enter(session, "A1");
    let_computer_move(session);
    assert_true(order(session, TTT_DO_UNDO));
    assert_moves(session, "");
    assert_true(order(session, TTT_DO_REDO));
    assert_moves(session, "A1 B2");
    enter(session, "B1");
    assert_true(order(session, TTT_DO_UNDO));
    assert_moves(session, "A1 B2");
    assert_true(order(session, TTT_DO_REDO));
    let_computer_move(session);
    assert_moves(session, "A1 B2 B1 C1");
    ttt_session_destroy(session);
}

TEST(moves_made_while_the_computer_thinks_are_never_played) {
    TttSession *session = classic_session(ADA_COMPUTER);
    enter(session, "A1");
    assert_refused(session, "C3", "computer's turn");
    settle(session);
    assert_refused(session, "C1", "computer's turn");
    let_computer_move(session);
    assert_false(play_plan(session));
    assert_moves(session, "A1 B2");
    ttt_session_destroy(session);
}

TEST(a_reply_is_dropped_whenever_its_position_is_gone) {
    // With no limit, each of these searches would go on for ever if it were not stopped.
    TttSession *session = sit_down((TttSessionConfig){0}, rules_of(15, 15, 5), ADA_BO);
    enter(session, "H8 H9");
    TttRecord record = *ttt_session_game(session);
    record.players[TTT_O] = ttt_player_computer(TTT_BEST);
    for (int round = 0; round < 20; round++) {
        ttt_session_load(session, &record, NULL);
        enter(session, "J10");
        assert_true(order(session, TTT_DO_UNDO));
        settle(session);
        assert_false(has_plan(session));
        enter(session, "J10");
        start(session, ttt_rules_classic(), ADA_COMPUTER);
        enter(session, "A1");
        let_computer_move(session);
        assert_moves(session, "A1 B2");
    }
    ttt_session_load(session, &record, NULL);
    enter(session, "J10");
    ttt_session_destroy(session);
}

/** Watches the computer play itself to the end, and returns the moves. */
static TttMoveList watch(TttSession *session) {
    while (now(session).phase == TTT_PHASE_THINKING) {
        let_computer_move(session);
    }
    return ttt_position_format(&ttt_session_game(session)->board);
}

TEST(games_repeat_with_a_seed_and_vary_within_a_session) {
    const TttSessionConfig config = {.limits = {.seed = 42}};
    TttSession *one = sit_down(config, ttt_rules_classic(), COMPUTER_COMPUTER);
    TttSession *two = sit_down(config, ttt_rules_classic(), COMPUTER_COMPUTER);
    const TttMoveList first = watch(one);
    assert_string_equal(watch(two).text, first.text);
    int alike = 0;
    for (int game = 0; game < 9; game++) {
        order(one, TTT_DO_AGAIN);
        order(two, TTT_DO_AGAIN);
        const TttMoveList moves = watch(one);
        assert_string_equal(watch(two).text, moves.text);
        alike += strcmp(moves.text, first.text) == 0;
    }
    assert_in_range(alike, 0, 3);
    assert_score(one, 0, 0, 10);
    ttt_session_destroy(one);
    ttt_session_destroy(two);
}

/** Counts a wake-up. */
static void count_wake(void *count) {
    atomic_fetch_add((atomic_int *)count, 1);
}

TEST(a_worker_wakes_the_front_end_only_with_news) {
    atomic_int wakes = 0;
    const TttSessionConfig config = {.wake = count_wake, .wake_context = &wakes};
    TttSession *session = sit_down(config, ttt_rules_classic(), ADA_BO);
    enter(session, X_WINS);
    start(session, ttt_rules_classic(), COMPUTER_BO);
    let_computer_move(session);
    assert_false(now(session).is_busy);
    ttt_session_destroy(session);
    assert_int_equal(atomic_load(&wakes), 1);
}

/** Does one thing that a front end may do to the coach. */
static void coach_at_random(TttSession *session, TttRandom *random) {
    TttText why = {0};
    const int action = ttt_random_below(random, 8);
    if (action == 0) {
        order(session, TTT_DO_REVIEW);
    } else if (action == 1) {
        order(session, TTT_DO_STOP_REVIEW);
    } else if (action == 2) {
        order_with(session, TTT_DO_RETRY, ttt_random_below(random, 10) - 1);
    } else if (action == 3) {
        ttt_session_start_puzzle(session, ttt_rules_classic(), 1 + ttt_random_below(random, 5), "");
    } else if (action == 4) {
        order(session, TTT_DO_LEAVE);
    } else if (action == 5) {
        order(session, ttt_random_below(random, 2) == 0 ? TTT_DO_SHOW_VALUES : TTT_DO_HIDE_VALUES);
    } else {
        ttt_session_do(session, (TttCommand){.kind = TTT_DO_HINT}, &why);
    }
}

/** Does one thing that a front end may do. */
static void act_at_random(TttSession *session, TttRandom *random) {
    TttText why = {0};
    const int action = ttt_random_below(random, 40);
    if (action == 0) {
        start(session, rules_of(3 + ttt_random_below(random, 2), 3, 3),
              (Pairing)ttt_random_below(random, 4));
    } else if (action == 1) {
        order(session, TTT_DO_AGAIN);
    } else if (action < 4) {
        order(session, TTT_DO_UNDO);
    } else if (action < 6) {
        order(session, TTT_DO_REDO);
    } else if (action < 12) {
        coach_at_random(session, random);
    } else if (action < 16) {
        settle(session);
    } else if (action < 24) {
        play_plan(session);
    } else {
        ttt_session_do(session, (TttCommand){TTT_DO_PLAY, ttt_random_below(random, 12)}, &why);
    }
}

TEST(answers_always_fit_the_board_whatever_is_done_meanwhile) {
    TttSession *session = classic_session(ADA_COMPUTER);
    TttRandom random = {9};
    for (int step = 0; step < 8000; step++) {
        act_at_random(session, &random);
        const TttHint *hint = now(session).advice.hint;
        assert_true(hint == NULL ||
                    ttt_board_can_play(&ttt_session_game(session)->board, hint->cell));
        assert_true(!has_plan(session) || now(session).phase == TTT_PHASE_THINKING);
        if (step % 50 == 0) {
            settle(session);
            assert_int_equal(has_plan(session), now(session).phase == TTT_PHASE_THINKING);
        }
    }
    ttt_session_destroy(session);
}

TEST(only_yes_and_no_answer_a_question) {
    assert_int_equal(ttt_reply_parse("y"), TTT_REPLY_YES);
    assert_int_equal(ttt_reply_parse(" YeS\r\n"), TTT_REPLY_YES);
    assert_int_equal(ttt_reply_parse("N"), TTT_REPLY_NO);
    assert_int_equal(ttt_reply_parse("no "), TTT_REPLY_NO);
    const char *const unclear[] = {"", "  ", "ye", "yes no", "nope", "1", "y\xff", "\xff"};
    for (int index = 0; index < TTT_COUNT(unclear); index++) {
        assert_int_equal(ttt_reply_parse(unclear[index]), TTT_REPLY_UNCLEAR);
    }
}

TEST(a_launch_is_settled_once_both_players_are_known) {
    TttLaunch launch = {.players = {ttt_player_person("Ada")}};
    assert_false(ttt_launch_is_settled(&launch));
    launch.players[TTT_O] = ttt_player_computer(TTT_EASY);
    assert_true(ttt_launch_is_settled(&launch));
}

TEST(the_computer_leaves_time_to_see_each_move_and_thinking_counts) {
    TttSession *session = classic_session(ADA_COMPUTER);
    assert_int_equal(ttt_session_advance(session, 500), TTT_NEVER);
    enter(session, "A1");
    ttt_session_advance(session, 1000);
    settle(session);
    assert_int_equal(ttt_session_advance(session, 1259), 1260);
    assert_string_equal(now(session).captions[TTT_O], "Thinking…");
    assert_moves(session, "A1");
    assert_int_equal(ttt_session_advance(session, 1260), TTT_NEVER);
    assert_moves(session, "A1 B2");
    assert_string_equal(now(session).captions[TTT_O], "Best");
    assert_null(now(session).captions[TTT_X]);
    start(session, ttt_rules_classic(), COMPUTER_COMPUTER);
    ttt_session_advance(session, 2000);
    settle(session);
    assert_int_equal(ttt_session_advance(session, 2001), 2550);
    ttt_session_destroy(session);
}

TEST(without_a_pace_a_move_is_due_at_once_and_comes_in_a_call_of_its_own) {
    TttSession *session = ttt_session_create(&(TttSessionConfig){0});
    start(session, ttt_rules_classic(), COMPUTER_BO);
    while (ttt_session_advance(session, 7) == TTT_NEVER) {
        ttt_system_sleep_ms(1);
    }
    assert_moves(session, "");
    assert_int_equal(ttt_session_advance(session, 7), TTT_NEVER);
    assert_int_equal(ttt_session_game(session)->board.move_count, 1);
    ttt_session_destroy(session);
}

TEST(the_situation_names_each_phase_and_what_it_allows) {
    TttSession *session = ttt_session_create(&(TttSessionConfig){.is_paced = true});
    assert_int_equal(now(session).phase, TTT_PHASE_NO_GAME);
    assert_refused(session, "B2", "No game");
    start(session, ttt_rules_classic(), ADA_COMPUTER);
    assert_int_equal(now(session).phase, TTT_PHASE_MOVE);
    assert_false(allows(session, TTT_DO_AGAIN) || allows(session, TTT_DO_STEP));
    enter(session, "A1");
    assert_int_equal(now(session).phase, TTT_PHASE_THINKING);
    assert_true(order(session, TTT_DO_PAUSE));
    assert_int_equal(now(session).phase, TTT_PHASE_PAUSED);
    assert_refused(session, "B2", "when you ask it to");
    assert_true(order(session, TTT_DO_RESIGN));
    assert_int_equal(now(session).phase, TTT_PHASE_OVER);
    assert_int_equal(now(session).ending.cause, TTT_CAUSE_RESIGNATION);
    assert_true(now(session).is_defeat);
    assert_string_equal(now(session).question, "Play again?");
    start(session, ttt_rules_classic(), ADA_BO);
    enter(session, X_WINS);
    assert_int_equal(now(session).ending.cause, TTT_CAUSE_BOARD);
    assert_false(now(session).is_defeat);
    ttt_session_abandon(session);
    assert_false(now(session).has_game);
    ttt_session_destroy(session);
}

TEST(a_command_is_done_only_if_allowed_and_a_refusal_changes_nothing) {
    TttRules rules = rules_of(7, 7, 5);
    rules.opening = TTT_OPENING_SWAP2;
    TttSession *session = sit_down((TttSessionConfig){.limits = {.nodes = 50}}, rules, ADA_BO);
    TttRandom random = {4};
    int done[TTT_COMMAND_KIND_COUNT] = {0};
    for (int step = 0; step < 6000; step++) {
        const int pick = ttt_random_below(&random, 2 * TTT_COMMAND_KIND_COUNT);
        const TttCommand command = {pick < TTT_COMMAND_KIND_COUNT ? (TttCommandKind)pick
                                                                  : TTT_DO_PLAY,
                                    ttt_random_below(&random, step % 2 == 0 ? 52 : 4) - 1};
        const TttSituation before = now(session);
        TttText why = {0};
        const bool is_done = ttt_session_do(session, command, &why);
        assert_true(ttt_situation_allows(&before, command.kind) || !is_done);
        assert_true(is_done || (why.text[0] != '\0' && now(session).version == before.version));
        done[command.kind] += is_done;
        if (step % 60 == 0) {
            start(session, rules, (Pairing)ttt_random_below(&random, 4));
        } else if (step % 10 == 0) {
            settle(session);
            play_plan(session);
        }
    }
    for (int kind = 0; kind < TTT_COMMAND_KIND_COUNT; kind++) {
        assert_true(done[kind] > 0 || kind == TTT_DO_NEXT_LEVEL || kind == TTT_DO_UNINVITE ||
                    kind == TTT_DO_LESSON);
    }
    ttt_session_destroy(session);
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(people_take_turns_and_the_session_says_where_the_game_stands),
        cmocka_unit_test(a_refused_move_costs_no_turn),
        cmocka_unit_test(undo_takes_a_result_back_and_a_second_finish_counts_once),
        cmocka_unit_test(the_score_follows_the_players_not_the_marks),
        cmocka_unit_test(undo_and_redo_step_to_the_persons_own_turn),
        cmocka_unit_test(moves_made_while_the_computer_thinks_are_never_played),
        cmocka_unit_test(a_reply_is_dropped_whenever_its_position_is_gone),
        cmocka_unit_test(games_repeat_with_a_seed_and_vary_within_a_session),
        cmocka_unit_test(a_worker_wakes_the_front_end_only_with_news),
        cmocka_unit_test(answers_always_fit_the_board_whatever_is_done_meanwhile),
        cmocka_unit_test(only_yes_and_no_answer_a_question),
        cmocka_unit_test(a_launch_is_settled_once_both_players_are_known),
        cmocka_unit_test(the_computer_leaves_time_to_see_each_move_and_thinking_counts),
        cmocka_unit_test(without_a_pace_a_move_is_due_at_once_and_comes_in_a_call_of_its_own),
        cmocka_unit_test(the_situation_names_each_phase_and_what_it_allows),
        cmocka_unit_test(a_command_is_done_only_if_allowed_and_a_refusal_changes_nothing),
    };
    return RUN_TESTS(tests);
}
