#include "desk.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "ttt/core/position.h"
#include "ttt/core/system.h"

/** Returns a stored game, counting from the newest. */
static TttRecord stored(const Desk *desk, int skip) {
    TttRecord record = {0};
    assert_int_equal(ttt_store_list_games(desk->store, TTT_ALL_GAMES, "", skip, &record, 1), 1);
    return record;
}

/** Fails the test unless the games stored, newest first and each followed by ";", are these. */
static void assert_stored(const Desk *desk, const char *games) {
    TttText all = {0};
    for (int index = 0; index < ttt_store_count_games(desk->store, TTT_ALL_GAMES, ""); index++) {
        const TttRecord record = stored(desk, index);
        all = ttt_text("%s%s;", all.text, ttt_position_format(&record.board).text);
    }
    assert_string_equal(all.text, games);
}

/** Adds a player's wins to a count. */
static void add_wins(void *count, const TttScore *score) {
    *(int *)count += score->wins;
}

/** Returns the number of wins in the database's scores. */
static int stored_wins(const Desk *desk) {
    int count = 0;
    ttt_store_visit_scores(desk->store, TTT_ALL_GAMES, NULL, add_wins, &count);
    return count;
}

TEST(every_move_undo_and_redo_is_stored_at_once) {
    Desk desk = open_desk();
    start(desk.session, ttt_rules_classic(), ADA_COMPUTER);
    assert_stored(&desk, "");
    enter(desk.session, "A1");
    assert_stored(&desk, "A1;");
    let_computer_move(desk.session);
    assert_stored(&desk, "A1 B2;");
    order(desk.session, TTT_DO_UNDO);
    assert_stored(&desk, "");
    order(desk.session, TTT_DO_REDO);
    assert_stored(&desk, "A1 B2;");
    close_desk(&desk);
}

TEST(a_new_game_leaves_the_old_one_stored) {
    Desk desk = open_desk();
    enter(desk.session, "A1 B2");
    start(desk.session, ttt_rules_classic(), ADA_BO);
    enter(desk.session, X_WINS);
    order(desk.session, TTT_DO_AGAIN);
    assert_stored(&desk, X_WINS ";A1 B2;");
    const TttRecord unfinished = stored(&desk, 1);
    ttt_session_load(desk.session, &unfinished, NULL);
    enter(desk.session, "C3 C1 A3 A2 B3");
    assert_stored(&desk, X_WINS ";" X_WINS ";");
    assert_score(desk.session, 2, 0, 0);
    assert_int_equal(stored_wins(&desk), 2);
    close_desk(&desk);
}

TEST(a_stored_result_is_taken_back_and_counted_once) {
    Desk desk = open_desk();
    enter(desk.session, X_WINS);
    order(desk.session, TTT_DO_UNDO);
    assert_int_equal(stored_wins(&desk), 0);
    enter(desk.session, "B3");
    assert_int_equal(stored_wins(&desk), 1);
    assert_stored(&desk, X_WINS ";");
    close_desk(&desk);
}

TEST(playing_on_from_a_past_game_keeps_its_old_ending) {
    Desk desk = open_desk();
    enter(desk.session, X_WINS);
    order(desk.session, TTT_DO_AGAIN);
    const TttRecord past = stored(&desk, 0);
    ttt_session_load(desk.session, &past, NULL);
    order(desk.session, TTT_DO_UNDO);
    assert_stored(&desk, "A1 B2 C3 C1 A3 A2;" X_WINS ";");
    assert_int_equal(stored_wins(&desk), 0);
    order(desk.session, TTT_DO_REDO);
    assert_stored(&desk, X_WINS ";");
    assert_score(desk.session, 1, 0, 0);
    order(desk.session, TTT_DO_UNDO);
    enter(desk.session, "B1 C2");
    assert_stored(&desk, "A1 B2 C3 C1 A3 A2 B1 C2;" X_WINS ";");
    assert_int_equal(stored_wins(&desk), 1);
    close_desk(&desk);
}

TEST(an_opened_file_is_stored_once_played_on_and_never_scored) {
    Desk desk = open_desk();
    enter(desk.session, TIE);
    const TttRecord file = {.board = board_after(ttt_rules_classic(), X_WINS),
                            .players = {ttt_player_person("Cy"), ttt_player_person("Di")}};
    ttt_session_load(desk.session, &file, NULL);
    order(desk.session, TTT_DO_UNDO);
    assert_stored(&desk, TIE ";");
    enter(desk.session, "B3");
    assert_stored(&desk, X_WINS ";" TIE ";");
    assert_int_equal(stored_wins(&desk), 0);
    assert_score(desk.session, 0, 0, 0);
    start(desk.session, ttt_rules_classic(), ADA_BO);
    assert_score(desk.session, 0, 0, 1);
    close_desk(&desk);
}

TEST(retries_and_puzzles_are_never_stored) {
    Desk desk = open_desk();
    enter(desk.session, X_WINS);
    order_with(desk.session, TTT_DO_RETRY, 3);
    enter(desk.session, "B1");
    let_computer_move(desk.session);
    order(desk.session, TTT_DO_UNDO);
    ttt_session_start_puzzle(desk.session, ttt_rules_classic(), 1, "Ada");
    settle(desk.session);
    TttText why = {0};
    assert_true(ttt_session_do(desk.session, (TttCommand){.kind = TTT_DO_HINT}, &why));
    settle(desk.session);
    assert_true(ttt_session_do(
        desk.session, (TttCommand){TTT_DO_PLAY, now(desk.session).advice.hint->cell}, &why));
    order(desk.session, TTT_DO_LEAVE);
    assert_stored(&desk, X_WINS ";");
    assert_int_equal(stored_wins(&desk), 1);
    close_desk(&desk);
}

TEST(a_deleted_game_does_not_come_back) {
    Desk desk = open_desk();
    enter(desk.session, X_WINS);
    const int64_t id = ttt_session_game(desk.session)->id;
    ttt_session_abandon(desk.session);
    assert_true(ttt_store_delete_game(desk.store, id));
    assert_false(order(desk.session, TTT_DO_UNDO));
    start(desk.session, ttt_rules_classic(), ADA_BO);
    assert_stored(&desk, "");
    assert_score(desk.session, 0, 0, 0);
    close_desk(&desk);
}

TEST(undoing_to_the_start_spares_what_another_session_made_of_the_game) {
    Desk desk = open_desk();
    enter(desk.session, "A1");
    TttSession *other =
        sit_down((TttSessionConfig){.store = desk.store}, ttt_rules_classic(), ADA_BO);
    const TttRecord shared = stored(&desk, 0);
    ttt_session_load(other, &shared, NULL);
    enter(other, "B2 C3 C1 A3 A2 B3");
    order(desk.session, TTT_DO_UNDO);
    assert_stored(&desk, X_WINS ";");
    ttt_session_destroy(other);
    close_desk(&desk);
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_move_undo_and_redo_is_stored_at_once),
        cmocka_unit_test(a_new_game_leaves_the_old_one_stored),
        cmocka_unit_test(a_stored_result_is_taken_back_and_counted_once),
        cmocka_unit_test(playing_on_from_a_past_game_keeps_its_old_ending),
        cmocka_unit_test(an_opened_file_is_stored_once_played_on_and_never_scored),
        cmocka_unit_test(retries_and_puzzles_are_never_stored),
        cmocka_unit_test(a_deleted_game_does_not_come_back),
        cmocka_unit_test(undoing_to_the_start_spares_what_another_session_made_of_the_game),
    };
    return RUN_TESTS(tests);
}
