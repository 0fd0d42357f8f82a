/* The ways into a room: inviting, joining, and coming back. */
#include "party.h"

#include <qrcodegen.h>
#include <stdlib.h>
#include <string.h>

#include "kit/geometry.h"
#include "ttt/ui/place.h"

#define ROOM "0123456789abcdef0123456789abcdef"

/** Counts the sockets that a device has asked for. */
static int connects(const Harness *harness) {
    return switchboard_usage(harness->network).connects;
}

/** Returns the last box that covers a pixel. */
static const TttShape *box_at(const TttScene *scene, float x, float y) {
    const TttShape *found = NULL;
    for (const TttShape *box = scene->shapes; box < scene->shapes + scene->shape_count; box++) {
        if (box->kind == TTT_SHAPE_BOX &&
            rect_holds(rect_overlap(box->rect, box->clip), (Point){x, y})) {
            found = box;
        }
    }
    assert_non_null(found);
    return found;
}

/** Fails unless the screen shows a link's modules, black on white, with four more around them. */
static void assert_shows_code(const Harness *harness, const char *link) {
    uint8_t code[qrcodegen_BUFFER_LEN_MAX] = {0};
    uint8_t scratch[qrcodegen_BUFFER_LEN_MAX] = {0};
    assert_true(qrcodegen_encodeText(link, scratch, code, qrcodegen_Ecc_LOW, qrcodegen_VERSION_MIN,
                                     qrcodegen_VERSION_MAX, qrcodegen_Mask_AUTO, true));
    const TttScene *scene = &harness->frame->scene;
    const TttShape *first = scene->shapes;
    // The first run is the top of a finder pattern.
    while (first->rect.width != 7 * first->rect.height) {
        first++;
    }
    const float pitch = first->rect.height;
    assert_true(pitch >= 4);
    for (int y = -4; y < qrcodegen_getSize(code) + 4; y++) {
        for (int x = -4; x < qrcodegen_getSize(code) + 4; x++) {
            const TttShape *box =
                box_at(scene, first->rect.x + (float)x * pitch, first->rect.y + (float)y * pitch);
            assert_int_equal(ttt_color_number(box->color),
                             qrcodegen_getModule(code, x, y) ? 0x000000FF : 0xFFFFFFFF);
        }
    }
}

/** Reloads a page at a place, or for NULL where it is. */
static void load(Party *party, Harness *harness, const char *place) {
    char *own = ttt_place_of(harness->ui);
    harness_restart(harness, party_launch(harness));
    visit(harness, place != NULL ? place : own);
    free(own);
    party_exchange(party);
}

/** Returns the place that a page is given for a link. */
static const char *place_in(const TttText *link) {
    return strchr(link->text, '#') + 1;
}

TEST(one_press_invites_and_the_friend_only_gives_a_name) {
    Party *party = party_open();
    Harness *ada = party->ada;
    press(ada, TTT_KEY_ENTER);
    type_text(ada, "Ada");
    click_text(ada, "Four in a row");
    assert_false(switchboard_usage(ada->network).is_hosting);
    party_click(party, ada, "Invite");
    assert_title(ada, "Invite a friend");
    assert_shows(ada, "Four in a row");
    assert_shows(ada, "Works on this network");
    assert_shows(ada, "Waiting for your friend…");
    press(ada, TTT_KEY_ENTER);
    assert_contains(ada->clipboard.text, SWITCHBOARD_FIRST_HOST "#join=");

    press(party->bo, TTT_KEY_ENTER);
    paste_text(party->bo, ttt_text("Play me! %s", ada->clipboard.text).text);
    party_exchange(party);
    assert_shows(party->bo, "You are invited to a game at 192.168.1.20:8333.");
    assert_int_equal(connects(party->bo), 0);
    party_enter(party, party->bo, "Bo");
    assert_title(party->bo, "Ada (X) to move");
    assert_title(ada, "Ada (X) to move");
    assert_contains(ada->spoken.text, "Bo has joined.");
    assert_int_equal(ada->sounds[TTT_SOUND_CALL], 1);
    party_close(party);
}

TEST(the_splash_takes_a_paste_and_goes_on_whatever_it_holds) {
    const char *const pastes[][2] = {{SWITCHBOARD_SERVER "#join=" ROOM, "Join a game"},
                                     {SWITCHBOARD_SERVER "#join=0123", "cut off or changed"},
                                     {"b2 a1", "Pasted the game."},
                                     {"milk and eggs", "New game"}};
    Party *party = party_open();
    for (int index = 0; index < TTT_COUNT(pastes); index++) {
        harness_restart(party->bo, party_launch(party->bo));
        assert_shows(party->bo, "press any key");
        paste_text(party->bo, pastes[index][0]);
        assert_shows(party->bo, pastes[index][1]);
        assert_false(shows(party->bo, "press any key"));
    }
    assert_int_equal(connects(party->bo), 0);
    party_close(party);
}

TEST(the_code_is_the_link_in_every_theme_and_on_a_phone) {
    const int sizes[][2] = {{360, 640}, {640, 360}, {960, 720}};
    Party *party = party_open();
    TttLaunch launch = party_launch(party->ada);
    launch.has_theme = true;
    for (launch.theme = TTT_THEME_LIGHT; launch.theme < TTT_THEME_COUNT; launch.theme++) {
        const TttText link = party_invite(party, launch, "Ada");
        for (int index = 0; index < TTT_COUNT(sizes); index++) {
            resize(party->ada, sizes[index][0], sizes[index][1]);
            assert_shows_code(party->ada, link.text);
        }
    }
    party_close(party);
}

TEST(a_bad_name_neither_invites_nor_joins) {
    Party *party = party_open();
    press(party->ada, TTT_KEY_ENTER);
    type_text(party->ada, "R2");
    party_click(party, party->ada, "Invite");
    assert_title(party->ada, "New game");
    assert_false(switchboard_usage(party->ada->network).is_hosting);
    party_join(party, party->bo, SWITCHBOARD_SERVER "#join=" ROOM, "R2");
    assert_title(party->bo, "Join a game");
    assert_int_equal(party->bo->sounds[TTT_SOUND_REFUSAL], 1);
    assert_int_equal(connects(party->bo), 0);
    party_close(party);
}

TEST(advice_comes_after_a_while_and_cancel_leaves_nothing) {
    Party *party = party_open();
    Harness *ada = party->ada;
    switchboard_settings(party->switchboard)->lacks_page = true;
    party_invite(party, party_launch(ada), "Ada");
    assert_shows(ada, "Only the desktop game can join");
    assert_false(shows(ada, "Nobody yet?"));
    party_wait(party, 45000);
    assert_shows(ada, "Nobody yet?");
    party_click(party, ada, "Cancel");
    assert_title(ada, "New game");
    assert_false(shows(ada, "Resume"));
    assert_false(switchboard_usage(ada->network).is_hosting);
    party_close(party);
}

TEST(cancel_without_the_server_says_that_the_link_works_and_offers_it_again) {
    Party *party = party_open();
    TttLaunch launch = party_launch(party->ada);
    launch.venue.server = (TttServer){SWITCHBOARD_SERVER};
    party_invite(party, launch, "Ada");
    switchboard_cut(party->ada->network);
    party_exchange(party);
    party_click(party, party->ada, "Cancel");
    assert_shows(party->ada, "the link still works");
    assert_shows(party->ada, "Resume");
    party_close(party);
}

TEST(a_failure_shows_its_cause_and_can_be_tried_again) {
    Party *party = party_open();
    switchboard_settings(party->switchboard)->host_failure = "There is no private address.";
    press(party->ada, TTT_KEY_ENTER);
    party_click(party, party->ada, "Invite");
    assert_shows(party->ada, "There is no private address.");
    switchboard_settings(party->switchboard)->host_failure = NULL;
    party_click(party, party->ada, "Try again");
    assert_shows(party->ada, "Copy the link");
    party_join(party, party->bo, SWITCHBOARD_SERVER "#join=" ROOM, "Bo");
    assert_shows(party->bo, "The server has no such game.");
    press(party->bo, TTT_KEY_ESCAPE);
    assert_title(party->bo, "New game");
    party_close(party);
}

TEST(the_setting_names_a_server_and_a_wrong_one_is_refused) {
    Party *party = party_open();
    Harness *ada = party->ada;
    press(ada, TTT_KEY_F10);
    click_text(ada, "Settings");
    assert_shows(ada, "We run no public server.");
    click_text(ada, "Server");
    type_text(ada, "games.example");
    assert_shows(ada, "is not a server's address");
    press_ctrl(ada, 'n');
    party_click(party, ada, "Invite");
    assert_shows(ada, "is not a server's address");
    assert_false(switchboard_usage(ada->network).is_hosting);
    press(ada, TTT_KEY_F10);
    click_text(ada, "Settings");
    click_text(ada, "games.example");
    press(ada, TTT_KEY_HOME);
    type_text(ada, "https://");
    assert_contains(party_invite(party, party_launch(ada), "Ada").text, SWITCHBOARD_SERVER);
    assert_false(switchboard_usage(ada->network).is_hosting);
    party_close(party);
}

TEST(the_options_ask_only_for_a_name_that_is_missing) {
    Party *party = party_open();
    TttLaunch launch = party_launch(party->ada);
    launch.invites = true;
    harness_restart(party->ada, launch);
    assert_false(switchboard_usage(party->ada->network).is_hosting);
    party_enter(party, party->ada, "Ada");
    click_text(party->ada, "Copy the link");
    launch.invites = false;
    launch.joins =
        ttt_invitation_parse(party->ada->clipboard.text, &launch.invitation, &(TttText){0});
    harness_restart(party->bo, launch);
    assert_title(party->bo, "Join a game");
    party_enter(party, party->bo, "Bo");
    party_play(party, "b2");
    harness_restart(party->bo, launch);
    party_exchange(party);
    assert_shows(party->bo, "Your move");
    // A link that is pasted always asks.
    paste_text(party->bo, party->ada->clipboard.text);
    assert_title(party->bo, "Join a game");
    party_close(party);
}

TEST(a_broken_link_says_why_and_one_in_a_game_invites_nobody) {
    static const char game[] = "(;GM[4]SZ[3]C[ " SWITCHBOARD_SERVER "#join=" ROOM " ];B[bb])";
    Party *party = party_open();
    Harness *bo = party->bo;
    press(bo, TTT_KEY_ENTER);
    paste_text(bo, SWITCHBOARD_SERVER "#join=0123");
    assert_shows(bo, "cut off or changed");
    paste_text(bo, game);
    assert_contains(bo->frame->title.text, "played B2");
    FILE *file = fopen("link.txt", "w");
    assert_non_null(file);
    assert_true(fputs(SWITCHBOARD_SERVER "#join=" ROOM "\n", file) >= 0 && fclose(file) == 0);
    send_input(bo, (TttInput){.kind = TTT_INPUT_DROP, .text = "link.txt"});
    party_exchange(party);
    assert_contains(bo->frame->title.text, "played B2");
    assert_int_equal(connects(bo), 0);
    party_close(party);
}

TEST(a_page_without_a_server_says_how_to_invite) {
    Party *party = party_open();
    party->ada->browser = &HARNESS_BROWSER;
    harness_restart(party->ada, launch_plain());
    press(party->ada, TTT_KEY_ENTER);
    party_click(party, party->ada, "Invite");
    assert_shows(party->ada, "Invite from the desktop game");
    assert_false(switchboard_usage(party->ada->network).is_hosting);
    party_close(party);
}

TEST(a_reload_comes_back_to_the_invitation_the_question_the_seat_or_watching) {
    Party *party = party_open();
    party_use_browser(party, party->ada);
    party_use_browser(party, party->bo);
    party_use_browser(party, party->cy);
    const TttText link = party_invite(party, party_launch(party->ada), "Ada");
    load(party, party->ada, NULL);
    assert_shows(party->ada, "Waiting for your friend…");
    load(party, party->bo, place_in(&link));
    load(party, party->bo, NULL);
    assert_int_equal(node_named(party->bo, "Join")->role, TTT_ROLE_BUTTON);
    assert_int_equal(connects(party->bo), 0);
    party_enter(party, party->bo, "Zoë");
    party_play(party, "b2");
    load(party, party->bo, NULL);
    assert_shows(party->bo, "Your move");
    load(party, party->bo, place_in(&link));
    assert_shows(party->bo, "Your move");
    load(party, party->cy, place_in(&link));
    party_enter(party, party->cy, "Cy");
    load(party, party->cy, NULL);
    assert_shows(party->cy, "You are watching this game.");
    party_close(party);
}

TEST(two_tabs_keep_their_own_seats) {
    Party *party = party_open();
    Harness *tab = party->ada;
    party_use_browser(party, tab);
    const TttText link = party_invite(party, party_launch(tab), "Ada");
    char *first = ttt_place_of(tab->ui);
    load(party, tab, place_in(&link));
    party_enter(party, tab, "Bo");
    char *second = ttt_place_of(tab->ui);
    load(party, tab, first);
    party_enter(party, tab, "b2");
    load(party, tab, second);
    party_enter(party, tab, "a1");
    assert_title(tab, "Bo played A1. Ada (X) to move");
    free(first);
    free(second);
    party_close(party);
}

TEST(an_address_that_names_another_host_only_asks) {
    Party *party = party_open();
    party_use_browser(party, party->bo);
    load(party, party->bo, "room/Bo/" SWITCHBOARD_FIRST_HOST "%23join=" ROOM);
    assert_shows(party->bo, "You are invited to a game at 192.168.1.20:8333.");
    load(party, party->bo, "join=0123");
    assert_shows(party->bo, "cut off or changed");
    assert_int_equal(connects(party->bo), 0);
    party_close(party);
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_press_invites_and_the_friend_only_gives_a_name),
        cmocka_unit_test(the_splash_takes_a_paste_and_goes_on_whatever_it_holds),
        cmocka_unit_test(the_code_is_the_link_in_every_theme_and_on_a_phone),
        cmocka_unit_test(a_bad_name_neither_invites_nor_joins),
        cmocka_unit_test(advice_comes_after_a_while_and_cancel_leaves_nothing),
        cmocka_unit_test(cancel_without_the_server_says_that_the_link_works_and_offers_it_again),
        cmocka_unit_test(a_failure_shows_its_cause_and_can_be_tried_again),
        cmocka_unit_test(the_setting_names_a_server_and_a_wrong_one_is_refused),
        cmocka_unit_test(the_options_ask_only_for_a_name_that_is_missing),
        cmocka_unit_test(a_broken_link_says_why_and_one_in_a_game_invites_nobody),
        cmocka_unit_test(a_page_without_a_server_says_how_to_invite),
        cmocka_unit_test(a_reload_comes_back_to_the_invitation_the_question_the_seat_or_watching),
        cmocka_unit_test(two_tabs_keep_their_own_seats),
        cmocka_unit_test(an_address_that_names_another_host_only_asks),
    };
    return RUN_TESTS(tests);
}
