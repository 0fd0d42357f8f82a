/* What the computer has chosen in Swap2, in words. */
#pragma once

#include "ttt/record/record.h"

/** Tells a person the computer's last choice, unless they have acted since; else is empty. */
TttText ttt_opening_news(const TttRecord *game);
