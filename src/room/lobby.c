/* Brings rooms into memory, within the limits on rooms, and lets them go again. */
#include "lobby.h"

#include <stdlib.h>

#include "ttt/core/system.h"
#include "ttt/room/invitation.h"

bool ttt_lobby_init(TttLobby *lobby, const TttHubWorld *world, const TttHubLimits *limits) {
    *lobby = (TttLobby){.world = world, .limits = limits};
    return ttt_table_init(&lobby->by_id, limits->connections);
}

void ttt_lobby_free(TttLobby *lobby) {
    for (size_t place = 0; place < lobby->timers.count; place++) {
        free(ttt_timers_owner(&lobby->timers, place));
    }
    ttt_timers_free(&lobby->timers);
    ttt_table_free(&lobby->by_id);
}

/** Reads a room from storage, or else makes it if the hello asks for that; or returns why not. */
static TttRefusal fill(const TttLobby *lobby, TttResident *resident, const TttHello *hello,
                       const char *address, int64_t now_ms) {
    const TttHubWorld *world = lobby->world;
    const TttRoomLookup lookup = ttt_resident_load(resident, now_ms);
    if (lookup != TTT_ROOM_MISSING) {
        return lookup == TTT_ROOM_FOUND ? TTT_REFUSAL_NONE : TTT_REFUSAL_STORAGE;
    }
    if (!hello->creates) {
        return TTT_REFUSAL_NO_ROOM;
    }
    if (world->count_rooms(world->context, address) >= lobby->limits->rooms_per_address) {
        return TTT_REFUSAL_ROOMS;
    }
    if (world->count_rooms(world->context, NULL) >= lobby->limits->rooms) {
        return TTT_REFUSAL_FULL;
    }
    return ttt_resident_create(resident, hello, address, now_ms) ? TTT_REFUSAL_NONE
                                                                 : TTT_REFUSAL_STORAGE;
}

/** Adds a resident that has no room yet. Returns NULL without memory. */
static TttResident *add(TttLobby *lobby, const TttToken *id) {
    TttResident *resident = malloc(sizeof *resident);
    if (resident == NULL) {
        return NULL;
    }
    *resident = (TttResident){.world = lobby->world,
                              .id = *id,
                              .entry = {.key = resident->id.text, .owner = resident},
                              .timer = {.due_ms = TTT_NEVER, .owner = resident}};
    if (!ttt_timers_add(&lobby->timers, &resident->timer)) {
        free(resident);
        return NULL;
    }
    ttt_table_add(&lobby->by_id, &resident->entry);
    return resident;
}

/** Removes a resident, and frees it. */
static void evict(TttLobby *lobby, TttResident *resident) {
    ttt_table_remove(&lobby->by_id, &resident->entry);
    ttt_timers_remove(&lobby->timers, &resident->timer);
    free(resident);
}

TttRefusal ttt_lobby_open(TttLobby *lobby, const TttHello *hello, const char *address,
                          TttResident **resident, int64_t now_ms) {
    const TttToken *only = &lobby->limits->only_room;
    if (only->text[0] != '\0' && !ttt_token_equal(only, &hello->room)) {
        return hello->creates ? TTT_REFUSAL_FULL : TTT_REFUSAL_OTHER_ROOM;
    }
    *resident = ttt_table_find(&lobby->by_id, hello->room.text);
    if (*resident != NULL) {
        return TTT_REFUSAL_NONE;
    }
    TttResident *added = add(lobby, &hello->room);
    if (added == NULL) {
        return TTT_REFUSAL_STORAGE;
    }
    const TttRefusal refusal = fill(lobby, added, hello, address, now_ms);
    if (refusal == TTT_REFUSAL_NONE) {
        *resident = added;
    } else {
        evict(lobby, added);
    }
    return refusal;
}

void ttt_lobby_settle(TttLobby *lobby, TttResident *resident) {
    const int64_t due_ms = ttt_resident_due_ms(resident);
    if (due_ms == TTT_NEVER && resident->newest == NULL) {
        evict(lobby, resident);
    } else {
        ttt_timers_move(&lobby->timers, &resident->timer, due_ms);
    }
}

void ttt_lobby_advance(TttLobby *lobby, int64_t now_ms) {
    while (ttt_timers_next_ms(&lobby->timers) <= now_ms) {
        TttResident *resident = ttt_timers_owner(&lobby->timers, 0);
        ttt_resident_advance(resident, now_ms);
        ttt_lobby_settle(lobby, resident);
    }
}

// These two leave the timers as they are. One that then comes early only stores a clock.

void ttt_lobby_save_clocks(TttLobby *lobby, int64_t now_ms) {
    for (size_t place = 0; place < lobby->timers.count; place++) {
        ttt_resident_advance(ttt_timers_owner(&lobby->timers, place), now_ms);
    }
}

void ttt_lobby_pause(TttLobby *lobby, int64_t since_ms, int64_t now_ms) {
    for (size_t place = 0; place < lobby->timers.count; place++) {
        ttt_resident_pause(ttt_timers_owner(&lobby->timers, place), since_ms, now_ms);
    }
}
