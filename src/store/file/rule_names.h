/* How game files name their rules: in SGF's RU, and in the league of a .psq file. */
#pragma once

#include "ttt/core/position.h"

/** What such a name says. */
typedef struct {
    TttRuleChoices choices; /**< Without a size. If they have a game, they settle all but that. */
    bool has_own_line; /**< It gives the line in our words, so one that cannot be is a fault. */
    bool is_foreign;   /**< It also says something that is not played here. */
} TttNamedRules;

/** Reads a list with commas, such as "Renju", "Soosyrv-8", "4" or "exactly 5 in a row, swap2". */
TttNamedRules ttt_rule_names_parse(const char *words);

/** Returns named rules, or only a foreign one if they cannot be played as `choices` have them. */
TttNamedRules ttt_rule_names_fit(TttNamedRules named, TttRuleChoices choices);

/** Writes such a list: the game unless it is the classic one, the line, and the opening. */
TttText ttt_rule_names_format(TttRules rules);
