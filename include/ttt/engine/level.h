/* The released name of ttt/core/level.h. */
#pragma once

#include "ttt/core/level.h"
