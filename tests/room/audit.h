/*
 * The books of one simulated room: what its players meant to do, and every version that its server
 * stored. Each function returns the rule that has been broken, or NULL.
 */
#pragma once

#include "ttt/room/room.h"

enum { AUDIT_MOST_VERSIONS = 4096, AUDIT_INTENTS = 16 };

/** One thing that a player has asked their client to do. */
typedef struct {
    TttRole role;
    TttAct act;
    uint64_t course; /**< The game as the player saw it. */
    bool is_open;    /**< It has had no effect yet. */
} Intent;

/** The books. They start as zero. */
typedef struct {
    TttRoom stored;
    int64_t uptime_ms; /**< How long the server had been up, in all, when it stored that. */
    uint64_t digests[AUDIT_MOST_VERSIONS];
    Intent intents[AUDIT_INTENTS]; /**< The latest. */
    int intent_count;
} Audit;

/** Notes what a player means to do in the room that they see. Returns that intent. */
const Intent *audit_intend(Audit *audit, const TttRoom *seen, TttRole role, TttAct act);

/** Checks a room that the server stores against the one before, and enters it. */
const char *audit_store(Audit *audit, const TttRoom *room, int64_t uptime_ms);

/** Checks that a room which a client has been told of was stored just so. */
const char *audit_view(const Audit *audit, const TttRoom *seen);

/** Checks that a move which a client no longer sends was made, or else overtaken by events. */
const char *audit_outcome(const Intent *intent, const TttRoom *seen);
