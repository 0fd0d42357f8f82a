/* Each game's row in the coach's table. */
#pragma once

#include "../phrasebook.h"

extern const TttPhrasebook TTT_CLASSIC_PHRASES;
extern const TttPhrasebook TTT_VANISHING_PHRASES;
extern const TttPhrasebook TTT_ULTIMATE_PHRASES;
extern const TttPhrasebook TTT_GRAVITY_PHRASES;
extern const TttPhrasebook TTT_MISERE_PHRASES;
extern const TttPhrasebook TTT_RENJU_PHRASES;
