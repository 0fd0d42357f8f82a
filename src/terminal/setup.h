/* The questions before the first game: friend or computer, and the names. */
#pragma once

#include "ttt/session/launch.h"
#include "ttt/terminal/console.h"

/** Asks what the options left open, and fills `players`. Returns false if the user left first. */
bool ttt_setup_ask(TttConsole *console, const TttLaunch *launch, TttPlayer *players);
