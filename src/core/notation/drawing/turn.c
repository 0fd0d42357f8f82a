/* Finds phrases such as "O to move", "Next player: X" and "It's red's turn". */
#include "turn.h"

#include <string.h>

enum { LONGEST_PHRASE = 3 };

/** The phrases. "@" is a side, and "#" is one that may be a bare number. */
static const char *const PHRASES[][LONGEST_PHRASE] = {
    {"#", "to", "move"},   {"@", "to", "play"},     {"@", "to", "go"},      {"@", "turn"},
    {"#", "s", "turn"},    {"@", "s", "move"},      {"@", "next"},          {"@", "moves", "next"},
    {"@", "on", "move"},   {"to", "move", "#"},     {"to", "play", "@"},    {"next", "move", "@"},
    {"your", "move", "@"}, {"turn", "@"},           {"next", "@"},          {"current", "@"},
    {"to_move", "#"},      {"current_player", "#"}, {"currentplayer", "#"}, {"next_player", "#"},
};

/** The words that may stand anywhere inside a phrase. */
static const char *const FILLERS[] = {"s",   "is", "player", "goes", "plays",
                                      "for", "of", "=",      "-",    "*"};

/** The words that show a phrase to be about an earlier move. */
static const char *const PAST[] = {"last", "previous", "first", "was"};

/** The words that do so for a phrase such as "X's move", from anywhere before it in its clause. */
static const char *const CAPTIONS[] = {"after", "following", "result", "end"};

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

/** Tells whether a number is a player's, or a value in code. Others count turns or name cells. */
static bool is_player(const TttTokenLine *line, int place) {
    const TttToken *before = place > 0 ? &line->tokens[place - 1] : NULL;
    return before != NULL && (is_word(before, "player") || is_word(before, "=") ||
                              strspn(before->text + before->size, "\"'") > 0);
}

/** Tells whether a part of a phrase stands for its side. */
static bool is_side(const char *part) {
    return *part == '@' || *part == '#';
}

/** Tells whether a line has one part of a phrase at a place. */
static bool has_part(const TttTokenLine *line, int place, const char *part) {
    const TttToken *token = &line->tokens[place];
    if (!is_side(part)) {
        return is_word(token, part);
    }
    return ttt_token_is(token, TTT_MARKS) ||
           (ttt_token_is(token, TTT_SMALL_NUMBERS) && (*part == '#' || is_player(line, place)));
}

/** Tells whether the words before a place make a phrase there one about an earlier move. */
static bool is_past(const TttTokenLine *line, int place, const char *const *phrase) {
    const bool is_noun = strcmp(phrase[1], "s") == 0 || strcmp(phrase[1], "turn") == 0;
    bool is_caption = false;
    for (int index = 0; is_noun && index < place; index++) {
        const TttToken *token = &line->tokens[index];
        const char *last = token->text + token->size - 1;
        is_caption = (is_caption || has_word(line, index, CAPTIONS, TTT_COUNT(CAPTIONS))) &&
                     strchr(",;.", *last) == NULL;
    }
    return is_caption || has_word(line, place - 1, PAST, TTT_COUNT(PAST));
}

/** Returns the side in a phrase if a line has it at a place, or else NULL. */
static const TttToken *match(const TttTokenLine *line, int place, const char *const *phrase) {
    const TttToken *side = NULL;
    for (int part = 0; part < LONGEST_PHRASE && phrase[part] != NULL; part++, place++) {
        while (part > 0 && has_word(line, place, FILLERS, TTT_COUNT(FILLERS)) &&
               !has_part(line, place, phrase[part])) {
            place++;
        }
        if (place >= line->count || !has_part(line, place, phrase[part])) {
            return NULL;
        }
        side = is_side(phrase[part]) ? &line->tokens[place] : side;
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
            if (side != NULL && !is_past(line, place, PHRASES[index])) {
                return (TttStatedTurn){side, place};
            }
        }
    }
    return (TttStatedTurn){0};
}
