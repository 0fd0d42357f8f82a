/* Trouble that only POSIX can stage: permissions, limits on size, links, removing an open file. */
#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "scratch.h"
#include "ttt/store/backup.h"

enum { NOBODY = 65534 };

/** Goes on as the folder's owner, and as a user whom permissions bind, unlike the superuser. */
static void become_user(const Scratch *scratch) {
    if (geteuid() == 0) {
        assert_int_equal(chown(scratch->outer.text, NOBODY, NOBODY), 0);
        assert_int_equal(chown(scratch->folder.text, NOBODY, NOBODY), 0);
        assert_int_equal(seteuid(NOBODY), 0);
    }
}

/** Undoes that. */
static void become_self(void) {
    assert_int_equal(seteuid(getuid()), 0);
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

SCRATCH_TEST(an_older_database_in_a_read_only_folder_can_still_be_read) {
    scratch_use_fixture(scratch, "version-1.db");
    assert_int_equal(chmod(scratch->path.text, 0444), 0);
    become_user(scratch);
    assert_int_equal(chmod(scratch->folder.text, 0555), 0);
    assert_int_equal(try_a_game(scratch->store), 0);
    assert_int_equal(ttt_store_count_games(scratch->store, TTT_ALL_GAMES, "Ada"), 3);
    assert_one_notice(scratch->store, "read-only");
    assert_int_equal(chmod(scratch->folder.text, 0700), 0);
    become_self();
}

SCRATCH_TEST(older_settings_are_read_as_tags_from_a_read_only_file) {
    scratch_use_fixture(scratch, "version-2.db");
    scratch_sql(scratch, "INSERT INTO settings VALUES ('first_level', '3');"
                         "CREATE TRIGGER odd BEFORE UPDATE ON settings"
                         " BEGIN SELECT RAISE(ABORT, 'no'); END");
    const uint64_t digest = digest_of_file(scratch->path.text);
    assert_int_equal(chmod(scratch->path.text, 0444), 0);
    become_user(scratch);
    TttText level = {0};
    assert_true(ttt_store_get_setting(scratch->store, "first_level", &level));
    assert_string_equal(level.text, "best");
    scratch_reopen(scratch);
    assert_int_equal(digest_of_file(scratch->path.text), digest);
    become_self();
}

SCRATCH_TEST(saving_resumes_after_a_read_only_spell) {
    become_user(scratch);
    save_game(scratch->store, "Ada", "Bo", X_WINS);
    scratch_reopen(scratch);
    assert_int_equal(chmod(scratch->path.text, 0444), 0);
    assert_scores(scratch->store, "Ada 1 0 0; Bo 0 0 1; ");
    scratch_reopen(scratch);
    const TttText names = scratch_names(scratch, "");
    assert_string_equal(names.text, "games.db ");
    // Any other reader leaves a write-protected log and index behind.
    scratch_sql(scratch, "SELECT * FROM games");
    assert_int_equal(access(scratch_file(scratch, "games.db-shm").text, F_OK), 0);
    assert_int_equal(chmod(scratch->path.text, 0644), 0);
    assert_int_equal(try_a_game(scratch->store), 5);
    scratch_reopen(scratch);
    assert_int_equal(ttt_store_count_games(scratch->store, TTT_ALL_GAMES, ""), 2);
    become_self();
}

SCRATCH_TEST(games_wait_for_room_on_a_full_disk) {
    save_game(scratch->store, "Ada", "Bo", X_WINS);
    scratch_reopen(scratch);
    struct rlimit roomy = {0};
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &roomy), 0);
    ttt_system_survive_failed_writes();
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){0, roomy.rlim_max}), 0);
    const int stored = try_a_game(scratch->store);
    const int count = ttt_store_count_games(scratch->store, TTT_ALL_GAMES, "");
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &roomy), 0);
    assert_int_equal(stored, 0);
    assert_int_equal(count, 1);
    assert_one_notice(scratch->store, "full");
    assert_int_equal(try_a_game(scratch->store), 5);
    assert_scores(scratch->store, "Cy 2 0 0; Ada 1 0 0; Bo 0 0 1; Di 0 0 2; ");
}

SCRATCH_TEST(a_protected_file_or_another_users_is_not_replaced) {
    const TttText theirs = scratch_file(scratch, "theirs.sgf");
    const TttText mine = scratch_file(scratch, "mine.sgf");
    const TttRecord record = game_of("Ada", "Bo", X_WINS);
    TttText why = {0};
    assert_int_equal(ttt_system_replace_file(theirs.text, "old", 3), 0);
    become_user(scratch);
    assert_int_equal(ttt_system_replace_file(mine.text, "old", 3), 0);
    assert_int_equal(chmod(mine.text, 0444), 0);
    assert_false(ttt_gamefile_write(mine.text, &record, NULL, &why));
    assert_contains(why.text, "Cannot write");
    assert_contains(text_of_file(mine.text).text, "old");
    // Only the superuser can make a file that is another user's.
    assert_int_equal(ttt_gamefile_write(theirs.text, &record, NULL, &why), getuid() != 0);
    become_self();
}

SCRATCH_TEST(a_dangling_link_is_followed) {
    const TttText link = scratch_file(scratch, "link.sgf");
    const TttRecord record = game_of("Ada", "Bo", X_WINS);
    TttText why = {0};
    assert_int_equal(symlink("target.sgf", link.text), 0);
    assert_true(ttt_gamefile_write(link.text, &record, NULL, &why));
    assert_contains(text_of_file(scratch_file(scratch, "target.sgf").text).text, "PB[Ada]");
}

SCRATCH_TEST(the_longest_file_name_is_written) {
    const TttText path = scratch_file(scratch, ttt_text("%0251d.sgf", 0).text);
    const TttRecord record = game_of("Ada", "Bo", X_WINS);
    TttText why = {0};
    assert_true(ttt_gamefile_write(path.text, &record, NULL, &why));
    assert_contains(text_of_file(path.text).text, "PB[Ada]");
}

SCRATCH_TEST(a_fifo_that_nobody_uses_is_refused) {
    const TttText path = scratch_file(scratch, "fifo.sgf");
    TttRecord record = game_of("Ada", "Bo", X_WINS);
    TttText why = {0};
    assert_int_equal(mkfifo(path.text, 0600), 0);
    assert_false(ttt_gamefile_write(path.text, &record, NULL, &why));
    assert_false(ttt_gamefile_read(path.text, (TttPositionContext){0}, &record, NULL, &why));
    assert_contains(why.text, "fifo.sgf");
    assert_false(ttt_backup_is_one(path.text));
    assert_false(ttt_backup_restore(scratch->store, path.text, &why));
}

SCRATCH_TEST(a_database_removed_meanwhile_is_begun_again) {
    TttRecord record = save_game(scratch->store, "Ada", "Bo", "A1 A2 B1 B2");
    assert_int_equal(remove(scratch->path.text), 0);
    play_and_save(scratch->store, &record, "C1");
    scratch_reopen(scratch);
    assert_scores(scratch->store, "Ada 1 0 0; Bo 0 0 1; ");
}

/** Runs the tests. */
int main(void) {
    if (geteuid() == 0 && (seteuid(NOBODY) != 0 || seteuid(0) != 0)) {
        puts("1..0 # SKIP root cannot become another user here");
        return 0;
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_missing_home_is_told_once),
        WITH_SCRATCH(an_older_database_in_a_read_only_folder_can_still_be_read),
        WITH_SCRATCH(older_settings_are_read_as_tags_from_a_read_only_file),
        WITH_SCRATCH(saving_resumes_after_a_read_only_spell),
        WITH_SCRATCH(games_wait_for_room_on_a_full_disk),
        WITH_SCRATCH(a_protected_file_or_another_users_is_not_replaced),
        WITH_SCRATCH(a_dangling_link_is_followed),
        WITH_SCRATCH(the_longest_file_name_is_written),
        WITH_SCRATCH(a_fifo_that_nobody_uses_is_refused),
        WITH_SCRATCH(a_database_removed_meanwhile_is_begun_again),
    };
    return RUN_TESTS(tests);
}
