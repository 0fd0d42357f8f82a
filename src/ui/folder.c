/* What the file chooser lists: a folder's subfolders and game files, in order. */
#include "folder.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "growth.h"
#include "ttt/store/gamefile.h"

/** Adds an entry. One that there is no memory for is left out, and can still be typed. */
static void append(Folder *folder, const char *name, bool is_folder) {
    FolderEntry *entries =
        growth_reserve(folder->entries, &folder->room, (size_t)folder->count + 1, sizeof *entries);
    if (entries == NULL) {
        return;
    }
    folder->entries = entries;
    char *copy = ttt_string_duplicate(name);
    if (copy != NULL) {
        folder->entries[folder->count++] = (FolderEntry){.name = copy, .is_folder = is_folder};
    }
}

/** Adds an entry if it is a folder or a game file, and is not hidden. */
static void visit_entry(void *folder, const char *name, TttPathKind kind) {
    if (name[0] != '.' && (kind == TTT_PATH_FOLDER || ttt_gamefile_has_extension(name))) {
        append(folder, name, kind == TTT_PATH_FOLDER);
    }
}

/** Returns an entry's group in the listing: ".." or the other drives, then folders, then files. */
static int rank_of(const FolderEntry *entry) {
    if (entry->is_folder) {
        return strcmp(entry->name, "..") == 0 || ttt_path_is_absolute(entry->name) ? 0 : 1;
    }
    return 2;
}

/** Orders entries by group, then as the language orders their names. */
static int compare_entries(const void *first, const void *second) {
    const FolderEntry *left = first;
    const FolderEntry *right = second;
    const int by_rank = rank_of(left) - rank_of(right);
    return by_rank != 0 ? by_rank : strcoll(left->name, right->name);
}

/** Adds a root, such as a drive, unless it is the folder itself. */
static void visit_root(void *context, const char *path, TttPathKind kind) {
    Folder *folder = context;
    if (strcmp(path, folder->path.text) != 0) {
        append(folder, path, kind == TTT_PATH_FOLDER);
    }
}

int folder_read(Folder *folder, const char *path) {
    Folder fresh = {0};
    if (!ttt_system_resolve_path(path, &fresh.path)) {
        return ENOENT;
    }
    TttPath parent = {0};
    if (ttt_path_parent(fresh.path.text, &parent)) {
        append(&fresh, "..", true);
    } else {
        ttt_system_list_roots(visit_root, &fresh);
    }
    const int error = ttt_system_list_folder(fresh.path.text, visit_entry, &fresh);
    if (error != 0) {
        folder_destroy(&fresh);
        return error;
    }
    if (fresh.count > 1) {
        qsort(fresh.entries, (size_t)fresh.count, sizeof *fresh.entries, compare_entries);
    }
    folder_destroy(folder);
    *folder = fresh;
    return 0;
}

TttPath folder_path_of(const Folder *folder, const char *name) {
    TttPath path = {0};
    const bool starts_at_home =
        name[0] == '~' && (ttt_path_is_separator(name[1]) || name[1] == '\0');
    if (ttt_path_is_absolute(name)) {
        ttt_text_copy(path.text, sizeof path.text, name);
    } else if (starts_at_home && ttt_system_home_folder(&path)) {
        ttt_text_append(path.text, sizeof path.text, name + 1);
    } else if (!ttt_path_join(folder->path.text, name, &path)) {
        path.text[0] = '\0';
    }
    return path;
}

void folder_destroy(Folder *folder) {
    for (int index = 0; index < folder->count; index++) {
        free(folder->entries[index].name);
    }
    free(folder->entries);
    *folder = (Folder){0};
}
