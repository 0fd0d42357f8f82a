/* The progress screen. */
#pragma once

#include "ttt/ui/ui.h"

/** The screen's state. */
typedef struct {
    uint64_t store_version;
} ProgressScreen;
