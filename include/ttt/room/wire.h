/*
 * The messages between a client and the server, as JSON: docs/online-protocol.md has them. Both
 * readers trust nothing. Each writer returns a text for the caller to free, or NULL without memory.
 */
#pragma once

#include "ttt/record/seat.h"
#include "ttt/room/room.h"

enum {
    TTT_PROTOCOL_VERSION = 1,
    TTT_MOST_REQUEST_BYTES = 4096,
    TTT_MOST_REPLY_BYTES = 16384,
    TTT_HEARTBEAT_MS = 10000, /**< A client that has nothing else to say says hello this often. */
    TTT_SILENCE_MS = 25000,   /**< The server drops one that has said nothing for so long. */
};

/** Why the server will not do something. It sends a tag, and the client has the words. */
typedef enum {
    TTT_REFUSAL_NONE,
    TTT_REFUSAL_PROTOCOL,    /**< The client speaks another version. */
    TTT_REFUSAL_MALFORMED,   /**< The message cannot be read. */
    TTT_REFUSAL_TOO_LARGE,   /**< It is longer than TTT_MOST_REQUEST_BYTES. */
    TTT_REFUSAL_TOO_FAST,    /**< Too many have come in too short a time. */
    TTT_REFUSAL_NO_ROOM,     /**< There is no such room, or no longer. */
    TTT_REFUSAL_NOT_ALLOWED, /**< That role may not do that. Only this leaves the socket open. */
    TTT_REFUSAL_CONNECTIONS, /**< The address, the room or the server has too many connections. */
    TTT_REFUSAL_ROOMS,       /**< The address has too many rooms. */
    TTT_REFUSAL_FULL,        /**< The server has, or it makes none for others. */
    TTT_REFUSAL_STORAGE,     /**< The server could not read or store the room. */
    TTT_REFUSAL_OTHER_ROOM,  /**< A hosting game has another room open just now. */
    TTT_REFUSAL_COUNT,
} TttRefusal;

/** A client's first message, which it may repeat at any time. */
typedef struct {
    TttToken room;
    TttToken
        secret; /**< The client draws it. It names the client's seat, or claims the free one. */
    TttName name;
    bool creates; /**< If there is no such room, it is to be made with these conditions. */
    TttConditions conditions;
} TttHello;

/** What a client sends. */
typedef struct {
    bool is_hello; /**< Else it is an act. */
    TttHello hello;
    TttAct act;
} TttClientMessage;

/** Who is connected to a room. */
typedef struct {
    bool is_here[TTT_PLAYER_COUNT]; /**< By role. */
    int watchers;
} TttPresence;

/** What the server sends: a refusal, or else all that there is to know. */
typedef struct {
    TttRefusal refusal;
    TttRole role; /**< The receiver's. */
    TttPresence presence;
    TttRoom room;
} TttServerMessage;

/** Writes a client's message. */
char *ttt_wire_write_request(const TttClientMessage *message);

/** Reads one of `size` bytes. Returns TTT_REFUSAL_NONE, or what the server is to answer. */
TttRefusal ttt_wire_read_request(const char *text, size_t size, TttClientMessage *message);

/** Writes a room, with its clock as it stands now. The server stores this text, and sends it. */
char *ttt_wire_write_room(const TttRoom *room, int64_t now_ms);

/** Reads such a text. A clock that was running runs on from now. */
bool ttt_wire_read_room(const char *text, TttRoom *room, int64_t now_ms);

/** Writes the server's message around a room that has been written. */
char *ttt_wire_write_state(const char *room, TttRole role, TttPresence presence);

/** Writes a refusal. */
char *ttt_wire_write_refusal(TttRefusal refusal);

/** Reads either, of `size` bytes. Returns false if it makes no sense, or breaks the game's rules.
 */
bool ttt_wire_read_reply(const char *text, size_t size, TttServerMessage *message, int64_t now_ms);
