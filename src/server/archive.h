/* The data folder, and the hub's rooms as rows of the database there. */
#pragma once

#include "ttt/room/hub.h"
#include "ttt/store/rooms.h"

/** The open database, and how far it has been committed. */
typedef struct {
    TttRooms *rooms;
    int most_rooms;
    int64_t saves;     /**< How many there have been. */
    int64_t committed; /**< How many of those are safe. */
    int64_t expiry_ms; /**< When old rooms are next looked for. */
    bool has_failed;   /**< A commit has, so the hub knows of changes that nobody may hear of. */
    TttText failure;
} TttArchive;

/** Opens the database in a folder, or for NULL in the default one; or says why not. */
bool ttt_archive_open(TttArchive *archive, const char *folder, const TttHubLimits *limits,
                      TttText *why);

/** Closes it, if it is open. */
void ttt_archive_close(TttArchive *archive);

/** Fills in the room that has `room->id`. */
TttRoomLookup ttt_archive_load(TttArchive *archive, TttStoredRoom *room);

/** Stores a room, until the next commit in memory alone. Returns false if it could not. */
bool ttt_archive_save(TttArchive *archive, const TttStoredRoom *room);

/** Counts the rooms that still count against an address; all rooms for NULL. */
int ttt_archive_count(TttArchive *archive, const char *address);

/** Deletes old rooms, if it is time to. Returns when it next is. */
int64_t ttt_archive_advance(TttArchive *archive, int64_t now_ms);

/** Commits every change so far. Returns false if that has failed, now or earlier. */
bool ttt_archive_commit(TttArchive *archive);
