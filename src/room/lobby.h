/* The rooms in memory. One stays for as long as somebody is in it, or its clock needs watching. */
#pragma once

#include "resident.h"

/** All of them. */
typedef struct {
    const TttHubWorld *world;
    const TttHubLimits *limits;
    TttTable by_id;
    TttTimers timers; /**< Every room has one. */
} TttLobby;

/** Makes an empty lobby. The world and the limits must outlast it. Free it even if this fails. */
bool ttt_lobby_init(TttLobby *lobby, const TttHubWorld *world, const TttHubLimits *limits);

/** Frees a lobby and its rooms. */
void ttt_lobby_free(TttLobby *lobby);

/** Finds, reads or makes the room that a hello from an address names; or returns why not. */
TttRefusal ttt_lobby_open(TttLobby *lobby, const TttHello *hello, const char *address,
                          TttResident **resident, int64_t now_ms);

/** Follows every use of a room: sets its timer, or frees it if nothing keeps it here. */
void ttt_lobby_settle(TttLobby *lobby, TttResident *resident);

/** Attends to the clocks that are due. */
void ttt_lobby_advance(TttLobby *lobby, int64_t now_ms);

/** Stores every clock as it stands. */
void ttt_lobby_save_clocks(TttLobby *lobby, int64_t now_ms);

/** Holds every clock as it stood when the server stalled. */
void ttt_lobby_pause(TttLobby *lobby, int64_t since_ms, int64_t now_ms);
