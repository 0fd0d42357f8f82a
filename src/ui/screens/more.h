/* The boards and rules that have no card on the setup screen, and those that a player makes up. */
#pragma once

#include "ttt/ui/ui.h"

/** Lays the screen out. It changes the rules of the screen that asked for it. */
void more_show(TttUi *ui);
