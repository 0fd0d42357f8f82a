/* Reviews in the database: whose they are, when they go, and the games that a person has played. */
#include <sqlite3.h>
#include <stdlib.h>
#include <string.h>

#include "scratch.h"
#include "ttt/store/backup.h"
#include "ttt/store/replica.h"
#include "ttt/store/reviews.h"
#include "ttt/store/seats.h"

enum { LONG_FINDINGS = 60000, MOST_CHANGES = 8, MOST_GAMES = 8 };

/** Fails the test unless these findings are kept for a game; none for NULL. */
static void assert_review(TttStore *store, const TttRecord *game, const char *expected) {
    char *findings = ttt_store_read_review(store, game);
    assert_string_equal(findings != NULL ? findings : "none", expected != NULL ? expected : "none");
    free(findings);
}

/** Saves a game between Ada and Bo with a review, and returns it. */
static TttRecord save_reviewed(TttStore *store, const char *moves, const char *findings) {
    const TttRecord game = save_game(store, "Ada", "Bo", moves);
    assert_true(ttt_store_keep_review(store, &game, findings));
    return game;
}

/** Returns findings of a length, to be freed. */
static char *findings_of_length(size_t length) {
    char *findings = calloc(length + 1, 1);
    assert_non_null(findings);
    for (size_t index = 0; index < length; index++) {
        findings[index] = "it's;\n"[index % strlen("it's;\n")];
    }
    return findings;
}

SCRATCH_TEST(a_review_belongs_to_one_course_of_one_game) {
    TttRecord game = save_reviewed(scratch->store, "A1 B2 C3", "first");
    const TttRecord other = save_game(scratch->store, "Ada", "Bo", "A1 B2 C3");
    assert_true(ttt_store_keep_review(scratch->store, &game, "second"));
    scratch_reopen(scratch);
    assert_review(scratch->store, &game, "second");
    assert_review(scratch->store, &other, NULL);
    ttt_board_rewind(&game.board, 2);
    assert_true(ttt_store_save(scratch->store, &game));
    assert_review(scratch->store, &game, NULL);
    play_and_save(scratch->store, &game, "C3");
    assert_review(scratch->store, &game, "second");
    const TttRecord earlier = game;
    play_and_save(scratch->store, &game, "C1");
    assert_true(ttt_store_keep_review(scratch->store, &game, "third"));
    assert_false(ttt_store_keep_review(scratch->store, &earlier, "late"));
    assert_review(scratch->store, &earlier, "second");
    assert_true(ttt_store_delete_game(scratch->store, game.id));
    assert_review(scratch->store, &earlier, NULL);
}

SCRATCH_TEST(a_game_that_is_not_stored_has_no_review_and_makes_no_file) {
    const TttRecord game = game_of("Ada", "Bo", X_WINS);
    assert_false(ttt_store_keep_review(scratch->store, &game, "found"));
    assert_review(scratch->store, &game, NULL);
    const TttText names = scratch_names(scratch, "games");
    assert_string_equal(names.text, "");
}

SCRATCH_TEST(a_review_goes_with_its_game_and_leaves_no_trace) {
    const TttRecord deleted = save_reviewed(scratch->store, X_WINS, "first secret");
    TttRecord undone = save_reviewed(scratch->store, O_WINS, "undone");
    const TttRecord as_reviewed = undone;
    const TttRecord last = save_reviewed(scratch->store, A_TIE, "last secret");
    assert_true(ttt_store_delete_game(scratch->store, deleted.id));
    assert_false(file_holds(scratch->path.text, "first secret"));
    assert_false(ttt_store_keep_review(scratch->store, &deleted, "again"));
    assert_review(scratch->store, &deleted, NULL);
    ttt_board_rewind(&undone.board, 0);
    assert_true(ttt_store_save(scratch->store, &undone));
    assert_review(scratch->store, &as_reviewed, NULL);
    assert_review(scratch->store, &last, "last secret");
    assert_true(ttt_store_delete_everything(scratch->store));
    assert_false(file_holds(scratch->path.text, "last secret"));
    assert_review(scratch->store, &last, NULL);
}

SCRATCH_TEST(each_branch_of_two_copies_has_its_own_review) {
    TttRecord first = save_game(scratch->store, "Ada", "Bo", "A1");
    TttRecord second = first;
    TttStore *copy = ttt_store_open(scratch->path.text);
    play_and_save(scratch->store, &first, "B2");
    play_and_save(copy, &second, "C3");
    assert_true(ttt_store_keep_review(scratch->store, &first, "centre"));
    assert_true(ttt_store_keep_review(copy, &second, "corner"));
    assert_review(copy, &first, "centre");
    assert_true(ttt_store_delete_game(copy, first.id));
    assert_review(scratch->store, &first, NULL);
    assert_review(scratch->store, &second, "corner");
    ttt_store_close(copy);
}

SCRATCH_TEST(only_the_latest_reviews_are_kept_and_none_that_is_too_long) {
    const TttRecord renewed = save_reviewed(scratch->store, "A1", "renewed");
    const TttRecord oldest = save_reviewed(scratch->store, "A1", "oldest");
    assert_true(ttt_store_keep_review(scratch->store, &renewed, "renewed"));
    for (int count = 1; count < TTT_MOST_REVIEWS; count++) {
        assert_review(scratch->store, &oldest, "oldest");
        save_reviewed(scratch->store, "B2", "later");
    }
    assert_review(scratch->store, &oldest, NULL);
    char *findings = findings_of_length(TTT_LONGEST_FINDINGS + 1);
    assert_false(ttt_store_keep_review(scratch->store, &renewed, findings));
    assert_review(scratch->store, &renewed, "renewed");
    free(findings);
}

SCRATCH_TEST(a_review_that_cannot_be_written_is_no_trouble) {
    TttRecord game = save_game(scratch->store, "Ada", "Bo", "A1");
    sqlite3 *other = NULL;
    assert_int_equal(sqlite3_open(scratch->path.text, &other), SQLITE_OK);
    assert_int_equal(sqlite3_exec(other, "BEGIN IMMEDIATE", NULL, NULL, NULL), SQLITE_OK);
    assert_false(ttt_store_keep_review(scratch->store, &game, "found"));
    sqlite3_close(other);
    assert_false(ttt_store_take_notice(scratch->store, &(TttText){0}));
    play_and_save(scratch->store, &game, "B2");
    assert_true(ttt_store_keep_review(scratch->store, &game, "found"));
}

/** The changes of a replica, in order. */
typedef struct {
    int count;
    int version;
    char *statements[MOST_CHANGES];
} Log;

/** Adds a change to the Log that is `context`. */
static void log_change(void *context, const TttChange *change) {
    Log *log = context;
    assert_true(log->count < MOST_CHANGES);
    log->version = change->version;
    log->statements[log->count++] = ttt_string_duplicate(change->statements);
}

/** Applies a log's change to a store. */
static void apply(TttStore *store, const Log *log, int index) {
    assert_true(ttt_replica_apply(store, &(TttChange){log->version, log->statements[index], 0}));
}

SCRATCH_TEST(a_replica_gets_a_review_unless_it_crosses_a_deletion) {
    enum { SAVING, REVIEW, DELETION };
    Log log = {0};
    char *findings = findings_of_length(LONG_FINDINGS);
    ttt_replica_listen(scratch->store, log_change, &log);
    const TttRecord game = save_reviewed(scratch->store, X_WINS, findings);
    assert_true(ttt_store_delete_game(scratch->store, game.id));
    assert_int_equal(log.count, DELETION + 1);
    TttStore *tab = ttt_store_open(scratch_file(scratch, "tab.db").text);
    apply(tab, &log, SAVING);
    apply(tab, &log, REVIEW);
    assert_review(tab, &game, findings);
    apply(tab, &log, DELETION);
    assert_review(tab, &game, NULL);
    apply(tab, &log, REVIEW);
    assert_review(tab, &game, NULL);
    ttt_store_close(tab);
    for (int index = 0; index < log.count; index++) {
        free(log.statements[index]);
    }
    free(findings);
}

SCRATCH_TEST(a_backup_brings_the_reviews_that_are_missing) {
    const TttRecord lost = save_reviewed(scratch->store, X_WINS, "lost");
    const TttRecord redone = save_reviewed(scratch->store, O_WINS, "old");
    TttRecord going_on = save_reviewed(scratch->store, "A1", "early");
    const TttRecord early = going_on;
    const TttText path = scratch_file(scratch, "backup.db");
    TttText note = {0};
    assert_true(ttt_backup_write(scratch->store, path.text, &note));
    assert_true(ttt_store_delete_game(scratch->store, lost.id));
    assert_true(ttt_store_keep_review(scratch->store, &redone, "new"));
    play_and_save(scratch->store, &going_on, "B2");
    assert_true(ttt_store_keep_review(scratch->store, &going_on, "later"));
    assert_true(ttt_backup_restore(scratch->store, path.text, &note));
    assert_review(scratch->store, &lost, "lost");
    assert_review(scratch->store, &redone, "new");
    assert_review(scratch->store, &going_on, "later");
    assert_review(scratch->store, &early, "early");
    assert_true(ttt_store_delete_everything(scratch->store));
    assert_true(ttt_backup_restore(scratch->store, path.text, &note));
    assert_review(scratch->store, &lost, "lost");
    assert_review(scratch->store, &redone, "old");
    assert_review(scratch->store, &early, "early");
}

SCRATCH_TEST(the_seventh_version_of_the_database_opens) {
    scratch_use_fixture(scratch, "version-7.db");
    TttRecord games[MOST_GAMES] = {0};
    assert_int_equal(ttt_store_list_played(scratch->store, "Ada", games, MOST_GAMES), 2);
    assert_moves(&games[0], O_WINS);
    assert_review(scratch->store, &games[0], NULL);
    assert_moves(&games[1], X_WINS);
    assert_review(scratch->store, &games[1], "Any findings,\nin two lines.\n");
}

SCRATCH_TEST(a_persons_games_are_scored_ones_of_just_that_name_and_none_that_a_room_has) {
    TttRecord from_file = game_of("Ada", "Bo", X_WINS);
    from_file.is_scored = false;
    assert_true(ttt_store_save(scratch->store, &from_file));
    save_game(scratch->store, "Ada", "best", "A1");
    save_game(scratch->store, "Adam", "Bo", "B1");
    save_game(scratch->store, "Bo", "ADA", O_WINS);
    TttRecord in_room = save_game(scratch->store, "Ada", "Cy", "C1");
    assert_true(ttt_store_save_seat(scratch->store, &(TttSeat){.lineage = in_room.lineage}));
    TttRecord games[MOST_GAMES] = {0};
    assert_int_equal(ttt_store_list_played(scratch->store, "ada", games, MOST_GAMES), 2);
    assert_moves(&games[0], O_WINS);
    assert_moves(&games[1], "A1");
    assert_int_equal(ttt_store_list_played(scratch->store, "Computer", games, MOST_GAMES), 0);
    in_room.declared = ttt_ending_lost_by(TTT_X, TTT_CAUSE_RESIGNATION);
    in_room.is_final = true;
    assert_true(ttt_store_save(scratch->store, &in_room));
    assert_int_equal(ttt_store_list_played(scratch->store, "Ada", games, 1), 1);
    assert_moves(&games[0], "C1");
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_SCRATCH(a_review_belongs_to_one_course_of_one_game),
        WITH_SCRATCH(a_game_that_is_not_stored_has_no_review_and_makes_no_file),
        WITH_SCRATCH(a_review_goes_with_its_game_and_leaves_no_trace),
        WITH_SCRATCH(each_branch_of_two_copies_has_its_own_review),
        WITH_SCRATCH(only_the_latest_reviews_are_kept_and_none_that_is_too_long),
        WITH_SCRATCH(a_review_that_cannot_be_written_is_no_trouble),
        WITH_SCRATCH(a_replica_gets_a_review_unless_it_crosses_a_deletion),
        WITH_SCRATCH(a_backup_brings_the_reviews_that_are_missing),
        WITH_SCRATCH(the_seventh_version_of_the_database_opens),
        WITH_SCRATCH(a_persons_games_are_scored_ones_of_just_that_name_and_none_that_a_room_has),
    };
    return RUN_TESTS(tests);
}
