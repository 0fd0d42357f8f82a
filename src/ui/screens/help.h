/* The rules and the keys. */
#pragma once

#include "ttt/ui/ui.h"

/** Lays the screen out. */
void help_show(TttUi *ui);
