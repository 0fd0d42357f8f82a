/* The questions before the first game: friend or computer, and the names. */
#pragma once

#include "ttt/session/launch.h"
#include "ttt/terminal/console.h"

/** Asks what the options left open, and puts the answers into `launch`. False if the user has left,
 * or is to join. */
bool ttt_setup_ask(TttConsole *console, TttLaunch *launch);

/** Asks for the name of the person at this device. False if the user has left. */
bool ttt_setup_ask_own_name(TttConsole *console, TttName *name);

/**
 * Returns whether a line is meant as an invitation. If so, it names the host and asks, and on a yes
 * has the launch join.
 */
bool ttt_setup_take_invitation(TttConsole *console, const char *line, TttLaunch *launch);
