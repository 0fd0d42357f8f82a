/* A room that the server holds in memory, with its seats' secrets and whoever is connected to it.
 */
#pragma once

#include "table.h"
#include "timers.h"
#include "ttt/room/hub.h"

/** One such room. */
typedef struct TttResident TttResident;

/** A connection that has said hello. It starts as its socket and zeros. */
typedef struct TttMember {
    void *socket;
    TttResident *resident;
    TttRole role;
    struct TttMember *older; /**< The one that came to the room before it. */
} TttMember;

struct TttResident {
    const TttHubWorld *world;
    TttToken id;
    TttToken secrets[TTT_PLAYER_COUNT]; /**< By role. A free seat's is empty. */
    TttRoom room;
    TttMember *newest;
    int counts[TTT_WATCHER + 1]; /**< Of the members, by role. */
    int64_t stored_ms;           /**< When storing was last tried. */
    TttEntry entry;
    TttTimer timer;
};

/** Reads the room that has a resident's id from storage, and holds its clock. */
TttRoomLookup ttt_resident_load(TttResident *resident, int64_t now_ms);

/** Makes and stores the room that a hello from an address asks for. False if storing has failed. */
bool ttt_resident_create(TttResident *resident, const TttHello *hello, const char *address,
                         int64_t now_ms);

/** Returns the role of a secret: its own seat, or else the free one, or else a watcher's. */
TttRole ttt_resident_role(const TttResident *resident, const TttToken *secret);

/** Lets a member in, and tells everybody. False if it takes the free seat and that is not stored.
 */
bool ttt_resident_admit(TttResident *resident, TttMember *member, const TttHello *hello,
                        int64_t now_ms);

/** Answers a member's repeated hello. */
void ttt_resident_greet(TttResident *resident, const TttMember *member, int64_t now_ms);

/** Carries out a member's act, and answers it; or returns what it is to be refused with. */
TttRefusal ttt_resident_act(TttResident *resident, const TttMember *member, TttAct act,
                            int64_t now_ms);

/** Lets a member go, and tells the others if they can see a difference. */
void ttt_resident_dismiss(TttResident *resident, TttMember *member, int64_t now_ms);

/** Returns the member in a role that has been there longest, or NULL. */
TttMember *ttt_resident_oldest(const TttResident *resident, TttRole role);

/** Returns when the clock next needs attention. That is TTT_NEVER only if none runs or is held. */
int64_t ttt_resident_due_ms(const TttResident *resident);

/** Gives it that attention: ends the game on time, or else stores the clock as it stands. */
void ttt_resident_advance(TttResident *resident, int64_t now_ms);

/** Holds the clock as it stood when the server stalled, and tells everybody. */
void ttt_resident_pause(TttResident *resident, int64_t since_ms, int64_t now_ms);
