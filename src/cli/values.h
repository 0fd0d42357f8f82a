/* The options' values, checked and turned into a launch. */
#pragma once

#include "ttt/cli/cli.h"

/** Fills a request's launch from its options. On failure `why` says what would be accepted. */
bool ttt_cli_read_values(TttRequest *request, TttText *why);
