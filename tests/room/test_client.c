/* Clients against a real hub: joining, acting, and all that can happen to a line. */
#include "fixtures.h"
#include "switchboard.h"
#include "ttt/room/client.h"
#include "ttt/room/invitation.h"

enum { ADA, BO, CY, MOST_CLIENTS };
enum { A1, B1, C1, A2, B2, C2, A3, B3, C3 };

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

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_play_and_a_third_watches),
        cmocka_unit_test(a_move_made_without_a_line_is_sent_when_it_is_back),
        cmocka_unit_test(a_killed_server_loses_no_move_and_charges_nobody),
        cmocka_unit_test(a_host_connects_once_its_server_listens),
    };
    return RUN_TESTS(tests);
}
