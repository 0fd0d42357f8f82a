/* A database's file as bytes in memory. The file itself is neither locked nor changed. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/** The bytes of a file. */
typedef struct {
    unsigned char *bytes; /**< For sqlite3_free. */
    size_t size;
} TttImage;

/** Tells whether a regular file starts with SQLite's signature. */
bool ttt_image_is_at(const char *path);

/**
 * Reads a file. Returns 0 or an errno value, which is EFBIG past the limit, and EBUSY if a part of
 * the database is in a write-ahead log. The caller frees the bytes in any case.
 */
int ttt_image_read(const char *path, TttImage *image);

/** Tells whether an image starts with SQLite's signature. */
bool ttt_image_is_database(TttImage image);

/** Marks a database's image as one that has no write-ahead log, so that any SQLite opens it. */
void ttt_image_drop_log(TttImage image);
