/* Trouble with the database: the game plays on, says so once, and destroys nothing. */
#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "scratch.h"

/** Returns the path of the file that has been set aside. Its log may lie beside it. */
static TttText set_aside_file(const Scratch *scratch) {
    static const char start[] = "games.db.damaged-";
    TttText names = scratch_names(scratch, start);
    assert_contains(names.text, start);
    names.text[strlen(start) + strcspn(names.text + strlen(start), "- ")] = '\0';
    return scratch_file(scratch, names.text);
}

/** Fails the test unless the database is set aside as it is, and a new one takes a game. */
static void assert_set_aside(Scratch *scratch) {
    const uint64_t digest = digest_of_file(scratch->path.text);
    assert_int_equal(try_a_game(scratch->store), 5);
    assert_one_notice(scratch->store, "damaged");
    assert_scores(scratch->store, "Cy 1 0 0; Di 0 0 1; ");
    assert_int_equal(digest_of_file(set_aside_file(scratch).text), digest);
}

/** Keeps the first `kept` bytes of the database, and drops the rest or makes zeros of it. */
static void damage(Scratch *scratch, size_t kept, bool keeps_size) {
    scratch_reopen(scratch);
    char *bytes = NULL;
    size_t size = 0;
    assert_int_equal(ttt_system_read_file(scratch->path.text, 1U << 20U, &bytes, &size), 0);
    memset(bytes + kept, 0, size - kept);
    assert_int_equal(ttt_system_replace_file(scratch->path.text, bytes, keeps_size ? size : kept),
                     0);
    free(bytes);
}

/** Takes the lock as another program would. Closing the connection gives it back. */
static sqlite3 *take_lock(const Scratch *scratch) {
    sqlite3 *other = NULL;
    sqlite3_open(scratch->path.text, &other);
    assert_int_equal(sqlite3_exec(other, "BEGIN EXCLUSIVE", NULL, NULL, NULL), SQLITE_OK);
    return other;
}

SCRATCH_TEST(a_file_in_place_of_the_folder_is_left) {
    assert_int_equal(ttt_system_replace_file(scratch->path.text, "mine", 4), 0);
    TttStore *store = ttt_store_open(scratch_file(scratch, "games.db/below/games.db").text);
    assert_int_equal(try_a_game(store), 0);
    assert_one_notice(store, "cannot be created");
    ttt_store_close(store);
    assert_contains(text_of_file(scratch->path.text).text, "mine");
}

SCRATCH_TEST(games_wait_for_a_lock) {
    save_game(scratch->store, "Ada", "Bo", X_WINS);
    sqlite3 *other = take_lock(scratch);
    assert_int_equal(try_a_game(scratch->store) + try_a_game(scratch->store), 0);
    assert_one_notice(scratch->store, "locked");
    assert_scores(scratch->store, "Ada 1 0 0; Bo 0 0 1; ");
    sqlite3_close(other);
    scratch_reopen(scratch);
    assert_scores(scratch->store, "Cy 2 0 0; Ada 1 0 0; Bo 0 0 1; Di 0 0 2; ");
}

SCRATCH_TEST(a_file_that_is_no_database_is_set_aside) {
    static const char rubbish[4096] = "This is not a database.";
    assert_int_equal(ttt_system_replace_file(scratch->path.text, rubbish, sizeof rubbish), 0);
    assert_set_aside(scratch);
}

SCRATCH_TEST(a_database_cut_short_is_set_aside) {
    save_game(scratch->store, "Ada", "Bo", X_WINS);
    damage(scratch, 6000, false);
    assert_set_aside(scratch);
}

SCRATCH_TEST(damage_past_the_first_pages_is_set_aside) {
    save_game(scratch->store, "Ada", "Bo", X_WINS);
    damage(scratch, 8192, true);
    assert_set_aside(scratch);
}

SCRATCH_TEST(another_programs_database_is_set_aside) {
    scratch_sql(scratch, "CREATE TABLE recipes (dish)");
    assert_set_aside(scratch);
}

SCRATCH_TEST(a_database_that_lacks_a_table_is_set_aside) {
    save_game(scratch->store, "Ada", "Bo", X_WINS);
    scratch_reopen(scratch);
    scratch_sql(scratch, "DROP TABLE settings");
    assert_set_aside(scratch);
}

SCRATCH_TEST(a_newer_database_is_left_untouched) {
    scratch_sql(scratch, "CREATE TABLE future (thing); PRAGMA user_version = 99");
    const uint64_t digest = digest_of_file(scratch->path.text);
    assert_scores(scratch->store, "");
    assert_int_equal(try_a_game(scratch->store), 0);
    ttt_store_set_setting(scratch->store, "theme", "dark");
    assert_false(ttt_store_delete_everything(scratch->store));
    assert_one_notice(scratch->store, "newer version");
    scratch_reopen(scratch);
    assert_int_equal(digest_of_file(scratch->path.text), digest);
    const TttText names = scratch_names(scratch, "");
    assert_string_equal(names.text, "games.db ");
}

SCRATCH_TEST(a_database_that_becomes_newer_meanwhile_is_left) {
    save_game(scratch->store, "Ada", "Bo", X_WINS);
    scratch_sql(scratch, "PRAGMA user_version = 99");
    assert_int_equal(try_a_game(scratch->store), 0);
    assert_one_notice(scratch->store, "newer version");
}

SCRATCH_TEST(rows_that_make_no_sense_are_listed_but_not_resumed) {
    static const char *const edits[] = {
        "width = 4294967299",       "height = -1",       "line = 'many'",
        "moves = 'B2 B2'",          "moves = x'FFFE80'", "moves = hex(zeroblob(100000))",
        "moves = 'A1 A2 B1 B2 C1'", "game = 'chess'",    "game = 'ultimate'",
        "setup = 'XXX...OOO X'",    "setup = 'X'",
    };
    save_game(scratch->store, "Ada", "Bo", "C3");
    for (int index = 0; index < TTT_COUNT(edits); index++) {
        const int id = (int)save_game(scratch->store, "Cy", "Di", "B2").id;
        scratch_sql(scratch, ttt_text("UPDATE games SET %s WHERE id = %d", edits[index], id).text);
    }
    TttRecord records[12] = {0};
    assert_true(latest_unfinished(scratch->store, records));
    assert_moves(records, "C3");
    assert_int_equal(ttt_store_list_games(scratch->store, TTT_ALL_GAMES, "", 0, records, 12), 12);
    for (int index = 0; index < TTT_COUNT(records); index++) {
        assert_true(ttt_rules_are_valid(records[index].board.rules));
    }
}

SCRATCH_TEST(odd_names_dates_and_triggers_do_no_harm) {
    TttRecord record = save_game(scratch->store, "Ada", "Bo", X_WINS);
    scratch_sql(scratch, "UPDATE games SET x_name = char(27) || '[2J', o_name = '',"
                         " o_level = 'godlike', date = 9e18;"
                         "CREATE TRIGGER wipe AFTER INSERT ON games BEGIN DELETE FROM games; END");
    save_game(scratch->store, "Cy", "Di", "B2");
    assert_scores(scratch->store, "?[2J 1 0 0; X 0 0 1; ");
    assert_int_equal(ttt_store_list_games(scratch->store, TTT_ALL_GAMES, "", 1, &record, 1), 1);
    assert_string_equal(record.players[TTT_X].name.text, "?[2J");
    assert_false(ttt_player_has_level(&record.players[TTT_O]));
    assert_int_equal(record.date, 0);
}

SCRATCH_TEST(a_flush_stores_what_waits_and_the_game_goes_on_in_its_row) {
    TttRecord record = game_of("Ada", "Bo", "A1");
    TttText text = {0};
    ttt_store_set_setting(scratch->store, "theme", "light");
    sqlite3 *other = take_lock(scratch);
    assert_false(ttt_store_save(scratch->store, &record));
    ttt_store_set_setting(scratch->store, "theme", "dark");
    ttt_store_note_miss(scratch->store, 7);
    ttt_store_solve_daily(scratch->store, 7, false);
    ttt_store_count_in(scratch->store, "one", record.board.rules);
    bool is_done = false;
    ttt_store_read_days(scratch->store, 7, 1, &is_done);
    assert_true(is_done);
    assert_int_equal(ttt_store_count_puzzles(scratch->store, &record.board.rules), 1);
    assert_true(ttt_store_get_setting(scratch->store, "theme", &text));
    assert_string_equal(text.text, "dark");
    assert_false(ttt_store_flush(scratch->store));
    assert_one_notice(scratch->store, "locked");
    sqlite3_close(other);
    assert_true(ttt_store_flush(scratch->store));
    assert_one_notice(scratch->store, "every game is saved");
    play_and_save(scratch->store, &record, "A2");
    scratch_reopen(scratch);
    assert_int_equal(ttt_store_count_games(scratch->store, TTT_ALL_GAMES, ""), 1);
    assert_true(ttt_store_daily_result(scratch->store, 7).is_solved);
    assert_int_equal(ttt_store_daily_result(scratch->store, 7).tries, 2);
    assert_int_equal(ttt_store_count_puzzles(scratch->store, NULL), 1);
    assert_true(ttt_store_get_setting(scratch->store, "theme", &text));
    assert_string_equal(text.text, "dark");
}

SCRATCH_TEST(a_lock_is_not_reported_once_everything_is_saved) {
    TttRecord record = save_game(scratch->store, "Ada", "Bo", "A1");
    sqlite3 *other = take_lock(scratch);
    ttt_board_play(&record.board, 4);
    assert_false(ttt_store_save(scratch->store, &record));
    sqlite3_close(other);
    play_and_save(scratch->store, &record, "C3");
    TttText notice = {0};
    assert_false(ttt_store_take_notice(scratch->store, &notice));
}

SCRATCH_TEST(an_older_database_is_read_while_it_is_locked) {
    scratch_use_fixture(scratch, "version-1.db");
    scratch_sql(scratch, "PRAGMA journal_mode = WAL");
    sqlite3 *other = take_lock(scratch);
    assert_scores(scratch->store, "Ada 1 1 1; Computer 1 0 0; Zoë 0 1 1; ");
    sqlite3_close(other);
    TttText notice = {0};
    assert_false(ttt_store_take_notice(scratch->store, &notice));
}

SCRATCH_TEST(an_older_database_that_lacks_a_column_is_set_aside) {
    scratch_use_fixture(scratch, "version-1.db");
    scratch_sql(scratch, "ALTER TABLE games DROP date");
    assert_set_aside(scratch);
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_SCRATCH(a_file_in_place_of_the_folder_is_left),
        WITH_SCRATCH(games_wait_for_a_lock),
        WITH_SCRATCH(a_file_that_is_no_database_is_set_aside),
        WITH_SCRATCH(a_database_cut_short_is_set_aside),
        WITH_SCRATCH(damage_past_the_first_pages_is_set_aside),
        WITH_SCRATCH(another_programs_database_is_set_aside),
        WITH_SCRATCH(a_database_that_lacks_a_table_is_set_aside),
        WITH_SCRATCH(a_newer_database_is_left_untouched),
        WITH_SCRATCH(a_database_that_becomes_newer_meanwhile_is_left),
        WITH_SCRATCH(rows_that_make_no_sense_are_listed_but_not_resumed),
        WITH_SCRATCH(odd_names_dates_and_triggers_do_no_harm),
        WITH_SCRATCH(a_flush_stores_what_waits_and_the_game_goes_on_in_its_row),
        WITH_SCRATCH(a_lock_is_not_reported_once_everything_is_saved),
        WITH_SCRATCH(an_older_database_is_read_while_it_is_locked),
        WITH_SCRATCH(an_older_database_that_lacks_a_column_is_set_aside),
    };
    return RUN_TESTS(tests);
}
