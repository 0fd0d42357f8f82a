/* The engine for Vanishing. */
#pragma once

#include "../method.h"

extern const TttMethod TTT_VANISHING_METHOD;
