/* Finding, making and listing folders. */
#include "ttt/core/system.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "ttt/core/reader.h"

#ifdef __APPLE__
#include <mach-o/dyld.h>
static const char DATA_BELOW_HOME[] = "/Library/Application Support";
#else
static const char DATA_BELOW_HOME[] = "/.local/share";
#endif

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

/** Reads the line of user-dirs.dirs that names the documents: XDG_DOCUMENTS_DIR="$HOME/Name". */
static bool parse_documents(char *line, TttPath *folder) {
    static const char KEY[] = "XDG_DOCUMENTS_DIR=\"";
    static const char HOME[] = "$HOME";
    if (strncmp(line, KEY, strlen(KEY)) != 0) {
        return false;
    }
    char *value = line + strlen(KEY);
    size_t length = 0;
    for (const char *next = value; *next != '"' && *next != '\0'; next++) {
        next += next[0] == '\\' && next[1] != '\0' ? 1 : 0;
        value[length++] = *next;
    }
    value[length] = '\0';
    return strncmp(value, HOME, strlen(HOME)) == 0
               ? folder_from("HOME", value + strlen(HOME), folder)
               : value[0] == '/' && join(folder, value, "");
}

bool ttt_system_documents_folder(TttPath *folder) {
    TttPath list = {0};
    const bool is_located = folder_from("XDG_CONFIG_HOME", "/user-dirs.dirs", &list) ||
                            folder_from("HOME", "/.config/user-dirs.dirs", &list);
    TttReader reader = {.stream = is_located ? fopen(list.text, "r") : NULL};
    bool is_named = false;
    if (reader.stream != NULL) {
        while (!is_named && ttt_reader_next(&reader)) {
            is_named = parse_documents(ttt_reader_trim(reader.line), folder);
        }
        (void)fclose(reader.stream);
    }
    return is_named || folder_from("HOME", "/Documents", folder);
}

bool ttt_system_data_folder(TttPath *folder) {
    return folder_from("XDG_DATA_HOME", "", folder) || folder_from("HOME", DATA_BELOW_HOME, folder);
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

bool ttt_system_program_folder(TttPath *folder) {
    TttPath program = {"/proc/self/exe"};
#ifdef __APPLE__
    uint32_t size = sizeof program.text;
    (void)_NSGetExecutablePath(program.text, &size);
#endif
    return ttt_system_resolve_path(program.text, folder) && ttt_path_parent(folder->text, folder);
}

void ttt_system_list_roots(TttFolderVisitor *visit, void *context) {
    visit(context, "/", TTT_PATH_FOLDER);
}
