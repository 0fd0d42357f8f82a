/* The messages as text: their exact spelling, and all that the readers must not believe. */
#include <stdlib.h>
#include <string.h>

#include "fixtures.h"

#define ROOM_ID "00000000000000000000000000000001"
#define SECRET "00000000000000000000000000000002"
#define CONDITIONS                                                                                 \
    "{'game':'classic','width':3,'height':3,'line':3,'exact':false,'opening':'free',"              \
    "'first_to':0,'base_ms':60000,'increment_ms':1000}"

// The tests write JSON with single quotes.
static const char HELLO[] = "{'type':'hello','protocol':1,'room':'" ROOM_ID "','secret':'" SECRET
                            "','name':'Ada','create':" CONDITIONS "}";
static const char ACT[] = "{'type':'act','version':2,'do':'play','thought_ms':750,'cell':4}";
static const char STATE[] =
    "{'type':'state','you':'guest','here':{'inviter':true,'guest':true,'watchers':3},"
    "'room':{'version':5,'round':0,'conditions':" CONDITIONS ","
    "'players':{'x':'Ada','o':'Bo','inviter':'x','wins':[0,0],'ties':0},"
    "'moves':'B2 A1','swap2':'',"
    "'clock':{'left_ms':[59000,61000],'after_ms':[61000,61000],'running':true},"
    "'proposal':{'of':'tie','by':'o','declined':false}}}";

/** Returns a message with real quotes, and the first of some part replaced. */
static TttText changed(const char *message, const char *part, const char *replacement) {
    const char *at = strstr(message, part);
    assert_non_null(at);
    TttText text =
        ttt_text("%.*s%s%s", (int)(at - message), message, replacement, at + strlen(part));
    for (char *quote = strchr(text.text, '\''); quote != NULL; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    return text;
}

/** Fails the test unless a written text is a message, and frees it. */
static void assert_written(char *text, const char *message) {
    assert_string_equal(text, changed(message, "", "").text);
    free(text);
}

/** Returns what the server says to a request. */
static TttRefusal refusal_of(TttText text) {
    TttClientMessage message = {0};
    return ttt_wire_read_request(text.text, strlen(text.text), &message);
}

/** Tells whether a client believes a reply. */
static bool is_believed(TttText text) {
    TttServerMessage message = {0};
    return ttt_wire_read_reply(text.text, strlen(text.text), &message, 0);
}

/** Returns the state around a room, to be freed. */
static char *state_of(const TttRoom *room, int64_t now_ms) {
    char *text = ttt_wire_write_room(room, now_ms);
    char *message = ttt_wire_write_state(text, TTT_GUEST, (TttPresence){{true, true}, 3});
    free(text);
    return message;
}

/** Fails the test unless a room is read back as it was written, with its clock running on. */
static void assert_round_trip(const TttRoom *room) {
    char *text = state_of(room, room->turn_began_ms);
    TttServerMessage read = {0};
    assert_true(ttt_wire_read_reply(text, strlen(text), &read, MINUTE));
    assert_true(ttt_record_has_same_course(&read.room.game, &room->game));
    char *later = state_of(room, room->turn_began_ms + SECOND);
    char *again = state_of(&read.room, MINUTE + SECOND);
    assert_string_equal(again, later);
    free(text);
    free(later);
    free(again);
}

TEST(messages_are_spelled_as_the_manual_says) {
    const TttHello hello = {token_of(1), token_of(2), {"Ada"}, true, timed(MINUTE, SECOND)};
    TttRoom room = full_room(hello.conditions);
    play(&room, "B2 A1");
    act_at(&room, TTT_GUEST, TTT_ACT_PROPOSE, TTT_PROPOSE_TIE, 0);
    assert_written(ttt_wire_write_request(&(TttClientMessage){true, .hello = hello}), HELLO);
    assert_written(ttt_wire_write_request(&(TttClientMessage){.act = {TTT_ACT_PLAY, B2, 2, 750}}),
                   ACT);
    assert_written(state_of(&room, 2000), STATE);
    assert_written(ttt_wire_write_refusal(TTT_REFUSAL_NO_ROOM),
                   "{'type':'refused','reason':'no_room'}");
}

TEST(every_act_and_every_refusal_is_read_back) {
    const TttAct acts[] = {
        {TTT_ACT_PLAY, TTT_MAX_CELLS - 1, 1, 2},
        {TTT_ACT_CHOOSE, TTT_SWAP2_ADD_TWO, 3, 4},
        {TTT_ACT_PROPOSE, TTT_PROPOSE_AGAIN, 5, 6},
        {TTT_ACT_RESIGN, 0, 7, 8},
        {TTT_ACT_ACCEPT, 0, 9, 0},
        {TTT_ACT_DECLINE, 0, 1, INT32_MAX},
    };
    for (int index = 0; index < TTT_COUNT(acts); index++) {
        TttClientMessage read = {0};
        char *text = ttt_wire_write_request(&(TttClientMessage){.act = acts[index]});
        assert_int_equal(ttt_wire_read_request(text, strlen(text), &read), TTT_REFUSAL_NONE);
        assert_memory_equal(&read.act, &acts[index], sizeof read.act);
        free(text);
    }
    for (TttRefusal refusal = TTT_REFUSAL_NONE + 1; refusal < TTT_REFUSAL_COUNT; refusal++) {
        TttServerMessage read = {0};
        char *text = ttt_wire_write_refusal(refusal);
        assert_true(ttt_wire_read_reply(text, strlen(text), &read, 0));
        assert_int_equal(read.refusal, refusal);
        free(text);
    }
}

TEST(a_room_is_read_back_at_every_step) {
    TttRoom room = full_room(swap2());
    play(&room, "H8 I9 J8");
    assert_round_trip(&room);
    act_at(&room, TTT_GUEST, TTT_ACT_CHOOSE, TTT_SWAP2_ADD_TWO, SECOND);
    play(&room, "A1 B2");
    act_at(&room, TTT_INVITER, TTT_ACT_CHOOSE, TTT_SWAP2_TAKE_O, 5000);
    assert_round_trip(&room);
    act_at(&room, TTT_GUEST, TTT_ACT_PROPOSE, TTT_PROPOSE_UNDO, 5000);
    assert_round_trip(&room);
    assert_true(ttt_room_advance(&room, ttt_room_due_ms(&room)));
    assert_round_trip(&room);
    act_at(&room, TTT_GUEST, TTT_ACT_DECLINE, 0, room.turn_began_ms);
    assert_round_trip(&room);
}

TEST(the_largest_room_fits_in_a_reply) {
    TttConditions conditions =
        timed(TTT_MOST_CLOCK_MINUTES * MINUTE, TTT_MOST_INCREMENT_SECONDS * SECOND);
    conditions.rules = rules_of(TTT_MAX_SIDE, TTT_MAX_SIDE, TTT_MAX_SIDE);
    TttRoom room = full_room(conditions);
    for (int move = 0; move < TTT_MAX_CELLS; move++) {
        act_at(&room, actor_of(&room), TTT_ACT_PLAY, cell_of_longest_game(move), 0);
    }
    assert_round_trip(&room);
    char *text = state_of(&room, 0);
    assert_true(strlen(text) + TTT_PLAYER_COUNT * sizeof(TttName) < TTT_MOST_REPLY_BYTES);
    free(text);
}

TEST(a_request_that_breaks_any_rule_is_malformed) {
    const char *const cases[][3] = {
        {HELLO, HELLO, ""},
        {HELLO, HELLO, "[]"},
        {HELLO, "}}", "}"},
        {HELLO, "}}", "}}{}"},
        {HELLO, "hello", "Hello"},
        {HELLO, "'protocol':1,", ""},
        {HELLO, ROOM_ID, "../../etc/passwd"},
        {HELLO, SECRET, ""},
        {HELLO, "Ada", ""},
        {HELLO, "Ada", "<b>Ada</b>"},
        {HELLO, "Ada", "\\u001b[2J"},
        {HELLO, "Ada", "\xFF"},
        {HELLO, "'Ada'", "null"},
        {HELLO, "classic", "chess"},
        {HELLO, "classic", "ultimate"},
        {HELLO, "free", "swap2"},
        {HELLO, "'width':3", "'width':27"},
        {HELLO, "'line':3", "'line':4"},
        {HELLO, "'first_to':0", "'first_to':100"},
        {HELLO, "60000", "0"},
        {HELLO, "60000", "36000001"},
        {ACT, "play", "win"},
        {ACT, "'cell':4", "'cell':-1"},
        {ACT, "'cell':4", "'cell':676"},
        {ACT, "'cell':4", "'cell':4.5"},
        {ACT, "'cell':4", "'cell':'4'"},
        {ACT, "750", "1e999"},
        {ACT, "play", "choose"},
        {ACT, "play", "propose"},
    };
    for (int index = 0; index < TTT_COUNT(cases); index++) {
        assert_int_equal(refusal_of(changed(cases[index][0], cases[index][1], cases[index][2])),
                         TTT_REFUSAL_MALFORMED);
    }
}

TEST(another_version_is_named_whatever_else_it_says) {
    assert_int_equal(refusal_of(changed("{'type':'hello','protocol':2}", "", "")),
                     TTT_REFUSAL_PROTOCOL);
    assert_int_equal(refusal_of(changed(HELLO, "{", " {'unknown':[{}],\n")), TTT_REFUSAL_NONE);
    assert_true(is_believed(changed(STATE, "{", " {'unknown':[{}],\n")));
}

TEST(a_message_is_exactly_its_bytes_and_no_more_than_the_limit) {
    char text[TTT_MOST_REPLY_BYTES + 1] = "";
    TttClientMessage request = {0};
    TttServerMessage reply = {0};
    (void)snprintf(text, sizeof text, "%-*s", TTT_MOST_REPLY_BYTES, changed(ACT, "", "").text);
    assert_int_equal(ttt_wire_read_request(text, TTT_MOST_REQUEST_BYTES, &request),
                     TTT_REFUSAL_NONE);
    assert_int_equal(ttt_wire_read_request(text, TTT_MOST_REQUEST_BYTES + 1, &request),
                     TTT_REFUSAL_TOO_LARGE);
    assert_int_equal(ttt_wire_read_request(text, strlen(ACT) - 1, &request), TTT_REFUSAL_MALFORMED);
    text[strlen(ACT)] = '\0';
    assert_int_equal(ttt_wire_read_request(text, sizeof ACT, &request), TTT_REFUSAL_MALFORMED);
    (void)snprintf(text, sizeof text, "%-*s", TTT_MOST_REPLY_BYTES, changed(STATE, "", "").text);
    text[TTT_MOST_REPLY_BYTES] = ' ';
    assert_true(ttt_wire_read_reply(text, TTT_MOST_REPLY_BYTES, &reply, 0));
    assert_false(ttt_wire_read_reply(text, sizeof text, &reply, 0));
}

TEST(a_reply_that_breaks_any_rule_is_not_believed) {
    const char *const cases[][2] = {
        {"state", "refused"},
        {"'you':'guest'", "'you':'referee'"},
        {"'watchers':3", "'watchers':-1"},
        {"'version':5", "'version':0"},
        {"'width':3", "'width':0"},
        {"Bo", "Bo\\u202e"},
        {"'x':'Ada',", ""},
        {"'o':'Bo',", ""},
        {"[0,0]", "[0,0,0]"},
        {"[0,0]", "[0,2147483647]"},
        {"B2 A1", "B2 B2"},
        {"B2 A1", "B2 D4"},
        {"B2 A1", "B2"},
        {"'swap2':''", "'swap2':'X'"},
        {"'swap2':''", "'swap2':'','declared':{'cause':'time','loser':'x'}"},
        {"59000", "-1"},
        {"59000", "2000000000"},
        {"'clock'", "'watch'"},
        {"'of':'tie'", "'of':'again'"},
    };
    assert_true(is_believed(changed(STATE, "", "")));
    for (int index = 0; index < TTT_COUNT(cases); index++) {
        assert_false(is_believed(changed(STATE, cases[index][0], cases[index][1])));
    }
}

TEST(an_ending_must_suit_its_cause_and_a_game_needs_two_players) {
    const char *proposal = "'proposal':{'of':'tie','by':'o','declined':false}";
    assert_true(is_believed(changed(STATE, proposal, "'declared':{'cause':'time','loser':'x'}")));
    assert_false(
        is_believed(changed(STATE, proposal, "'declared':{'cause':'time','loser':'nobody'}")));
    assert_false(
        is_believed(changed(STATE, proposal, "'declared':{'cause':'agreement','loser':'x'}")));
    TttRoom room = full_room(classic());
    play(&room, "B2");
    room.game.players[TTT_O].name = (TttName){0};
    char *text = ttt_wire_write_room(&room, 0);
    assert_false(ttt_wire_read_room(text, &room, 0));
    free(text);
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(messages_are_spelled_as_the_manual_says),
        cmocka_unit_test(every_act_and_every_refusal_is_read_back),
        cmocka_unit_test(a_room_is_read_back_at_every_step),
        cmocka_unit_test(the_largest_room_fits_in_a_reply),
        cmocka_unit_test(a_request_that_breaks_any_rule_is_malformed),
        cmocka_unit_test(another_version_is_named_whatever_else_it_says),
        cmocka_unit_test(a_message_is_exactly_its_bytes_and_no_more_than_the_limit),
        cmocka_unit_test(a_reply_that_breaks_any_rule_is_not_believed),
        cmocka_unit_test(an_ending_must_suit_its_cause_and_a_game_needs_two_players),
    };
    return RUN_TESTS(tests);
}
