/* Runs of marks, which board_state.h declares. */
#pragma once

#include "ttt/core/board.h"
