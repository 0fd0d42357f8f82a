/* The menu: everything that has no button beside the board. */
#pragma once

#include "ttt/ui/ui.h"

/** Opens the screen over the present one. */
void menu_open(TttUi *ui);

/** Lays the screen out. */
void menu_show(TttUi *ui);
