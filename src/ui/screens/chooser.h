/* The file chooser. It is drawn by the game, so that it needs nothing from the desktop. */
#pragma once

#include "kit/field.h"
#include "kit/scroll.h"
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

/** The chooser's state. */
typedef struct {
    Folder folder;
    ListState list;
    Editor name;
    TttPath target; /**< The file that the person is being asked about replacing. */
} ChooserScreen;

/** Frees a listing. */
void folder_destroy(Folder *folder);
