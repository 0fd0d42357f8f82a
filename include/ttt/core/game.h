/* The games: their names, their rules in words, and the boards that each can have. */
#pragma once

#include "ttt/core/rules.h"
#include "ttt/core/text.h"

/** Rules as somebody has asked for them. Zero is "not given". */
typedef struct {
    bool has_game;
    TttGameKind game; /**< The classic one, unless another is given. */
    int width;
    int height;
    int line;
    bool exact;
    TttOpening opening;
} TttRuleChoices;

/** Returns "classic", "gravity" and so on. Options, files and JSON rely on these tags. */
const char *ttt_game_tag(TttGameKind game);

/** Reads a tag in any letter case. Returns false if it is none. */
bool ttt_game_parse(const char *tag, TttGameKind *game);

/** Returns the game's name for people, translated: "Four in a row". */
const char *ttt_game_label(TttGameKind game);

/** Returns the rules of a game on its usual board. */
TttRules ttt_game_rules(TttGameKind game);

/** Tells whether a game can have other boards and lines than its usual ones. */
bool ttt_game_is_resizable(TttGameKind game);

/** Tells whether a game can have the rule that a longer run does not win. */
bool ttt_game_allows_exact(TttGameKind game);

/** Tells whether marks drop down their columns, so that a column names a move. */
bool ttt_game_drops_marks(TttGameKind game);

/** Returns "free" or "swap2". These tags are never translated. */
const char *ttt_opening_tag(TttOpening opening);

/** Reads a tag in any letter case. Returns false if it is none. */
bool ttt_opening_parse(const char *tag, TttOpening *opening);

/** Tells whether the sides and the line are within their limits, and the game can have them. */
bool ttt_rules_are_valid(TttRules rules);

/** Fills in what was not given. Returns false, and says why, if the game cannot have the result. */
bool ttt_rules_choose(TttRuleChoices choices, TttRules *rules, TttText *why);

/** Does the same to change `rules`: without a game they keep theirs, if it can have the size. */
bool ttt_rules_change(TttRuleChoices choices, TttRules *rules, TttText *why);

/** Names rules for people in a few words: "Ultimate", or "7×6, 4 in a row". */
TttText ttt_rules_label(TttRules rules);

/** Names the game that has some rules. For people, five in a row is a game of its own. */
const char *ttt_rules_game_label(TttRules rules);

/** Explains rules to a newcomer, in two or three sentences. */
TttText ttt_rules_explain(TttRules rules);
