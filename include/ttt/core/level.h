/* The computer's strengths, and their names. */
#pragma once

#include <stdbool.h>

/** How well the computer plays. These numbers are stored, so they are not in order of strength. */
typedef enum { TTT_EASY, TTT_MEDIUM, TTT_HARD, TTT_BEST, TTT_EXPERT } TttLevel;

enum {
    TTT_LEVEL_COUNT = TTT_BEST + 1,     /**< The levels up to TTT_BEST, for released programs. */
    TTT_LADDER_LENGTH = TTT_EXPERT + 1, /**< All the levels. */
};

/** Returns the level on a rung of the ladder, which runs from 0, the weakest, to TTT_BEST. */
TttLevel ttt_level_at(int rung);

/** Returns a level's rung on the ladder. */
int ttt_level_rung(TttLevel level);

/** Returns "easy", "medium", "hard", "expert" or "best". These tags are never translated. */
const char *ttt_level_tag(TttLevel level);

/** Returns the level's name for people, translated: "Easy". */
const char *ttt_level_label(TttLevel level);

/** Reads a tag in any letter case. Returns false if it is none. */
bool ttt_level_parse(const char *tag, TttLevel *level);
