/* The computer's strengths, and their names. */
#pragma once

#include <stdbool.h>

/** How well the computer plays, from the weakest to the strongest. */
typedef enum { TTT_EASY, TTT_MEDIUM, TTT_HARD, TTT_EXPERT, TTT_BEST } TttLevel;

enum { TTT_LEVEL_COUNT = TTT_BEST + 1 };

/** Returns "easy", "medium", "hard", "expert" or "best". These tags are never translated. */
const char *ttt_level_tag(TttLevel level);

/** Returns the level's name for people, translated: "Easy". */
const char *ttt_level_label(TttLevel level);

/** Reads a tag in any letter case. Returns false if it is none. */
bool ttt_level_parse(const char *tag, TttLevel *level);
