/* Clocks, the endings that come with them, and seats: in the database, in backups and in SGF. */
#include <stdlib.h>
#include <string.h>

#include "scratch.h"
#include "ttt/record/timeline.h"
#include "ttt/store/backup.h"
#include "ttt/store/seats.h"

#define ROOM "00112233445566778899aabbccddeeff"
#define SECRET "5ec2e75ec2e75ec2e75ec2e75ec2e75e"

static const TttEnding ENDINGS[] = {{TTT_PLAYING, TTT_CAUSE_NONE},
                                    {TTT_X_WON, TTT_CAUSE_TIME},
                                    {TTT_O_WON, TTT_CAUSE_TIME},
                                    {TTT_TIE, TTT_CAUSE_AGREEMENT}};

/** Returns a game at 3+2 with two moves, in which X has been thinking since. */
static TttRecord timed_game(TttEnding ending) {
    TttRecord record = game_of("Ada", "Bo", "");
    ttt_clock_init(&record.clock, (TttTimeControl){180000, 2000});
    ttt_clock_charge(&record.clock, TTT_X, 10500);
    ttt_record_act(&record, (TttAction){.cell = 4});
    ttt_clock_charge(&record.clock, TTT_O, 30001);
    ttt_record_act(&record, (TttAction){.cell = 0});
    ttt_clock_charge(&record.clock, TTT_X, 1500);
    ttt_record_declare(&record, ending);
    return record;
}

/** Fails the test unless two games have the same clock and the same ending. */
static void assert_same_time(const TttRecord *first, const TttRecord *second) {
    assert_memory_equal(&first->clock, &second->clock, sizeof first->clock);
    assert_memory_equal(&first->declared, &second->declared, sizeof first->declared);
}

/** Returns a seat that leads back from a stored game. */
static TttSeat seat_in(const TttRecord *game, const char *name) {
    return (TttSeat){.invitation = {{"http://192.168.1.20:7373/"}, {ROOM}},
                     .name = ttt_player_person(name).name,
                     .secret = {SECRET},
                     .is_host = true,
                     .has_begun = true,
                     .lineage = game->lineage};
}

SCRATCH_TEST(the_database_keeps_the_clock_and_each_ending) {
    for (int index = 0; index < TTT_COUNT(ENDINGS); index++) {
        TttRecord record = timed_game(ENDINGS[index]);
        TttRecord read = {0};
        assert_true(ttt_store_save(scratch->store, &record));
        scratch_reopen(scratch);
        assert_true(ttt_store_find_game(scratch->store, record.lineage, 0, &read));
        assert_same_time(&read, &record);
    }
    assert_scores(scratch->store, "Ada 1 1 1; Bo 1 1 1; ");
}

SCRATCH_TEST(times_that_make_no_sense_are_full_ones) {
    TttRecord record = timed_game(ENDINGS[0]);
    assert_true(ttt_store_save(scratch->store, &record));
    scratch_sql(scratch, "UPDATE games SET times = '7 soon'");
    assert_true(latest_unfinished(scratch->store, &record));
    assert_int_equal(record.clock.left_ms[TTT_X], 7);
    assert_int_equal(record.clock.left_ms[TTT_O], 180000);
    scratch_sql(scratch, "UPDATE games SET base_ms = -4");
    assert_true(latest_unfinished(scratch->store, &record));
    assert_false(ttt_time_control_is_on(record.clock.control));
}

TEST(sgf_has_the_standard_properties_and_opens_as_it_was) {
    static const char *const results[] = {"RE[Void]", "RE[B+T]", "RE[W+T]", "RE[0]"};
    for (int index = 0; index < TTT_COUNT(ENDINGS); index++) {
        const TttRecord record = timed_game(ENDINGS[index]);
        char *text = ttt_gamefile_format(&record, NULL);
        assert_contains(text, "TM[180]OT[2 fischer]");
        assert_contains(text, ";B[bb]BL[171.5];W[aa]WL[151.999])");
        assert_contains(text, results[index]);
        TttRecord read = {0};
        TttTree *tree = NULL;
        TttText note = {0};
        assert_true(ttt_gamefile_parse(NULL, text, strlen(text), (TttPositionContext){0}, &read,
                                       &tree, &note));
        assert_string_equal(note.text, "");
        assert_same_time(&read, &record);
        assert_false(ttt_tree_is_annotated(tree));
        assert_sgf_has(&read, tree, text);
        ttt_tree_destroy(tree);
        free(text);
    }
}

TEST(another_programs_times_and_results_mean_nothing_here) {
    const TttRecord record =
        parsed("(;SZ[3]TM[600]RE[W+T];B[bb]BL[3])", (TttPositionContext){0}, NULL);
    assert_false(ttt_time_control_is_on(record.clock.control));
    assert_int_equal(ttt_record_status(&record), TTT_PLAYING);
}

TEST(a_psq_file_says_what_it_leaves_out) {
    TttRecord record = timed_game(ENDINGS[1]);
    record.board = board_after(rules_of(15, 15, 5), "H8");
    assert_string_equal(ttt_gamefile_left_out("game.psq", &record, NULL).text,
                        "the loss on time, the clock");
}

SCRATCH_TEST(a_seat_is_found_by_its_name_or_its_game_and_goes_with_that) {
    const TttRecord game = save_game(scratch->store, "Ada", "Bo", "B2");
    const TttSeat ada = seat_in(&game, "Ada");
    TttSeat found = seat_in(&game, "Bo");
    assert_true(ttt_store_save_seat(scratch->store, &ada));
    assert_true(ttt_store_save_seat(scratch->store, &found));
    assert_true(ttt_store_find_seat(scratch->store, &ada.invitation.room, "ADA", &found));
    assert_string_equal(found.name.text, "Ada");
    assert_string_equal(found.secret.text, SECRET);
    assert_false(ttt_store_find_seat(scratch->store, &ada.invitation.room, "Cy", &found));
    assert_true(ttt_store_find_seat_of(scratch->store, &game, &found));
    assert_string_equal(found.name.text, "Bo");
    assert_true(ttt_store_delete_game(scratch->store, game.id));
    assert_false(ttt_store_find_seat(scratch->store, &ada.invitation.room, "", &found));
}

SCRATCH_TEST(a_backup_has_the_clocks_and_no_seat) {
    TttRecord record = timed_game(ENDINGS[1]);
    assert_true(ttt_store_save(scratch->store, &record));
    TttSeat seat = seat_in(&record, "Ada");
    for (int round = 0; round < 3; round++) {
        seat.listen[round] = '1';
        assert_true(ttt_store_save_seat(scratch->store, &seat));
    }
    const TttText path = scratch_file(scratch, "backup.db");
    TttText note = {0};
    assert_true(ttt_backup_write(scratch->store, path.text, &note));
    assert_false(file_holds(path.text, SECRET) || file_holds(path.text, ROOM));
    assert_true(ttt_store_find_seat_of(scratch->store, &record, &seat));
    const TttText room = scratch_file(scratch, TTT_HOSTED_FOLDER "/room.db");
    assert_int_equal(ttt_system_make_folders(scratch_file(scratch, TTT_HOSTED_FOLDER).text), 0);
    assert_int_equal(ttt_system_replace_file(room.text, "Ada", 3), 0);
    assert_true(ttt_store_delete_everything(scratch->store));
    assert_int_equal(ttt_system_path_kind(room.text), TTT_PATH_MISSING);
    assert_true(ttt_backup_restore(scratch->store, path.text, &note));
    TttRecord read = {0};
    assert_true(ttt_store_find_game(scratch->store, record.lineage, 0, &read));
    assert_same_time(&read, &record);
    assert_false(ttt_store_find_seat_of(scratch->store, &record, &seat));
}

SCRATCH_TEST(the_sixth_version_of_the_database_opens) {
    scratch_use_fixture(scratch, "version-6.db");
    TttRecord games[TTT_COUNT(ENDINGS)] = {0};
    ttt_store_list_games(scratch->store, TTT_ALL_GAMES, "", 0, games, TTT_COUNT(games));
    for (int index = 0; index < TTT_COUNT(games); index++) {
        const TttRecord expected = timed_game(ENDINGS[index]);
        assert_same_time(&games[index], &expected);
    }
    TttSeat seat = {0};
    assert_true(ttt_store_find_seat_of(scratch->store, &games[0], &seat));
    assert_string_equal(seat.invitation.server.text, "http://192.168.1.20:7373/");
    assert_string_equal(seat.secret.text, SECRET);
    assert_true(seat.is_host && seat.has_begun);
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_SCRATCH(the_database_keeps_the_clock_and_each_ending),
        WITH_SCRATCH(times_that_make_no_sense_are_full_ones),
        cmocka_unit_test(sgf_has_the_standard_properties_and_opens_as_it_was),
        cmocka_unit_test(another_programs_times_and_results_mean_nothing_here),
        cmocka_unit_test(a_psq_file_says_what_it_leaves_out),
        WITH_SCRATCH(a_seat_is_found_by_its_name_or_its_game_and_goes_with_that),
        WITH_SCRATCH(a_backup_has_the_clocks_and_no_seat),
        WITH_SCRATCH(the_sixth_version_of_the_database_opens),
    };
    return RUN_TESTS(tests);
}
