/* What the session itself needs of the record of the puzzles. */
#pragma once

#include "ttt/session/daily.h"

/** Names a day's puzzle: as today's, or by its date. */
TttText ttt_daily_title(TttDay day, TttDay today);
