/* The game that a command line starts with: from a file, from the database, or a day's puzzle. */
#pragma once

#include "ttt/cli/cli.h"

/** A launch, with the things that it points to. */
typedef struct {
    TttLaunch launch;
    TttRecord game;
    TttTree *tree; /**< The variations of a file, until a session takes them; or NULL. */
    TttText note;
} TttStart;

/** Loads the game that was asked for, if any. Says what goes wrong, and returns an exit status. */
int ttt_start_load(const TttRequest *request, TttStart *start);
