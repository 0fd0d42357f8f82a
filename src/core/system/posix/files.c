/* Reading a whole file without hanging, and replacing one without loss. */
#include "ttt/core/system.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { ANYONE_MAY_EDIT = 0666, PERMISSION_BITS = 0777, WRITE_BITS = 0222 };
enum { MOST_LINKS = 40, PIPE_PATIENCE_MS = 1000 };

/** Tells whether a path names a stream that the program was given, as by a shell's `<(...)`. */
static bool is_handed_over(const char *path) {
    return strcmp(path, "/dev/stdin") == 0 || strstr(path, "/dev/fd/") == path ||
           strstr(path, "/proc/self/fd/") == path;
}

/** Waits until a file has bytes or has ended. Returns false once `deadline_ms` (if not 0) is past.
 */
static bool wait_for_bytes(int file, int64_t deadline_ms) {
    struct pollfd request = {.fd = file, .events = POLLIN};
    const int64_t left = deadline_ms - ttt_system_now_ms();
    return deadline_ms == 0 ? poll(&request, 1, -1) != 0
                            : left > 0 && poll(&request, 1, (int)left) != 0;
}

/** Reads until the file ends or `room` is full. Returns 0 or an errno value. */
static int read_all(int file, bool is_patient, char *bytes, size_t room, size_t *size) {
    struct stat status = {0};
    const bool is_ordinary = fstat(file, &status) == 0 && S_ISREG(status.st_mode);
    const int64_t deadline_ms =
        is_patient || is_ordinary ? 0 : ttt_system_now_ms() + PIPE_PATIENCE_MS;
    for (ssize_t count = 1; count != 0 && *size < room;) {
        if (!wait_for_bytes(file, deadline_ms)) {
            return ETIMEDOUT;
        }
        count = read(file, bytes + *size, room - *size);
        if (count < 0 && errno != EINTR && errno != EAGAIN) {
            return errno;
        }
        *size += count > 0 ? (size_t)count : 0;
    }
    bytes[*size] = '\0';
    return 0;
}

int ttt_system_read_file(const char *path, size_t most, char **bytes, size_t *size) {
    *bytes = NULL;
    *size = 0;
    const int file = open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    if (file < 0) {
        return errno;
    }
    char *room = malloc(most + 2);
    const int error =
        room != NULL ? read_all(file, is_handed_over(path), room, most + 1, size) : ENOMEM;
    close(file);
    if (error != 0) {
        free(room);
        return error;
    }
    *bytes = room;
    return 0;
}

/** Writes bytes through to the disk, and closes the file. Returns 0 or an errno value. */
static int write_and_close(int file, const char *bytes, size_t size) {
    int error = 0;
    for (size_t done = 0; done < size && error == 0;) {
        const ssize_t written = write(file, bytes + done, size - done);
        error = written < 0 && errno != EINTR ? errno : 0;
        done += written > 0 ? (size_t)written : 0;
    }
    if (error == 0 && fsync(file) != 0 && errno != EINVAL) {
        error = errno;
    }
    return close(file) != 0 && error == 0 ? errno : error;
}

/** Makes a folder's new entries survive a power cut, where the system allows that. */
static void sync_folder(const char *path) {
    const int folder = open(path, O_RDONLY | O_CLOEXEC);
    if (folder >= 0) {
        (void)fsync(folder);
        close(folder);
    }
}

/** Writes a draft beside `target` and renames it over it. `old` is the target's status, or NULL. */
static int replace_through_draft(const char *target, const struct stat *old, const char *bytes,
                                 size_t size) {
    // The draft's name is not made from the target's, which may already be as long as names get.
    char name[sizeof ".draft-ffffffffffffffff"] = {0};
    (void)snprintf(name, sizeof name, ".draft-%" PRIx64, ttt_system_fresh_seed());
    TttPath folder = {0};
    TttPath draft = {0};
    if (!ttt_path_parent(target, &folder) || !ttt_path_join(folder.text, name, &draft)) {
        return ENAMETOOLONG;
    }
    const int file = open(draft.text, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, ANYONE_MAY_EDIT);
    if (file < 0) {
        return errno;
    }
    if (old != NULL) {
        (void)fchmod(file, old->st_mode & PERMISSION_BITS);
    }
    const int error = write_and_close(file, bytes, size);
    if (error == 0 && rename(draft.text, target) == 0) {
        sync_folder(folder.text);
        return 0;
    }
    const int cause = error != 0 ? error : errno;
    unlink(draft.text);
    return cause;
}

/** Follows links to where they lead, though nothing may be there yet. Returns 0 or an errno value.
 */
static int follow_links(const char *path, TttPath *target) {
    bool fits = ttt_path_join("", path, target);
    for (int count = 0; fits && count < MOST_LINKS; count++) {
        TttPath link = {0};
        if (readlink(target->text, link.text, sizeof link.text - 1) < 0) {
            return 0;
        }
        if (ttt_path_is_absolute(link.text)) {
            *target = link;
        } else {
            fits = ttt_path_parent(target->text, target) &&
                   ttt_path_join(target->text, link.text, target);
        }
    }
    return fits ? ELOOP : ENAMETOOLONG;
}

/** Tells whether a file is the user's own and not write-protected. Renaming asks for neither. */
static bool may_replace(const char *path, const struct stat *status) {
    return status->st_uid == geteuid() && (status->st_mode & WRITE_BITS) != 0 &&
           access(path, W_OK) == 0;
}

int ttt_system_rename_file(const char *from, const char *to) {
    return rename(from, to) == 0 ? 0 : errno;
}

int ttt_system_replace_file(const char *path, const char *bytes, size_t size) {
    struct stat old = {0};
    const bool exists = stat(path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) {
        // Renaming over a device or a pipe would destroy it.
        const int file = open(path, O_WRONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
        return file < 0 ? errno : write_and_close(file, bytes, size);
    }
    if (exists && !may_replace(path, &old)) {
        return EACCES;
    }
    TttPath target = {0};
    const int error = follow_links(path, &target);
    return error != 0 ? error
                      : replace_through_draft(target.text, exists ? &old : NULL, bytes, size);
}

bool ttt_system_is_disk_full(int error) {
    return error == ENOSPC || error == EDQUOT;
}
