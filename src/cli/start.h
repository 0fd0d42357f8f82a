/* The game that a command line starts with: from a file, or from the database. */
#pragma once

#include "ttt/cli/cli.h"

/** A launch, with the things that it points to. */
typedef struct {
    TttLaunch launch;
    TttRecord game;
    TttText note;
} TttStart;

/** Loads the game that was asked for, if any. Says what goes wrong, and returns an exit status. */
int ttt_start_load(const TttRequest *request, TttStart *start);
