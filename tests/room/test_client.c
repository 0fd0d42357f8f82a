/* Clients against a real hub: joining, acting, and all that can happen to a line. */
#include <stdlib.h>
#include <string.h>

#include "fixtures.h"
#include "switchboard.h"
#include "ttt/room/client.h"
#include "ttt/room/invitation.h"

enum { ADA, BO, CY, MOST_CLIENTS };

/** Some clients on a switchboard. */
typedef struct {
    Switchboard *switchboard;
    TttClient clients[MOST_CLIENTS];
    int count;
    int64_t now_ms;
} Party;

/** Lets the clients run until nothing more happens now. Returns when something is next due. */
static int64_t settle(Party *party) {
    int64_t due_ms = TTT_NEVER;
    do {
        due_ms = TTT_NEVER;
        for (TttClient *client = party->clients; client < party->clients + party->count; client++) {
            TttNetEvent event = {0};
            while (client->network->poll(client->network->context, &event)) {
                ttt_client_take(client, &event, party->now_ms);
            }
            const int64_t own_ms = ttt_client_advance(client, party->now_ms);
            due_ms = own_ms < due_ms ? own_ms : due_ms;
        }
    } while (switchboard_deliver(party->switchboard, party->now_ms));
    const int64_t network_ms = switchboard_due_ms(party->switchboard);
    return network_ms < due_ms ? network_ms : due_ms;
}

/** Lets some time pass. */
static void pass(Party *party, int ms) {
    const int64_t end_ms = party->now_ms + ms;
    for (int64_t due_ms = settle(party); party->now_ms < end_ms; due_ms = settle(party)) {
        party->now_ms = due_ms < end_ms ? due_ms : end_ms;
    }
}

/** Starts the next client on a device of its own. `conditions` make the room; or NULL. */
static TttClient *arrive(Party *party, const char *name, const TttConditions *conditions) {
    TttClient *client = &party->clients[party->count];
    const TttSeat seat = seat_of(name, 100 + party->count);
    party->count++;
    ttt_client_start(client, switchboard_add_device(party->switchboard), &seat, conditions, false);
    settle(party);
    return client;
}

/** Returns a party in which Ada has invited and Bo has joined. */
static Party seated(TttConditions conditions) {
    Party party = {.switchboard = switchboard_create()};
    arrive(&party, "Ada", &conditions);
    arrive(&party, "Bo", NULL);
    return party;
}

/** Has somebody act, and lets that have its effect. */
static void act(Party *party, int who, TttActKind kind, int argument) {
    ttt_client_act(&party->clients[who], kind, argument, party->now_ms);
    settle(party);
}

/** Fails the test unless everybody is connected, has nothing under way, and sees these moves. */
static void assert_all_see(const Party *party, const char *moves) {
    for (int who = 0; who < party->count; who++) {
        assert_int_equal(party->clients[who].phase, TTT_CLIENT_CONNECTED);
        assert_false(party->clients[who].is_acting);
        assert_moves(&party->clients[who].state.room, moves);
    }
}

TEST(two_play_and_a_third_watches) {
    Party party = seated(classic());
    arrive(&party, "Cy", NULL);
    act(&party, ADA, TTT_ACT_PLAY, B2);
    act(&party, BO, TTT_ACT_PLAY, A1);
    assert_all_see(&party, "B2 A1");
    assert_int_equal(party.clients[ADA].state.role, TTT_INVITER);
    assert_int_equal(party.clients[BO].state.role, TTT_GUEST);
    assert_int_equal(party.clients[CY].state.role, TTT_WATCHER);
    assert_int_equal(party.clients[ADA].state.presence.watchers, 1);
    switchboard_destroy(party.switchboard);
}

TEST(a_move_made_without_a_line_is_sent_when_it_is_back) {
    Party party = seated(classic());
    switchboard_cut(party.clients[ADA].network);
    act(&party, ADA, TTT_ACT_PLAY, B2);
    pass(&party, 10 * MINUTE);
    assert_false(party.clients[BO].state.presence.is_here[TTT_INVITER]);
    assert_true(party.clients[ADA].is_acting);
    switchboard_mend(party.clients[ADA].network);
    pass(&party, 2 * SECOND);
    assert_all_see(&party, "B2");
    assert_true(party.clients[BO].state.presence.is_here[TTT_INVITER]);
    switchboard_destroy(party.switchboard);
}

TEST(a_device_that_wakes_tries_its_line_at_once) {
    const TttNetEvent change = {.kind = TTT_NET_CHANGED, .text = ""};
    Party party = seated(classic());
    TttClient *ada = &party.clients[ADA];
    switchboard_cut(ada->network);
    ttt_client_take(ada, &change, party.now_ms);
    pass(&party, 2 * SECOND);
    assert_int_not_equal(ada->phase, TTT_CLIENT_CONNECTED);
    pass(&party, MINUTE);
    switchboard_mend(ada->network);
    ttt_client_take(ada, &change, party.now_ms);
    settle(&party);
    assert_all_see(&party, "");
    switchboard_destroy(party.switchboard);
}

TEST(a_killed_server_loses_no_move_and_charges_nobody) {
    Party party = seated(timed(MINUTE, 0));
    pass(&party, 3 * SECOND);
    act(&party, ADA, TTT_ACT_PLAY, B2);
    switchboard_kill(party.switchboard);
    pass(&party, 10 * MINUTE);
    switchboard_restart(party.switchboard);
    pass(&party, 2 * SECOND);
    assert_all_see(&party, "B2");
    assert_int_equal(ttt_client_left_ms(&party.clients[BO], TTT_X, party.now_ms), 57 * SECOND);
    assert_in_range(ttt_client_left_ms(&party.clients[ADA], TTT_O, party.now_ms), 58 * SECOND,
                    MINUTE - 1);
    switchboard_destroy(party.switchboard);
}

TEST(a_host_connects_once_its_server_listens) {
    Party party = {.switchboard = switchboard_create(), .count = 1};
    const TttNetwork *network = switchboard_add_device(party.switchboard);
    const TttConditions conditions = classic();
    TttSeat seat = seat_of("Ada", 100);
    TttNetEvent event = {0};
    seat.is_host = true;
    ttt_client_start(&party.clients[ADA], network, &seat, &conditions, false);
    pass(&party, MINUTE);
    assert_int_equal(switchboard_usage(network).connects, 0);
    network->host(network->context, &seat);
    assert_true(network->poll(network->context, &event));
    assert_string_equal(event.text, SWITCHBOARD_FIRST_HOST);
    ttt_client_redirect(&party.clients[ADA], &(TttServer){SWITCHBOARD_FIRST_HOST});
    settle(&party);
    assert_all_see(&party, "");
    network->stop_hosting(network->context);
    pass(&party, SECOND);
    assert_int_not_equal(party.clients[ADA].phase, TTT_CLIENT_CONNECTED);
    switchboard_destroy(party.switchboard);
}

TEST(a_silent_line_is_noticed_at_both_ends) {
    Party party = seated(classic());
    pass(&party, 10 * MINUTE);
    assert_int_equal(switchboard_usage(party.clients[BO].network).connects, 1);
    switchboard_silence(party.clients[BO].network);
    act(&party, ADA, TTT_ACT_PLAY, B2);
    pass(&party, TTT_SILENCE_MS);
    assert_int_not_equal(party.clients[BO].phase, TTT_CLIENT_CONNECTED);
    assert_false(party.clients[ADA].state.presence.is_here[TTT_GUEST]);
    switchboard_mend(party.clients[BO].network);
    pass(&party, 10 * SECOND);
    assert_all_see(&party, "B2");
    switchboard_destroy(party.switchboard);
}

TEST(a_device_that_has_slept_connects_anew_at_once) {
    Party party = seated(classic());
    switchboard_silence(party.clients[BO].network);
    act(&party, ADA, TTT_ACT_PLAY, B2);
    party.now_ms += MINUTE;
    switchboard_deliver(party.switchboard, party.now_ms);
    switchboard_mend(party.clients[BO].network);
    settle(&party);
    assert_moves(&party.clients[BO].state.room, "B2");
    switchboard_destroy(party.switchboard);
}

TEST(acts_that_cross_both_have_their_effect) {
    Party party = seated(classic());
    ttt_client_act(&party.clients[BO], TTT_ACT_PROPOSE, TTT_PROPOSE_TIE, 0);
    act(&party, ADA, TTT_ACT_PLAY, B2);
    assert_all_see(&party, "B2");
    ttt_client_act(&party.clients[BO], TTT_ACT_PLAY, A1, 0);
    act(&party, ADA, TTT_ACT_RESIGN, 0);
    assert_all_see(&party, "B2 A1");
    ttt_client_act(&party.clients[BO], TTT_ACT_PROPOSE, TTT_PROPOSE_AGAIN, 0);
    act(&party, ADA, TTT_ACT_PROPOSE, TTT_PROPOSE_AGAIN);
    assert_all_see(&party, "");
    assert_int_equal(party.clients[ADA].state.room.round, 1);
    switchboard_destroy(party.switchboard);
}

TEST(a_move_is_not_made_in_a_position_that_its_player_has_not_seen) {
    Party party = seated(classic());
    act(&party, ADA, TTT_ACT_PLAY, B2);
    act(&party, BO, TTT_ACT_PLAY, A1);
    act(&party, ADA, TTT_ACT_PROPOSE, TTT_PROPOSE_UNDO);
    ttt_client_act(&party.clients[BO], TTT_ACT_ACCEPT, 0, 0);
    act(&party, ADA, TTT_ACT_PLAY, C3);
    assert_all_see(&party, "");
    switchboard_destroy(party.switchboard);
}

TEST(a_slow_line_costs_its_player_nothing) {
    Party party = seated(timed(MINUTE, 0));
    const SwitchboardFaults slow = {.least_delay_ms = 400, .most_delay_ms = 400};
    switchboard_set_faults(party.switchboard, slow);
    act(&party, ADA, TTT_ACT_PLAY, B2);
    pass(&party, 800 + 3 * SECOND);
    act(&party, BO, TTT_ACT_PLAY, A1);
    pass(&party, 799);
    assert_int_equal(ttt_client_left_ms(&party.clients[BO], TTT_O, party.now_ms), 57 * SECOND);
    pass(&party, 1);
    assert_all_see(&party, "B2 A1");
    assert_int_equal(ttt_client_left_ms(&party.clients[ADA], TTT_O, party.now_ms), 57 * SECOND);
    switchboard_destroy(party.switchboard);
}

TEST(the_longest_game_in_no_time_is_within_the_rate) {
    Party party = seated((TttConditions){.rules = rules_of(26, 26, 26)});
    for (int move = 0; move < TTT_MAX_CELLS; move++) {
        act(&party, move % 2, TTT_ACT_PLAY, cell_of_longest_game(move));
    }
    assert_int_equal(ttt_record_status(&party.clients[ADA].state.room.game), TTT_TIE);
    assert_int_equal(switchboard_usage(party.clients[ADA].network).connects, 1);
    switchboard_destroy(party.switchboard);
}

TEST(a_move_past_the_rate_is_only_delayed) {
    const TttConditions conditions = classic();
    Party party = {.switchboard = switchboard_create()};
    switchboard_settings(party.switchboard)->limits.message_burst = 2;
    arrive(&party, "Ada", &conditions);
    arrive(&party, "Bo", NULL);
    act(&party, ADA, TTT_ACT_PLAY, B2);
    act(&party, BO, TTT_ACT_PLAY, A1);
    act(&party, ADA, TTT_ACT_PLAY, C3);
    assert_contains(party.clients[ADA].trouble.text, "too many messages");
    pass(&party, SECOND);
    assert_all_see(&party, "B2 A1 C3");
    switchboard_destroy(party.switchboard);
}

TEST(a_move_that_cannot_be_stored_is_tried_again_ever_more_slowly) {
    Party party = seated(classic());
    switchboard_settings(party.switchboard)->is_storage_broken = true;
    act(&party, ADA, TTT_ACT_PLAY, B2);
    pass(&party, MINUTE);
    assert_contains(party.clients[ADA].trouble.text, "cannot store");
    assert_in_range(switchboard_usage(party.clients[ADA].network).connects, 20, 40);
    switchboard_settings(party.switchboard)->is_storage_broken = false;
    pass(&party, 2 * SECOND);
    assert_all_see(&party, "B2");
    switchboard_destroy(party.switchboard);
}

TEST(a_newcomer_gives_up_and_says_why) {
    Party party = {.switchboard = switchboard_create()};
    assert_contains(arrive(&party, "Ada", NULL)->trouble.text, "no such game");
    switchboard_kill(party.switchboard);
    arrive(&party, "Bo", NULL);
    pass(&party, SECOND);
    assert_contains(party.clients[BO].trouble.text, "No game answers at games.example.");
    switchboard_silence(arrive(&party, "Cy", NULL)->network);
    pass(&party, 15 * SECOND);
    for (int who = 0; who < party.count; who++) {
        assert_int_equal(party.clients[who].phase, TTT_CLIENT_FAILED);
        assert_false(switchboard_usage(party.clients[who].network).has_socket);
    }
    assert_true(settle(&party) == TTT_NEVER);
    switchboard_destroy(party.switchboard);
}

/** Gives a client a message that the hub has not sent, and frees it. */
static void forge(Party *party, int who, char *text) {
    const TttNetEvent event = {TTT_NET_MESSAGE, text, .size = strlen(text)};
    ttt_client_take(&party->clients[who], &event, party->now_ms);
    free(text);
}

TEST(every_refusal_that_closes_the_socket_has_its_words) {
    for (TttRefusal refusal = TTT_REFUSAL_NONE + 1; refusal < TTT_REFUSAL_COUNT; refusal++) {
        const bool passes = refusal == TTT_REFUSAL_TOO_FAST || refusal == TTT_REFUSAL_STORAGE ||
                            refusal == TTT_REFUSAL_CONNECTIONS ||
                            refusal == TTT_REFUSAL_OTHER_ROOM || refusal == TTT_REFUSAL_NOT_ALLOWED;
        Party party = seated(classic());
        forge(&party, BO, ttt_wire_write_refusal(refusal));
        assert_int_equal(party.clients[BO].trouble.text[0] == '\0',
                         refusal == TTT_REFUSAL_NOT_ALLOWED);
        pass(&party, SECOND);
        assert_int_equal(party.clients[BO].phase,
                         passes ? TTT_CLIENT_CONNECTED : TTT_CLIENT_FAILED);
        switchboard_destroy(party.switchboard);
    }
}

TEST(a_server_cannot_change_a_clients_role_or_its_game) {
    const struct {
        TttRole role;
        TttConditions conditions;
    } cases[] = {{TTT_INVITER, classic()}, {TTT_GUEST, swap2()}, {TTT_GUEST, timed(1, 0)}};
    for (int index = 0; index < TTT_COUNT(cases); index++) {
        Party party = seated(classic());
        TttRoom room = full_room(cases[index].conditions);
        play(&room, "B2");
        char *text = ttt_wire_write_room(&room, 0);
        forge(&party, BO, ttt_wire_write_state(text, cases[index].role, (TttPresence){0}));
        free(text);
        assert_contains(party.clients[BO].trouble.text, "makes no sense");
        assert_moves(&party.clients[BO].state.room, "");
        switchboard_destroy(party.switchboard);
    }
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_play_and_a_third_watches),
        cmocka_unit_test(a_move_made_without_a_line_is_sent_when_it_is_back),
        cmocka_unit_test(a_device_that_wakes_tries_its_line_at_once),
        cmocka_unit_test(a_killed_server_loses_no_move_and_charges_nobody),
        cmocka_unit_test(a_host_connects_once_its_server_listens),
        cmocka_unit_test(a_silent_line_is_noticed_at_both_ends),
        cmocka_unit_test(a_device_that_has_slept_connects_anew_at_once),
        cmocka_unit_test(acts_that_cross_both_have_their_effect),
        cmocka_unit_test(a_move_is_not_made_in_a_position_that_its_player_has_not_seen),
        cmocka_unit_test(a_slow_line_costs_its_player_nothing),
        cmocka_unit_test(the_longest_game_in_no_time_is_within_the_rate),
        cmocka_unit_test(a_move_past_the_rate_is_only_delayed),
        cmocka_unit_test(a_move_that_cannot_be_stored_is_tried_again_ever_more_slowly),
        cmocka_unit_test(a_newcomer_gives_up_and_says_why),
        cmocka_unit_test(every_refusal_that_closes_the_socket_has_its_words),
        cmocka_unit_test(a_server_cannot_change_a_clients_role_or_its_game),
    };
    return RUN_TESTS(tests);
}
