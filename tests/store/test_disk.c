/* The database on a simulated disk: a small one, one without shared memory, and power cuts. */
#include <sqlite3.h>

#include "disk.h"
#include "scratch.h"

/** The manual says that a power cut loses no more moves than this. */
enum { MOST_MOVES_LOST = 100, MOVES_PER_GAME = 5, MOST_CUTS = 200 };

/** Power cuts that have been staged, each in a file of its own. */
typedef struct {
    const Scratch *scratch;
    TttRandom random;
    int saved; /**< The moves that the store has taken. */
    int kept;  /**< Those of them from before it was last closed. */
    int count;
    int saved_then[MOST_CUTS];
    int kept_then[MOST_CUTS];
} Cuts;

/** Closes the store, and goes on without the simulated disk. */
static void leave_disk(Scratch *scratch) {
    scratch_reopen(scratch);
    disk_uninstall();
}

SCRATCH_TEST(five_hundred_games_fit_on_a_small_disk) {
    disk_install((DiskFaults){.capacity = 4 << 20});
    for (int game = 0; game < 500; game++) {
        assert_int_equal(try_a_game(scratch->store), MOVES_PER_GAME);
    }
    leave_disk(scratch);
    assert_scores(scratch->store, "Cy 500 0 0; Di 0 0 500; ");
}

SCRATCH_TEST(a_log_that_fills_the_disk_is_folded_in) {
    disk_install((DiskFaults){.capacity = 400 << 10});
    for (int game = 0; game < 30; game++) {
        assert_int_equal(try_a_game(scratch->store), MOVES_PER_GAME);
    }
    leave_disk(scratch);
    assert_scores(scratch->store, "Cy 30 0 0; Di 0 0 30; ");
}

SCRATCH_TEST(two_copies_store_games_without_shared_memory) {
    disk_install((DiskFaults){.lacks_shared_memory = true});
    TttStore *other = ttt_store_open(scratch->path.text);
    assert_int_equal(try_a_game(scratch->store) + try_a_game(other), 2 * MOVES_PER_GAME);
    assert_scores(scratch->store, "Cy 2 0 0; Di 0 0 2; ");
    TttText notice = {0};
    assert_false(ttt_store_take_notice(scratch->store, &notice));
    ttt_store_close(other);
    leave_disk(scratch);
    assert_scores(scratch->store, "Cy 2 0 0; Di 0 0 2; ");
}

/** Returns the path of what a cut has left. */
static TttText remains_of(const Cuts *cuts, int index) {
    return scratch_file(cuts->scratch, ttt_text("cut%d.db", index).text);
}

/** Stages three cuts now, which lose all, half and a little of what is not synced. */
static void cut_power(void *context) {
    static const int losses[] = {1, 2, 50};
    Cuts *cuts = context;
    for (int index = 0; index < TTT_COUNT(losses); index++) {
        assert_true(cuts->count < MOST_CUTS);
        disk_cut_power(remains_of(cuts, cuts->count).text, &cuts->random, losses[index]);
        cuts->saved_then[cuts->count] = cuts->saved;
        cuts->kept_then[cuts->count++] = cuts->kept;
    }
}

/** Fails the test unless a database is sound. Returns the moves that it holds. */
static int count_moves(const char *path) {
    sqlite3 *connection = NULL;
    sqlite3_stmt *check = NULL;
    sqlite3_stmt *count = NULL;
    assert_int_equal(sqlite3_open(path, &connection), SQLITE_OK);
    assert_int_equal(sqlite3_exec(connection, "PRAGMA synchronous = OFF", NULL, NULL, NULL),
                     SQLITE_OK);
    sqlite3_prepare_v2(connection, "PRAGMA integrity_check", -1, &check, NULL);
    assert_int_equal(sqlite3_step(check), SQLITE_ROW);
    assert_string_equal((const char *)sqlite3_column_text(check, 0), "ok");
    sqlite3_prepare_v2(connection, "SELECT sum(length(moves) + 1) / 3 FROM games", -1, &count,
                       NULL);
    const int moves = sqlite3_step(count) == SQLITE_ROW ? sqlite3_column_int(count, 0) : 0;
    sqlite3_finalize(check);
    sqlite3_finalize(count);
    sqlite3_close(connection);
    return moves;
}

SCRATCH_TEST(a_power_cut_loses_only_the_latest_moves) {
    Cuts cuts = {.scratch = scratch, .random = {1}};
    disk_install((DiskFaults){.before_sync = cut_power, .context = &cuts});
    for (int game = 1; game <= 36; game++) {
        cuts.saved += try_a_game(scratch->store);
        if (game == 1 || game == 33) {
            scratch_reopen(scratch);
            cuts.kept = cuts.saved;
            cut_power(&cuts);
        }
    }
    leave_disk(scratch);
    int most_lost = 0;
    for (int index = 0; index < cuts.count; index++) {
        const int moves = count_moves(remains_of(&cuts, index).text);
        // The game in play is not yet counted as saved.
        const int lost = cuts.saved_then[index] + MOVES_PER_GAME - moves;
        assert_true(moves >= cuts.kept_then[index]);
        most_lost = lost > most_lost ? lost : most_lost;
    }
    print_message("# %d cuts lost at most %d moves\n", cuts.count, most_lost);
    assert_in_range(most_lost, MOVES_PER_GAME + 1, MOST_MOVES_LOST);
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_SCRATCH(five_hundred_games_fit_on_a_small_disk),
        WITH_SCRATCH(a_log_that_fills_the_disk_is_folded_in),
        WITH_SCRATCH(two_copies_store_games_without_shared_memory),
        WITH_SCRATCH(a_power_cut_loses_only_the_latest_moves),
    };
    return RUN_TESTS(tests);
}
