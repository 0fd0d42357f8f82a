/* The settings screen. */
#pragma once

#include "ttt/ui/ui.h"

/** Lays the screen out. */
void settings_show(TttUi *ui);
