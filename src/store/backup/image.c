/* Reads a database's file as bytes, so that nothing is made beside it and no lock is taken. */
#include "image.h"

#include <errno.h>
#include <sqlite3.h>
#include <stdlib.h>
#include <string.h>

#include "../system/regular.h"
#include "ttt/core/system.h"
#include "ttt/store/backup.h"

static const char SIGNATURE[] = "SQLite format 3";

/** The file's header, and its two bytes that say which kind of journal it has. */
enum { HEADER_SIZE = 100, WRITE_FORMAT_AT = 18, READ_FORMAT_AT = 19, NO_LOG = 1, HAS_LOG = 2 };

/**
 * Opens a regular file through SQLite, or returns NULL. Closing it in any other way would drop this
 * process's locks on it, and it may be the live database. The caller closes the connection.
 */
static sqlite3_file *open_file(const char *path, sqlite3 **connection) {
    TttPath absolute = {0}; // SQLite takes some relative names for something else.
    sqlite3_file *file = NULL;
    if (ttt_is_regular_file(path) && ttt_system_resolve_path(path, &absolute) &&
        sqlite3_open_v2(absolute.text, connection, SQLITE_OPEN_READONLY, NULL) == SQLITE_OK) {
        sqlite3_file_control(*connection, "main", SQLITE_FCNTL_FILE_POINTER, (void *)&file);
    }
    return file != NULL && file->pMethods != NULL ? file : NULL;
}

bool ttt_image_is_database(TttImage image) {
    return image.size >= sizeof SIGNATURE && memcmp(image.bytes, SIGNATURE, sizeof SIGNATURE) == 0;
}

bool ttt_image_is_at(const char *path) {
    unsigned char start[sizeof SIGNATURE] = {0};
    sqlite3 *connection = NULL;
    sqlite3_file *file = open_file(path, &connection);
    const bool is_read =
        file != NULL && file->pMethods->xRead(file, start, sizeof start, 0) == SQLITE_OK;
    sqlite3_close(connection);
    return is_read && ttt_image_is_database((TttImage){start, sizeof start});
}

void ttt_image_drop_log(TttImage image) {
    if (image.size >= HEADER_SIZE && image.bytes[READ_FORMAT_AT] == HAS_LOG) {
        image.bytes[WRITE_FORMAT_AT] = NO_LOG;
        image.bytes[READ_FORMAT_AT] = NO_LOG;
    }
}

/** Tells whether a write-ahead log lies beside a file, and so may hold the latest of its games. */
static bool has_log(const char *path) {
    TttPath log = {0};
    char *bytes = NULL;
    size_t size = 0;
    if (ttt_system_resolve_path(path, &log)) {
        ttt_text_append(log.text, sizeof log.text, "-wal");
        ttt_system_read_file(log.text, 0, &bytes, &size);
    }
    free(bytes);
    return size > 0;
}

int ttt_image_read(const char *path, TttImage *image) {
    char *bytes = NULL;
    size_t size = 0;
    const int error =
        has_log(path) ? EBUSY : ttt_system_read_file(path, TTT_BACKUP_MOST_BYTES, &bytes, &size);
    image->bytes =
        bytes != NULL && size <= TTT_BACKUP_MOST_BYTES ? sqlite3_malloc64(size + 1) : NULL;
    if (image->bytes != NULL) {
        image->size = size;
        memcpy(image->bytes, bytes, size);
    }
    free(bytes);
    if (error != 0 || image->bytes != NULL) {
        return error;
    }
    return size > TTT_BACKUP_MOST_BYTES ? EFBIG : ENOMEM;
}
