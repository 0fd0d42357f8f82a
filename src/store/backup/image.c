/*
 * Reads a database's file and its write-ahead log. SQLite would make files beside a log to read it,
 * and in the browser cannot read one at all.
 */
#include "image.h"

#include <errno.h>
#include <sqlite3.h>
#include <stdlib.h>
#include <string.h>

#include "../system/regular.h"
#include "ttt/core/system.h"

static const char SIGNATURE[] = "SQLite format 3";

/** The file's header, and its two bytes that say which kind of journal it has. */
enum { HEADER_SIZE = 100, WRITE_FORMAT_AT = 18, READ_FORMAT_AT = 19, NO_LOG = 1, HAS_LOG = 2 };

/** The log's header. The lowest bit of the magic number makes the checksums big-endian. */
enum {
    LOG_HEADER_SIZE = 32,
    LOG_MAGIC = 0x377F0682,
    LOG_PAGE_SIZE_AT = 8,
    LOG_SALT_AT = 16,
    LOG_SUMS_AT = 24
};

/** A frame's header: its page's number, the file's pages if it commits, the salt, two checksums. */
enum { FRAME_HEADER_SIZE = 24, FRAME_PAGES_AT = 4, FRAME_SALT_AT = 8, FRAME_SUMS_AT = 16 };

enum { WORD_SIZE = 4, PAIR_SIZE = 8, SMALLEST_PAGE = 512, LARGEST_PAGE = 65536 };

/** A log, and how far it has been checked. */
typedef struct {
    const unsigned char *bytes;
    size_t size;
    size_t page_size;
    bool is_big_endian;
    uint32_t sums[2];
    size_t end;     /**< Where its last commit ends. */
    uint32_t pages; /**< The size of the database after that commit; 0 if there is none. */
} Log;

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

/** Cuts an image to a size, or fills it up with zeros. Returns 0 or an errno value. */
static int resize(TttImage *image, uint64_t size) {
    if (size > TTT_IMAGE_MOST_BYTES) {
        return EFBIG;
    }
    unsigned char *bytes = sqlite3_realloc64(image->bytes, size + 1);
    if (bytes == NULL) {
        return ENOMEM;
    }
    if (size > image->size) {
        memset(bytes + image->size, 0, (size_t)size - image->size);
    }
    *image = (TttImage){bytes, (size_t)size};
    return 0;
}

/** Reads all of a file that SQLite has opened. Returns 0 or an errno value. */
static int read_opened(sqlite3_file *file, TttImage *image) {
    sqlite3_int64 size = 0;
    int error =
        file->pMethods->xFileSize(file, &size) == SQLITE_OK ? resize(image, (uint64_t)size) : EIO;
    for (size_t at = 0; error == 0 && at < image->size; at += LARGEST_PAGE) {
        const size_t part = image->size - at < LARGEST_PAGE ? image->size - at : LARGEST_PAGE;
        error = file->pMethods->xRead(file, image->bytes + at, (int)part, (sqlite3_int64)at) ==
                        SQLITE_OK
                    ? 0
                    : EIO;
    }
    return error;
}

/** Reads anything else, such as a log or a pipe, or finds why it cannot be read. */
static int read_plainly(const char *path, TttImage *image) {
    char *bytes = NULL;
    size_t size = 0;
    int error = ttt_system_read_file(path, TTT_IMAGE_MOST_BYTES, &bytes, &size);
    error = error == 0 ? resize(image, size) : error;
    if (error == 0) {
        memcpy(image->bytes, bytes, size);
    }
    free(bytes);
    return error;
}

/** Reads four bytes as a number. All but the input of a checksum are big-endian. */
static uint32_t word_at(const unsigned char *bytes, bool is_big_endian) {
    uint32_t word = 0;
    for (int index = 0; index < WORD_SIZE; index++) {
        word = word << 8U | bytes[is_big_endian ? index : WORD_SIZE - 1 - index];
    }
    return word;
}

/** Adds bytes to a log's running checksums. */
static void add_to_sums(Log *log, const unsigned char *bytes, size_t size) {
    for (size_t at = 0; at + PAIR_SIZE <= size; at += PAIR_SIZE) {
        log->sums[0] += word_at(bytes + at, log->is_big_endian) + log->sums[1];
        log->sums[1] += word_at(bytes + at + WORD_SIZE, log->is_big_endian) + log->sums[0];
    }
}

/** Tells whether they are the two that are written at `sums`. */
static bool has_sums(const Log *log, const unsigned char *sums) {
    return log->sums[0] == word_at(sums, true) && log->sums[1] == word_at(sums + WORD_SIZE, true);
}

/** Reads a log's header. Returns whether it is sound. */
static bool check_header(Log *log) {
    if (log->size < LOG_HEADER_SIZE) {
        return false;
    }
    const uint32_t magic = word_at(log->bytes, true);
    log->is_big_endian = magic == LOG_MAGIC + 1;
    log->page_size = word_at(log->bytes + LOG_PAGE_SIZE_AT, true);
    add_to_sums(log, log->bytes, LOG_SUMS_AT);
    return (magic == LOG_MAGIC || log->is_big_endian) && log->page_size >= SMALLEST_PAGE &&
           log->page_size <= LARGEST_PAGE && has_sums(log, log->bytes + LOG_SUMS_AT);
}

/** Finds the last commit before the first frame that is torn, or left from an earlier log. */
static void find_last_commit(Log *log) {
    bool is_sound = check_header(log);
    const size_t step = FRAME_HEADER_SIZE + log->page_size;
    for (size_t at = LOG_HEADER_SIZE; is_sound && at + step <= log->size; at += step) {
        const unsigned char *frame = log->bytes + at;
        add_to_sums(log, frame, FRAME_SALT_AT);
        add_to_sums(log, frame + FRAME_HEADER_SIZE, log->page_size);
        is_sound = has_sums(log, frame + FRAME_SUMS_AT) &&
                   memcmp(frame + FRAME_SALT_AT, log->bytes + LOG_SALT_AT, PAIR_SIZE) == 0;
        if (is_sound && word_at(frame + FRAME_PAGES_AT, true) != 0) {
            log->end = at + step;
            log->pages = word_at(frame + FRAME_PAGES_AT, true);
        }
    }
}

/** Writes a log's committed pages into an image. Returns 0 or an errno value. */
static int fold_in(Log *log, TttImage *image) {
    find_last_commit(log);
    const int error = log->pages > 0 ? resize(image, (uint64_t)log->pages * log->page_size) : 0;
    for (size_t at = LOG_HEADER_SIZE; error == 0 && at < log->end;
         at += FRAME_HEADER_SIZE + log->page_size) {
        const uint32_t page = word_at(log->bytes + at, true);
        if (page >= 1 && page <= log->pages) {
            memcpy(image->bytes + (page - 1) * log->page_size, log->bytes + at + FRAME_HEADER_SIZE,
                   log->page_size);
        }
    }
    return error;
}

/** Folds in the log beside a file, if it has one. Returns 0 or an errno value. */
static int read_log(const char *path, TttImage *image) {
    TttPath beside = {0};
    if (image->size < HEADER_SIZE || image->bytes[READ_FORMAT_AT] != HAS_LOG ||
        !ttt_system_resolve_path(path, &beside)) {
        return 0;
    }
    ttt_text_append(beside.text, sizeof beside.text, "-wal");
    TttImage log = {0};
    int error = ttt_is_regular_file(beside.text) ? read_plainly(beside.text, &log) : 0;
    error = error == 0 ? fold_in(&(Log){.bytes = log.bytes, .size = log.size}, image) : error;
    sqlite3_free(log.bytes);
    return error;
}

int ttt_image_read(const char *path, TttImage *image) {
    sqlite3 *connection = NULL;
    sqlite3_file *file = open_file(path, &connection);
    const int error = file != NULL ? read_opened(file, image) : read_plainly(path, image);
    sqlite3_close(connection);
    return error == 0 && ttt_image_is_database(*image) ? read_log(path, image) : error;
}
