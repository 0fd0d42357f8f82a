/* Tokens, servers' addresses, and links as people paste them. */
#include <string.h>

#include "fixtures.h"
#include "ttt/room/invitation.h"

#define ID "0123456789abcdef0123456789abcdef"
#define HOME "http://192.168.1.20:8333/"
#define LINK HOME "#join=" ID

TEST(drawn_tokens_are_well_formed_and_differ) {
    TttToken first = {0};
    TttToken second = {0};
    TttToken read = {0};
    assert_true(ttt_token_draw(&first) && ttt_token_draw(&second));
    assert_true(ttt_token_parse(first.text, &read));
    assert_true(ttt_token_equal(&first, &read));
    assert_false(ttt_token_equal(&first, &second));
}

TEST(a_token_is_32_small_hexadecimal_digits) {
    const char *const texts[] = {"",       "0123",   (ID "0"),
                                 (ID " "), (" " ID), "0123456789ABCDEF0123456789abcdef"};
    TttToken token = {0};
    for (int index = 0; index < TTT_COUNT(texts); index++) {
        assert_false(ttt_token_parse(texts[index], &token));
    }
    assert_false(ttt_token_equal(&token, &(TttToken){"00000000000000000000000000000000"}));
    assert_false(ttt_token_equal(&(TttToken){ID}, &(TttToken){"0123456789abcdef0123456789abcdee"}));
}

TEST(a_link_is_found_wherever_it_was_pasted_from) {
    const char *const texts[] = {
        LINK,
        "  " LINK "\r\n",
        "Play with me: " LINK ". See you!",
        "(" LINK ")",
        "<" LINK ">",
        "“" LINK "”",
        "来玩吧：" LINK "。",
        "[" HOME "](" LINK ")",
        "It ends in #join= and so on, unlike http://other.example/ " LINK,
        "HTTP://192.168.1.20:8333/#join=0123456789ABCDEF0123456789ABCDEF",
        "http://192.168.1.20:8333#join=" ID,
        HOME "index.html#join=" ID,
        HOME "?fbclid=a_b-C&utm_source=chat#join=" ID,
        LINK "&more=1",
        "192.168.1.20:8333/#join=" ID,
        HOME "%23join=" ID,
        HOME "#join%3D" ID,
        LINK " http://other.example/#join=ffffffffffffffffffffffffffffffff",
    };
    for (int index = 0; index < TTT_COUNT(texts); index++) {
        TttInvitation invitation = {0};
        TttText why = {0};
        assert_true(ttt_invitation_is_one(texts[index]));
        assert_true(ttt_invitation_parse(texts[index], &invitation, &why));
        assert_string_equal(ttt_invitation_link(&invitation).text, LINK);
    }
}

TEST(a_bad_link_is_refused_with_its_cause_and_without_its_id) {
    const struct {
        const char *text;
        bool is_meant;
        const char *cause;
    } cases[] = {
        {"", false, "not an invitation"},
        {"B2 A1 C3", false, "not an invitation"},
        {HOME "#/daily", false, "not an invitation"},
        {"file:///tmp/#join=" ID, false, "not an invitation"},
        {HOME " #join=" ID, false, "not an invitation"},
        {HOME "#join=", true, "cut off"},
        {HOME "#join=0123456789abcdef\n0123456789abcdef", true, "cut off"},
        {LINK "0", true, "cut off"},
        {"http:///#join=" ID, true, "not a server's address"},
        {"http://friend.example@other.example/#join=" ID, true, "not a server's address"},
        {"http://friend.example\\.other.example/#join=" ID, true, "not a server's address"},
        {"http://fri\xE2\x80\xAEnd\xE2\x80\xAC.example/#join=" ID, true, "not a server's address"},
    };
    for (int index = 0; index < TTT_COUNT(cases); index++) {
        TttInvitation invitation = {0};
        TttText why = {0};
        assert_int_equal(ttt_invitation_is_one(cases[index].text), cases[index].is_meant);
        assert_false(ttt_invitation_parse(cases[index].text, &invitation, &why));
        assert_contains(why.text, cases[index].cause);
        assert_null(strstr(why.text, "0123456789"));
        assert_string_equal(invitation.server.text, "");
    }
}

TEST(a_servers_address_leads_to_its_host_and_its_socket) {
    const char *const cases[][3] = {
        {"http://localhost", "localhost", "ws://localhost/"},
        {"https://games.example/play", "games.example", "wss://games.example/play/"},
        {"https://games.example:8443/v1.2/", "games.example:8443",
         "wss://games.example:8443/v1.2/"},
        {"https://games.example/a/index.html?b#c", "games.example", "wss://games.example/a/"},
        {"http://[fd00::1]:65535/", "[fd00::1]:65535", "ws://[fd00::1]:65535/"},
    };
    for (int index = 0; index < TTT_COUNT(cases); index++) {
        TttInvitation invitation = {.room = {ID}};
        TttText why = {0};
        assert_true(ttt_server_parse(cases[index][0], &invitation.server, &why));
        assert_string_equal(ttt_server_host(&invitation.server).text, cases[index][1]);
        assert_string_equal(ttt_invitation_socket(&invitation).text,
                            ttt_text("%ssocket?room=" ID, cases[index][2]).text);
    }
}

TEST(only_a_plain_address_is_a_servers) {
    const char *const texts[] = {
        "games.example", "ws://games.example/", "http://",       "http://a:0/",
        "http://a:/",    "http://a:65536/",     "http://a:-80/", "http://a:80x/",
        "http://[::1/",  "http://[]/",          "http://a/b c/", "http://a/\r\nHost: b",
    };
    TttServer server = {0};
    TttText why = {0};
    for (int index = 0; index < TTT_COUNT(texts); index++) {
        assert_false(ttt_server_parse(texts[index], &server, &why));
    }
    const int longest = TTT_SERVER_SIZE - (int)sizeof "http:///";
    assert_true(ttt_server_parse(ttt_text("http://%0*d", longest, 0).text, &server, &why));
    assert_int_equal(server.text[TTT_SERVER_SIZE - 2], '/');
    assert_false(ttt_server_parse(ttt_text("http://%0*d", longest + 1, 0).text, &server, &why));
}

TEST(a_hosts_name_says_how_far_it_reaches) {
    const char *const hosts[][9] = {
        [TTT_REACH_DEVICE] = {"127.0.0.1:80", "127.9.9.9", "LocalHost:1", "[::1]:80"},
        [TTT_REACH_NETWORK] = {"10.0.0.1", "172.16.0.1", "172.31.9.9:80", "192.168.1.20:8333",
                               "169.254.0.1", "[fd12::1]", "[FE80::1]:80", "den.local:80"},
        [TTT_REACH_WORLD] = {"games.example", "172.32.0.1", "192.0.2.1", "10.games.example",
                             "010.0.0.1", "127.0.0.1.games.example", "[2001:db8::1]", "[fd::1]"},
    };
    for (int reach = 0; reach < TTT_COUNT(hosts); reach++) {
        for (const char *const *host = hosts[reach]; *host != NULL; host++) {
            assert_int_equal(ttt_reach_of(*host), reach);
        }
    }
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(drawn_tokens_are_well_formed_and_differ),
        cmocka_unit_test(a_token_is_32_small_hexadecimal_digits),
        cmocka_unit_test(a_link_is_found_wherever_it_was_pasted_from),
        cmocka_unit_test(a_bad_link_is_refused_with_its_cause_and_without_its_id),
        cmocka_unit_test(a_servers_address_leads_to_its_host_and_its_socket),
        cmocka_unit_test(only_a_plain_address_is_a_servers),
        cmocka_unit_test(a_hosts_name_says_how_far_it_reaches),
    };
    return RUN_TESTS(tests);
}
