/* The game that a command line starts with: from a file, from the database, or a day's puzzle. */
#pragma once

#include "ttt/cli/cli.h"

/** A launch, with the things that it points to. */
typedef struct {
    TttLaunch launch;
    TttRecord game;
    TttTree *tree; /**< The variations of a file, until a session takes them; or NULL. */
    TttText note;
} TttLoad;

/** Loads the game that was asked for, if any. Says what goes wrong, and returns an exit status. */
int ttt_load_game(const TttRequest *request, TttLoad *load);

/** Returns what --analyze calls the players: a person's name if it is known, and else the mark. */
TttNames ttt_load_names(const TttLaunch *launch);
