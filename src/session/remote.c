/* A room's game is stored as any other is, under a lineage that every copy works out alike. */
#include "remote.h"

#include <string.h>

#include "ttt/core/random.h"
#include "ttt/core/system.h"
#include "ttt/room/invitation.h"
#include "ttt/store/seats.h"

/** Returns the lineage of a room's game. It is positive. */
static int64_t lineage_of(const TttToken *room, int round) {
    TttRandom random = {(uint64_t)round};
    for (const char *digit = room->text; *digit != '\0'; digit++) {
        random.state = ttt_random_next(&random) ^ (unsigned char)*digit;
    }
    return (int64_t)(ttt_random_next(&random) >> 1U | 1U);
}

/** Returns the second of two players with one name. */
static TttName namesake_of(const TttName *name) {
    return ttt_player_person(ttt_text("%s 2", name->text).text).name;
}

bool ttt_remote_find_seat(TttStore *store, const TttRecord *game, TttSeat *seat) {
    // Between the games of a match it is the next game that leads back, and not the finished one.
    return store != NULL && ttt_store_find_seat_of(store, game, seat) &&
           (ttt_record_status(game) == TTT_PLAYING || !ttt_series_can_go_on(game));
}

TttRecord ttt_remote_last_seen(TttStore *store, const TttSeat *seat,
                               const TttConditions *conditions) {
    TttRecord game = {0};
    if (store == NULL || seat->lineage == 0 ||
        !ttt_store_find_game(store, seat->lineage, 0, &game)) {
        const TttConditions assumed =
            conditions != NULL ? *conditions : (TttConditions){.rules = ttt_rules_classic()};
        const TttPlayer players[] = {ttt_player_person(seat->name.text),
                                     ttt_player_person(_("Friend"))};
        game = ttt_series_new_game(assumed.rules, assumed.control, players,
                                   (TttSeries){.first_to = assumed.first_to});
    }
    const bool is_cross = ttt_name_is_same(game.players[TTT_X].name.text, seat->name.text);
    TttPlayer *own = &game.players[is_cross ? TTT_X : TTT_O];
    TttPlayer *other = &game.players[is_cross ? TTT_O : TTT_X];
    other->kind = TTT_REMOTE;
    // On the board it is the guest who is the second of two namesakes.
    if (own != &game.players[game.series.first_seat] &&
        ttt_name_is_same(other->name.text, namesake_of(&own->name).text)) {
        *strrchr(other->name.text, ' ') = '\0';
        own->name = namesake_of(&own->name);
    }
    return game;
}

void ttt_remote_open(TttRemote *remote, TttStore *store, const TttSeat *seat,
                     const TttConditions *conditions) {
    const TttNetwork *network = remote->network;
    *remote = (TttRemote){.network = network, .is_on = true, .seat = *seat};
    remote->seat.is_host = seat->is_host && network->host != NULL;
    // The secret is stored before the server hears of it, so that no crash can lose the seat.
    remote->is_seat_stored = store != NULL && ttt_store_save_seat(store, seat);
    ttt_client_start(&remote->client, network, &remote->seat, conditions,
                     seat->lineage != 0 && !seat->has_ended);
    if (remote->seat.is_host) {
        network->host(network->context, seat);
    }
}

void ttt_remote_close(TttRemote *remote) {
    if (remote->is_on) {
        remote->is_on = false;
        remote->network->disconnect(remote->network->context);
        if (remote->seat.is_host) {
            remote->network->stop_hosting(remote->network->context);
        }
    }
}

/** Takes an event of the socket's, or of the hosted server's. */
static void take_event(TttRemote *remote, const TttNetEvent *event, int64_t now_ms) {
    TttServer *server = &remote->seat.invitation.server;
    TttText why = {0};
    if (event->kind == TTT_NET_HOST_FAILED) {
        ttt_client_fail(&remote->client, event->text);
    } else if (event->kind != TTT_NET_HOSTING) {
        ttt_client_take(&remote->client, event, now_ms);
    } else if (ttt_server_parse(event->text, server, &why)) {
        remote->lacks_page = !event->has_page;
        remote->is_seat_stored = false;
        remote->taken_version = 0;
        ttt_client_redirect(&remote->client, server);
    } else {
        ttt_client_fail(&remote->client, why.text);
    }
}

/** Keeps an unfinished game out of the scores, since one person may now play both of its sides. */
static void stop_scoring(TttStore *store, int64_t lineage) {
    TttRecord game = {0};
    if (ttt_store_find_game(store, lineage, 0, &game) && ttt_record_status(&game) == TTT_PLAYING) {
        game.is_scored = false;
        ttt_store_save(store, &game);
    }
}

/** Lets the stored game of a room that is gone be opened here. Its link may yet find the seat. */
static void give_up_lost_room(TttRemote *remote, TttStore *store) {
    if (remote->client.refusal == TTT_REFUSAL_NO_ROOM && !remote->seat.has_ended && store != NULL) {
        remote->seat.has_ended = true;
        if (remote->seat.lineage != 0) {
            ttt_store_save_seat(store, &remote->seat);
            stop_scoring(store, remote->seat.lineage);
        } else {
            ttt_store_delete_seat(store, &remote->seat);
        }
    }
}

int64_t ttt_remote_advance(TttRemote *remote, TttStore *store, int64_t now_ms) {
    const TttRoom *room = &remote->client.state.room;
    const int version = room->version;
    TttNetEvent event = {0};
    while (room->version == version && remote->network->poll(remote->network->context, &event)) {
        take_event(remote, &event, now_ms);
    }
    give_up_lost_room(remote, store);
    // One change is taken in at a time, so that a front end can show each.
    return room->version == version ? ttt_client_advance(&remote->client, now_ms) : now_ms;
}

bool ttt_remote_take_game(TttRemote *remote, const TttRecord *shown, TttRecord *game) {
    const TttServerMessage *state = &remote->client.state;
    const TttRoom *room = &state->room;
    const bool is_guest_here = state->presence.is_here[TTT_GUEST];
    if (!remote->client.has_state ||
        (room->version == remote->taken_version && is_guest_here == remote->was_guest_here)) {
        return false;
    }
    remote->was_guest_here = is_guest_here;
    remote->taken_version = room->version;
    *game = room->game;
    game->lineage = lineage_of(&remote->seat.invitation.room, room->round);
    game->is_scored = state->role != TTT_WATCHER && ttt_room_is_full(room);
    game->is_final = ttt_record_status(game) != TTT_PLAYING;
    if (game->lineage == shown->lineage) {
        game->id = shown->id;
        game->revision = shown->revision;
        game->date = shown->date;
    }
    TttName *guest = &game->players[ttt_room_mark(room, TTT_GUEST)].name;
    if (!ttt_room_is_full(room)) {
        *guest = ttt_player_person(_("Friend")).name;
    } else if (ttt_name_is_same(game->players[TTT_X].name.text, game->players[TTT_O].name.text)) {
        *guest = namesake_of(guest);
    }
    for (TttMark mark = TTT_X; mark <= TTT_O; mark++) {
        game->players[mark].kind =
            mark == ttt_room_mark(room, state->role) ? TTT_PERSON : TTT_REMOTE;
    }
    return true;
}

/**
 * Tells whether a finished game leaves a reason to come back. A host's friend may have yet to hear
 * the result. Anybody else's offer of another game may be accepted in their absence.
 */
static bool has_loose_end(const TttRemote *remote, const TttRecord *game) {
    const TttServerMessage *state = &remote->client.state;
    const TttSeat *seat = &remote->seat;
    if (seat->is_host) {
        return !state->presence.is_here[TTT_GUEST] &&
               !(seat->has_ended && seat->lineage == game->lineage);
    }
    const TttProposal proposal = state->room.proposal;
    return ttt_proposal_is_open(proposal) &&
           !ttt_proposal_asks(proposal, ttt_room_mark(&state->room, state->role));
}

/** Stores the seat, if a game has changed it. */
static void store_seat(TttRemote *remote, TttStore *store, const TttRecord *game) {
    TttSeat *seat = &remote->seat;
    const bool has_ended = !ttt_series_can_go_on(game) && !has_loose_end(remote, game);
    const bool has_begun = ttt_room_is_full(&remote->client.state.room);
    if (!remote->is_seat_stored || seat->lineage != game->lineage || seat->has_ended != has_ended ||
        seat->has_begun != has_begun) {
        seat->lineage = game->lineage;
        seat->has_ended = has_ended;
        seat->has_begun = has_begun;
        remote->is_seat_stored = ttt_store_save_seat(store, seat);
    }
}

void ttt_remote_store(TttRemote *remote, TttStore *store, TttRecord *game) {
    const TttServerMessage *state = &remote->client.state;
    if (store == NULL) {
        return;
    }
    if (state->role == TTT_WATCHER) {
        if (remote->is_seat_stored) {
            ttt_store_delete_seat(store, &remote->seat);
            remote->is_seat_stored = false;
        }
        return;
    }
    // In this device's scores its own player keeps the name that two players share.
    TttRecord kept = *game;
    const TttMark own = ttt_room_mark(&state->room, state->role);
    TttName *other = &kept.players[ttt_mark_other(own)].name;
    kept.players[own].name = state->room.game.players[own].name;
    if (ttt_name_is_same(kept.players[own].name.text, other->text)) {
        *other = namesake_of(other);
    }
    ttt_store_save(store, &kept);
    game->id = kept.id;
    game->revision = kept.revision;
    store_seat(remote, store, game);
}
