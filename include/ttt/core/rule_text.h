/* Rules as words: typed, as "gravity 8x7 5", or in a copied position's "gravity 7x6 line 4:". */
#pragma once

#include "ttt/core/game.h"

/** Where the words come from. All may name a game, "WxH", "exact" and an opening. */
typedef enum {
    TTT_RULES_TYPED,   /**< Also "five", a lone side, and then a line. One game, and one size. */
    TTT_RULES_HEADING, /**< A later word overrides an earlier one. */
} TttRuleDialect;

/** Adds what one word says to the choices. Returns false if it says nothing of the rules. */
bool ttt_rules_take_word(const char *word, TttRuleDialect dialect, TttRuleChoices *choices);

/** Takes renju or exactly five from a line of other words. Returns whether it names either. */
bool ttt_rules_take_title(const char *title, TttRuleChoices *choices);

/** Tells whether a line has renju or exactly five in it, but denies it or names freestyle too. */
bool ttt_rules_is_unclear(const char *title);

/** Takes another program's name for a rule, such as "Soosyrv-8". Returns false if it is foreign. */
bool ttt_rules_take_name(const char *name, TttRuleChoices *choices);

/** Tells whether a text starts with a game's tag, and has a colon in its first line. */
bool ttt_heading_is_one(const char *text);

/** Reads the words before that colon, cutting them up in place, or says why not. */
bool ttt_heading_read(char *words, TttRules *rules, int *win_in, TttText *why);

/** Writes a heading, with its colon. `win_in` is a puzzle's length, or 0. */
TttText ttt_heading_write(TttRules rules, int win_in);
