/* Hints in Swap2's opening, checked by a longer search of another engine. */
#include "support.h"

#include <stdlib.h>
#include <string.h>

#include "ttt/coach/nudge.h"
#include "ttt/coach/opening.h"

enum { MEMORY = 8 << 20, HINT_NODES = 100000, CHECK_NODES = 60000, POINTS_OFF = 12 };
static const TttRules SWAP2 = {15, 15, 5, .exact = true, .opening = TTT_OPENING_SWAP2};
static const TttSwap2 ADDING = {.after_three = TTT_SWAP2_ADD_TWO};

/** Returns the hint of a coach that remembers nothing. */
static TttHint hint_within(const TttBoard *board, TttSwap2 decisions, const TttLimits *limits) {
    const TttCoach coach = {.engine = ttt_engine_create(MEMORY)};
    TttHint hint = {0};
    ttt_coach_opening_hint(coach, board, decisions, limits, &hint);
    ttt_engine_destroy(coach.engine);
    return hint;
}

/** Returns X's chances in per cent, by a longer search, in a position with O to move. */
static int checked_chance(const TttBoard *board) {
    TttEngine *engine = ttt_engine_create(MEMORY);
    const TttLimits limits = {.nodes = CHECK_NODES, .seed = 77, .level = TTT_BEST};
    const TttVerdict for_o = ttt_engine_judge(engine, board, &limits).verdict;
    ttt_engine_destroy(engine);
    assert_int_equal(board->turn, TTT_O);
    return TTT_PERCENT - ttt_verdict_chance(for_o, TTT_PERCENT);
}

/** Reads the percentage in a hint's sentences. */
static int stated_chance(const TttHint *hint) {
    const char *about = strstr(hint->reason.sentence.text, "about ");
    assert_non_null(about);
    return (int)strtol(about + strlen("about "), NULL, 10);
}

/** Checks a hint that places a mark, and returns the board with the whole offer that it names. */
static TttBoard offer_of(const TttBoard *board, const TttHint *hint, int total) {
    assert_int_equal(hint->idea, TTT_IDEA_LEVEL_OFFER);
    assert_int_equal(hint->choice, TTT_SWAP2_UNDECIDED);
    assert_int_equal(hint->judgement.variation[0], hint->cell);
    assert_contains(hint->reason.sentence.text, "pick a side");
    TttBoard offered = *board;
    for (int index = 0; index < hint->judgement.variation_length; index++) {
        const int cell = hint->judgement.variation[index];
        assert_true(ttt_board_play(&offered, cell));
        assert_contains(hint->reason.sentence.text, ttt_cell_name(board->rules, cell).text);
    }
    assert_int_equal(offered.move_count, total);
    return offered;
}

TEST(each_mark_leads_to_an_offer_that_is_as_level_as_is_said) {
    const char *const starts[] = {"", "H8 I9", "H8 H9 M3", "H8 H9 M3 M6"};
    for (int index = 0; index < TTT_COUNT(starts); index++) {
        const TttBoard board = board_after(SWAP2, starts[index]);
        const bool adds = board.move_count >= TTT_SWAP2_FIRST_MARKS;
        const TttHint hint =
            hint_within(&board, adds ? ADDING : (TttSwap2){0}, &(TttLimits){.nodes = HINT_NODES});
        const TttBoard offered =
            offer_of(&board, &hint, adds ? TTT_SWAP2_ALL_MARKS : TTT_SWAP2_FIRST_MARKS);
        const int chance = checked_chance(&offered);
        assert_in_range(abs(chance - TTT_PERCENT / 2), 0, POINTS_OFF);
        assert_in_range(abs(chance - stated_chance(&hint)), 0, POINTS_OFF);
    }
}

TEST(an_offer_that_cannot_be_made_level_is_not_called_so) {
    const TttBoard board = board_after(SWAP2, "H8 A1 H9 O1");
    const TttHint hint = hint_within(&board, ADDING, &(TttLimits){.nodes = HINT_NODES});
    const TttBoard offered = offer_of(&board, &hint, TTT_SWAP2_ALL_MARKS);
    assert_contains(hint.reason.sentence.text, "seems to come closest");
    assert_true(stated_chance(&hint) > 70 && checked_chance(&offered) > 70);
    assert_int_equal(hint.judgement.verdict.value, TTT_UNKNOWN);
}

TEST(a_choice_takes_the_side_that_a_longer_search_prefers) {
    const struct {
        const char *moves;
        TttSwap2Choice choice;
        const char *words;
    } cases[] = {
        {"H8 A1 H9", TTT_SWAP2_TAKE_X, "X looks like the better side"},
        {"A1 H8 O1", TTT_SWAP2_TAKE_O, "O looks like the better side"},
        {"H8 A1 H9 O1 I8", TTT_SWAP2_TAKE_X, "X looks like the better side"},
        {"A1 H8 O1 H9 A15", TTT_SWAP2_TAKE_O, "O looks like the better side"},
    };
    for (int index = 0; index < TTT_COUNT(cases); index++) {
        const TttBoard board = board_after(SWAP2, cases[index].moves);
        TttSwap2 decisions = board.move_count == TTT_SWAP2_ALL_MARKS ? ADDING : (TttSwap2){0};
        const TttHint hint = hint_within(&board, decisions, &(TttLimits){.nodes = HINT_NODES / 5});
        assert_int_equal(hint.cell, TTT_NO_CELL);
        assert_int_equal(hint.choice, cases[index].choice);
        assert_true(ttt_swap2_decide(&board, &decisions, hint.choice));
        assert_contains(hint.reason.sentence.text, cases[index].words);
        const int for_x = checked_chance(&board);
        const int chance = hint.choice == TTT_SWAP2_TAKE_X ? for_x : TTT_PERCENT - for_x;
        assert_true(chance > 70);
        assert_in_range(abs(chance - stated_chance(&hint)), 0, POINTS_OFF);
    }
}

TEST(a_level_offer_is_passed_on_only_where_that_is_allowed) {
    const TttRules drawn = {5, 5, 5, .opening = TTT_OPENING_SWAP2};
    const TttLimits limits = {.nodes = HINT_NODES};
    const TttBoard three = board_after(drawn, "C3 B2 A4");
    const TttHint first = hint_within(&three, (TttSwap2){0}, &limits);
    assert_int_equal(first.choice, TTT_SWAP2_ADD_TWO);
    assert_contains(first.reason.sentence.text, "level enough to place two more");
    assert_int_equal(stated_chance(&first), checked_chance(&three));
    const TttBoard five = board_after(drawn, "C3 B2 A4 D4 E1");
    const TttHint second = hint_within(&five, ADDING, &limits);
    assert_int_equal(second.choice, TTT_SWAP2_TAKE_O);
    assert_contains(second.reason.sentence.text, "nearly level. The coach would take O");
}

TEST(a_hint_that_is_stopped_at_once_is_still_legal) {
    const atomic_bool stop = true;
    const TttBoard board = board_after(SWAP2, "A1");
    const TttHint hint = hint_within(&board, (TttSwap2){0}, &(TttLimits){.stop = &stop});
    offer_of(&board, &hint, TTT_SWAP2_FIRST_MARKS);
}

TEST(after_the_opening_there_is_no_hint) {
    const TttBoard board = board_after(SWAP2, "H8 H9 M3");
    const TttSwap2 taken = {.after_three = TTT_SWAP2_TAKE_O};
    const TttHint hint = hint_within(&board, taken, &(TttLimits){.nodes = 1});
    assert_int_equal(hint.cell, TTT_NO_CELL);
    assert_int_equal(hint.choice, TTT_SWAP2_UNDECIDED);
    assert_string_equal(hint.reason.sentence.text, "");
}

TEST(a_mark_has_a_frame_and_a_choice_has_none) {
    const TttLimits limits = {.nodes = 1000};
    TttBoard board = board_after(SWAP2, "H8 H9");
    const TttHint mark = hint_within(&board, (TttSwap2){0}, &limits);
    const TttCellRange frame = ttt_nudge_area(&board, mark.cell);
    assert_true(frame.first < frame.last);
    assert_in_range(mark.cell, frame.first, frame.last);
    assert_contains(ttt_nudge_say(&board, &mark).text, "neither side ahead. Look in the frame");
    assert_string_equal(ttt_idea_tag(mark.idea), "level_offer");
    ttt_board_play(&board, mark.cell);
    const TttHint choice = hint_within(&board, (TttSwap2){0}, &limits);
    const TttCellRange none = ttt_nudge_area(&board, choice.cell);
    assert_int_equal(none.first, none.last);
    assert_contains(ttt_nudge_say(&board, &choice).text, "which side");
    assert_null(strstr(ttt_nudge_say(&board, &choice).text, "frame"));
    assert_string_equal(ttt_idea_tag(choice.idea), "choice");
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_mark_leads_to_an_offer_that_is_as_level_as_is_said),
        cmocka_unit_test(an_offer_that_cannot_be_made_level_is_not_called_so),
        cmocka_unit_test(a_choice_takes_the_side_that_a_longer_search_prefers),
        cmocka_unit_test(a_level_offer_is_passed_on_only_where_that_is_allowed),
        cmocka_unit_test(a_hint_that_is_stopped_at_once_is_still_legal),
        cmocka_unit_test(after_the_opening_there_is_no_hint),
        cmocka_unit_test(a_mark_has_a_frame_and_a_choice_has_none),
    };
    return RUN_TESTS(tests);
}
