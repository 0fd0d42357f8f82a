/* Trouble with the database: the game plays on, says so once, and destroys nothing. */
#include <signal.h>
#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "scratch.h"

/** Fails the test unless exactly one notice is waiting, with these words in it. */
static void assert_one_notice(TttStore *store, const char *words) {
    TttText notice = {0};
    assert_true(ttt_store_take_notice(store, &notice));
    assert_contains(notice.text, words);
    assert_false(ttt_store_take_notice(store, &notice));
}

/** Plays a whole game, and returns how many of its moves were stored. */
static int try_a_game(TttStore *store) {
    const TttBoard whole = board_after(ttt_rules_classic(), X_WINS);
    TttRecord record = game_of("Cy", "Di", "");
    int stored = 0;
    for (int index = 0; index < whole.move_count; index++) {
        ttt_board_play(&record.board, whole.moves[index]);
        stored += ttt_store_save(store, &record) ? 1 : 0;
    }
    return stored;
}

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

TEST(a_missing_home_is_told_once) {
    unsetenv("HOME");
    unsetenv("XDG_DATA_HOME");
    TttStore *store = ttt_store_open(NULL);
    assert_int_equal(try_a_game(store), 0);
    assert_one_notice(store, "Not saving games: there is no home folder.");
    for (int game = 0; game < 300; game++) {
        assert_int_equal(try_a_game(store), 0);
    }
    TttText notice = {0};
    assert_false(ttt_store_take_notice(store, &notice));
    ttt_store_close(store);
}

SCRATCH_TEST(a_file_in_place_of_the_folder_is_left) {
    assert_int_equal(ttt_system_replace_file(scratch->path.text, "mine", 4), 0);
    TttStore *store = ttt_store_open(scratch_file(scratch, "games.db/below/games.db").text);
    assert_int_equal(try_a_game(store), 0);
    assert_one_notice(store, "cannot be created");
    ttt_store_close(store);
    assert_contains(text_of_file(scratch->path.text).text, "mine");
}

SCRATCH_TEST(a_read_only_folder_can_still_be_read) {
    save_game(scratch->store, "Ada", "Bo", X_WINS);
    scratch_reopen(scratch);
    assert_int_equal(chmod(scratch->path.text, 0444), 0);
    assert_int_equal(chmod(scratch->folder.text, 0555), 0);
    // Permissions do not bind the superuser.
    const uid_t user = geteuid();
    const bool is_bound = user != 0 || seteuid(65534) == 0;
    const int stored = try_a_game(scratch->store);
    const int count = ttt_store_count_games(scratch->store, "Ada");
    assert_int_equal(seteuid(user), 0);
    assert_int_equal(chmod(scratch->folder.text, 0700), 0);
    if (!is_bound) {
        skip();
    }
    assert_int_equal(stored, 0);
    assert_int_equal(count, 1);
    assert_one_notice(scratch->store, "read-only");
}

SCRATCH_TEST(games_wait_for_room_on_a_full_disk) {
    save_game(scratch->store, "Ada", "Bo", X_WINS);
    scratch_reopen(scratch);
    struct rlimit roomy = {0};
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &roomy), 0);
    ttt_system_survive_failed_writes();
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){0, roomy.rlim_max}), 0);
    const int stored = try_a_game(scratch->store);
    const int count = ttt_store_count_games(scratch->store, "");
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &roomy), 0);
    assert_int_equal(stored, 0);
    assert_int_equal(count, 1);
    assert_one_notice(scratch->store, "full");
    assert_int_equal(try_a_game(scratch->store), 5);
    assert_scores(scratch->store, "Cy 2 0 0; Ada 1 0 0; Bo 0 0 1; Di 0 0 2; ");
}

SCRATCH_TEST(games_wait_for_a_lock) {
    save_game(scratch->store, "Ada", "Bo", X_WINS);
    sqlite3 *other = NULL;
    sqlite3_open(scratch->path.text, &other);
    assert_int_equal(sqlite3_exec(other, "BEGIN EXCLUSIVE", NULL, NULL, NULL), SQLITE_OK);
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
    scratch_reopen(scratch);
    assert_int_equal(truncate(scratch->path.text, 6000), 0);
    assert_set_aside(scratch);
}

SCRATCH_TEST(damage_past_the_first_pages_is_set_aside) {
    save_game(scratch->store, "Ada", "Bo", X_WINS);
    scratch_reopen(scratch);
    struct stat status = {0};
    assert_int_equal(stat(scratch->path.text, &status), 0);
    assert_int_equal(truncate(scratch->path.text, 8192), 0);
    assert_int_equal(truncate(scratch->path.text, status.st_size), 0);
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
    scratch_sql(scratch, "CREATE TABLE future (thing); PRAGMA user_version = 2");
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
    scratch_sql(scratch, "PRAGMA user_version = 2");
    assert_int_equal(try_a_game(scratch->store), 0);
    assert_one_notice(scratch->store, "newer version");
}

SCRATCH_TEST(a_database_removed_meanwhile_is_begun_again) {
    TttRecord record = save_game(scratch->store, "Ada", "Bo", "A1 A2 B1 B2");
    assert_int_equal(remove(scratch->path.text), 0);
    play_and_save(scratch->store, &record, "C1");
    scratch_reopen(scratch);
    assert_scores(scratch->store, "Ada 1 0 0; Bo 0 0 1; ");
}

SCRATCH_TEST(rows_that_make_no_sense_are_listed_but_not_resumed) {
    static const char *const edits[] = {
        "width = 4294967299",       "height = -1",       "line = 'many'",
        "moves = 'B2 B2'",          "moves = x'FFFE80'", "moves = hex(zeroblob(100000))",
        "moves = 'A1 A2 B1 B2 C1'",
    };
    save_game(scratch->store, "Ada", "Bo", "C3");
    for (int index = 0; index < TTT_COUNT(edits); index++) {
        const int id = (int)save_game(scratch->store, "Cy", "Di", "B2").id;
        scratch_sql(scratch, ttt_text("UPDATE games SET %s WHERE id = %d", edits[index], id).text);
    }
    TttRecord records[8] = {0};
    assert_true(ttt_store_latest_unfinished(scratch->store, records));
    assert_moves(records, "C3");
    assert_int_equal(ttt_store_list_games(scratch->store, "", 0, records, 8), 8);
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
    assert_int_equal(ttt_store_list_games(scratch->store, "", 1, &record, 1), 1);
    assert_string_equal(record.players[TTT_X].name.text, "?[2J");
    assert_false(record.players[TTT_O].is_computer);
    assert_int_equal(record.date, 0);
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_missing_home_is_told_once),
        WITH_SCRATCH(a_file_in_place_of_the_folder_is_left),
        WITH_SCRATCH(a_read_only_folder_can_still_be_read),
        WITH_SCRATCH(games_wait_for_room_on_a_full_disk),
        WITH_SCRATCH(games_wait_for_a_lock),
        WITH_SCRATCH(a_file_that_is_no_database_is_set_aside),
        WITH_SCRATCH(a_database_cut_short_is_set_aside),
        WITH_SCRATCH(damage_past_the_first_pages_is_set_aside),
        WITH_SCRATCH(another_programs_database_is_set_aside),
        WITH_SCRATCH(a_database_that_lacks_a_table_is_set_aside),
        WITH_SCRATCH(a_newer_database_is_left_untouched),
        WITH_SCRATCH(a_database_that_becomes_newer_meanwhile_is_left),
        WITH_SCRATCH(a_database_removed_meanwhile_is_begun_again),
        WITH_SCRATCH(rows_that_make_no_sense_are_listed_but_not_resumed),
        WITH_SCRATCH(odd_names_dates_and_triggers_do_no_harm),
    };
    return RUN_TESTS(tests);
}
