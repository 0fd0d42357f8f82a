/* The words for rules in SGF's RU, which has no standard ones for these games. */
#pragma once

#include "ttt/core/game.h"

/** What a text says about the rules. */
typedef struct {
    TttRuleChoices choices; /**< Without a size. */
    bool is_stated;         /**< It names a game or a line, which settles all but the size. */
    bool is_foreign;        /**< It has words that are not ours. */
} TttSgfRules;

/** Reads words such as "Renju" or "exactly 5 in a row, swap2", in any letter case. */
TttSgfRules ttt_sgf_rules_parse(const char *words);

/** Writes such words. */
TttText ttt_sgf_rules_format(TttRules rules);
