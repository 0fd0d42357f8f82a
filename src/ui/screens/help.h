/* The rules and the keys. */
#pragma once

#include "ttt/ui/ui.h"

/** Opens the screen over the present one. */
void help_open(TttUi *ui);

/** Lays the screen out. */
void help_show(TttUi *ui);
