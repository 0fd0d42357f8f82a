/* A simulated disk under SQLite: it can be small, lack shared memory, or lose its power. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "ttt/core/random.h"

/** How the disk behaves. */
typedef struct {
    int64_t capacity; /**< The bytes that the database's files may take together; 0 is no limit. */
    bool lacks_shared_memory;
    void (*before_sync)(void *context); /**< Called when most is at stake; or NULL. */
    void *context;
} DiskFaults;

/** Puts the disk under every connection that is opened from now on. Its files start out empty. */
void disk_install(DiskFaults faults);

/** Takes it away again. Its connections must be closed. */
void disk_uninstall(void);

/**
 * Writes to `path`, and beside it, what a power cut now could leave of the database and its logs:
 * all that was synced, and of the later changes any part. One in `loss` of those is lost.
 */
void disk_cut_power(const char *path, TttRandom *random, int loss);
