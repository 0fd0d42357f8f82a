/* The board of a game on two devices. */
#include "party.h"

#include <string.h>

#include "app.h"

/** Opens a game without a clock. */
static Party *open_game(void) {
    return party_open_game((TttTimeControl){0});
}

TEST(a_move_is_faint_until_the_server_has_it) {
    Party *party = open_game();
    assert_shows(party->ada, "Your move");
    assert_false(shows(party->bo, "Your move"));
    enter_words(party->ada, "b2");
    assert_in_range(shape_on_cell(party->ada, "B2", TTT_SHAPE_CROSS)->color.alpha, 1, 128);
    party_exchange(party);
    assert_int_equal(shape_on_cell(party->ada, "B2", TTT_SHAPE_CROSS)->color.alpha, 255);
    assert_title(party->bo, "Ada played B2. Bo (O) to move");
    assert_int_equal(party->bo->sounds[TTT_SOUND_MOVE], 1);
    party_enter(party, party->ada, "a1");
    assert_shows(party->ada, "It is not your turn.");
    party_close(party);
}

TEST(both_sides_see_and_hear_that_the_line_is_down_and_back) {
    Party *party = open_game();
    switchboard_cut(party->bo->network);
    party_exchange(party);
    assert_shows(party->bo, "Reconnecting…");
    assert_shows(party->ada, "Away");
    assert_contains(party->ada->spoken.text, "Bo is away.");
    switchboard_mend(party->bo->network);
    party_wait(party, 3000);
    assert_false(shows(party->bo, "Reconnecting…") || shows(party->ada, "Away"));
    assert_contains(party->ada->spoken.text, "Bo is back.");
    party_close(party);
}

TEST(an_undo_and_a_tie_are_offers) {
    Party *party = open_game();
    party_play(party, "b2");
    party_click(party, party->ada, "Ask to undo");
    assert_shows(party->ada, "Waiting for Bo to answer…");
    assert_contains(party->bo->spoken.text, "Ada asks to undo.");
    party_click(party, party->bo, "Accept");
    assert_title(party->bo, "Ada (X) to move");
    party_click(party, party->ada, "Offer a tie");
    party_click(party, party->bo, "Decline");
    assert_shows(party->ada, "Bo declines the tie.");
    party_enter(party, party->bo, "tie");
    party_enter(party, party->ada, "n");
    assert_shows(party->bo, "Ada declines the tie.");
    party_play(party, "b2 a1");
    party_enter(party, party->bo, "undo");
    party_enter(party, party->ada, "decline");
    party_enter(party, party->ada, "Tie");
    party_enter(party, party->bo, "y");
    assert_title(party->ada, "The players agreed on a tie. Tie");
    party_close(party);
}

/** Fails if the Accept button lies anywhere on a control that was there before. */
static void assert_accept_is_apart(const Focus *before, const Focus *after) {
    int accept = 0;
    while (accept < after->count && strcmp(after->order[accept], "Accept") != 0) {
        accept++;
    }
    assert_true(accept < after->count);
    for (int index = 0; index < before->count; index++) {
        const TttRect shared = rect_overlap(before->places[index], after->places[accept]);
        assert_false(shared.width > 0 && shared.height > 0);
    }
}

TEST(neither_a_stray_tap_nor_enter_accepts_an_offer) {
    const int sizes[][2] = {{360, 640}, {640, 360}, {480, 480}, {960, 720}};
    Party *party = open_game();
    const Focus *focus = &party->bo->ui->gui.focus;
    for (int index = 0; index < TTT_COUNT(sizes); index++) {
        party_play(party, "b2");
        resize(party->bo, sizes[index][0], sizes[index][1]);
        const Focus before = *focus;
        party_enter(party, party->ada, "undo");
        assert_accept_is_apart(&before, focus);
        press(party->bo, TTT_KEY_ENTER);
        party_exchange(party);
        assert_title(party->ada, "Ada played B2. Bo (O) to move");
        party_enter(party, party->bo, "accept");
    }
    party_close(party);
}

TEST(the_coach_is_quiet_until_the_end_and_again_in_the_next_game) {
    Party *party = open_game();
    Harness *ada = party->ada;
    assert_false(shows(ada, "Hint") || shows(ada, "Values"));
    for (const char *letter = "her"; *letter != '\0'; letter++) {
        press_ctrl(ada, *letter);
    }
    assert_int_equal(ada->sounds[TTT_SOUND_REFUSAL], 3);
    assert_title(ada, "Ada (X) to move");
    party_play(party, "1 4 2 5 3");
    party_enter(party, ada, "y");
    assert_shows(ada, "Waiting for Bo to answer…");
    assert_shows(party->bo, "Ada wants to play again.");
    press_ctrl(ada, 'r');
    assert_contains(ada->frame->title.text, "Review");
    party_click(party, party->bo, "Accept");
    assert_title(ada, "Bo (X) to move");
    party_close(party);
}

TEST(a_no_reaches_the_other_player_and_then_ends_the_program) {
    Party *party = open_game();
    party_click(party, party->bo, "Resign");
    assert_title(party->ada, "Ada (X) to move");
    party_click(party, party->bo, "Resign");
    assert_title(party->ada, "Bo resigns. Ada wins");
    party_enter(party, party->bo, "n");
    assert_true(party->bo->frame->has_quit);
    assert_shows(party->ada, "Bo does not want to play again.");
    party_close(party);
}

TEST(a_third_person_gets_the_link_from_the_menu_and_watches) {
    Party *party = open_game();
    press(party->bo, TTT_KEY_F10);
    click_text(party->bo, "Show the link");
    party->bo->clipboard = (TttText){0};
    click_text(party->bo, "Copy the link");
    press(party->bo, TTT_KEY_ESCAPE);
    press(party->bo, TTT_KEY_ESCAPE);
    party_join(party, party->cy, party->bo->clipboard.text, "Cy");
    assert_shows(party->ada, "1 watching");
    assert_shows(party->cy, "You are watching this game.");
    assert_false(shows(party->cy, "Offer a tie"));
    party_play(party, "1 4 2 5 3");
    assert_title(party->cy, "Ada played C1. Ada wins");
    assert_false(shows(party->cy, "Play again"));
    click_text(party->cy, "Review");
    assert_contains(party->cy->frame->title.text, "Review");
    party_close(party);
}

TEST(another_game_says_that_it_leaves_and_past_games_leads_back) {
    Party *party = open_game();
    Harness *ada = party->ada;
    party_play(party, "b2 a1");
    press_ctrl(ada, 'n');
    party_click(party, ada, "Start");
    assert_shows(ada, "You have left the game on two devices.");
    assert_false(switchboard_usage(ada->network).is_hosting);
    press(ada, TTT_KEY_F10);
    click_text(ada, "Past games");
    click_text(ada, "On two devices");
    assert_false(shows(ada, "Review"));
    click_text(ada, "Play on");
    party_wait(party, 3000);
    party_play(party, "c1");
    assert_title(party->bo, "Ada played C1. Bo (O) to move");
    party_close(party);
}

TEST(resume_leads_back_and_deleting_the_game_leaves_its_room) {
    Party *party = open_game();
    Harness *bo = party->bo;
    party_play(party, "b2");
    harness_restart(bo, party_launch(bo));
    press(bo, TTT_KEY_ENTER);
    assert_shows(bo, "On two devices");
    assert_false(switchboard_usage(bo->network).has_socket);
    party_click(party, bo, "Resume");
    assert_shows(bo, "Your move");
    press(bo, TTT_KEY_F10);
    click_text(bo, "Past games");
    click_text(bo, "Delete");
    party_click(party, bo, "Delete");
    assert_shows(bo, "No games yet.");
    assert_shows(party->ada, "Bo is away.");
    party_close(party);
}

TEST(a_guest_waits_out_another_invitation_which_escape_withdraws_on_a_yes) {
    Party *party = open_game();
    party_play(party, "b2 a1");
    party_invite(party, party_launch(party->ada), "Ada");
    party_wait(party, 3000);
    assert_shows(party->bo, "another game open");
    assert_false(shows(party->bo, "Review"));
    press(party->ada, TTT_KEY_ESCAPE);
    assert_shows(party->ada, "Withdraw the invitation?");
    assert_true(switchboard_usage(party->ada->network).is_hosting);
    party_click(party, party->ada, "Withdraw");
    assert_false(switchboard_usage(party->ada->network).is_hosting);
    party_close(party);
}

TEST(only_the_player_who_must_choose_a_side_is_asked) {
    Party *party = party_open();
    TttLaunch launch = party_launch(party->ada);
    launch.rules = rules_of(15, 15, 5);
    launch.rules.opening = TTT_OPENING_SWAP2;
    party_join(party, party->bo, party_invite(party, launch, "Ada").text, "Ada");
    party_enter(party, party->ada, "h8");
    party_enter(party, party->ada, "h9");
    party_enter(party, party->ada, "i9");
    assert_false(shows(party->ada, "Take X"));
    party_click(party, party->bo, "Take X");
    assert_title(party->ada, "Ada 2 took X. Ada (O) to move");
    assert_shows(party->ada, "Your move");
    party_close(party);
}

TEST(long_namesakes_are_told_apart_on_a_phone) {
    static const char name[] = "Maximilianuswolfgang";
    Party *party = party_open();
    TttLaunch launch = party_launch(party->ada);
    launch.control.base_ms = 30000;
    party_join(party, party->bo, party_invite(party, launch, name).text, name);
    resize(party->ada, 360, 640);
    assert_shows(party->ada, "… 2");
    party_close(party);
}

TEST(the_servers_clock_runs_behind_the_menu) {
    Party *party = party_open_game((TttTimeControl){.base_ms = 30000});
    party_play(party, "b2 a1");
    press(party->ada, TTT_KEY_F10);
    party_wait(party, 5000);
    assert_shows(party->bo, "0:25");
    party_wait(party, 30000);
    assert_title(party->bo, "Ada ran out of time. Bo wins");
    party_close(party);
}

TEST(a_puzzle_gives_way_to_a_running_clock_and_says_so) {
    Party *party = party_open_game((TttTimeControl){.base_ms = 30000});
    press(party->ada, TTT_KEY_F10);
    party_click(party, party->ada, "Today’s puzzle");
    assert_title(party->ada, "Ada (X) to move");
    assert_shows(party->ada, "your clock is running");
    party_wait(party, 1000);
    press(party->bo, TTT_KEY_F10);
    party_click(party, party->bo, "Today’s puzzle");
    assert_false(shows(party->bo, "0:30"));
    party_enter(party, party->ada, "a1");
    assert_shows(party->bo, "your clock is running");
    party_enter(party, party->bo, "3");
    click_cell(party->bo, "C3");
    party_wait(party, 1000);
    press_ctrl(party->ada, 'n');
    press(party->bo, TTT_KEY_DOWN);
    party_enter(party, party->bo, "b2");
    assert_title(party->bo, "Bo played B2. Ada (X) to move");
    assert_title(party->ada, "New game");
    assert_shows(party->ada, "your clock is running");
    press_ctrl(party->bo, 'n');
    party_click(party, party->bo, "Start");
    assert_shows(party->bo, "Its clock runs on.");
    party_close(party);
}

TEST(two_people_at_one_device_agree_on_a_tie_from_the_menu) {
    Harness *harness = open_game_of(TTT_GAME_CLASSIC, "Bo");
    enter_words(harness, "b2");
    press(harness, TTT_KEY_F10);
    click_text(harness, "Offer a tie");
    assert_shows(harness, "Bo offers a tie.");
    click_text(harness, "Accept");
    assert_shows(harness, "The players agreed on a tie");
    harness_close(harness);
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_move_is_faint_until_the_server_has_it),
        cmocka_unit_test(both_sides_see_and_hear_that_the_line_is_down_and_back),
        cmocka_unit_test(an_undo_and_a_tie_are_offers),
        cmocka_unit_test(neither_a_stray_tap_nor_enter_accepts_an_offer),
        cmocka_unit_test(the_coach_is_quiet_until_the_end_and_again_in_the_next_game),
        cmocka_unit_test(a_no_reaches_the_other_player_and_then_ends_the_program),
        cmocka_unit_test(a_third_person_gets_the_link_from_the_menu_and_watches),
        cmocka_unit_test(another_game_says_that_it_leaves_and_past_games_leads_back),
        cmocka_unit_test(resume_leads_back_and_deleting_the_game_leaves_its_room),
        cmocka_unit_test(a_guest_waits_out_another_invitation_which_escape_withdraws_on_a_yes),
        cmocka_unit_test(only_the_player_who_must_choose_a_side_is_asked),
        cmocka_unit_test(long_namesakes_are_told_apart_on_a_phone),
        cmocka_unit_test(the_servers_clock_runs_behind_the_menu),
        cmocka_unit_test(a_puzzle_gives_way_to_a_running_clock_and_says_so),
        cmocka_unit_test(two_people_at_one_device_agree_on_a_tie_from_the_menu),
    };
    return RUN_TESTS(tests);
}
