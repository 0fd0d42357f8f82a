/*
 * A server's rooms, in a database file of their own, which one program holds at a time. Changes
 * gather in one transaction until they are committed. docs/server.md has the format.
 */
#pragma once

#include "ttt/core/system.h"
#include "ttt/record/seat.h"

/** No room is kept for longer than this after its last change. */
enum { TTT_LONGEST_KEPT_SECONDS = 60 * 24 * 60 * 60 };

/** The open file. */
typedef struct TttRooms TttRooms;

/** How far a room has come. That decides how long it counts against an address, and is kept. */
typedef enum { TTT_STAGE_INVITED, TTT_STAGE_PLAYING, TTT_STAGE_OVER, TTT_STAGE_COUNT } TttRoomStage;

/** A room's row. Times here are in seconds since 1970. */
typedef struct {
    const char *id;
    const char *inviter; /**< That seat's secret. */
    const char *guest;   /**< Empty while the seat is free. */
    const char *text;
    const char *address; /**< Of whoever has made it, or NULL. It is written once, and not read. */
    TttRoomStage stage;  /**< It is not read either. */
} TttRoomRow;

/** Opens the file, which is made if it is missing; or says why not, and returns NULL. `if_busy` is
 * what to say of a file that another server has; or NULL. */
TttRooms *ttt_rooms_open(const char *path, const char *if_busy, TttText *why);

/** Closes it. What has not been committed is lost. NULL is allowed. */
void ttt_rooms_close(TttRooms *rooms);

/**
 * Fills in the row that has `row->id`, with texts that last until the next call. Its `text` is NULL
 * if there is none. Returns false if the file cannot be read.
 */
bool ttt_rooms_load(TttRooms *rooms, TttRoomRow *row);

/** Writes a row. Returns false if that has failed, and so will every later commit. */
bool ttt_rooms_save(TttRooms *rooms, const TttRoomRow *row, int64_t now);

/** Counts the rooms that still count against an address; all rooms for NULL. */
int ttt_rooms_count(TttRooms *rooms, const char *address, int64_t now);

/**
 * Deletes the rooms that have expired, and forgets addresses that no longer count. Beyond `most`
 * rooms, the oldest go early, unless they count or are in the middle of a game.
 */
void ttt_rooms_expire(TttRooms *rooms, int most, int64_t now);

/** Makes all changes so far outlast the program; or says why not. With none it costs nothing. */
bool ttt_rooms_commit(TttRooms *rooms, TttText *why);
