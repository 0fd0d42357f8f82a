/* The engine for Four in a row. */
#pragma once

#include "../method.h"

extern const TttMethod TTT_GRAVITY_METHOD;
