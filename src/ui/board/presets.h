/* The games and boards that are offered by name, each with a picture. */
#pragma once

#include "kit/gui.h"

/** The presets on the setup screen come first. The rest are under More. */
enum { PRESET_FEATURED = 5, PRESET_COUNT = 11 };

/** Returns a preset's rules. */
TttRules preset_rules(int index);

/** Returns the preset that has these rules, or PRESET_COUNT. */
int preset_find(TttRules rules);

/** Names any rules, in a word or three. */
const char *preset_title(TttRules rules);

/** Names them so that no others have the same name: by their title, or else with their board. */
TttText preset_name(TttRules rules);

/** Says in a few more words what is special about them. */
TttText preset_caption(TttRules rules);

/** Draws a picture of any rules in the middle of a room. */
void preset_draw_picture(Gui *gui, TttRect room, TttRules rules);
