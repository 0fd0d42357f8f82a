/* Where a game is hosted, on machines that the test makes up. */
#include "support.h"

#include "place.h"

static const Interface WIFI = {.name = "wlan0", .address = "192.168.1.20"};
static const Interface CABLE = {.name = "enp3s0", .address = "10.1.2.3", .has_default_route = true};
static const Interface UNIQUE_LOCAL = {.name = "wlan0", .address = "[fd12::5]"};
static const Interface DOCKER = {.name = "docker0", .address = "172.17.0.1"};
static const Interface PUBLIC = {.name = "eth0", .address = "203.0.113.5"};

/** Returns the place for a seat, on a machine with two addresses. */
static Place place_among(Interface first, Interface second, const char *listen,
                         const char *earlier) {
    const Interfaces interfaces = {{first, second}, 2};
    TttSeat seat = {0};
    ttt_text_copy(seat.listen, sizeof seat.listen, listen);
    ttt_text_copy(seat.invitation.server.text, sizeof seat.invitation.server.text, earlier);
    return ttt_place_for(&seat, &interfaces);
}

/** Fails unless one address is chosen over another, whichever the system lists first. */
static void assert_prefers(Interface better, Interface worse, const char *earlier) {
    const Place places[] = {place_among(better, worse, "", earlier),
                            place_among(worse, better, "", earlier)};
    assert_string_equal(places[0].host, better.address);
    assert_string_equal(places[1].host, better.address);
}

/** Fails unless a seat on a machine with Wi-Fi tries a host and some ports, in their order. */
static void assert_tries(const char *listen, const char *earlier, const char *expected) {
    const Place place = place_among(WIFI, DOCKER, listen, earlier);
    TttText tries = ttt_text("%s", place.host);
    for (int index = 0; index < place.port_count; index++) {
        ttt_text_join(&tries, " ", ttt_text("%d", place.ports[index]).text);
    }
    assert_string_equal(tries.text, expected);
}

TEST(a_real_interface_beats_a_virtual_one) {
    assert_prefers(WIFI, DOCKER, "");
    assert_prefers(UNIQUE_LOCAL, DOCKER, "");
    assert_prefers(WIFI, (Interface){.name = "virbr0", .address = "192.168.122.1"}, "");
    assert_prefers(WIFI, (Interface){.name = "Hyper-V Virtual", .address = "172.20.0.1"}, "");
    assert_prefers(WIFI, (Interface){"work", "10.8.0.2", true, true}, "");
    assert_prefers(DOCKER, PUBLIC, "");
}

TEST(ipv4_and_the_default_route_come_next) {
    assert_prefers(WIFI, (Interface){"eth0", "[fd12::5]", false, true}, "");
    assert_prefers(CABLE, WIFI, "");
    assert_prefers(UNIQUE_LOCAL, PUBLIC, "");
}

TEST(the_earlier_address_is_kept_if_it_is_private_and_still_there) {
    assert_prefers(WIFI, CABLE, "http://192.168.1.20:7373/");
    assert_prefers(UNIQUE_LOCAL, CABLE, "http://[fd12::5]:7373/");
    assert_prefers(CABLE, WIFI, "http://192.168.1.2:7373/");
    assert_prefers(DOCKER, PUBLIC, "http://203.0.113.5:7373/");
}

TEST(no_other_kind_of_address_is_ever_chosen) {
    static const char *const ADDRESSES[] = {
        "203.0.113.9", "172.32.0.1",    "100.64.0.1", "169.254.3.4",
        "127.0.0.2",   "[2001:db8::1]", "[fe80::1]",  "[::1]",
    };
    for (int index = 0; index < TTT_COUNT(ADDRESSES); index++) {
        Interface other = CABLE;
        ttt_text_copy(other.address, sizeof other.address, ADDRESSES[index]);
        const Place place = place_among(other, PUBLIC, "", "");
        assert_string_equal(place.host, "");
    }
}

TEST(ports_are_tried_from_the_earlier_one_to_any) {
    assert_tries("", "", "192.168.1.20 7373 7374 7375 7376 0");
    assert_tries("", "http://10.0.0.9:7375/", "192.168.1.20 7375 7373 7374 7376 0");
    assert_tries("", "http://192.168.1.20:4000/", "192.168.1.20 4000 7373 7374 7375 7376 0");
}

TEST(a_seat_that_says_where_is_obeyed) {
    assert_tries("127.0.0.1:5000", "http://127.0.0.1:4000/", "127.0.0.1 5000");
    assert_tries("[::1]:0", "", "[::1] 0");
    assert_tries("[::1]:0", "http://[::1]:4000/", "[::1] 4000 0");
}

TEST(a_wildcard_is_shown_as_an_address_that_it_covers) {
    const Interface none = {.address = "[fe80::1]"};
    const Place places[] = {
        place_among(PUBLIC, WIFI, "0.0.0.0:0", ""),
        place_among(UNIQUE_LOCAL, PUBLIC, "0.0.0.0:0", ""),
        place_among(UNIQUE_LOCAL, none, "0.0.0.0:0", ""),
        place_among(UNIQUE_LOCAL, PUBLIC, "[::]:0", ""),
        place_among(none, none, "[::]:0", ""),
        place_among(PUBLIC, WIFI, "127.0.0.1:0", ""),
    };
    const char *shown[] = {WIFI.address,         PUBLIC.address, "127.0.0.1",
                           UNIQUE_LOCAL.address, "[::1]",        ""};
    for (int index = 0; index < TTT_COUNT(places); index++) {
        assert_string_equal(places[index].shown, shown[index]);
    }
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_real_interface_beats_a_virtual_one),
        cmocka_unit_test(ipv4_and_the_default_route_come_next),
        cmocka_unit_test(the_earlier_address_is_kept_if_it_is_private_and_still_there),
        cmocka_unit_test(no_other_kind_of_address_is_ever_chosen),
        cmocka_unit_test(ports_are_tried_from_the_earlier_one_to_any),
        cmocka_unit_test(a_seat_that_says_where_is_obeyed),
        cmocka_unit_test(a_wildcard_is_shown_as_an_address_that_it_covers),
    };
    return RUN_TESTS(tests);
}
