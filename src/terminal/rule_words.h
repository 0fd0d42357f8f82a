/* Games, boards and levels as they are typed at a prompt: "ultimate", "gravity 8x7 5", "easy". */
#pragma once

#include "ttt/core/level.h"
#include "ttt/core/rule_text.h"

/** Changes rules as the words of a text say, or says why not. */
bool ttt_words_read_rules(const char *text, TttRules *rules, TttText *why);

/** Tells whether a text's first word is the name of a game. */
bool ttt_words_name_game(const char *text);

/** Returns a sentence that lists the games' names. */
TttText ttt_words_list_games(void);

/** Reads a level, in English or translated. Returns false if the word is none. */
bool ttt_words_read_level(const char *word, TttLevel *level);
