/* Reading a whole file, and replacing one without loss. */
#include "wide.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>

enum { RENAME_TRIES = 20, RENAME_PAUSE_MS = 25 };

static const DWORD SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

/** Opens a file that others may use meanwhile. `creation` is such as OPEN_EXISTING. */
static HANDLE open_file(const wchar_t *path, DWORD access, DWORD creation) {
    return CreateFileW(path, access, SHARE_ALL, NULL, creation, FILE_ATTRIBUTE_NORMAL, NULL);
}

/** Reads until a file ends or `room` is full. Returns 0 or an errno value. */
static int read_all(HANDLE file, char *bytes, size_t room, size_t *size) {
    // A pipe or a console could keep the reader waiting for ever.
    if (GetFileType(file) != FILE_TYPE_DISK) {
        return EINVAL;
    }
    for (DWORD count = 1; count > 0 && *size < room; *size += count) {
        if (!ReadFile(file, bytes + *size, (DWORD)(room - *size), &count, NULL)) {
            return ttt_wide_errno();
        }
    }
    bytes[*size] = '\0';
    return 0;
}

int ttt_system_read_file(const char *path, size_t most, char **bytes, size_t *size) {
    *bytes = NULL;
    *size = 0;
    if (ttt_system_path_kind(path) == TTT_PATH_FOLDER) {
        return EISDIR;
    }
    HANDLE file = open_file(ttt_wide_from_path(path).text, GENERIC_READ, OPEN_EXISTING);
    if (file == INVALID_HANDLE_VALUE) {
        return ttt_wide_errno();
    }
    char *room = malloc(most + 2);
    const int error = room != NULL ? read_all(file, room, most + 1, size) : ENOMEM;
    CloseHandle(file);
    if (error != 0) {
        free(room);
        return error;
    }
    *bytes = room;
    return 0;
}

/** Makes sure that a file may be written, and follows a link to it. Returns 0 or an errno value. */
static int find_target(const char *path, TttWidePath *target) {
    *target = ttt_wide_from_path(path);
    const DWORD attributes = GetFileAttributesW(target->text);
    if (attributes == INVALID_FILE_ATTRIBUTES) {
        return 0;
    }
    if ((attributes & (FILE_ATTRIBUTE_DIRECTORY | FILE_ATTRIBUTE_READONLY)) != 0) {
        return (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0 ? EISDIR : EACCES;
    }
    // This also makes the file that a dangling link leads to.
    HANDLE file = open_file(target->text, GENERIC_WRITE, OPEN_ALWAYS);
    if (file == INVALID_HANDLE_VALUE) {
        return ttt_wide_errno();
    }
    if ((attributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0) {
        GetFinalPathNameByHandleW(file, target->text, TTT_PATH_SIZE, 0);
    }
    CloseHandle(file);
    return 0;
}

/** Writes a new file through to the disk. Returns 0 or an errno value. */
static int write_draft(const wchar_t *path, const char *bytes, size_t size) {
    HANDLE file = open_file(path, GENERIC_WRITE, CREATE_NEW);
    if (file == INVALID_HANDLE_VALUE) {
        return ttt_wide_errno();
    }
    DWORD count = 0;
    const bool is_written = WriteFile(file, bytes, (DWORD)size, &count, NULL) && count == size &&
                            FlushFileBuffers(file);
    const int error = is_written ? 0 : ttt_wide_errno();
    CloseHandle(file);
    return error;
}

int ttt_system_rename_file(const char *from, const char *to) {
    int error = EACCES;
    // A virus scanner or the search index holds a file for a moment after it was written.
    for (int tries = 0; tries < RENAME_TRIES && error == EACCES; tries++) {
        ttt_system_sleep_ms(tries > 0 ? RENAME_PAUSE_MS : 0);
        error = MoveFileExW(ttt_wide_from_path(from).text, ttt_wide_from_path(to).text,
                            MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)
                    ? 0
                    : ttt_wide_errno();
    }
    return error;
}

int ttt_system_replace_file(const char *path, const char *bytes, size_t size) {
    TttWidePath target = {0};
    int error = find_target(path, &target);
    if (error != 0) {
        return error;
    }
    char name[sizeof ".draft-ffffffffffffffff"] = {0};
    (void)snprintf(name, sizeof name, ".draft-%" PRIx64, ttt_system_fresh_seed());
    TttPath file = {0};
    TttPath beside = {0};
    if (!ttt_wide_to_path(target.text, &file) || !ttt_path_parent(file.text, &beside) ||
        !ttt_path_join(beside.text, name, &beside)) {
        return ENAMETOOLONG;
    }
    const TttWidePath draft = ttt_wide_from_path(beside.text);
    error = write_draft(draft.text, bytes, size);
    if (error == 0) {
        error = ttt_system_rename_file(beside.text, file.text);
    }
    if (error != 0) {
        DeleteFileW(draft.text);
    }
    return error;
}

bool ttt_system_is_disk_full(int error) {
    return error == ENOSPC;
}
