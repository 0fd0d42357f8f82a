/* Games, boards and levels as they are typed at a prompt: "ultimate", "gravity 8x7 5", "easy". */
#pragma once

#include "ttt/core/game.h"
#include "ttt/core/level.h"

/** What some words have said about the rules. Start from a zeroed one. */
typedef TttRuleChoices TttRuleWords;

/** Takes a game, a size, a line after the size, "exact", or an opening. False for other words. */
bool ttt_words_take_rule(const char *word, TttRuleWords *words);

/** Changes rules as the words say, or says why not. A game's name starts from its usual board. */
bool ttt_words_apply(TttRuleWords words, TttRules *rules, TttText *why);

/** Takes all the words of a text, and applies them. */
bool ttt_words_read_rules(const char *text, TttRules *rules, TttText *why);

/** Tells whether a text's first word is the name of a game. */
bool ttt_words_name_game(const char *text);

/** Returns a sentence that lists the games' names. */
TttText ttt_words_list_games(void);

/** Reads a level, in English or translated. Returns false if the word is none. */
bool ttt_words_read_level(const char *word, TttLevel *level);
