/* Time controls as text, and a clock that follows its game back and forth. */
#include "support.h"
#include "ttt/record/series.h"
#include "ttt/record/timeline.h"

static const TttTimeControl THREE_AND_TWO = {180000, 2000};

TEST(a_time_control_is_read_as_people_type_it_and_written_back) {
    static const struct {
        const char *typed;
        TttTimeControl control;
        const char *written;
        const char *label;
    } cases[] = {
        {"3+2", {180000, 2000}, "3+2", "3 minutes each, and 2 seconds a move"},
        {" 3 + 1 ", {180000, 1000}, "3+1", "3 minutes each, and 1 second a move"},
        {"0.5+0", {30000, 0}, "0.5+0", "30 seconds each"},
        {"0,5+0,5", {30000, 500}, "0.5+0.5", "30 seconds each, and 1 second a move"},
        {"1", {60000, 0}, "1+0", "1 minute each"},
        {"0.01+0", {600, 0}, "0.01+0", "1 second each"},
        {"600+600", {36000000, 600000}, "600+600", "600 minutes each, and 600 seconds a move"},
    };
    for (int index = 0; index < TTT_COUNT(cases); index++) {
        TttTimeControl control = {0};
        assert_true(ttt_time_control_parse(cases[index].typed, &control, &(TttText){0}));
        assert_memory_equal(&control, &cases[index].control, sizeof control);
        assert_string_equal(ttt_time_control_format(control).text, cases[index].written);
        assert_string_equal(ttt_time_control_label(control).text, cases[index].label);
    }
}

TEST(anything_else_is_refused_with_its_cause) {
    static const char *const senseless[] = {"",    "+2",  "3+",    "3+2+1", "-3+2", "3+-2",
                                            "nan", "1e2", "0x3+1", "3:2",   "3 2",  "."};
    static const char *const too_far[] = {"0+2", "0", "601+0", "3+601", "99999999999999+0"};
    TttTimeControl control = {0};
    TttText why = {0};
    for (int index = 0; index < TTT_COUNT(senseless); index++) {
        assert_false(ttt_time_control_parse(senseless[index], &control, &why));
        assert_contains(why.text, "is not a clock");
    }
    for (int index = 0; index < TTT_COUNT(too_far); index++) {
        assert_false(ttt_time_control_parse(too_far[index], &control, &why));
        assert_contains(why.text, "at most 600 minutes");
    }
    assert_false(ttt_time_control_is_on(control));
}

TEST(a_face_reads_zero_only_when_nothing_is_left) {
    assert_string_equal(ttt_clock_face(0).text, "0:00");
    assert_string_equal(ttt_clock_face(1).text, "0:01");
    assert_string_equal(ttt_clock_face(161000).text, "2:41");
    assert_string_equal(ttt_clock_face(3599001).text, "1:00:00");
    assert_int_equal(ttt_clock_face_lasts_ms(161000), 1000);
    assert_int_equal(ttt_clock_face_lasts_ms(160001), 1);
}

/** Starts a timeline between two people. */
static void begin(TttTimeline *timeline, TttRules rules) {
    const TttPlayer players[] = {ttt_player_person("Ada"), ttt_player_person("Bo")};
    const TttRecord record = ttt_series_new_game(rules, THREE_AND_TWO, players, (TttSeries){0});
    ttt_timeline_set(timeline, &record, 0);
}

/** Lets whoever is to act think, and then act. */
static void act_after(TttTimeline *timeline, int seconds, TttAction action) {
    ttt_clock_charge(&timeline->record.clock, ttt_record_actor(&timeline->record),
                     seconds * INT64_C(1000));
    ttt_timeline_act(timeline, action);
}

/** Fails the test unless X and O have so many seconds. */
static void assert_seconds(const TttTimeline *timeline, int cross, int nought) {
    assert_int_equal(timeline->record.clock.left_ms[TTT_X], cross * 1000);
    assert_int_equal(timeline->record.clock.left_ms[TTT_O], nought * 1000);
}

TEST(undo_and_redo_set_the_clocks_as_they_stood) {
    TttTimeline timeline = {0};
    begin(&timeline, ttt_rules_classic());
    act_after(&timeline, 10, (TttAction){.cell = 4});
    act_after(&timeline, 30, (TttAction){.cell = 0});
    ttt_timeline_declare(&timeline, ttt_ending_lost_by(TTT_X, TTT_CAUSE_TIME));
    assert_seconds(&timeline, 0, 152);
    static const int before[][2] = {{172, 152}, {172, 180}, {180, 180}};
    for (int index = 0; index < TTT_COUNT(before); index++) {
        assert_true(ttt_timeline_undo(&timeline));
        assert_seconds(&timeline, before[index][0], before[index][1]);
    }
    for (int index = 1; index >= 0; index--) {
        ttt_timeline_redo(&timeline);
        assert_seconds(&timeline, before[index][0], before[index][1]);
    }
    ttt_timeline_redo(&timeline);
    assert_seconds(&timeline, 0, 152);
}

TEST(in_swap2_the_time_goes_with_the_player_and_not_with_the_mark) {
    TttRules rules = rules_of(15, 15, 5);
    rules.opening = TTT_OPENING_SWAP2;
    TttTimeline timeline = {0};
    begin(&timeline, rules);
    for (int cell = 0; cell < TTT_SWAP2_FIRST_MARKS; cell++) {
        act_after(&timeline, 12, (TttAction){.cell = cell});
    }
    assert_seconds(&timeline, 150, 180);
    act_after(&timeline, 0, (TttAction){.choice = TTT_SWAP2_TAKE_X});
    assert_string_equal(timeline.record.players[TTT_O].name.text, "Ada");
    assert_seconds(&timeline, 180, 150);
    act_after(&timeline, 7, (TttAction){.cell = 20});
    assert_true(ttt_timeline_undo(&timeline));
    assert_seconds(&timeline, 180, 150);
    assert_true(ttt_timeline_undo(&timeline));
    assert_seconds(&timeline, 150, 180);
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_time_control_is_read_as_people_type_it_and_written_back),
        cmocka_unit_test(anything_else_is_refused_with_its_cause),
        cmocka_unit_test(a_face_reads_zero_only_when_nothing_is_left),
        cmocka_unit_test(undo_and_redo_set_the_clocks_as_they_stood),
        cmocka_unit_test(in_swap2_the_time_goes_with_the_player_and_not_with_the_mark),
    };
    return RUN_TESTS(tests);
}
