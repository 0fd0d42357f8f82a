/* What a text record says beside its moves: tag pairs, a title, and comments. */
#pragma once

#include "ttt/core/board.h"

/** What a record has stated. */
typedef struct {
    TttRuleChoices named;
    TttStatus result;     /**< TTT_PLAYING if none is stated. */
    bool has_tags;        /**< So all its lines of moves are one game. */
    bool has_more;        /**< Another game followed. */
    bool is_standard;     /**< Its rule is "Standard", which in five in a row is exactly five. */
    bool is_rule_unclear; /**< It speaks of a rule, but does not settle which. */
    TttText foreign_rule; /**< A rule that we do not play, safe to show. */
} TttHeader;

/** Takes what one name and its value say, as a tag pair or a link gives them. */
void ttt_header_take(TttHeader *header, const char *name, const char *value);

/**
 * Blanks the tag pairs at the start of a text, such as [Event "Club night"], and ends the text at
 * the next game's. Returns false, and says why, at one that sets up a position.
 */
bool ttt_header_take_tags(char *text, TttHeader *header, TttText *why);

/** Blanks a title that names the rule, and the comments in a list of moves. */
void ttt_header_take_remarks(char *text, TttHeader *header);
