/* Follows a game's "rule" attribute to the element that has that id. */
#include "element.h"

#include <string.h>

#include "ttt/core/rule_text.h"

static const char BLANKS[] = " \t\r\n";
static const char OPENING_TAG[] = "<move>";
static const char RENJU_CATEGORY[] = "1";

/** Returns the first tag with attributes that starts as `start` does, or NULL. */
static const char *find_tag(const char *text, const char *start) {
    const char *tag = strstr(text, start);
    while (tag != NULL && strspn(tag + strlen(start), BLANKS) == 0) {
        tag = strstr(tag + 1, start);
    }
    return tag;
}

/** Returns the value of a tag's attribute, which is empty if there is none. */
static TttText attribute(const char *tag, const char *name) {
    const char *end = tag + 1 + strcspn(tag + 1, "<>");
    for (const char *next = tag + 1; next < end; next++) {
        if (strchr(BLANKS, next[-1]) != NULL && ttt_text_starts_with(next, name)) {
            const char *value = next + strlen(name) + strspn(next + strlen(name), " =");
            if (*value == '"' || *value == '\'') {
                return ttt_text("%.*s", (int)strcspn(value + 1, "\"'"), value + 1);
            }
        }
    }
    return (TttText){0};
}

/** Takes the rule that has an id. A bare "Gomoku" does not tell whether a longer run wins. */
static void take_rule(const char *text, const char *id, TttRuleChoices *named) {
    const char *rule = *id != '\0' ? find_tag(text, "<rule") : NULL;
    while (rule != NULL && strcmp(attribute(rule, "id").text, id) != 0) {
        rule = find_tag(rule + 1, "<rule");
    }
    if (rule != NULL) {
        const bool is_renju = strcmp(attribute(rule, "category").text, RENJU_CATEGORY) == 0;
        ttt_rules_take_name(is_renju ? "renju" : attribute(rule, "name").text, named);
    }
}

const char *ttt_element_find_moves(const char *text) {
    const char *tag = strstr(text, OPENING_TAG);
    return tag != NULL ? tag + strlen(OPENING_TAG) : NULL;
}

void ttt_element_take_header(const char *text, const char *moves, TttHeader *header) {
    const char *game = NULL;
    for (const char *tag = find_tag(text, "<game"); tag != NULL && tag < moves;
         tag = find_tag(tag + 1, "<game")) {
        game = tag;
    }
    header->has_more = ttt_element_find_moves(moves) != NULL;
    if (game != NULL) {
        ttt_rules_take_name("gomoku", &header->named);
        take_rule(text, attribute(game, "rule").text, &header->named);
        header->is_rule_unclear = !header->named.has_game;
    }
}
