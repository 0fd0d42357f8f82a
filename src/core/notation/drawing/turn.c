/* Finds phrases such as "O to move", "Next player: X" and "It's red's turn". */
#include "turn.h"

#include <string.h>

enum { LONGEST_PHRASE = 3, SIDES = TTT_MARKS | TTT_SMALL_NUMBERS };

/** The phrases. "@" is a side. */
static const char *const PHRASES[][LONGEST_PHRASE] = {
    {"@", "to", "move"},     {"@", "to", "play"},    {"@", "to", "go"},      {"@", "turn"},
    {"@", "s", "move"},      {"@", "next"},          {"@", "moves", "next"}, {"@", "on", "move"},
    {"to", "move", "@"},     {"to", "play", "@"},    {"next", "move", "@"},  {"your", "move", "@"},
    {"turn", "@"},           {"next", "@"},          {"current", "@"},       {"to_move", "@"},
    {"current_player", "@"}, {"currentplayer", "@"}, {"next_player", "@"},
};

/** The words that may stand anywhere inside a phrase. */
static const char *const FILLERS[] = {"s",   "is", "player", "goes", "plays",
                                      "for", "of", "=",      "-",    "*"};

/** The words that show a phrase to be about an earlier move. */
static const char *const PAST[] = {"last", "previous", "first", "was"};

/** Tells whether a token is a word, but for the signs around it. */
static bool is_word(const TttToken *token, const char *word) {
    const char *start = token->text + (token->size > 1 ? strspn(token->text, "*_") : 0);
    if (!ttt_text_starts_with(start, word)) {
        return false;
    }
    const char *rest = start + strlen(word);
    const char *end = token->text + token->size;
    return rest <= end && rest + strspn(rest, ".!?*_=") >= end;
}

/** Tells whether a line has one of some words at a place. */
static bool has_word(const TttTokenLine *line, int place, const char *const *words, int count) {
    for (int index = 0; place >= 0 && place < line->count && index < count; index++) {
        if (is_word(&line->tokens[place], words[index])) {
            return true;
        }
    }
    return false;
}

/** Tells whether a token is one part of a phrase. */
static bool is_part(const TttToken *token, const char *part) {
    return *part == '@' ? ttt_token_is(token, SIDES) : is_word(token, part);
}

/** Returns the side in a phrase if a line has it at a place, or else NULL. */
static const TttToken *match(const TttTokenLine *line, int place, const char *const *phrase) {
    const TttToken *side = NULL;
    for (int part = 0; part < LONGEST_PHRASE && phrase[part] != NULL; part++, place++) {
        while (part > 0 && has_word(line, place, FILLERS, TTT_COUNT(FILLERS)) &&
               !is_part(&line->tokens[place], phrase[part])) {
            place++;
        }
        if (place >= line->count || !is_part(&line->tokens[place], phrase[part])) {
            return NULL;
        }
        side = *phrase[part] == '@' ? &line->tokens[place] : side;
    }
    return has_word(line, place, PAST, TTT_COUNT(PAST)) ? NULL : side;
}

TttStatedTurn ttt_turn_find(const TttTokenLine *line) {
    if (line->count == 1 && ttt_token_is(line->tokens, TTT_MARKS)) {
        return (TttStatedTurn){line->tokens, 0};
    }
    for (int place = 0; place < line->count; place++) {
        for (int index = 0; index < TTT_COUNT(PHRASES); index++) {
            const TttToken *side = match(line, place, PHRASES[index]);
            if (side != NULL && !has_word(line, place - 1, PAST, TTT_COUNT(PAST))) {
                return (TttStatedTurn){side, place};
            }
        }
    }
    return (TttStatedTurn){0};
}
