/* What a command line asks for as a whole: its task, and whether its options go together. */
#pragma once

#include "ttt/cli/cli.h"

/** Works out the task of a request whose values have been read; or says why it has none. */
bool ttt_task_choose(TttRequest *request, TttText *why);
