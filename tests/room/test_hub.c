/* The hub alone: who gets which seat, what is stored and told, the clocks, and every limit. */
#include <stdlib.h>
#include <string.h>

#include "fixtures.h"
#include "shelf.h"
#include "ttt/room/hub.h"

enum { ADA = 100, BO, CY };

#define HOME "192.0.2.1"
#define ELSEWHERE "192.0.2.2"

/** The far end of a socket. */
typedef struct Caller {
    TttPeer *peer; /**< NULL once the socket is closed. */
    TttHello hello;
    int heard; /**< How many messages have come. */
    TttServerMessage last;
    struct Caller *next;
} Caller;

/** A hub and its world. */
typedef struct {
    TttHub *hub;
    TttHubLimits limits;
    Shelf shelf;
    Caller *callers;
    int64_t now_ms;
} Rig;

/** Takes a message. No state may be sent that is not stored. */
static void on_send(void *context, void *socket, const char *message) {
    const Rig *rig = context;
    Caller *caller = socket;
    TttRoom stored = {0};
    assert_true(ttt_wire_read_reply(message, strlen(message), &caller->last, rig->now_ms));
    caller->heard++;
    if (caller->last.refusal == TTT_REFUSAL_NONE) {
        assert_true(shelf_peek(&rig->shelf, &caller->hello.room, &stored));
        assert_int_equal(stored.version, caller->last.room.version);
    }
}

/** Notes that a socket is closed. */
static void on_close(void *context, void *socket) {
    (void)context;
    ((Caller *)socket)->peer = NULL;
}

/** Reads a room. */
static TttRoomLookup on_load(void *context, TttStoredRoom *room) {
    return shelf_load(&((Rig *)context)->shelf, room);
}

/** Stores a room. */
static bool on_save(void *context, const TttStoredRoom *room) {
    return shelf_save(&((Rig *)context)->shelf, room);
}

/** Counts rooms. */
static int on_count(void *context, const char *address) {
    return shelf_count(&((Rig *)context)->shelf, address);
}

/** Starts a hub with the rig's limits, in place of any other, which stores nothing more. */
static void restart(Rig *rig) {
    const TttHubWorld world = {rig, on_send, on_close, on_load, on_save, on_count};
    ttt_hub_destroy(rig->hub);
    rig->hub = ttt_hub_create(&world, &rig->limits);
    assert_non_null(rig->hub);
}

/** Makes a test's rig. */
static int set_up(void **state) {
    Rig *rig = calloc(1, sizeof *rig);
    *state = rig;
    if (rig != NULL) {
        rig->limits = ttt_hub_default_limits();
        restart(rig);
    }
    return rig == NULL;
}

/** Frees it. */
static int tear_down(void **state) {
    Rig *rig = *state;
    ttt_hub_destroy(rig->hub);
    shelf_clear(&rig->shelf);
    while (rig->callers != NULL) {
        Caller *caller = rig->callers;
        rig->callers = caller->next;
        free(caller);
    }
    free(rig);
    return 0;
}

/** Opens a socket from an address. */
static Caller *call(Rig *rig, const char *address) {
    Caller *caller = calloc(1, sizeof *caller);
    assert_non_null(caller);
    caller->next = rig->callers;
    rig->callers = caller;
    caller->peer = ttt_hub_connect(rig->hub, caller, address, rig->now_ms);
    return caller;
}

/** Sends a message on an open socket. */
static void say(Rig *rig, const Caller *caller, TttClientMessage message) {
    char *text = ttt_wire_write_request(&message);
    assert_non_null(caller->peer);
    ttt_hub_receive(rig->hub, caller->peer, text, strlen(text), rig->now_ms);
    free(text);
}

/** Says a caller's hello. */
static void greet(Rig *rig, const Caller *caller) {
    say(rig, caller, (TttClientMessage){true, .hello = caller->hello});
}

/** Connects and says hello to a room with a secret. `conditions` make the room; or NULL. */
static Caller *enter(Rig *rig, const char *address, int room, int secret,
                     const TttConditions *conditions) {
    Caller *caller = call(rig, address);
    caller->hello =
        (TttHello){token_of(room), token_of(secret), name_of(secret == ADA ? "Ada" : "Bo"),
                   conditions != NULL, conditions != NULL ? *conditions : classic()};
    greet(rig, caller);
    return caller;
}

/** Has Ada make a room. */
static Caller *invite(Rig *rig, const char *address, int room, TttConditions conditions) {
    return enter(rig, address, room, ADA, &conditions);
}

/** Enters the first room. */
static Caller *join(Rig *rig, int secret) {
    return enter(rig, HOME, 1, secret, NULL);
}

/** Plays a cell in the version that a caller last saw. */
static void move(Rig *rig, const Caller *caller, int cell) {
    say(rig, caller,
        (TttClientMessage){.act = {TTT_ACT_PLAY, cell, caller->last.room.version, INT32_MAX}});
}

/** Closes a socket from the far end. */
static void leave(Rig *rig, Caller *caller) {
    ttt_hub_disconnect(rig->hub, caller->peer, rig->now_ms);
    caller->peer = NULL;
}

/** Lets time pass, and calls the hub whenever it has asked to be. */
static void pass(Rig *rig, int ms) {
    const int64_t end_ms = rig->now_ms + ms;
    for (int64_t due_ms = ttt_hub_advance(rig->hub, rig->now_ms); rig->now_ms < end_ms;
         due_ms = ttt_hub_advance(rig->hub, rig->now_ms)) {
        assert_true(due_ms > rig->now_ms);
        rig->now_ms = due_ms < end_ms ? due_ms : end_ms;
    }
}

/** Returns a room as it is stored. */
static TttRoom stored(const Rig *rig, int number) {
    const TttToken id = token_of(number);
    TttRoom room = {0};
    assert_true(shelf_peek(&rig->shelf, &id, &room));
    return room;
}

/** Fails the test unless a caller is connected in a role. */
static void assert_role(const Caller *caller, TttRole role) {
    assert_non_null(caller->peer);
    assert_int_equal(caller->last.refusal, TTT_REFUSAL_NONE);
    assert_true(caller->heard > 0 && caller->last.role == role);
}

/** Fails the test unless a caller has been refused, and closed unless it was for an act. */
static void assert_refused(const Caller *caller, TttRefusal refusal) {
    assert_int_equal(caller->last.refusal, refusal);
    assert_int_equal(caller->peer != NULL, refusal == TTT_REFUSAL_NOT_ALLOWED);
}

// Seats and acts

TEST(a_secret_gets_its_seat_or_the_free_one_or_else_watches) {
    Rig *rig = *state;
    assert_refused(join(rig, BO), TTT_REFUSAL_NO_ROOM);
    assert_role(invite(rig, HOME, 1, classic()), TTT_INVITER);
    assert_role(invite(rig, HOME, 1, swap2()), TTT_INVITER);
    assert_int_equal(rig->shelf.saves, 1);
    assert_role(join(rig, BO), TTT_GUEST);
    assert_role(join(rig, CY), TTT_WATCHER);
    restart(rig);
    const TttConditions other = swap2();
    assert_role(enter(rig, HOME, 1, CY, &other), TTT_WATCHER);
    assert_role(join(rig, BO), TTT_GUEST);
    assert_role(join(rig, ADA), TTT_INVITER);
    assert_true(ttt_rules_is_classic(stored(rig, 1).game.board.rules));
}

TEST(a_move_is_stored_once_and_told_to_its_room_alone) {
    Rig *rig = *state;
    const Caller *stranger = invite(rig, HOME, 2, classic());
    const Caller *callers[] = {invite(rig, HOME, 1, classic()), join(rig, BO), join(rig, CY)};
    const int saves = rig->shelf.saves;
    move(rig, callers[0], B2);
    for (int index = 0; index < TTT_COUNT(callers); index++) {
        assert_moves(&callers[index]->last.room, "B2");
    }
    assert_int_equal(rig->shelf.saves, saves + 1);
    assert_int_equal(stranger->heard, 1);
}

TEST(a_watcher_or_the_wrong_seat_cannot_act) {
    Rig *rig = *state;
    const Caller *ada = invite(rig, HOME, 1, classic());
    const Caller *bo = join(rig, BO);
    const Caller *cy = join(rig, CY);
    const int heard = ada->heard;
    move(rig, bo, B2);
    assert_refused(bo, TTT_REFUSAL_NOT_ALLOWED);
    for (TttActKind kind = TTT_ACT_PLAY; kind <= TTT_ACT_DECLINE; kind++) {
        say(rig, cy, (TttClientMessage){.act = {kind, 1, ada->last.room.version, 0}});
        assert_refused(cy, TTT_REFUSAL_NOT_ALLOWED);
    }
    assert_int_equal(ada->heard, heard);
    assert_int_equal(rig->shelf.saves, 2);
}

TEST(a_heartbeat_and_a_stale_act_are_answered_to_their_sender_alone) {
    Rig *rig = *state;
    const Caller *ada = invite(rig, HOME, 1, classic());
    const Caller *bo = join(rig, BO);
    greet(rig, ada);
    say(rig, ada, (TttClientMessage){.act = {TTT_ACT_PLAY, B2, 1, 0}});
    assert_role(ada, TTT_INVITER);
    assert_moves(&ada->last.room, "");
    assert_int_equal(ada->heard, 4);
    assert_int_equal(bo->heard, 1);
    assert_int_equal(rig->shelf.saves, 2);
}

TEST(a_connection_starts_with_a_hello_and_keeps_its_room_and_secret) {
    Rig *rig = *state;
    Caller *ada = invite(rig, HOME, 1, classic());
    Caller *bo = join(rig, BO);
    const Caller *hasty = call(rig, HOME);
    move(rig, hasty, B2);
    assert_refused(hasty, TTT_REFUSAL_MALFORMED);
    bo->hello.secret = ada->hello.secret;
    greet(rig, bo);
    assert_refused(bo, TTT_REFUSAL_MALFORMED);
    ada->hello.room = token_of(2);
    greet(rig, ada);
    assert_refused(ada, TTT_REFUSAL_MALFORMED);
    assert_int_equal(shelf_count(&rig->shelf, NULL), 1);
}

TEST(what_cannot_be_read_is_refused_with_its_cause) {
    Rig *rig = *state;
    const char large[TTT_MOST_REQUEST_BYTES + 1] = "";
    const char foreign[] = "{\"type\":\"hello\",\"protocol\":2}";
    const Caller *callers[] = {call(rig, HOME), call(rig, HOME), call(rig, HOME)};
    ttt_hub_receive(rig->hub, callers[0]->peer, large, sizeof large, 0);
    ttt_hub_receive(rig->hub, callers[1]->peer, foreign, strlen(foreign), 0);
    ttt_hub_receive(rig->hub, callers[2]->peer, NULL, 0, 0);
    assert_refused(callers[0], TTT_REFUSAL_TOO_LARGE);
    assert_refused(callers[1], TTT_REFUSAL_PROTOCOL);
    assert_refused(callers[2], TTT_REFUSAL_MALFORMED);
}

TEST(everybody_sees_who_is_there) {
    Rig *rig = *state;
    const Caller *ada = invite(rig, HOME, 1, classic());
    Caller *tabs[] = {join(rig, BO), join(rig, BO)};
    Caller *cy = join(rig, CY);
    assert_int_equal(ada->last.presence.watchers, 1);
    leave(rig, cy);
    assert_int_equal(ada->last.presence.watchers, 0);
    leave(rig, tabs[0]);
    assert_true(ada->last.presence.is_here[TTT_GUEST]);
    leave(rig, tabs[1]);
    assert_false(ada->last.presence.is_here[TTT_GUEST]);
    join(rig, BO);
    assert_true(ada->last.presence.is_here[TTT_GUEST]);
}

TEST(the_silent_are_dropped) {
    Rig *rig = *state;
    const Caller *mute = call(rig, HOME);
    const Caller *ada = invite(rig, HOME, 1, classic());
    const Caller *bo = join(rig, BO);
    pass(rig, TTT_HELLO_MS - 1);
    assert_non_null(mute->peer);
    pass(rig, 1);
    assert_null(mute->peer);
    greet(rig, ada);
    pass(rig, TTT_SILENCE_MS - TTT_HELLO_MS - 1);
    assert_non_null(bo->peer);
    pass(rig, 1);
    assert_null(bo->peer);
    assert_false(ada->last.presence.is_here[TTT_GUEST]);
    pass(rig, TTT_HELLO_MS);
    assert_true(ttt_hub_advance(rig->hub, rig->now_ms) == TTT_NEVER);
}

// Storage

TEST(a_change_that_cannot_be_stored_has_not_happened) {
    Rig *rig = *state;
    const Caller *ada = invite(rig, HOME, 1, classic());
    rig->shelf.is_broken = true;
    assert_refused(invite(rig, HOME, 2, classic()), TTT_REFUSAL_STORAGE);
    assert_refused(join(rig, CY), TTT_REFUSAL_STORAGE);
    assert_int_equal(ada->heard, 1);
    rig->shelf.is_broken = false;
    const Caller *bo = join(rig, BO);
    assert_role(bo, TTT_GUEST);
    rig->shelf.is_broken = true;
    move(rig, ada, B2);
    assert_refused(ada, TTT_REFUSAL_STORAGE);
    assert_moves(&bo->last.room, "");
    assert_role(join(rig, CY), TTT_WATCHER);
}

TEST(a_damaged_room_is_neither_served_nor_replaced) {
    Rig *rig = *state;
    const TttStoredRoom damaged = {token_of(1), {token_of(ADA)}, "{}", .address = HOME};
    shelf_save(&rig->shelf, &damaged);
    assert_refused(invite(rig, HOME, 1, classic()), TTT_REFUSAL_STORAGE);
    assert_int_equal(rig->shelf.saves, 1);
}

TEST(a_room_without_a_clock_leaves_memory_with_its_last_peer) {
    Rig *rig = *state;
    Caller *ada = invite(rig, HOME, 1, classic());
    Caller *bo = join(rig, BO);
    move(rig, ada, B2);
    leave(rig, ada);
    leave(rig, bo);
    assert_int_equal(rig->shelf.loads, 1);
    assert_moves(&join(rig, BO)->last.room, "B2");
    assert_int_equal(rig->shelf.loads, 2);
}

// Clocks

TEST(each_flag_falls_at_its_time_with_nobody_there) {
    enum { ROOMS = 31, STRIDE = 12, STEP_MS = 1500 };
    Rig *rig = *state;
    for (int index = 0; index < ROOMS; index++) {
        const int room = 1 + index * STRIDE % ROOMS;
        Caller *inviter = invite(rig, HOME, room, timed(room * STEP_MS, 0));
        leave(rig, enter(rig, HOME, room, BO, NULL));
        leave(rig, inviter);
    }
    pass(rig, TTT_MOST_LAG_MS);
    for (int room = 1; room <= ROOMS; room++) {
        pass(rig, STEP_MS - 1);
        assert_int_equal(stored(rig, room).game.declared.cause, TTT_CAUSE_NONE);
        pass(rig, 1);
        assert_int_equal(stored(rig, room).game.declared.cause, TTT_CAUSE_TIME);
    }
    assert_true(ttt_hub_advance(rig->hub, rig->now_ms) == TTT_NEVER);
}

TEST(a_loss_on_time_is_told_once_it_can_be_stored) {
    Rig *rig = *state;
    invite(rig, HOME, 1, timed(SECOND, 0));
    const Caller *bo = join(rig, BO);
    rig->shelf.is_broken = true;
    pass(rig, 5 * SECOND);
    assert_int_equal(bo->heard, 1);
    rig->shelf.is_broken = false;
    pass(rig, SECOND);
    assert_int_equal(ttt_record_status(&bo->last.room.game), TTT_O_WON);
}

TEST(a_crash_gives_little_time_back_and_a_shutdown_none) {
    Rig *rig = *state;
    invite(rig, HOME, 1, timed(MINUTE, 0));
    join(rig, BO);
    pass(rig, 23 * SECOND);
    restart(rig);
    rig->now_ms += 60 * (int64_t)MINUTE;
    assert_int_equal(join(rig, ADA)->last.room.game.clock.left_ms[TTT_X], 40 * SECOND);
    pass(rig, 3 * SECOND);
    ttt_hub_save_clocks(rig->hub, rig->now_ms);
    assert_int_equal(stored(rig, 1).game.clock.left_ms[TTT_X], 37 * SECOND);
}

TEST(after_a_restart_a_clock_waits_a_while_for_its_player) {
    Rig *rig = *state;
    invite(rig, HOME, 1, timed(MINUTE, 0));
    join(rig, BO);
    pass(rig, SECOND);
    ttt_hub_save_clocks(rig->hub, rig->now_ms);
    for (int is_back = 0; is_back <= 1; is_back++) {
        restart(rig);
        const Caller *bo = join(rig, BO);
        pass(rig, TTT_RESTART_GRACE_MS - 1);
        assert_int_equal(bo->heard, 1);
        assert_int_equal(ttt_room_running(&bo->last.room, rig->now_ms), TTT_EMPTY);
        if (is_back) {
            join(rig, ADA);
        } else {
            pass(rig, 1);
        }
        assert_int_equal(bo->heard, 2);
        assert_int_equal(ttt_room_left_ms(&bo->last.room, TTT_X, rig->now_ms + SECOND),
                         58 * SECOND);
    }
}

TEST(a_server_that_was_stopped_charges_nobody) {
    Rig *rig = *state;
    invite(rig, HOME, 1, timed(MINUTE, 0));
    join(rig, BO);
    pass(rig, 7 * SECOND);
    rig->now_ms += 60 * (int64_t)MINUTE;
    pass(rig, SECOND);
    const Caller *ada = join(rig, ADA);
    assert_int_equal(ttt_room_running(&ada->last.room, rig->now_ms), TTT_X);
    assert_int_equal(ada->last.room.game.clock.left_ms[TTT_X], 53 * SECOND);
}

// Limits

TEST(a_connection_has_a_burst_and_then_a_rate) {
    Rig *rig = *state;
    rig->limits.message_burst = 5;
    rig->limits.messages_per_second = 2;
    restart(rig);
    const Caller *ada = invite(rig, HOME, 1, classic());
    pass(rig, 20 * SECOND);
    for (int count = 0; count < 25; count++) {
        pass(rig, count < 5 ? 0 : SECOND / 2);
        greet(rig, ada);
    }
    assert_role(ada, TTT_INVITER);
    pass(rig, SECOND / 2 - 1);
    greet(rig, ada);
    assert_refused(ada, TTT_REFUSAL_TOO_FAST);
}

TEST(connections_are_limited_for_an_address_and_in_all) {
    Rig *rig = *state;
    rig->limits.connections_per_address = 2;
    rig->limits.connections = 3;
    restart(rig);
    Caller *first = call(rig, HOME);
    assert_non_null(call(rig, HOME)->peer);
    assert_refused(call(rig, HOME), TTT_REFUSAL_CONNECTIONS);
    assert_non_null(call(rig, ELSEWHERE)->peer);
    assert_refused(call(rig, ELSEWHERE), TTT_REFUSAL_CONNECTIONS);
    leave(rig, first);
    assert_non_null(call(rig, HOME)->peer);
}

TEST(watchers_who_fill_a_room_keep_no_player_out) {
    Rig *rig = *state;
    rig->limits.connections_per_room = 2;
    restart(rig);
    leave(rig, invite(rig, HOME, 1, classic()));
    leave(rig, join(rig, BO));
    assert_role(join(rig, CY), TTT_WATCHER);
    assert_role(join(rig, CY), TTT_WATCHER);
    assert_refused(join(rig, CY), TTT_REFUSAL_CONNECTIONS);
    assert_role(join(rig, ADA), TTT_INVITER);
    const Caller *oldest = join(rig, BO);
    for (int count = 0; count < TTT_CONNECTIONS_PER_SEAT; count++) {
        assert_role(oldest, TTT_GUEST);
        assert_role(join(rig, BO), TTT_GUEST);
    }
    assert_refused(oldest, TTT_REFUSAL_CONNECTIONS);
}

TEST(watchers_get_half_of_an_address_and_half_of_the_server) {
    Rig *rig = *state;
    rig->limits.connections_per_address = 4;
    rig->limits.connections = 6;
    restart(rig);
    leave(rig, invite(rig, HOME, 1, classic()));
    leave(rig, join(rig, BO));
    Caller *first = join(rig, CY);
    assert_role(join(rig, CY), TTT_WATCHER);
    assert_refused(join(rig, CY), TTT_REFUSAL_CONNECTIONS);
    assert_role(enter(rig, ELSEWHERE, 1, CY, NULL), TTT_WATCHER);
    assert_refused(enter(rig, ELSEWHERE, 1, CY, NULL), TTT_REFUSAL_CONNECTIONS);
    assert_role(join(rig, ADA), TTT_INVITER);
    assert_role(join(rig, BO), TTT_GUEST);
    leave(rig, first);
    assert_role(join(rig, CY), TTT_WATCHER);
}

TEST(rooms_are_limited_for_an_address_and_in_all) {
    Rig *rig = *state;
    rig->limits.rooms_per_address = 2;
    rig->limits.rooms = 3;
    restart(rig);
    assert_role(invite(rig, HOME, 1, classic()), TTT_INVITER);
    leave(rig, invite(rig, HOME, 2, classic()));
    assert_refused(invite(rig, HOME, 3, classic()), TTT_REFUSAL_ROOMS);
    assert_role(invite(rig, ELSEWHERE, 3, classic()), TTT_INVITER);
    assert_refused(invite(rig, ELSEWHERE, 4, classic()), TTT_REFUSAL_FULL);
    assert_role(invite(rig, HOME, 2, classic()), TTT_INVITER);
}

TEST(a_hosting_game_serves_only_its_own_room) {
    Rig *rig = *state;
    invite(rig, HOME, 2, classic());
    rig->limits.only_room = token_of(1);
    restart(rig);
    assert_role(invite(rig, HOME, 1, classic()), TTT_INVITER);
    assert_refused(enter(rig, HOME, 2, BO, NULL), TTT_REFUSAL_OTHER_ROOM);
    assert_refused(invite(rig, HOME, 3, classic()), TTT_REFUSAL_FULL);
}

TEST(a_school_behind_one_address_fits_the_default_limits) {
    enum { PAIRS = 120 };
    Rig *rig = *state;
    for (int room = 1; room <= PAIRS; room++) {
        assert_role(invite(rig, HOME, room, classic()), TTT_INVITER);
        assert_role(enter(rig, HOME, room, BO, NULL), TTT_GUEST);
    }
}

/** Lists a test that has a rig. */
#define RIGGED(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        RIGGED(a_secret_gets_its_seat_or_the_free_one_or_else_watches),
        RIGGED(a_move_is_stored_once_and_told_to_its_room_alone),
        RIGGED(a_watcher_or_the_wrong_seat_cannot_act),
        RIGGED(a_heartbeat_and_a_stale_act_are_answered_to_their_sender_alone),
        RIGGED(a_connection_starts_with_a_hello_and_keeps_its_room_and_secret),
        RIGGED(what_cannot_be_read_is_refused_with_its_cause),
        RIGGED(everybody_sees_who_is_there),
        RIGGED(the_silent_are_dropped),
        RIGGED(a_change_that_cannot_be_stored_has_not_happened),
        RIGGED(a_damaged_room_is_neither_served_nor_replaced),
        RIGGED(a_room_without_a_clock_leaves_memory_with_its_last_peer),
        RIGGED(each_flag_falls_at_its_time_with_nobody_there),
        RIGGED(a_loss_on_time_is_told_once_it_can_be_stored),
        RIGGED(a_crash_gives_little_time_back_and_a_shutdown_none),
        RIGGED(after_a_restart_a_clock_waits_a_while_for_its_player),
        RIGGED(a_server_that_was_stopped_charges_nobody),
        RIGGED(a_connection_has_a_burst_and_then_a_rate),
        RIGGED(connections_are_limited_for_an_address_and_in_all),
        RIGGED(watchers_who_fill_a_room_keep_no_player_out),
        RIGGED(watchers_get_half_of_an_address_and_half_of_the_server),
        RIGGED(rooms_are_limited_for_an_address_and_in_all),
        RIGGED(a_hosting_game_serves_only_its_own_room),
        RIGGED(a_school_behind_one_address_fits_the_default_limits),
    };
    return RUN_TESTS(tests);
}
