/*
 * A server's rooms are in "rooms.db". A hosted server has a file for its one room, so that several
 * can share a folder, and no two can serve the same room.
 */
#include "archive.h"

#include <string.h>

#include "system/file_age.h"
#include "system/process.h"
#include "ttt/core/hash.h"
#include "ttt/core/installation.h"
#include "ttt/room/invitation.h"

enum {
    EXPIRY_PERIOD_MS = 10 * 60 * TTT_MS_PER_SECOND,
    FREE_SHARE = 10, /**< One place in so many is kept free for new rooms. */
};

static const char HOSTED_PREFIX[] = "hosted-";
static const char EXTENSION[] = ".db";

/** Returns the seconds since 1970. */
static int64_t wall_time(void) {
    return (int64_t)time(NULL);
}

/** Finds the data folder, and makes it if it is missing; or says why not. */
static bool make_folder(const char *given, TttPath *folder, TttText *why) {
    if (given != NULL) {
        ttt_text_copy(folder->text, sizeof folder->text, given);
    } else if (!ttt_installation_data_path("rooms", folder)) {
        *why = ttt_text("%s", _("There is no home folder, so --data must say where rooms go."));
        return false;
    }
    const int error = ttt_system_make_folders(folder->text);
    if (error != 0) {
        // TRANSLATORS: a folder's path, then the system's own words for the fault.
        *why = ttt_text(_("Rooms cannot be stored in %s (%s)."), ttt_text_path(folder->text).text,
                        strerror(error));
    }
    return error == 0;
}

/** Deletes an entry of the folder in `context`, if it is a hosted room that has expired. */
static void sweep(void *context, const char *name, TttPathKind kind) {
    const TttPath *folder = context;
    const int64_t oldest = wall_time() - TTT_LONGEST_KEPT_SECONDS;
    TttPath file = {0};
    TttPath log = {0};
    if (kind == TTT_PATH_FILE && ttt_text_starts_with(name, HOSTED_PREFIX) &&
        ttt_text_has_extension(name, EXTENSION) && ttt_path_join(folder->text, name, &file) &&
        ttt_path_join(folder->text, ttt_text("%s-wal", name).text, &log) &&
        ttt_file_changed(file.text) < oldest && ttt_file_changed(log.text) < oldest) {
        (void)remove(log.text);
        (void)remove(file.text);
    }
}

/** Returns the name of the file. Messages show it, so it has only a hash of a room's id. */
static TttText file_name(const TttToken *only_room) {
    const unsigned long long hash = ttt_hash_text(0, only_room->text);
    return only_room->text[0] != '\0' ? ttt_text("%s%016llx%s", HOSTED_PREFIX, hash, EXTENSION)
                                      : ttt_text("rooms%s", EXTENSION);
}

bool ttt_archive_open(TttArchive *archive, const char *folder, const TttHubLimits *limits,
                      TttText *why) {
    TttPath path = {0};
    *archive = (TttArchive){.most_rooms = limits->rooms - limits->rooms / FREE_SHARE};
    ttt_process_keep_files_private();
    if (!make_folder(folder, &path, why)) {
        return false;
    }
    (void)ttt_system_list_folder(path.text, sweep, &path);
    if (!ttt_path_join(path.text, file_name(&limits->only_room).text, &path)) {
        *why = ttt_text("%s", _("The path of the folder for rooms is too long."));
        return false;
    }
    const char *if_busy = _(
        "This game is open already on this device. Play on there, or join it under another name.");
    archive->rooms =
        ttt_rooms_open(path.text, limits->only_room.text[0] != '\0' ? if_busy : NULL, why);
    return archive->rooms != NULL;
}

void ttt_archive_close(TttArchive *archive) {
    ttt_rooms_close(archive->rooms);
    archive->rooms = NULL;
}

TttRoomLookup ttt_archive_load(TttArchive *archive, TttStoredRoom *room) {
    TttRoomRow row = {.id = room->id.text};
    if (!ttt_rooms_load(archive->rooms, &row)) {
        return TTT_ROOM_UNREADABLE;
    }
    if (row.text == NULL) {
        return TTT_ROOM_MISSING;
    }
    room->text = row.text;
    room->secrets[TTT_GUEST] = (TttToken){0};
    const bool has_secrets =
        ttt_token_parse(row.inviter, &room->secrets[TTT_INVITER]) &&
        (row.guest[0] == '\0' || ttt_token_parse(row.guest, &room->secrets[TTT_GUEST]));
    return has_secrets ? TTT_ROOM_FOUND : TTT_ROOM_UNREADABLE;
}

/** Returns how far a room has come. */
static TttRoomStage stage_of(const TttStoredRoom *room) {
    if (room->secrets[TTT_GUEST].text[0] == '\0') {
        return TTT_STAGE_INVITED;
    }
    return room->is_over ? TTT_STAGE_OVER : TTT_STAGE_PLAYING;
}

bool ttt_archive_save(TttArchive *archive, const TttStoredRoom *room) {
    const TttRoomRow row = {.id = room->id.text,
                            .inviter = room->secrets[TTT_INVITER].text,
                            .guest = room->secrets[TTT_GUEST].text,
                            .text = room->text,
                            .address = room->address,
                            .stage = stage_of(room)};
    archive->saves++;
    return ttt_rooms_save(archive->rooms, &row, wall_time());
}

int ttt_archive_count(TttArchive *archive, const char *address) {
    return ttt_rooms_count(archive->rooms, address, wall_time());
}

int64_t ttt_archive_advance(TttArchive *archive, int64_t now_ms) {
    if (now_ms >= archive->expiry_ms) {
        ttt_rooms_expire(archive->rooms, archive->most_rooms, wall_time());
        archive->expiry_ms = now_ms + EXPIRY_PERIOD_MS;
    }
    return archive->expiry_ms;
}

bool ttt_archive_commit(TttArchive *archive) {
    archive->has_failed = !ttt_rooms_commit(archive->rooms, &archive->failure);
    if (!archive->has_failed) {
        archive->committed = archive->saves;
    }
    return !archive->has_failed;
}
