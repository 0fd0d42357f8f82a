/* The menu: everything that has no button beside the board. */
#pragma once

#include "ttt/ui/ui.h"

/** Lays the screen out. */
void menu_show(TttUi *ui);
