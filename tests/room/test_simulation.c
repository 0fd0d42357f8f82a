/*
 * Real clients and a real hub play seeded games while everything around them fails. Each seed is a
 * room with one game or more. For a long run, give a count of rooms, and perhaps the first seed.
 */
#include <stdlib.h>
#include <string.h>

#include "audit.h"
#include "fixtures.h"
#include "switchboard.h"
#include "ttt/core/game.h"
#include "ttt/core/number.h"
#include "ttt/core/random.h"
#include "ttt/room/client.h"

enum { QUICK_ROOMS = 1000, PEOPLE = 3, LONGEST_MS = 240 * MINUTE };

/** What can go wrong for a while. */
typedef enum { SERVER_KILLED, STORAGE_BROKEN, LINE_CUT, LINE_SILENT, CLIENT_CLOSED } Mishap;

enum { MISHAP_COUNT = CLIENT_CLOSED + 1, CAUSE_COUNT = TTT_CAUSE_AGREEMENT + 1 };

/** What a whole run has covered. */
typedef struct {
    int first_seed;
    int rooms;
    int games[TTT_GAME_COUNT];
    int endings[CAUSE_COUNT];
    int mishaps[MISHAP_COUNT];
    int moves;
    int undos;
    int swaps;
    int matches;
    int watchers;
} Totals;

/** A player or a watcher, with a device. */
typedef struct {
    const TttNetwork *network;
    TttClient client;
    bool is_running;
    int version;          /**< The newest that they have seen, over all restarts. */
    int64_t due_ms;       /**< When they next think of acting. */
    const Intent *intent; /**< What their client has under way; or NULL. */
} Person;

/** One room's simulation. */
typedef struct {
    int seed;
    Totals *totals;
    TttRandom random;
    Switchboard *switchboard;
    Audit audit;
    TttConditions conditions;
    int rounds; /**< How many games the players want at least. */
    int people_count;
    Person people[PEOPLE]; /**< By role. */
    int64_t now_ms;
    int64_t downtime_ms;
    bool has_mishap;
    Mishap mishap;
    Person *victim;
    int64_t mishap_due_ms; /**< When it ends, or the next begins. */
} Simulation;

/** Fails the test if a rule has been broken. */
static void check(const Simulation *simulation, const char *broken) {
    if (broken != NULL) {
        fail_msg("With seed %d, after %d ms, %s.", simulation->seed, (int)simulation->now_ms,
                 broken);
    }
}

/** Returns a random number from 0 to `limit` - 1. */
static int below(Simulation *simulation, int limit) {
    return ttt_random_below(&simulation->random, limit);
}

// The setting

/** Draws rules. Most games are small, since the network is what is being tried. */
static TttRules draw_rules(Simulation *simulation) {
    const int kind = below(simulation, 40);
    if (kind < TTT_GAME_COUNT) {
        return ttt_game_rules((TttGameKind)kind);
    }
    if (kind < TTT_GAME_COUNT + 2) {
        TttRules rules = kind % 2 == 0 ? rules_of(6, 6, TTT_FIVE) : ttt_game_rules(TTT_GAME_RENJU);
        rules.opening = TTT_OPENING_SWAP2;
        return rules;
    }
    return rules_of(TTT_MIN_SIDE + below(simulation, 2), TTT_MIN_SIDE, TTT_MIN_LINE);
}

/** Draws what is played, by whom, and how bad the lines are. */
static void set_up(Simulation *simulation) {
    TttConditions *conditions = &simulation->conditions;
    conditions->rules = draw_rules(simulation);
    conditions->first_to = below(simulation, 10) == 0 ? 2 : 0;
    if (below(simulation, 2) == 0) {
        conditions->control.base_ms = 5 * SECOND + below(simulation, MINUTE);
        conditions->control.increment_ms = below(simulation, 3) * SECOND;
    }
    simulation->rounds = below(simulation, 10) == 0 ? 2 : 1;
    simulation->people_count = below(simulation, 5) == 0 ? PEOPLE : TTT_PLAYER_COUNT;
    simulation->mishap_due_ms = below(simulation, 10 * SECOND);
    SwitchboardFaults faults = {.seed = ttt_random_next(&simulation->random)};
    faults.drop_percent = below(simulation, 20);
    faults.repeat_percent = below(simulation, 20);
    faults.disconnect_percent = below(simulation, 4);
    faults.most_delay_ms = below(simulation, 4) == 0 ? 3 * SECOND : SECOND / 4;
    faults.reorders = below(simulation, 2) == 0;
    switchboard_set_faults(simulation->switchboard, faults);
    for (int role = 0; role < simulation->people_count; role++) {
        simulation->people[role].network = switchboard_add_device(simulation->switchboard);
    }
}

/** Counts what a change to a room has been. */
static void count_change(Totals *totals, const TttRoom *before, const TttRoom *after) {
    const TttRecord *game = &after->game;
    const int moves = game->board.move_count - before->game.board.move_count;
    totals->moves += moves > 0;
    totals->undos += moves < 0 && after->round == before->round;
    if (ttt_record_status(&before->game) == TTT_PLAYING && ttt_record_status(game) != TTT_PLAYING) {
        totals->games[game->board.rules.game]++;
        totals->endings[ttt_record_ending(game).cause]++;
        totals->swaps += ttt_swap2_is_swapped(game->swap2);
        totals->matches += ttt_series_winner(ttt_series_after(game)) != TTT_EMPTY;
    }
}

/** Audits a room that the server stores. */
static void on_save(void *context, const char *text) {
    Simulation *simulation = context;
    TttRoom room = {0};
    check(simulation, ttt_wire_read_room(text, &room, 0) ? NULL : "a stored room is unreadable");
    count_change(simulation->totals, &simulation->audit.stored, &room);
    check(simulation,
          audit_store(&simulation->audit, &room, simulation->now_ms - simulation->downtime_ms));
}

// Mishaps

/** Ends a person's program, with whatever it had under way. */
static void close_client(Person *person) {
    person->network->disconnect(person->network->context);
    person->is_running = false;
    person->intent = NULL;
}

/** Lets something go wrong. */
static void begin_mishap(Simulation *simulation) {
    const int length_ms = 1 + below(simulation, below(simulation, 8) == 0 ? MINUTE : 3 * SECOND);
    simulation->mishap = (Mishap)below(simulation, MISHAP_COUNT);
    simulation->victim = &simulation->people[below(simulation, simulation->people_count)];
    simulation->mishap_due_ms = simulation->now_ms + length_ms;
    simulation->totals->mishaps[simulation->mishap]++;
    switch (simulation->mishap) {
    case SERVER_KILLED:
        switchboard_kill(simulation->switchboard);
        simulation->downtime_ms += length_ms;
        break;
    case STORAGE_BROKEN:
        switchboard_settings(simulation->switchboard)->is_storage_broken = true;
        break;
    case LINE_CUT:
        switchboard_cut(simulation->victim->network);
        break;
    case LINE_SILENT:
        switchboard_silence(simulation->victim->network);
        break;
    case CLIENT_CLOSED:
        close_client(simulation->victim);
        break;
    }
}

/** Puts it right. Some devices notice that. */
static void end_mishap(Simulation *simulation) {
    switchboard_restart(simulation->switchboard);
    switchboard_settings(simulation->switchboard)->is_storage_broken = false;
    switchboard_mend(simulation->victim->network);
    if (simulation->victim->is_running && below(simulation, 2) == 0) {
        const TttNetEvent change = {.kind = TTT_NET_CHANGED, .text = ""};
        ttt_client_take(&simulation->victim->client, &change, simulation->now_ms);
    }
    simulation->mishap_due_ms = simulation->now_ms + 1 + below(simulation, 30 * SECOND);
}

// The people

/** Tells whether a room has had all the games that its players want. */
static bool is_played_out(const Simulation *simulation, const TttRoom *room) {
    return !ttt_series_can_go_on(&room->game) && room->round + 1 >= simulation->rounds;
}

/** Returns a random move or choice that the rules allow; or else a resignation. */
static TttAct draw_move(Simulation *simulation, const TttRecord *game) {
    const TttSwap2Choice choices[] = {TTT_SWAP2_TAKE_X, TTT_SWAP2_TAKE_O, TTT_SWAP2_ADD_TWO};
    const int cells = ttt_rules_cell_count(game->board.rules);
    const int start = below(simulation, cells);
    for (int step = start; step < start + cells; step++) {
        const TttSwap2Choice choice = choices[step % TTT_COUNT(choices)];
        if (ttt_record_allows(game, (TttAction){.cell = step % cells})) {
            return (TttAct){TTT_ACT_PLAY, .argument = step % cells};
        }
        if (ttt_record_allows(game, (TttAction){TTT_NO_CELL, choice})) {
            return (TttAct){TTT_ACT_CHOOSE, .argument = (int)choice};
        }
    }
    return (TttAct){.kind = TTT_ACT_RESIGN};
}

/** Returns what a player thinks of doing. It may not be allowed. */
static TttAct draw_act(Simulation *simulation, const TttRoom *room, TttRole role) {
    const bool is_asked = ttt_proposal_asks(room->proposal, ttt_room_mark(room, role));
    const int roll = below(simulation, 200);
    if (is_played_out(simulation, room)) {
        return (TttAct){.kind = TTT_ACT_DECLINE};
    }
    if (ttt_record_status(&room->game) != TTT_PLAYING) {
        return (TttAct){is_asked && roll < 100 ? TTT_ACT_ACCEPT : TTT_ACT_PROPOSE,
                        .argument = TTT_PROPOSE_AGAIN};
    }
    if (is_asked && roll >= 50) {
        return (TttAct){.kind = roll < 110 ? TTT_ACT_ACCEPT : TTT_ACT_DECLINE};
    }
    if (roll < 5) {
        return (TttAct){TTT_ACT_PROPOSE, .argument = roll < 1 ? TTT_PROPOSE_TIE : TTT_PROPOSE_UNDO};
    }
    return roll == 5 ? (TttAct){.kind = TTT_ACT_RESIGN} : draw_move(simulation, &room->game);
}

/** Lets a person act on what they see, with a line or without. */
static void think(Simulation *simulation, Person *person) {
    TttClient *client = &person->client;
    const TttRoom *room = &client->state.room;
    const TttRole role = client->state.role;
    const TttAct act = draw_act(simulation, room, role);
    if (ttt_room_refusal(room, role, act.kind, act.argument) == NULL) {
        person->intent = audit_intend(&simulation->audit, room, role, act);
        ttt_client_act(client, act.kind, act.argument, simulation->now_ms);
    }
    person->due_ms = simulation->now_ms + 1 + below(simulation, 3 * SECOND);
}

/** Checks what a person's client holds after an event. */
static void inspect(Simulation *simulation, Person *person) {
    const TttClient *client = &person->client;
    const TttRoom *room = &client->state.room;
    if (client->has_state) {
        check(simulation, audit_view(&simulation->audit, room));
        check(simulation, room->version >= person->version ? NULL : "a client has gone back");
        check(simulation, client->state.role == person - simulation->people
                              ? NULL
                              : "a seat has changed hands");
        person->version = room->version;
    }
    if (person->intent != NULL && !client->is_acting) {
        check(simulation, audit_outcome(person->intent, room));
        person->intent = NULL;
    }
}

/** Starts a person's program, once whoever comes before them is in the room. */
static void open_client(Simulation *simulation, TttRole role) {
    static const char *const NAMES[] = {"Ada", "Bo", "Cy"};
    Person *person = &simulation->people[role];
    const bool is_closed = simulation->has_mishap && simulation->mishap == CLIENT_CLOSED &&
                           simulation->victim == person;
    if (!is_closed && (role == TTT_INVITER || simulation->people[role - 1].version > 0)) {
        const TttSeat seat = seat_of(NAMES[role], 100 + (int)role);
        const bool creates = role == TTT_INVITER && person->version == 0;
        ttt_client_start(&person->client, person->network, &seat,
                         creates ? &simulation->conditions : NULL, person->version > 0);
        person->is_running = true;
    }
}

/** Lets a person and their client do what is due. Returns when they are next due. */
static int64_t run_person(Simulation *simulation, Person *person) {
    TttClient *client = &person->client;
    TttNetEvent event = {0};
    while (person->network->poll(person->network->context, &event)) {
        ttt_client_take(client, &event, simulation->now_ms);
        inspect(simulation, person);
    }
    if (client->has_state && !client->is_acting && person->due_ms <= simulation->now_ms) {
        think(simulation, person);
    }
    const int64_t due_ms = ttt_client_advance(client, simulation->now_ms);
    if (client->phase == TTT_CLIENT_FAILED) {
        // A newcomer gives up on a bad line, and its person tries the link again.
        check(simulation, person->version == 0 ? NULL : "a client has given up");
        close_client(person);
        return simulation->now_ms + SECOND;
    }
    return person->due_ms > simulation->now_ms && person->due_ms < due_ms ? person->due_ms : due_ms;
}

// A room from start to end

/** Does all that is due now. Returns when the next thing is. */
static int64_t step(Simulation *simulation) {
    switchboard_deliver(simulation->switchboard, simulation->now_ms);
    if (simulation->mishap_due_ms <= simulation->now_ms) {
        simulation->has_mishap = !simulation->has_mishap;
        (simulation->has_mishap ? begin_mishap : end_mishap)(simulation);
    }
    int64_t due_ms = simulation->mishap_due_ms;
    for (int role = 0; role < simulation->people_count; role++) {
        Person *person = &simulation->people[role];
        if (!person->is_running) {
            open_client(simulation, (TttRole)role);
        }
        const int64_t own_ms = person->is_running ? run_person(simulation, person) : TTT_NEVER;
        due_ms = own_ms < due_ms ? own_ms : due_ms;
    }
    if (switchboard_deliver(simulation->switchboard, simulation->now_ms)) {
        return simulation->now_ms;
    }
    const int64_t network_ms = switchboard_due_ms(simulation->switchboard);
    return network_ms < due_ms ? network_ms : due_ms;
}

/** Tells whether the games are over, and everybody's client holds the last version. */
static bool is_finished(const Simulation *simulation) {
    const TttRoom *stored = &simulation->audit.stored;
    bool is_known = is_played_out(simulation, stored);
    for (int role = 0; role < simulation->people_count; role++) {
        is_known &= simulation->people[role].client.state.room.version == stored->version;
    }
    return is_known;
}

/** Checks that everybody has the server's game, to the last millisecond on its clock. */
static void compare_games(const Simulation *simulation) {
    const TttToken id = token_of(1);
    TttRoom room = {0};
    assert_true(switchboard_stored_room(simulation->switchboard, &id, &room));
    char *stored = ttt_wire_write_room(&room, simulation->now_ms);
    for (int role = 0; role < simulation->people_count; role++) {
        char *held =
            ttt_wire_write_room(&simulation->people[role].client.state.room, simulation->now_ms);
        check(simulation, strcmp(held, stored) == 0 ? NULL : "a client ends with another game");
        free(held);
    }
    free(stored);
}

/** Simulates one room. */
static void simulate(int seed, Totals *totals) {
    Simulation simulation = {seed, totals, {(uint64_t)seed}, .switchboard = switchboard_create()};
    SwitchboardSettings *settings = switchboard_settings(simulation.switchboard);
    settings->on_save = on_save;
    settings->context = &simulation;
    // A hub's tables grow with this limit, and would take longer to clear than a game to play.
    settings->limits.connections = settings->limits.connections_per_address;
    set_up(&simulation);
    while (!is_finished(&simulation)) {
        check(&simulation, simulation.now_ms < LONGEST_MS ? NULL : "the game has not ended");
        simulation.now_ms = step(&simulation);
    }
    compare_games(&simulation);
    totals->watchers += simulation.people_count - TTT_PLAYER_COUNT;
    switchboard_destroy(simulation.switchboard);
}

/** Returns the sum of some counts. In a run of any length, none of them may be 0. */
static int sum(const Totals *totals, const int *counts, int size) {
    int total = 0;
    for (int index = 0; index < size; index++) {
        assert_true(counts[index] > 0 || totals->rooms < QUICK_ROOMS);
        total += counts[index];
    }
    return total;
}

/** Runs the rooms that the totals in `state` ask for, and says what they have covered. */
static void everybody_ends_with_the_servers_game(void **state) {
    Totals *totals = *state;
    for (int room = 0; room < totals->rooms; room++) {
        simulate(totals->first_seed + room, totals);
    }
    const int games = sum(totals, totals->games, TTT_GAME_COUNT);
    assert_true(games >= totals->rooms);
    assert_int_equal(sum(totals, totals->endings + 1, CAUSE_COUNT - 1), games);
    printf("# %d rooms, %d games, %d moves, %d losses on time\n", totals->rooms, games,
           totals->moves, totals->endings[TTT_CAUSE_TIME]);
    printf("# %d undos, %d swaps, %d matches, %d watchers\n", sum(totals, &totals->undos, 1),
           sum(totals, &totals->swaps, 1), sum(totals, &totals->matches, 1),
           sum(totals, &totals->watchers, 1));
    printf("# %d mishaps, of which %d killed the server\n",
           sum(totals, totals->mishaps, MISHAP_COUNT), totals->mishaps[SERVER_KILLED]);
}

/** Runs the test. */
int main(int count, char **arguments) {
    int64_t numbers[] = {QUICK_ROOMS, 1};
    for (int index = 1; index < count; index++) {
        if (index > TTT_COUNT(numbers) ||
            !ttt_number_parse(arguments[index], 1, INT32_MAX / 2, &numbers[index - 1])) {
            (void)fputs("Usage: test_simulation [ROOMS [FIRST_SEED]]\n", stderr);
            return EXIT_FAILURE;
        }
    }
    Totals totals = {.rooms = (int)numbers[0], .first_seed = (int)numbers[1]};
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(everybody_ends_with_the_servers_game, &totals),
    };
    return RUN_TESTS(tests);
}
