/* What came with this copy of a program: its translations, and the folders of its files. */
#pragma once

#include "ttt/core/system.h"

/** Where such a folder may lie. */
typedef struct {
    const char *beside;     /**< Seen from the program, in a build folder or a Windows package. */
    const char *shared;     /**< Seen from the program, under any prefix. */
    const char *configured; /**< Under the prefix that it was built for. */
    const char *sample;     /**< A file in it, by which it is known. */
} TttInstalledFolder;

/** Returns the first of those places that holds the sample, or else the last. */
TttPath ttt_installation_find(const TttInstalledFolder *places);

/** Finds a name's path in the game's own folder for the user's data. False if there is none. */
bool ttt_installation_data_path(const char *name, TttPath *path);

/** Connects the streams, sets the user's language up, and makes a closed pipe harmless. */
void ttt_installation_prepare(void);
