/* Paths, folders, and replacing a file safely. */
#include "ttt/core/system.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { ANYONE_MAY_EDIT = 0666, PERMISSION_BITS = 0777 };

/** Writes two strings one after the other. Returns false if they do not fit. */
static bool join(TttPath *path, const char *first, const char *second) {
    return snprintf(path->text, sizeof path->text, "%s%s", first, second) < TTT_PATH_SIZE;
}

TttPathKind ttt_system_path_kind(const char *path) {
    struct stat status = {0};
    if (stat(path, &status) != 0) {
        return TTT_PATH_MISSING;
    }
    return S_ISDIR(status.st_mode) ? TTT_PATH_FOLDER : TTT_PATH_FILE;
}

bool ttt_system_resolve_path(const char *path, TttPath *resolved) {
    char *absolute = realpath(path, NULL);
    const bool is_found = absolute != NULL && join(resolved, absolute, "");
    free(absolute);
    return is_found;
}

/** Finds a folder below the one that a variable names. A relative path does not count. */
static bool folder_from(const char *variable, const char *below, TttPath *folder) {
    const char *value = getenv(variable);
    return value != NULL && value[0] == '/' && join(folder, value, below);
}

bool ttt_system_home_folder(TttPath *folder) {
    return folder_from("HOME", "", folder);
}

bool ttt_system_data_folder(TttPath *folder) {
    return folder_from("XDG_DATA_HOME", "", folder) || folder_from("HOME", "/.local/share", folder);
}

int ttt_system_make_folders(const char *path) {
    TttPath part = {0};
    if (!join(&part, path, "/")) {
        return ENAMETOOLONG;
    }
    for (char *slash = strchr(part.text + 1, '/'); slash != NULL; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (ttt_system_path_kind(part.text) != TTT_PATH_FOLDER && mkdir(part.text, S_IRWXU) != 0 &&
            errno != EEXIST) {
            return errno;
        }
        *slash = '/';
    }
    return ttt_system_path_kind(path) == TTT_PATH_FOLDER ? 0 : ENOTDIR;
}

int ttt_system_list_folder(const char *path, TttFolderVisitor *visit, void *context) {
    DIR *folder = opendir(path);
    if (folder == NULL) {
        return errno;
    }
    for (const struct dirent *entry = readdir(folder); entry != NULL; entry = readdir(folder)) {
        struct stat status = {0};
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0 &&
            fstatat(dirfd(folder), entry->d_name, &status, 0) == 0) {
            visit(context, entry->d_name,
                  S_ISDIR(status.st_mode) ? TTT_PATH_FOLDER : TTT_PATH_FILE);
        }
    }
    closedir(folder);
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

/** Writes a draft beside `target` and renames it over it. `old` is the target's status, or NULL. */
static int replace_through_draft(const char *target, const struct stat *old, const char *bytes,
                                 size_t size) {
    TttPath draft = {0};
    if (snprintf(draft.text, sizeof draft.text, "%s.%llx", target,
                 (unsigned long long)ttt_system_fresh_seed()) >= TTT_PATH_SIZE) {
        return ENAMETOOLONG;
    }
    const int file = open(draft.text, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, ANYONE_MAY_EDIT);
    if (file < 0) {
        return errno;
    }
    if (old != NULL) {
        (void)fchmod(file, old->st_mode & PERMISSION_BITS);
    }
    int error = write_and_close(file, bytes, size);
    if (error == 0 && rename(draft.text, target) != 0) {
        error = errno;
    }
    if (error != 0) {
        unlink(draft.text);
    }
    return error;
}

int ttt_system_replace_file(const char *path, const char *bytes, size_t size) {
    struct stat old = {0};
    TttPath target = {0};
    if (stat(path, &old) != 0 || !ttt_system_resolve_path(path, &target)) {
        return replace_through_draft(path, NULL, bytes, size);
    }
    if (S_ISREG(old.st_mode)) {
        return replace_through_draft(target.text, &old, bytes, size);
    }
    // Renaming over a device or a pipe would destroy it.
    const int file = open(path, O_WRONLY | O_NONBLOCK | O_CLOEXEC);
    return file < 0 ? errno : write_and_close(file, bytes, size);
}

bool ttt_system_program_folder(TttPath *folder) {
    if (!ttt_system_resolve_path("/proc/self/exe", folder)) {
        return false;
    }
    *strrchr(folder->text, '/') = '\0';
    return true;
}
