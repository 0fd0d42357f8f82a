/* What the file chooser lists: a folder's subfolders and game files, in order. */
#pragma once

#include "ttt/core/system.h"

/** One thing in a folder. */
typedef struct {
    char *name;
    bool is_folder;
} FolderEntry;

/** A folder's listing. Zero is an empty one. */
typedef struct {
    TttPath path; /**< Absolute. */
    FolderEntry *entries;
    int count;
    size_t room;
} Folder;

/** Lists a folder, ".." or at a root the other drives first. Returns 0, or an errno value and
 * changes nothing. */
int folder_read(Folder *folder, const char *path);

/** Returns the path that a name means, typed in this folder: it may be absolute, or start with "~".
 */
TttPath folder_path_of(const Folder *folder, const char *name);

/** Frees a listing. */
void folder_destroy(Folder *folder);
