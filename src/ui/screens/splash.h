/* The splash screen. */
#pragma once

#include "ttt/ui/ui.h"

/** Lays the screen out. */
void splash_show(TttUi *ui);
