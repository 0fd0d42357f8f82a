/* A change is made on a copy, which becomes the room once it is stored. Only then is anybody told.
 */
#include "resident.h"

#include <stdlib.h>

#include "ttt/core/system.h"
#include "ttt/room/invitation.h"

enum {
    CHECKPOINT_MS = 10000, /**< A crash gives a running clock back no more than this. */
    RETRY_MS = 1000,       /**< A loss on time that could not be stored is tried again then. */
};

// Telling

/** Returns who is connected. */
static TttPresence presence_of(const TttResident *resident) {
    const int *counts = resident->counts;
    return (TttPresence){{counts[TTT_INVITER] > 0, counts[TTT_GUEST] > 0}, counts[TTT_WATCHER]};
}

/** Sends a room's text to one member, or to all for NULL. Without memory a heartbeat will ask. */
static void send_state(const TttResident *resident, const char *text, const TttMember *only) {
    char *states[TTT_WATCHER + 1] = {NULL};
    for (const TttMember *member = only != NULL ? only : resident->newest;
         member != NULL && text != NULL; member = only != NULL ? NULL : member->older) {
        char **state = &states[member->role];
        if (*state == NULL) {
            *state = ttt_wire_write_state(text, member->role, presence_of(resident));
        }
        if (*state != NULL) {
            resident->world->send(resident->world->context, member->socket, *state);
        }
    }
    for (int role = 0; role < TTT_COUNT(states); role++) {
        free(states[role]);
    }
}

/** Sends the room as it stands to one member, or to all for NULL. */
static void tell(const TttResident *resident, const TttMember *only, int64_t now_ms) {
    char *text = ttt_wire_write_room(&resident->room, now_ms);
    send_state(resident, text, only);
    free(text);
}

// Storing

/** Stores a room in the resident's place. Returns its text, to be freed; or NULL. */
static char *store(TttResident *resident, const TttRoom *room, const char *address,
                   int64_t now_ms) {
    char *text = ttt_wire_write_room(room, now_ms);
    const TttStoredRoom stored = {resident->id,
                                  {resident->secrets[TTT_INVITER], resident->secrets[TTT_GUEST]},
                                  text,
                                  address,
                                  ttt_record_status(&room->game) != TTT_PLAYING};
    resident->stored_ms = now_ms;
    if (text != NULL && resident->world->save(resident->world->context, &stored)) {
        return text;
    }
    free(text);
    return NULL;
}

/** Holds the clock of a game that has just been set up, if its first player is not here. */
static void await_opener(const TttResident *resident, TttRoom *room, int64_t now_ms) {
    const TttRole opener = ttt_room_mark(room, TTT_INVITER) == TTT_X ? TTT_INVITER : TTT_GUEST;
    if (resident->counts[opener] == 0) {
        ttt_room_hold(room, now_ms);
    }
}

/** Stores a changed room, takes it, and tells everybody; or returns false and does none of it. */
static bool commit(TttResident *resident, const TttRoom *changed, int64_t now_ms) {
    char *text = store(resident, changed, NULL, now_ms);
    if (text == NULL) {
        return false;
    }
    resident->room = *changed;
    send_state(resident, text, NULL);
    free(text);
    return true;
}

TttRoomLookup ttt_resident_load(TttResident *resident, int64_t now_ms) {
    TttStoredRoom stored = {.id = resident->id};
    const TttRoomLookup lookup = resident->world->load(resident->world->context, &stored);
    if (lookup != TTT_ROOM_FOUND) {
        return lookup;
    }
    if (!ttt_wire_read_room(stored.text, &resident->room, now_ms) ||
        ttt_room_is_full(&resident->room) != (stored.secrets[TTT_GUEST].text[0] != '\0')) {
        return TTT_ROOM_UNREADABLE;
    }
    resident->secrets[TTT_INVITER] = stored.secrets[TTT_INVITER];
    resident->secrets[TTT_GUEST] = stored.secrets[TTT_GUEST];
    resident->stored_ms = now_ms;
    ttt_room_hold(&resident->room, now_ms);
    return TTT_ROOM_FOUND;
}

bool ttt_resident_create(TttResident *resident, const TttHello *hello, const char *address,
                         int64_t now_ms) {
    ttt_room_init(&resident->room, hello->conditions, &hello->name);
    resident->secrets[TTT_INVITER] = hello->secret;
    char *text = store(resident, &resident->room, address, now_ms);
    const bool is_stored = text != NULL;
    free(text);
    return is_stored;
}

// Members

TttRole ttt_resident_role(const TttResident *resident, const TttToken *secret) {
    if (ttt_token_equal(secret, &resident->secrets[TTT_INVITER])) {
        return TTT_INVITER;
    }
    const bool is_guest = !ttt_room_is_full(&resident->room) ||
                          ttt_token_equal(secret, &resident->secrets[TTT_GUEST]);
    return is_guest ? TTT_GUEST : TTT_WATCHER;
}

/** Takes a member off the list. */
static void unlist(TttResident *resident, TttMember *member) {
    TttMember **link = &resident->newest;
    while (*link != member) {
        link = &(*link)->older;
    }
    *link = member->older;
    resident->counts[member->role]--;
    member->resident = NULL;
}

/** Gives the free seat to the newest member. Returns false, and lets it go, if storing fails. */
static bool seat_guest(TttResident *resident, const TttHello *hello, int64_t now_ms) {
    TttRoom changed = resident->room;
    ttt_room_seat_guest(&changed, &hello->name, now_ms);
    await_opener(resident, &changed, now_ms);
    resident->secrets[TTT_GUEST] = hello->secret;
    const bool is_seated = commit(resident, &changed, now_ms);
    if (!is_seated) {
        resident->secrets[TTT_GUEST] = (TttToken){0};
        unlist(resident, resident->newest);
    }
    return is_seated;
}

bool ttt_resident_admit(TttResident *resident, TttMember *member, const TttHello *hello,
                        int64_t now_ms) {
    const TttRole role = ttt_resident_role(resident, &hello->secret);
    *member = (TttMember){member->socket, resident, role, resident->newest};
    resident->newest = member;
    resident->counts[role]++;
    if (role == TTT_GUEST && !ttt_room_is_full(&resident->room)) {
        return seat_guest(resident, hello, now_ms);
    }
    const bool has_started = ttt_room_welcome(&resident->room, role, now_ms);
    const bool is_news = has_started || role == TTT_WATCHER || resident->counts[role] == 1;
    tell(resident, is_news ? NULL : member, now_ms);
    return true;
}

void ttt_resident_greet(TttResident *resident, const TttMember *member, int64_t now_ms) {
    const bool has_started = ttt_room_welcome(&resident->room, member->role, now_ms);
    tell(resident, has_started ? NULL : member, now_ms);
}

TttRefusal ttt_resident_act(TttResident *resident, const TttMember *member, TttAct act,
                            int64_t now_ms) {
    TttRoom changed = resident->room;
    const TttActOutcome outcome = ttt_room_act(&changed, member->role, act, now_ms);
    if (outcome == TTT_ACT_REFUSED) {
        return TTT_REFUSAL_NOT_ALLOWED;
    }
    if (outcome == TTT_ACT_STALE) {
        tell(resident, member, now_ms);
        return TTT_REFUSAL_NONE;
    }
    if (changed.round != resident->room.round) {
        await_opener(resident, &changed, now_ms);
    }
    return commit(resident, &changed, now_ms) ? TTT_REFUSAL_NONE : TTT_REFUSAL_STORAGE;
}

void ttt_resident_dismiss(TttResident *resident, TttMember *member, int64_t now_ms) {
    unlist(resident, member);
    const bool is_news = member->role == TTT_WATCHER || resident->counts[member->role] == 0;
    if (is_news && resident->newest != NULL) {
        tell(resident, NULL, now_ms);
    }
}

TttMember *ttt_resident_oldest(const TttResident *resident, TttRole role) {
    TttMember *oldest = NULL;
    for (TttMember *member = resident->newest; member != NULL; member = member->older) {
        oldest = member->role == role ? member : oldest;
    }
    return oldest;
}

// The clock

/** Tells whether the clock has been held since the room was stored. Its start is then news. */
static bool was_held(const TttResident *resident) {
    return resident->room.turn_began_ms > resident->stored_ms;
}

int64_t ttt_resident_due_ms(const TttResident *resident) {
    const int64_t flag_ms = ttt_room_due_ms(&resident->room);
    if (flag_ms == TTT_NEVER) {
        return TTT_NEVER;
    }
    if (was_held(resident)) {
        return resident->room.turn_began_ms;
    }
    if (flag_ms <= resident->stored_ms) {
        return resident->stored_ms + RETRY_MS;
    }
    const int64_t checkpoint_ms = resident->stored_ms + CHECKPOINT_MS;
    return flag_ms < checkpoint_ms ? flag_ms : checkpoint_ms;
}

void ttt_resident_advance(TttResident *resident, int64_t now_ms) {
    TttRoom changed = resident->room;
    if (ttt_room_advance(&changed, now_ms)) {
        commit(resident, &changed, now_ms);
    } else if (ttt_room_due_ms(&resident->room) != TTT_NEVER) {
        if (was_held(resident)) {
            tell(resident, NULL, now_ms);
        }
        free(store(resident, &resident->room, NULL, now_ms));
    }
}

void ttt_resident_pause(TttResident *resident, int64_t since_ms, int64_t now_ms) {
    if (ttt_room_due_ms(&resident->room) != TTT_NEVER) {
        ttt_room_pause(&resident->room, since_ms, now_ms);
        tell(resident, NULL, now_ms);
    }
}
