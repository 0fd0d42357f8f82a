/* The questions before the first game: friend or computer, and the names. */
#pragma once

#include "ttt/session/launch.h"
#include "ttt/terminal/console.h"

/** Asks what the options left open, and puts the answers into `launch`. False if the user left. */
bool ttt_setup_ask(TttConsole *console, TttLaunch *launch);
