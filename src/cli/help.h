/* The text of --help. */
#pragma once

#include "ttt/terminal/console.h"

/** Prints the usage, every option, and examples. */
void ttt_help_print(FILE *stream);
