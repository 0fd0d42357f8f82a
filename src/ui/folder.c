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
    char *copy = strdup(name);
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

/** Returns an entry's group in the listing: "..", then folders, then files. */
static int rank_of(const FolderEntry *entry) {
    if (entry->is_folder) {
        return strcmp(entry->name, "..") == 0 ? 0 : 1;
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

int folder_read(Folder *folder, const char *path) {
    Folder fresh = {0};
    if (!ttt_system_resolve_path(path, &fresh.path)) {
        return ENOENT;
    }
    if (strcmp(fresh.path.text, "/") != 0) {
        append(&fresh, "..", true);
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

/** Adds text to the end of a path. */
static void extend(TttPath *path, const char *text) {
    const size_t used = strlen(path->text);
    ttt_text_copy(path->text + used, sizeof path->text - used, text);
}

TttPath folder_path_of(const Folder *folder, const char *name) {
    TttPath path = {0};
    const bool starts_at_home = name[0] == '~' && (name[1] == '/' || name[1] == '\0');
    if (starts_at_home && ttt_system_home_folder(&path)) {
        name++;
    } else if (name[0] != '/') {
        extend(&path, folder->path.text);
        extend(&path, strcmp(path.text, "/") == 0 ? "" : "/");
    }
    extend(&path, name);
    return path;
}

void folder_destroy(Folder *folder) {
    for (int index = 0; index < folder->count; index++) {
        free(folder->entries[index].name);
    }
    free(folder->entries);
    *folder = (Folder){0};
}
