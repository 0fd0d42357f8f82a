/* Sessions in one room, each with a database, on a network in memory. */
#include "desk.h"
#include "switchboard.h"
#include "ttt/session/online.h"
#include "ttt/session/practice.h"
#include "ttt/store/seats.h"

enum { ADA, BO, CY, DEVICE_COUNT, STEP_MS = 250 };

/** Three devices, and the time. */
typedef struct {
    Switchboard *switchboard;
    const TttNetwork *networks[DEVICE_COUNT];
    Desk desks[DEVICE_COUNT];
    TttInvitation invitation;
    int64_t now_ms;
} World;

/** Returns a device's session. */
static TttSession *at(const World *world, int device) {
    return world->desks[device].session;
}

/** Delivers everything that is due, and lets some time pass. */
static void pass(World *world, int ms) {
    for (const int64_t end_ms = world->now_ms + ms; world->now_ms <= end_ms;
         world->now_ms += STEP_MS) {
        bool is_busy = true;
        while (is_busy) {
            is_busy = false;
            for (int device = 0; device < DEVICE_COUNT; device++) {
                is_busy |= ttt_session_advance(at(world, device), world->now_ms) <= world->now_ms;
            }
            is_busy |= switchboard_deliver(world->switchboard, world->now_ms);
        }
    }
    world->now_ms -= STEP_MS;
}

/** Quits the game on a device, and starts it again with the database of `owner`. */
static void restart(World *world, int device, int owner) {
    ttt_session_destroy(at(world, device));
    world->desks[device].session =
        ttt_session_create(&(TttSessionConfig){.store = world->desks[owner].store,
                                               .network = world->networks[device],
                                               .limits.nodes = 50});
    pass(world, 0);
}

/** Lets a device follow the link. */
static void join(World *world, int device, const char *name) {
    assert_true(ttt_session_join(at(world, device), &world->invitation, name, &(TttText){0}));
    pass(world, 0);
}

/** Returns a world in which Ada hosts an invitation. */
static World invite(TttConditions conditions) {
    World world = {.switchboard = switchboard_create()};
    for (int device = 0; device < DEVICE_COUNT; device++) {
        world.networks[device] = switchboard_add_device(world.switchboard);
        world.desks[device] = open_desk();
    }
    for (int device = 0; device < DEVICE_COUNT; device++) {
        restart(&world, device, device);
    }
    assert_true(
        ttt_session_invite(at(&world, ADA), conditions, "Ada", &(TttVenue){0}, &(TttText){0}));
    pass(&world, 0);
    assert_int_equal(now(at(&world, ADA)).room.stage, TTT_ROOM_INVITING);
    world.invitation = *now(at(&world, ADA)).room.invitation;
    return world;
}

/** Returns a world in which a guest has joined Ada's classic game. */
static World begin(const char *guest, int first_to) {
    World world = invite((TttConditions){.rules = ttt_rules_classic(), .first_to = first_to});
    join(&world, BO, guest);
    return world;
}

/** Ends a world. */
static void end(World *world) {
    for (int device = DEVICE_COUNT - 1; device >= 0; device--) {
        close_desk(&world->desks[device]);
    }
    switchboard_destroy(world->switchboard);
}

/** Plays cells of two characters, with spaces between them, each on the device whose turn it is. */
static void play(World *world, const char *moves) {
    for (const char *next = moves; *next != '\0'; next += next[2] == ' ' ? 3 : 2) {
        const int device = now(at(world, ADA)).phase == TTT_PHASE_MOVE ? ADA : BO;
        enter(at(world, device), ttt_text("%.2s", next).text);
        pass(world, 0);
    }
}

/** Gives a command that must be allowed, and delivers it. */
static void command(World *world, int device, TttCommandKind kind) {
    assert_true(order(at(world, device), kind));
    pass(world, 0);
}

/** Restarts the game on a device, and presses Resume. */
static void resume(World *world, int device) {
    TttRecord record = {0};
    restart(world, device, device);
    assert_true(ttt_launch_find_resumable(world->desks[device].store, &record));
    ttt_session_load(at(world, device), &record, NULL);
    pass(world, 4000);
}

/** Counts a device's stored games. */
static int count_games(const World *world, int device) {
    return ttt_store_count_games(world->desks[device].store, TTT_ALL_GAMES, "");
}

/** Adds a row of the scores to a text. */
static void note_score(void *context, const TttScore *score) {
    ttt_text_join(context, "; ",
                  ttt_text("%s %d %d", score->player.name.text, score->wins, score->losses).text);
}

/** Fails the test unless a device's totals are these: "Ada 1 0; Bo 0 1". */
static void assert_totals(const World *world, int device, const char *expected) {
    TttText totals = {0};
    ttt_store_visit_scores(world->desks[device].store, TTT_ALL_GAMES, NULL, note_score, &totals);
    assert_string_equal(totals.text, expected);
}

TEST(the_engine_is_off_until_the_end_and_then_each_side_has_the_game_scored) {
    World world = begin("Bo", 0);
    join(&world, CY, "Cy");
    play(&world, "A1 B2");
    for (int device = 0; device < DEVICE_COUNT; device++) {
        TttSession *session = at(&world, device);
        assert_false(allows(session, TTT_DO_HINT) || allows(session, TTT_DO_SHOW_VALUES) ||
                     allows(session, TTT_DO_SHOW_WIN) || allows(session, TTT_DO_RETRY));
        assert_null(ttt_session_open_study(session));
    }
    assert_refused(at(&world, BO), "C3", "not your turn");
    assert_refused(at(&world, CY), "C3", "watching");
    play(&world, "C3 C1 A3 A2 B3");
    assert_true(now(at(&world, BO)).is_defeat && allows(at(&world, BO), TTT_DO_REVIEW));
    assert_false(allows(at(&world, BO), TTT_DO_UNDO));
    assert_totals(&world, ADA, "Ada 1 0; Bo 0 1");
    assert_totals(&world, BO, "Ada 1 0; Bo 0 1");
    assert_int_equal(count_games(&world, CY), 0);
    end(&world);
}

TEST(a_puzzle_is_no_way_round_to_the_analysis_and_the_game_goes_on_behind_it) {
    World world = begin("Bo", 0);
    ttt_session_start_puzzle(at(&world, BO), ttt_rules_classic(), 1, "Bo");
    play(&world, "B2");
    assert_null(ttt_session_open_study(at(&world, BO)));
    assert_false(allows(at(&world, BO), TTT_DO_RETRY));
    command(&world, BO, TTT_DO_LEAVE);
    assert_moves(at(&world, BO), "B2");
    assert_int_equal(now(at(&world, BO)).phase, TTT_PHASE_MOVE);
    end(&world);
}

/** Returns what a device finds in a person's games. */
static TttPractice find_slips(World *world, int device, const char *name) {
    ttt_session_find_slips(at(world, device), name);
    while (ttt_session_practice(at(world, device)).progress == TTT_WORKING) {
        ttt_system_sleep_ms(1);
        pass(world, 0);
    }
    return ttt_session_practice(at(world, device));
}

TEST(practice_leaves_a_game_out_until_it_is_over) {
    World world = begin("Bo", 0);
    play(&world, "A1 B2 B1 A3 C3");
    assert_int_equal(find_slips(&world, BO, "Bo").game_count, 0);
    assert_false(allows(at(&world, BO), TTT_DO_LESSON));
    restart(&world, BO, BO);
    assert_int_equal(find_slips(&world, BO, "Ada").game_count, 0);
    resume(&world, BO);
    play(&world, "C1");
    assert_int_equal(find_slips(&world, ADA, "Ada").slip, TTT_SLIP_MISSED_WIN);
    assert_true(ttt_session_start_practice(at(&world, ADA)));
    assert_false(now(at(&world, ADA)).is_watched);
    end(&world);
}

TEST(swap2_has_no_hints_in_a_room) {
    TttRules rules = rules_of(15, 15, 5);
    rules.opening = TTT_OPENING_SWAP2;
    World world = invite((TttConditions){.rules = rules});
    join(&world, BO, "Bo");
    assert_false(allows(at(&world, ADA), TTT_DO_HINT));
    play(&world, "H8 I9 J8");
    assert_int_equal(now(at(&world, BO)).phase, TTT_PHASE_CHOICE);
    assert_false(allows(at(&world, BO), TTT_DO_HINT));
    end(&world);
}

TEST(namesakes_are_told_apart_and_each_keeps_the_name_in_their_own_scores) {
    World world = begin("ada", 0);
    play(&world, "A1");
    assert_string_equal(now(at(&world, ADA)).headline.text, "ada 2 (O) to move");
    switchboard_cut(world.networks[BO]);
    resume(&world, BO);
    assert_string_equal(now(at(&world, BO)).headline.text, "ada 2 (O) to move");
    switchboard_mend(world.networks[BO]);
    pass(&world, 4000);
    play(&world, "B2 C3 C1 A3 A2 B3");
    assert_totals(&world, ADA, "Ada 1 0; ada 2 0 1");
    assert_totals(&world, BO, "Ada 2 1 0; ada 0 1");
    TttName people[TTT_PLAYER_COUNT] = {0};
    assert_int_equal(ttt_store_list_people(world.desks[BO].store, people, TTT_COUNT(people)), 1);
    end(&world);
}

TEST(resume_leads_back_into_an_invitation_a_game_and_a_match) {
    World world = invite((TttConditions){.rules = ttt_rules_classic(), .first_to = 2});
    resume(&world, ADA);
    assert_int_equal(now(at(&world, ADA)).room.stage, TTT_ROOM_INVITING);
    join(&world, BO, "Bo");
    play(&world, "A1 B2 C3");
    resume(&world, ADA);
    resume(&world, BO);
    play(&world, "C1 A3 A2 B3");
    command(&world, ADA, TTT_DO_AGAIN);
    resume(&world, BO);
    assert_true(now(at(&world, BO)).is_asked);
    command(&world, BO, TTT_DO_AGAIN);
    assert_string_equal(now(at(&world, ADA)).headline.text, "Bo (X) to move");
    assert_score(at(&world, BO), 0, 1, 0);
    assert_int_equal(count_games(&world, ADA), 2);
    assert_int_equal(count_games(&world, BO), 2);
    end(&world);
}

TEST(a_past_game_opens_without_a_connection) {
    World world = begin("Bo", 2);
    play(&world, X_WINS);
    restart(&world, BO, BO);
    const int connects = switchboard_usage(world.networks[BO]).connects;
    TttRecord record = {0};
    ttt_store_list_games(world.desks[BO].store, TTT_ALL_GAMES, "", 0, &record, 1);
    ttt_session_load(at(&world, BO), &record, NULL);
    pass(&world, 1000);
    assert_int_equal(now(at(&world, BO)).room.stage, TTT_NO_ROOM);
    assert_int_equal(switchboard_usage(world.networks[BO]).connects, connects);
    assert_string_equal(now(at(&world, ADA)).room.status.text, "Bo is away.");
    end(&world);
}

TEST(two_players_with_one_database_store_their_game_once) {
    World world = invite((TttConditions){.rules = ttt_rules_classic()});
    assert_string_equal(ttt_online_own_name(world.desks[ADA].store, &world.invitation).text, "");
    restart(&world, BO, ADA);
    join(&world, BO, "Bo");
    play(&world, X_WINS);
    command(&world, BO, TTT_DO_AGAIN);
    command(&world, ADA, TTT_DO_DECLINE);
    assert_string_equal(now(at(&world, BO)).proposal_news.text, "Ada does not want to play again.");
    assert_int_equal(count_games(&world, ADA), 1);
    assert_totals(&world, ADA, "Ada 1 0; Bo 0 1");
    end(&world);
}

TEST(a_move_made_without_a_line_is_sent_when_that_is_back) {
    World world = begin("Bo", 0);
    play(&world, "A1");
    switchboard_cut(world.networks[BO]);
    pass(&world, 0);
    play(&world, "B2");
    assert_string_equal(now(at(&world, BO)).room.status.text, "Reconnecting…");
    assert_int_equal(now(at(&world, BO)).room.sent_cell, 4);
    assert_moves(at(&world, BO), "A1");
    switchboard_mend(world.networks[BO]);
    pass(&world, 4000);
    assert_moves(at(&world, ADA), "A1 B2");
    end(&world);
}

TEST(a_withdrawn_invitation_leaves_nothing_and_another_game_ends_the_hosting) {
    World world = invite((TttConditions){.rules = ttt_rules_classic()});
    command(&world, ADA, TTT_DO_UNINVITE);
    assert_false(switchboard_usage(world.networks[ADA]).is_hosting);
    assert_int_equal(count_games(&world, ADA), 0);
    join(&world, BO, "Bo");
    pass(&world, 4000);
    assert_contains(now(at(&world, BO)).room.status.text, "No game answers at 192.168.1.20");
    end(&world);
    world = begin("Bo", 0);
    assert_false(allows(at(&world, ADA), TTT_DO_UNINVITE));
    ttt_session_restart(at(&world, ADA), ttt_rules_classic());
    assert_false(switchboard_usage(world.networks[ADA]).is_hosting);
    enter(at(&world, ADA), "A1 B2");
    end(&world);
}

TEST(a_loss_on_time_is_the_servers_word_and_is_stored_on_both_sides) {
    World world = invite((TttConditions){.rules = ttt_rules_classic(), .control = {5000, 0}});
    pass(&world, 9000);
    join(&world, BO, "Bo");
    pass(&world, 2000);
    play(&world, "B2");
    ttt_session_hold_clock(at(&world, BO), true);
    pass(&world, 5000);
    assert_int_equal(now(at(&world, BO)).clock.left_ms[TTT_X], 3000);
    assert_int_equal(now(at(&world, BO)).phase, TTT_PHASE_MOVE);
    pass(&world, 2000);
    assert_string_equal(now(at(&world, ADA)).last_move.text, "Bo ran out of time");
    assert_totals(&world, BO, "Ada 1 0; Bo 0 1");
    end(&world);
}

/** Returns a world in which Ada has made an invitation with a clock on a server, and has quit. */
static World invite_and_quit(void) {
    World world = invite((TttConditions){.rules = ttt_rules_classic()});
    const TttConditions timed = {.rules = ttt_rules_classic(), .control = {5000, 0}};
    command(&world, ADA, TTT_DO_UNINVITE);
    ttt_session_invite(at(&world, ADA), timed, "Ada", &(TttVenue){.server = {SWITCHBOARD_SERVER}},
                       &(TttText){0});
    pass(&world, 0);
    world.invitation = *now(at(&world, ADA)).room.invitation;
    restart(&world, ADA, ADA);
    return world;
}

TEST(no_clock_starts_before_the_first_player_is_there) {
    World world = invite_and_quit();
    join(&world, BO, "Bo");
    pass(&world, 60000);
    assert_int_equal(now(at(&world, BO)).clock.running, TTT_EMPTY);
    resume(&world, ADA);
    assert_int_equal(now(at(&world, BO)).clock.left_ms[TTT_X], 1000);
    play(&world, X_WINS);
    command(&world, BO, TTT_DO_AGAIN);
    restart(&world, BO, BO);
    command(&world, ADA, TTT_DO_ACCEPT);
    pass(&world, 60000);
    assert_string_equal(now(at(&world, ADA)).headline.text, "Bo (X) to move");
    end(&world);
}

TEST(a_game_whose_room_is_gone_says_so_and_then_opens_here) {
    World world = begin("Bo", 0);
    play(&world, "A1 B2");
    TttSeat seat = {0};
    TttStore *store = world.desks[BO].store;
    assert_true(ttt_store_find_seat(store, &world.invitation.room, "Bo", &seat));
    seat.invitation.server = (TttServer){SWITCHBOARD_SERVER};
    assert_true(ttt_store_save_seat(store, &seat));
    resume(&world, BO);
    assert_contains(now(at(&world, BO)).room.status.text, "no such game");
    assert_true(allows(at(&world, BO), TTT_DO_REVIEW));
    resume(&world, BO);
    assert_int_equal(now(at(&world, BO)).room.stage, TTT_NO_ROOM);
    assert_moves(at(&world, BO), "A1 B2");
    assert_false(ttt_session_game(at(&world, BO))->is_scored);
    seat.invitation = world.invitation;
    seat.has_ended = true;
    assert_true(ttt_store_save_seat(store, &seat));
    join(&world, BO, "Bo");
    play(&world, "C3 C1");
    assert_moves(at(&world, ADA), "A1 B2 C3 C1");
    end(&world);
}

TEST(a_guest_keeps_the_seat_while_the_host_has_another_invitation_open) {
    World world = begin("Bo", 0);
    play(&world, "A1 B2");
    ttt_session_invite(at(&world, ADA), (TttConditions){.rules = ttt_rules_classic()}, "Ada",
                       &(TttVenue){0}, &(TttText){0});
    resume(&world, BO);
    assert_contains(now(at(&world, BO)).room.status.text, "another game open");
    assert_false(allows(at(&world, BO), TTT_DO_REVIEW));
    command(&world, ADA, TTT_DO_UNINVITE);
    resume(&world, ADA);
    play(&world, "C3 C1");
    assert_moves(at(&world, ADA), "A1 B2 C3 C1");
    end(&world);
}

TEST(a_withdrawn_invitation_on_a_server_lets_nobody_in) {
    World world = invite_and_quit();
    resume(&world, ADA);
    command(&world, ADA, TTT_DO_UNINVITE);
    join(&world, BO, "Bo");
    assert_contains(now(at(&world, BO)).room.status.text, "withdrawn");
    assert_int_equal(count_games(&world, BO), 0);
    end(&world);
}

TEST(a_puzzle_gives_way_when_a_clock_needs_its_player) {
    World world = invite((TttConditions){.rules = ttt_rules_classic(), .control = {5000, 0}});
    join(&world, BO, "Bo");
    ttt_session_start_puzzle(at(&world, BO), ttt_rules_classic(), 1, "Bo");
    play(&world, "B2");
    assert_int_equal(now(at(&world, BO)).exercise.kind, TTT_NO_EXERCISE);
    assert_moves(at(&world, BO), "B2");
    ttt_session_start_puzzle(at(&world, BO), ttt_rules_classic(), 1, "Bo");
    ttt_session_start_puzzle(at(&world, ADA), ttt_rules_classic(), 1, "Ada");
    pass(&world, 0);
    assert_int_equal(now(at(&world, BO)).exercise.kind, TTT_NO_EXERCISE);
    assert_int_equal(now(at(&world, ADA)).exercise.kind, TTT_EXERCISE_PUZZLE);
    end(&world);
}

TEST(an_invitation_is_kept_while_its_server_cannot_hear_it_withdrawn) {
    World world = invite_and_quit();
    switchboard_cut(world.networks[ADA]);
    resume(&world, ADA);
    assert_contains(now(at(&world, ADA)).refusals[TTT_DO_UNINVITE], "link still works");
    switchboard_mend(world.networks[ADA]);
    pass(&world, 4000);
    command(&world, ADA, TTT_DO_UNINVITE);
    assert_int_equal(count_games(&world, ADA), 0);
    end(&world);
}

TEST(resume_leads_to_the_game_that_was_accepted_in_ones_absence) {
    World world = invite_and_quit();
    join(&world, BO, "Bo");
    resume(&world, ADA);
    play(&world, X_WINS);
    assert_false(ttt_launch_find_resumable(world.desks[BO].store, &(TttRecord){0}));
    command(&world, BO, TTT_DO_AGAIN);
    assert_false(ttt_launch_find_resumable(world.desks[ADA].store, &(TttRecord){0}));
    restart(&world, BO, BO);
    command(&world, ADA, TTT_DO_ACCEPT);
    command(&world, ADA, TTT_DO_RESIGN);
    resume(&world, BO);
    assert_int_equal(count_games(&world, BO), 2);
    assert_string_equal(now(at(&world, BO)).last_move.text, "Ada resigns");
    assert_false(ttt_launch_find_resumable(world.desks[BO].store, &(TttRecord){0}));
    end(&world);
}

/** Opens the latest of a device's past games. */
static void open_latest(World *world, int device) {
    TttRecord record = {0};
    restart(world, device, device);
    ttt_store_list_games(world->desks[device].store, TTT_ALL_GAMES, "", 0, &record, 1);
    ttt_session_load(at(world, device), &record, NULL);
    pass(world, 4000);
}

TEST(a_host_can_go_back_until_the_friend_has_heard_the_result) {
    World world = begin("Bo", 0);
    play(&world, "A1 B2 C3 C1 A3 A2");
    restart(&world, BO, BO);
    play(&world, "B3");
    assert_true(now(at(&world, ADA)).room.is_awaited);
    open_latest(&world, ADA);
    assert_true(allows(at(&world, ADA), TTT_DO_REVIEW));
    resume(&world, ADA);
    resume(&world, BO);
    assert_totals(&world, BO, "Ada 1 0; Bo 0 1");
    assert_false(now(at(&world, ADA)).room.is_awaited);
    open_latest(&world, ADA);
    assert_false(switchboard_usage(world.networks[ADA]).is_hosting);
    assert_totals(&world, ADA, "Ada 1 0; Bo 0 1");
    end(&world);
}

TEST(an_unfinished_game_is_resumed_before_a_result_that_waits_to_be_heard) {
    World world = begin("Bo", 0);
    TttRecord older = ttt_series_new_game(
        ttt_rules_classic(), (TttTimeControl){0},
        (TttPlayer[]){ttt_player_person("Cy"), ttt_player_person("Di")}, (TttSeries){0});
    ttt_board_play(&older.board, 4);
    assert_true(ttt_store_save(world.desks[ADA].store, &older));
    restart(&world, BO, BO);
    command(&world, ADA, TTT_DO_RESIGN);
    resume(&world, ADA);
    assert_string_equal(now(at(&world, ADA)).headline.text, "Di (O) to move");
    end(&world);
}

TEST(a_finished_game_cannot_be_undone_from_past_games_but_a_rematch_here_can) {
    World world = begin("Bo", 2);
    play(&world, X_WINS);
    for (int device = ADA; device <= BO; device++) {
        open_latest(&world, device);
        assert_int_equal(now(at(&world, device)).room.stage, TTT_NO_ROOM);
        assert_false(order(at(&world, device), TTT_DO_UNDO));
        command(&world, device, TTT_DO_AGAIN);
        assert_score(at(&world, device), 0, 0, 0);
        enter(at(&world, device), "B2");
        command(&world, device, TTT_DO_UNDO);
        assert_totals(&world, device, "Ada 1 0; Bo 0 1");
    }
    end(&world);
}

TEST(without_the_server_the_clocks_stand_and_the_coach_stays_quiet) {
    World world = invite((TttConditions){.rules = ttt_rules_classic(), .control = {5000, 0}});
    join(&world, BO, "Bo");
    play(&world, "B2");
    pass(&world, 1000);
    restart(&world, ADA, ADA);
    pass(&world, 20000);
    assert_int_equal(now(at(&world, BO)).clock.left_ms[TTT_O], 4000);
    switchboard_settings(world.switchboard)->host_failure = "It is open already.";
    resume(&world, ADA);
    assert_int_equal(now(at(&world, ADA)).room.stage, TTT_ROOM_FAILED);
    assert_false(allows(at(&world, ADA), TTT_DO_REVIEW));
    end(&world);
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_engine_is_off_until_the_end_and_then_each_side_has_the_game_scored),
        cmocka_unit_test(a_puzzle_is_no_way_round_to_the_analysis_and_the_game_goes_on_behind_it),
        cmocka_unit_test(practice_leaves_a_game_out_until_it_is_over),
        cmocka_unit_test(swap2_has_no_hints_in_a_room),
        cmocka_unit_test(namesakes_are_told_apart_and_each_keeps_the_name_in_their_own_scores),
        cmocka_unit_test(resume_leads_back_into_an_invitation_a_game_and_a_match),
        cmocka_unit_test(a_past_game_opens_without_a_connection),
        cmocka_unit_test(two_players_with_one_database_store_their_game_once),
        cmocka_unit_test(a_move_made_without_a_line_is_sent_when_that_is_back),
        cmocka_unit_test(a_withdrawn_invitation_leaves_nothing_and_another_game_ends_the_hosting),
        cmocka_unit_test(a_loss_on_time_is_the_servers_word_and_is_stored_on_both_sides),
        cmocka_unit_test(no_clock_starts_before_the_first_player_is_there),
        cmocka_unit_test(a_game_whose_room_is_gone_says_so_and_then_opens_here),
        cmocka_unit_test(a_guest_keeps_the_seat_while_the_host_has_another_invitation_open),
        cmocka_unit_test(a_withdrawn_invitation_on_a_server_lets_nobody_in),
        cmocka_unit_test(a_puzzle_gives_way_when_a_clock_needs_its_player),
        cmocka_unit_test(an_invitation_is_kept_while_its_server_cannot_hear_it_withdrawn),
        cmocka_unit_test(resume_leads_to_the_game_that_was_accepted_in_ones_absence),
        cmocka_unit_test(an_unfinished_game_is_resumed_before_a_result_that_waits_to_be_heard),
        cmocka_unit_test(a_finished_game_cannot_be_undone_from_past_games_but_a_rematch_here_can),
        cmocka_unit_test(a_host_can_go_back_until_the_friend_has_heard_the_result),
        cmocka_unit_test(without_the_server_the_clocks_stand_and_the_coach_stays_quiet),
    };
    return RUN_TESTS(tests);
}
