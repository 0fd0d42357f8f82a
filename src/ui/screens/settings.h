/* The settings screen. */
#pragma once

#include "ttt/ui/ui.h"

/** Opens the screen over the present one. */
void settings_open(TttUi *ui);

/** Lays the screen out. */
void settings_show(TttUi *ui);
