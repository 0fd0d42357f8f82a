/* Backups: written whole, checked, and merged without losing or doubling anything. */
#include <stdlib.h>
#include <string.h>

#include "scratch.h"
#include "ttt/store/backup.h"
#include "ttt/store/replica.h"

enum { DAY = 20000, LARGEST_FILE = 1 << 24, PAGE_SIZE_HERE = 4096 };

/** Opens another store in the folder. */
static TttStore *open_beside(const Scratch *scratch, const char *name) {
    return ttt_store_open(scratch_file(scratch, name).text);
}

/** Writes a store's backup, and returns its path. */
static TttText back_up(const Scratch *scratch, TttStore *store) {
    const TttText path = scratch_file(scratch, TTT_BACKUP_NAME);
    TttText note = {0};
    assert_true(ttt_backup_write(store, path.text, &note));
    return path;
}

/** Counts a change in the int that is `context`. */
static void count_change(void *context, const TttChange *change) {
    (void)change;
    (*(int *)context)++;
}

/** Restores a file with this note, and checks that a second time changes nothing. */
static void restore(TttStore *store, const char *path, const char *expected) {
    const uint64_t digest = digest_of_file(path);
    TttText note = {0};
    assert_true(ttt_backup_restore(store, path, &note));
    assert_string_equal(note.text, expected);
    int changes = 0;
    ttt_replica_listen(store, count_change, &changes);
    assert_true(ttt_backup_restore(store, path, &note));
    ttt_replica_listen(store, NULL, NULL);
    assert_int_equal(changes, 0);
    assert_true(digest_of_file(path) == digest);
}

/** Returns the number of a store's games. */
static int count_games(TttStore *store) {
    return ttt_store_count_games(store, TTT_ALL_GAMES, "");
}

/** Copies a file in the folder, but for its last `cut` bytes. */
static void copy_file(const Scratch *scratch, const char *from, const char *to, size_t cut) {
    char *bytes = NULL;
    size_t size = 0;
    assert_int_equal(
        ttt_system_read_file(scratch_file(scratch, from).text, LARGEST_FILE, &bytes, &size), 0);
    assert_int_equal(ttt_system_replace_file(scratch_file(scratch, to).text, bytes, size - cut), 0);
    free(bytes);
}

/** Stores a comment at a path from the root. */
static void comment(TttStore *store, const TttRecord *record, const char *path, const char *text) {
    assert_true(ttt_store_add_edit(store, record,
                                   &(TttEdit){TTT_EDIT_COMMENT, TTT_FROM_ROOT, path, text, ""}));
}

/** Fails the test unless two stores have the same games, in the same order, with the same trees. */
static void assert_same_games(TttStore *actual, TttStore *expected) {
    assert_int_equal(count_games(actual), count_games(expected));
    for (int index = 0; index < count_games(expected); index++) {
        TttStore *stores[] = {actual, expected};
        TttRecord games[2] = {0};
        char *texts[2] = {NULL};
        for (int side = 0; side < 2; side++) {
            ttt_store_list_games(stores[side], TTT_ALL_GAMES, "", index, &games[side], 1);
            TttTree *tree = stored_tree(stores[side], &games[side]);
            texts[side] = ttt_gamefile_format(&games[side], tree);
            ttt_tree_destroy(tree);
        }
        assert_same_game(&games[0], &games[1]);
        assert_memory_equal(&games[0].series, &games[1].series, sizeof games[0].series);
        assert_true(games[0].is_scored == games[1].is_scored && games[0].date == games[1].date);
        assert_string_equal(texts[0], texts[1]);
        free(texts[0]);
        free(texts[1]);
    }
}

SCRATCH_TEST(everything_but_the_settings_comes_back) {
    TttRecord record = save_game(scratch->store, "O'Hara", "Bo", "A1");
    comment(scratch->store, &record, "4,", "It's the centre");
    record.id = 0;
    play_and_save(scratch->store, &record, "B2");
    save_game(scratch->store, "Ada", "hard", X_WINS);
    ttt_store_note_miss(scratch->store, DAY);
    ttt_store_note_hint(scratch->store, DAY, &record.board);
    ttt_store_solve_daily(scratch->store, DAY, false);
    ttt_store_count_in(scratch->store, "a puzzle", ttt_rules_classic());
    ttt_store_set_setting(scratch->store, "theme", "dark");
    const TttText path = back_up(scratch, scratch->store);
    assert_true(ttt_backup_is_one(path.text));
    TttStore *other = open_beside(scratch, "other.db");
    restore(other, path.text, "3 games were added.");
    assert_same_games(other, scratch->store);
    assert_scores(other, "Ada 1 0 0; Computer 0 0 1; ");
    const TttDailyResult result = ttt_store_daily_result(other, DAY);
    assert_true(result.is_solved && result.tries == 2 && result.hints == 1);
    assert_int_equal(ttt_store_count_puzzles(other, NULL), 1);
    TttText text = scratch_names(scratch, TTT_BACKUP_NAME);
    assert_string_equal(text.text, TTT_BACKUP_NAME " ");
    assert_false(ttt_store_get_setting(other, "theme", &text));
    ttt_store_close(other);
}

SCRATCH_TEST(games_are_skipped_brought_forward_or_added) {
    TttRecord games[4] = {0};
    for (int index = 0; index < TTT_COUNT(games); index++) {
        games[index] = save_game(scratch->store, "Ada", "Bo", "A1 A2 B1");
    }
    TttStore *other = open_beside(scratch, "other.db");
    restore(other, back_up(scratch, scratch->store).text, "4 games were added.");
    TttRecord theirs[4] = {0};
    for (int index = 0; index < TTT_COUNT(games); index++) {
        assert_true(ttt_store_find_game(other, games[index].lineage, 0, &theirs[index]));
    }
    play_and_save(scratch->store, &games[0], "B2 C1");
    play_and_save(other, &theirs[1], "B2 C1");
    play_and_save(scratch->store, &games[2], "B2 C1");
    play_and_save(other, &theirs[2], "B2 C3 C2");
    theirs[3].declared = ttt_ending_lost_by(TTT_X, TTT_CAUSE_RESIGNATION);
    assert_true(ttt_store_save(other, &theirs[3]));
    restore(scratch->store, back_up(scratch, other).text,
            "1 game was added. 2 unfinished games got their later moves.");
    assert_int_equal(count_games(scratch->store), 5);
    assert_scores(scratch->store, "Ada 3 0 2; Bo 2 0 3; ");
    ttt_store_close(other);
}

SCRATCH_TEST(trees_and_attempts_get_only_what_they_lack) {
    const TttRecord record = save_game(scratch->store, "Ada", "Bo", "A1");
    comment(scratch->store, &record, "+4,", "first");
    TttStore *other = open_beside(scratch, "other.db");
    restore(other, back_up(scratch, scratch->store).text, "1 game was added.");
    comment(scratch->store, &record, "8,", "second");
    comment(other, &record, "2,", "third");
    ttt_store_note_miss(scratch->store, DAY);
    ttt_store_solve_daily(other, DAY, true);
    ttt_store_solve_daily(scratch->store, DAY, false);
    restore(other, back_up(scratch, scratch->store).text,
            "Every game of the backup is here already.");
    TttTree *tree = stored_tree(other, &record);
    assert_int_equal(ttt_tree_size(tree), 4);
    assert_sgf_has(&record, tree, "C[second]");
    assert_sgf_has(&record, tree, "C[third]");
    ttt_tree_destroy(tree);
    const TttDailyResult result = ttt_store_daily_result(other, DAY);
    assert_true(!result.is_early && result.tries == 1);
    ttt_store_close(other);
}

SCRATCH_TEST(two_states_of_a_migrated_tree_become_one) {
    const TttRecord record = save_game(scratch->store, "Ada", "Bo", "A1");
    scratch_sql(scratch,
                "INSERT INTO edits SELECT lineage, column1, 0, 'line', column2, column3, '', ''"
                " FROM games, (VALUES (1, -1, '0,'), (2, 1, '+4,'), (3, 0, '8,'))");
    const TttText path = back_up(scratch, scratch->store);
    scratch_sql(scratch, "UPDATE edits SET back = 1, path = '+2,' WHERE number = 3");
    restore(scratch->store, path.text, "Every game of the backup is here already.");
    TttTree *tree = stored_tree(scratch->store, &record);
    assert_int_equal(ttt_tree_size(tree), 5);
    assert_sgf_has(&record, tree, ";B[bb];W[cc]");
    ttt_tree_destroy(tree);
}

SCRATCH_TEST(every_version_is_restored) {
    for (int version = 1; version <= 7; version++) {
        ttt_replica_let_go(scratch->store);
        scratch_use_fixture(scratch, ttt_text("version-%d.db", version).text);
        copy_file(scratch, "games.db", "old.db", 0);
        TttStore *other = open_beside(scratch, ttt_text("%d.db", version).text);
        const TttText note = ttt_text("%d games were added.", count_games(scratch->store));
        restore(other, scratch_file(scratch, "old.db").text, note.text);
        assert_same_games(other, scratch->store);
        assert_int_equal(ttt_store_count_puzzles(other, NULL),
                         ttt_store_count_puzzles(scratch->store, NULL));
        restore(scratch->store, scratch_file(scratch, "old.db").text,
                "Every game of the backup is here already.");
        ttt_store_close(other);
    }
}

SCRATCH_TEST(a_file_with_games_in_its_log_is_refused) {
    save_game(scratch->store, "Ada", "Bo", X_WINS);
    scratch_reopen(scratch);
    save_game(scratch->store, "Ada", "Bo", O_WINS);
    save_game(scratch->store, "Ada", "Bo", A_TIE);
    const TttText path = scratch_file(scratch, "copy.db");
    TttStore *other = open_beside(scratch, "other.db");
    copy_file(scratch, "games.db", "copy.db", 0);
    restore(other, path.text, "1 game was added.");
    copy_file(scratch, "games.db-wal", "copy.db-wal", 0);
    TttText note = {0};
    assert_false(ttt_backup_restore(other, path.text, &note));
    assert_contains(note.text, "copy.db is in use, or was not closed.");
    assert_int_equal(ttt_system_path_kind(scratch_file(scratch, "copy.db-shm").text),
                     TTT_PATH_MISSING);
    ttt_store_close(other);
}

/** Applies a change to the store that is `context`. */
static void pass_on(void *context, const TttChange *change) {
    assert_int_equal(count_games(context), 0);
    assert_true(ttt_replica_apply(context, change));
}

SCRATCH_TEST(a_restore_is_one_change_for_a_replica) {
    scratch_use_fixture(scratch, "version-5.db");
    TttStore *tabs[] = {open_beside(scratch, "first.db"), open_beside(scratch, "second.db")};
    ttt_replica_listen(tabs[0], pass_on, tabs[1]);
    TttText note = {0};
    assert_true(ttt_backup_restore(tabs[0], scratch->path.text, &note));
    assert_same_games(tabs[1], scratch->store);
    ttt_store_close(tabs[0]);
    ttt_store_close(tabs[1]);
}

/** Fails the test unless the scratch database's file is refused with these words, to no effect. */
static void assert_file_refused(const Scratch *scratch, const char *words) {
    TttStore *other = open_beside(scratch, "other.db");
    TttText note = {0};
    assert_false(ttt_backup_restore(other, scratch->path.text, &note));
    assert_contains(note.text, words);
    assert_int_equal(count_games(other), 0);
    assert_false(ttt_store_take_notice(other, &note));
    ttt_store_close(other);
}

SCRATCH_TEST(a_refusal_names_its_cause) {
    assert_file_refused(scratch, "Cannot read");
    assert_false(ttt_backup_is_one(scratch->path.text));
    assert_false(ttt_backup_is_one(scratch->folder.text));
    scratch_sql(scratch, "CREATE TABLE recipes (name); PRAGMA user_version = 70");
    assert_file_refused(scratch, "not a backup");
    scratch_use_fixture(scratch, "version-5.db");
    scratch_sql(scratch, "PRAGMA user_version = 70");
    assert_file_refused(scratch, "newer version");
    scratch_use_fixture(scratch, "version-5.db");
    copy_file(scratch, "games.db", "games.db", PAGE_SIZE_HERE);
    assert_file_refused(scratch, "damaged");
    assert_int_equal(ttt_system_replace_file(scratch->path.text, X_WINS, strlen(X_WINS)), 0);
    assert_file_refused(scratch, "not a backup");
    assert_false(ttt_backup_is_one(scratch->path.text));
}

SCRATCH_TEST(a_row_that_makes_no_sense_is_counted_and_left_out) {
    save_game(scratch->store, "Ada", "Bo", X_WINS);
    save_game(scratch->store, "Ada", "Bo", O_WINS);
    scratch_sql(scratch, "UPDATE games SET moves = 'A1 A1' WHERE id = 1");
    TttStore *other = open_beside(scratch, "other.db");
    restore(other, back_up(scratch, scratch->store).text,
            "1 game was added. 1 game could not be read.");
    ttt_store_close(other);
}

SCRATCH_TEST(the_database_is_never_its_own_backup) {
    static const char *const names[] = {"games.db", "./games.db", "games.db-wal",
                                        "games.db-journal"};
    save_game(scratch->store, "Ada", "Bo", X_WINS);
    TttText note = {0};
    for (int index = 0; index < TTT_COUNT(names); index++) {
        assert_false(
            ttt_backup_write(scratch->store, scratch_file(scratch, names[index]).text, &note));
        assert_contains(note.text, "itself");
    }
    assert_false(ttt_backup_restore(scratch->store, scratch->path.text, &note));
    assert_int_equal(count_games(scratch->store), 1);
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_SCRATCH(everything_but_the_settings_comes_back),
        WITH_SCRATCH(games_are_skipped_brought_forward_or_added),
        WITH_SCRATCH(trees_and_attempts_get_only_what_they_lack),
        WITH_SCRATCH(two_states_of_a_migrated_tree_become_one),
        WITH_SCRATCH(every_version_is_restored),
        WITH_SCRATCH(a_file_with_games_in_its_log_is_refused),
        WITH_SCRATCH(a_restore_is_one_change_for_a_replica),
        WITH_SCRATCH(a_refusal_names_its_cause),
        WITH_SCRATCH(a_row_that_makes_no_sense_is_counted_and_left_out),
        WITH_SCRATCH(the_database_is_never_its_own_backup),
    };
    return RUN_TESTS(tests);
}
