/* What a device keeps of its place in a game on two devices, so that it can go back there. */
#pragma once

#include "ttt/core/name.h"

/** Beside the database, this folder has the rooms that have been hosted on this device. */
#define TTT_HOSTED_FOLDER "hosted"

enum { TTT_TOKEN_BYTES = 16, TTT_SERVER_SIZE = 256, TTT_LISTEN_SIZE = 64 };

/** 128 random bits in small hexadecimal digits: a room's id, or a seat's secret. */
typedef struct {
    char text[2 * TTT_TOKEN_BYTES + 1];
} TttToken;

/** A server's address, in printable ASCII: "http://HOST/PATH/", or with "https". */
typedef struct {
    char text[TTT_SERVER_SIZE];
} TttServer;

/** All that a link says. */
typedef struct {
    TttServer server;
    TttToken room;
} TttInvitation;

/** A person's seat in a room. */
typedef struct {
    TttInvitation invitation;
    TttName name;
    TttToken secret;
    bool is_host;                 /**< The server runs on this device, while the game is open. */
    char listen[TTT_LISTEN_SIZE]; /**< Where it was told to: "ADDRESS:PORT"; or empty. */
    bool has_begun;               /**< Both seats have been seen taken. */
    bool has_ended;               /**< Nothing is left to play, to tell, or to wait for. */
    int64_t lineage; /**< Of the last game, as it is stored; 0 until the server has answered. */
} TttSeat;
