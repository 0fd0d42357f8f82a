/* The engine for Misère. */
#pragma once

#include "../method.h"

extern const TttMethod TTT_MISERE_METHOD;
