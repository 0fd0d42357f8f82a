/*
 * A network in memory, with real hubs on it: one server at SWITCHBOARD_SERVER, and one for each
 * device that hosts. Nothing moves until it is delivered, so a test lets its devices run like this:
 *
 *     do {
 *         ttt_session_advance(ada, now_ms);
 *         ttt_session_advance(bo, now_ms);
 *     } while (switchboard_deliver(switchboard, now_ms));
 *
 * A server drops a device that has been silent for TTT_SILENCE_MS, so let a long time pass in
 * steps.
 */
#pragma once

#include "ttt/room/hub.h"
#include "ttt/room/network.h"

/** The server that nobody hosts. */
#define SWITCHBOARD_SERVER "https://games.example/"

/** Where the first device hosts. The next is 192.168.1.21, and so on. */
#define SWITCHBOARD_FIRST_HOST "http://192.168.1.20:8333/"

/** The network and all that is on it. */
typedef struct Switchboard Switchboard;

/** What goes wrong on every line. Zero is nothing. The chances are for one message. */
typedef struct {
    uint64_t seed;
    int drop_percent;
    int repeat_percent;
    int disconnect_percent;
    int least_delay_ms;
    int most_delay_ms;
    bool reorders; /**< A message may overtake an earlier one. */
} SwitchboardFaults;

/** What a test may change at any time. */
typedef struct {
    TttHubLimits limits;      /**< Of the servers that start from now on. */
    bool lacks_page;          /**< A hosted server says that it has no page. */
    const char *host_failure; /**< Why hosting fails; or NULL. */
    bool is_storage_broken;
    /** Is called with the text of every room that is stored; or NULL. */
    void (*on_save)(void *context, const char *room);
    void *context;
} SwitchboardSettings;

/** What a device has done. */
typedef struct {
    int connects; /**< How many sockets it has asked for. */
    int messages; /**< How many it has sent. */
    bool has_socket;
    bool is_hosting;
} SwitchboardUsage;

/** Makes a switchboard without faults. */
Switchboard *switchboard_create(void);

/** Frees it and its devices, after whatever uses them. */
void switchboard_destroy(Switchboard *switchboard);

/** Returns the settings. */
SwitchboardSettings *switchboard_settings(Switchboard *switchboard);

/** Replaces the faults. */
void switchboard_set_faults(Switchboard *switchboard, SwitchboardFaults faults);

/** Adds a device, and returns its network. What it hosts stays stored when the hosting ends. */
const TttNetwork *switchboard_add_device(Switchboard *switchboard);

/**
 * Lets time pass for the servers, sends what the devices have said since the last call, and
 * delivers all that is due. Returns whether a device has been given something to poll.
 */
bool switchboard_deliver(Switchboard *switchboard, int64_t now_ms);

/** Returns when something that is under way, or a server, is next due; or TTT_NEVER. */
int64_t switchboard_due_ms(const Switchboard *switchboard);

/** Cuts a device's line. Both ends of its socket notice, and no other can be opened. */
void switchboard_cut(const TttNetwork *device);

/** Makes a device's line swallow everything. Nobody is told. */
void switchboard_silence(const TttNetwork *device);

/** Mends a line that was cut or silenced. */
void switchboard_mend(const TttNetwork *device);

/** Returns what a device has done. */
SwitchboardUsage switchboard_usage(const TttNetwork *device);

/** Kills every server: it stores nothing more, and its sockets close. */
void switchboard_kill(Switchboard *switchboard);

/** Starts them again. A device that hosts is told so once more. */
void switchboard_restart(Switchboard *switchboard);

/** Reads a room as a server last stored it, with a running clock running from 0; or is false. */
bool switchboard_stored_room(const Switchboard *switchboard, const TttToken *id, TttRoom *room);
