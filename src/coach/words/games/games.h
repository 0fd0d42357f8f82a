/* Each game's row in the coach's table. */
#pragma once

#include "../phrasebook.h"

extern const TttCoachGame TTT_COACH_CLASSIC;
extern const TttCoachGame TTT_COACH_VANISHING;
extern const TttCoachGame TTT_COACH_ULTIMATE;
extern const TttCoachGame TTT_COACH_GRAVITY;
extern const TttCoachGame TTT_COACH_MISERE;
extern const TttCoachGame TTT_COACH_RENJU;
