/* The commands that can be typed in place of a move. */
#pragma once

#include "sitting.h"

/** Carries out a line if it is a command. Returns whether it was. */
bool ttt_commands_obey(TttSitting *sitting, const char *line);
