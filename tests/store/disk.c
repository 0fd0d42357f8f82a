/* Wraps SQLite's own file system, and keeps beside each file what has really reached the disk. */
#include "disk.h"

#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support.h"

enum { LARGEST_FILE = 4 << 20, MOST_CHANGES = 4096, LARGEST_WRITE = 4096 };

static const char NAME[] = "simulated";
static const char *const SUFFIXES[] = {"", "-wal", "-journal"};

/** A write, or with a size of 0 a truncation, that has not been synced. */
typedef struct {
    int64_t offset;
    int size;
    char bytes[LARGEST_WRITE];
} Change;

/** A file's content. */
typedef struct {
    int64_t size;
    char bytes[LARGEST_FILE];
} Image;

/** What the disk knows of one file. */
typedef struct {
    int64_t size; /**< As the program sees it. */
    Image synced;
    int change_count;
    Change changes[MOST_CHANGES];
} Shadow;

/** The disk. SQLite hands its first member back. */
typedef struct {
    sqlite3_vfs vfs;
    sqlite3_vfs *real;
    const sqlite3_io_methods *real_methods[TTT_COUNT(SUFFIXES)];
    sqlite3_io_methods methods[TTT_COUNT(SUFFIXES)]; /**< A file's table tells which file it is. */
    DiskFaults faults;
    Shadow shadows[TTT_COUNT(SUFFIXES)];
} Disk;

/** Returns the disk that is installed. */
static Disk *the_disk(void) {
    return (Disk *)sqlite3_vfs_find(NAME);
}

/** Returns an open file's place in SUFFIXES. */
static int kind_of(const sqlite3_file *file) {
    return (int)(file->pMethods - the_disk()->methods);
}

/** Returns a path's place in SUFFIXES. */
static int kind_of_path(const char *path) {
    const char *dash = strrchr(path, '-');
    for (int kind = 1; kind < TTT_COUNT(SUFFIXES) && dash != NULL; kind++) {
        if (strcmp(dash, SUFFIXES[kind]) == 0) {
            return kind;
        }
    }
    return 0;
}

/** Makes a change to an image. */
static void apply(Image *image, const Change *change) {
    const int64_t end = change->offset + change->size;
    assert_true(end <= LARGEST_FILE);
    if (change->offset > image->size) {
        memset(image->bytes + image->size, 0, (size_t)(change->offset - image->size));
    }
    memcpy(image->bytes + change->offset, change->bytes, (size_t)change->size);
    image->size = change->size == 0 || end > image->size ? end : image->size;
}

/** Notes a change that is still on its way. */
static void note_change(Shadow *shadow, int64_t offset, const void *bytes, int size) {
    assert_true(shadow->change_count < MOST_CHANGES && size <= LARGEST_WRITE);
    Change *change = &shadow->changes[shadow->change_count++];
    change->offset = offset;
    change->size = size;
    memcpy(change->bytes, bytes, (size_t)size);
    shadow->size = size == 0 || offset + size > shadow->size ? offset + size : shadow->size;
}

/** Tells whether a file can grow to a size. */
static bool has_room(const Shadow *shadow, int64_t size) {
    const Disk *disk = the_disk();
    int64_t used = size > shadow->size ? size - shadow->size : 0;
    for (int kind = 0; kind < TTT_COUNT(SUFFIXES); kind++) {
        used += disk->shadows[kind].size;
    }
    return disk->faults.capacity == 0 || used <= disk->faults.capacity;
}

/** Writes, if there is room. */
static int write_file(sqlite3_file *file, const void *bytes, int size, sqlite3_int64 offset) {
    Shadow *shadow = &the_disk()->shadows[kind_of(file)];
    if (!has_room(shadow, offset + size)) {
        return SQLITE_FULL;
    }
    note_change(shadow, offset, bytes, size);
    return the_disk()->real_methods[kind_of(file)]->xWrite(file, bytes, size, offset);
}

/** Passes a request on. One to reserve room makes the file grow, if it can. */
static int control_file(sqlite3_file *file, int request, void *argument) {
    Shadow *shadow = &the_disk()->shadows[kind_of(file)];
    const int64_t size = request == SQLITE_FCNTL_SIZE_HINT ? *(sqlite3_int64 *)argument : 0;
    if (!has_room(shadow, size)) {
        return SQLITE_IOERR_WRITE;
    }
    if (size > shadow->size) {
        note_change(shadow, size - 1, "", 1);
    }
    return the_disk()->real_methods[kind_of(file)]->xFileControl(file, request, argument);
}

/** Cuts a file short. */
static int truncate_file(sqlite3_file *file, sqlite3_int64 size) {
    note_change(&the_disk()->shadows[kind_of(file)], size, "", 0);
    return the_disk()->real_methods[kind_of(file)]->xTruncate(file, size);
}

/** Lets a file's changes reach the simulated disk. The real one is spared the wait. */
static int sync_file(sqlite3_file *file, int flags) {
    (void)flags;
    Disk *disk = the_disk();
    if (disk->faults.before_sync != NULL) {
        disk->faults.before_sync(disk->faults.context);
    }
    Shadow *shadow = &disk->shadows[kind_of(file)];
    for (int index = 0; index < shadow->change_count; index++) {
        apply(&shadow->synced, &shadow->changes[index]);
    }
    shadow->change_count = 0;
    return SQLITE_OK;
}

/** Fails to map shared memory, as some network drives do. */
static int refuse_map(sqlite3_file *file, int page, int size, int extends, void volatile **map) {
    (void)file, (void)page, (void)size, (void)extends;
    *map = NULL;
    return SQLITE_IOERR_SHMMAP;
}

/** Opens a real file, and stands between it and SQLite. */
static int open_file(sqlite3_vfs *vfs, const char *path, sqlite3_file *file, int flags, int *got) {
    Disk *disk = (Disk *)vfs;
    const int error = disk->real->xOpen(disk->real, path, file, flags, got);
    if (error == SQLITE_OK && path != NULL) {
        const int kind = kind_of_path(path);
        sqlite3_io_methods *methods = &disk->methods[kind];
        disk->real_methods[kind] = file->pMethods;
        *methods = *file->pMethods;
        methods->xWrite = write_file;
        methods->xTruncate = truncate_file;
        methods->xFileControl = control_file;
        methods->xSync = sync_file;
        methods->xShmMap = disk->faults.lacks_shared_memory ? refuse_map : methods->xShmMap;
        file->pMethods = methods;
    }
    return error;
}

/** Deletes a file. That is taken to reach the disk at once. */
static int delete_file(sqlite3_vfs *vfs, const char *path, int syncs_folder) {
    (void)syncs_folder;
    Disk *disk = (Disk *)vfs;
    Shadow *shadow = &disk->shadows[kind_of_path(path)];
    shadow->size = 0;
    shadow->synced.size = 0;
    shadow->change_count = 0;
    return disk->real->xDelete(disk->real, path, 0);
}

void disk_install(DiskFaults faults) {
    Disk *disk = calloc(1, sizeof *disk);
    assert_non_null(disk);
    disk->real = sqlite3_vfs_find(NULL);
    disk->faults = faults;
    disk->vfs = *disk->real;
    disk->vfs.zName = NAME;
    disk->vfs.xOpen = open_file;
    disk->vfs.xDelete = delete_file;
    assert_int_equal(sqlite3_vfs_register(&disk->vfs, 1), SQLITE_OK);
}

void disk_uninstall(void) {
    Disk *disk = the_disk();
    sqlite3_vfs_unregister(&disk->vfs);
    sqlite3_vfs_register(disk->real, 1);
    free(disk);
}

void disk_cut_power(const char *path, TttRandom *random, int loss) {
    Image *image = malloc(sizeof *image);
    assert_non_null(image);
    for (int kind = 0; kind < TTT_COUNT(SUFFIXES); kind++) {
        const Shadow *shadow = &the_disk()->shadows[kind];
        image->size = shadow->synced.size;
        memcpy(image->bytes, shadow->synced.bytes, (size_t)image->size);
        for (int index = 0; index < shadow->change_count; index++) {
            if (ttt_random_below(random, loss) != 0) {
                apply(image, &shadow->changes[index]);
            }
        }
        FILE *file = fopen(ttt_text("%s%s", path, SUFFIXES[kind]).text, "wb");
        assert_non_null(file);
        assert_int_equal(fwrite(image->bytes, 1, (size_t)image->size, file), image->size);
        assert_int_equal(fclose(file), 0);
    }
    free(image);
}
