/* Reads tag pairs, titles and comments, and blanks them, so that only the moves are left. */
#include "header.h"

#include <string.h>

#include "moves.h"
#include "ttt/core/number.h"
#include "ttt/core/rule_text.h"

static const char BLANKS[] = " \t\r\n";
static const char LINE_ENDS[] = "\r\n";
static const char LETTERS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

static const char *const RULE_NAMES[] = {"rule", "rules", "ruleset", "ru", "variant"};
/** These name a rule in some records, and something else in others. */
static const char *const GAME_NAMES[] = {"game", "gametype", "opening", "openingrule"};
static const char *const SIZE_NAMES[] = {"size", "boardsize", "board", "sz"};
static const char *const POSITION_NAMES[] = {"fen", "position"};

/** Tells whether a name is one of some. */
static bool is_among(const char *name, const char *const *names, int count) {
    for (int index = 0; index < count; index++) {
        if (ttt_text_is_keyword(name, names[index])) {
            return true;
        }
    }
    return false;
}

/** Takes a size such as "15" or "7x6", and passes over anything else. */
static void take_size(TttRuleChoices *named, const char *value) {
    int sides[2] = {0};
    const int count = ttt_number_parse_list(value, "xX", sides, TTT_COUNT(sides));
    if (count > 0 && sides[0] > 0) {
        named->width = sides[0];
        named->height = sides[count - 1];
    }
}

void ttt_header_take(TttHeader *header, const char *name, const char *value) {
    int kind_and_size[2] = {0};
    if (ttt_text_is_keyword(name, "result")) {
        ttt_moves_read_result(value, &header->result);
    } else if (is_among(name, SIZE_NAMES, TTT_COUNT(SIZE_NAMES))) {
        take_size(&header->named, value);
    } else if (is_among(name, RULE_NAMES, TTT_COUNT(RULE_NAMES))) {
        header->is_standard = header->is_standard || ttt_text_starts_with(value, "standard");
        if (!ttt_rules_take_name(value, &header->named)) {
            header->foreign_rule = ttt_text_safe(value, TTT_QUOTE_LENGTH);
        }
    } else if (ttt_text_is_keyword(name, "gametype") &&
               ttt_number_parse_list(value, ",", kind_and_size, TTT_COUNT(kind_and_size)) == 2) {
        // PlayOK's own number for the game, and the board's side.
        header->named.width = header->named.height = kind_and_size[1];
    } else if (is_among(name, GAME_NAMES, TTT_COUNT(GAME_NAMES)) &&
               strpbrk(value, LETTERS) != NULL) {
        ttt_rules_take_name(value, &header->named);
        header->is_rule_unclear = header->is_rule_unclear || ttt_rules_is_unclear(value);
    }
}

/** Returns the size of the tag pair at the start of a text, or 0. Its value may have any quotes. */
static size_t tag_size(const char *text) {
    const size_t name =
        *text == '[' && strspn(text + 1, LETTERS) > 0 ? 1 + strcspn(text + 1, " \t\"[],'\r\n") : 0;
    const char *value = text + name + strspn(text + name, " \t");
    if (name == 0 || *value != '"') {
        return 0;
    }
    for (const char *quote = value + 1; strchr(LINE_ENDS, *quote) == NULL; quote++) {
        const char *bracket = quote + 1 + strspn(quote + 1, " ");
        if (*quote == '"' && *bracket == ']') {
            return (size_t)(bracket + 1 - text);
        }
    }
    return 0;
}

/** Reads a tag pair and blanks it. Returns false, and says why, if it sets up a position. */
static bool take_tag(char *tag, size_t size, TttHeader *header, TttText *why) {
    tag[size - 1] = '\0';
    *strrchr(tag, '"') = '\0';
    const char *value = strchr(tag, '"') + 1;
    char *name = tag + 1;
    name[strcspn(name, " \t\"")] = '\0';
    const bool is_position =
        is_among(name, POSITION_NAMES, TTT_COUNT(POSITION_NAMES)) && *value != '\0';
    if (is_position) {
        *why =
            ttt_text(_("The tag “%s” sets up a position, which cannot be read from a tag."), name);
    }
    ttt_header_take(header, name, value);
    header->has_tags = true;
    memset(tag, ' ', size);
    return !is_position;
}

bool ttt_header_take_tags(char *text, TttHeader *header, TttText *why) {
    bool is_in_header = true;
    bool is_sound = true;
    for (text += strspn(text, BLANKS); is_sound && *text != '\0'; text += strspn(text, BLANKS)) {
        const size_t size = tag_size(text);
        if (size > 0 && (is_in_header || !header->has_tags)) {
            is_sound = take_tag(text, size, header, why);
        } else if (size > 0) {
            header->has_more = true;
            *text = '\0';
        } else {
            is_in_header = is_in_header && strchr("#`", *text) != NULL;
            text += strcspn(text, LINE_ENDS);
        }
    }
    return is_sound;
}

/** Returns the size of the words at the start of a line, up to its first move. */
static size_t title_size(const char *line) {
    size_t size = 0;
    while (strchr(LINE_ENDS, line[size]) == NULL && !ttt_moves_start_at(line + size)) {
        size += strcspn(line + size, BLANKS);
        size += strspn(line + size, " \t");
    }
    return size;
}

/** Tells whether a "#" starts a comment. It can also mark a last move, or number the moves. */
static bool starts_comment(const char *text, const char *hash) {
    const char *words = hash + strspn(hash, "# \t");
    if (hash > text && strchr(BLANKS, hash[-1]) == NULL) {
        return !ttt_moves_start_at(words) &&
               (strspn(words, LETTERS) > 0 || (unsigned char)*words > '~');
    }
    const size_t number = strspn(hash + 1, "0123456789");
    const char *move = hash + 1 + number + strspn(hash + 1 + number, ".): ");
    const bool is_number = number > 0 && ttt_moves_start_at(move);
    const bool marks_every_move = words == hash + 1 && *text == '#' && ttt_moves_start_at(text + 1);
    return !is_number && !marks_every_move && ttt_moves_read_result(words, &(TttStatus){0}) == 0;
}

/** Returns the size of the comment at a place in a text, or 0. */
static size_t comment_size(const char *text, const char *place) {
    const bool starts_line = place == text || strchr(LINE_ENDS, place[-1]) != NULL;
    if (*place == '{' && place > text && strchr(place, '}') != NULL) {
        return strcspn(place, "}") + 1;
    }
    if (starts_line && ttt_text_starts_with(place, "```")) {
        const size_t size = strspn(place, "`");
        const size_t language = strspn(place + size, LETTERS);
        return size + (strchr(LINE_ENDS, place[size + language]) != NULL ? language : 0);
    }
    return *place == '#' && starts_comment(text, place) ? strcspn(place, LINE_ENDS) : 0;
}

/** Takes the rule that some words before the moves name. Returns whether they name one. */
static bool take_title(const char *words, size_t size, TttHeader *header) {
    const TttText title = ttt_text("%.*s", (int)size, words);
    header->is_rule_unclear = header->is_rule_unclear || ttt_rules_is_unclear(title.text);
    return ttt_rules_take_title(title.text, &header->named);
}

void ttt_header_take_remarks(char *text, TttHeader *header) {
    bool has_moves = false;
    for (char *next = text; *next != '\0'; next++) {
        const size_t comment = comment_size(text, next);
        const size_t size = comment > 0 || has_moves ? comment : title_size(next);
        const bool is_blank = strchr(BLANKS, *next) != NULL;
        const bool is_title = size > 0 && !has_moves && !is_blank && take_title(next, size, header);
        // A text of nothing but a comment is refused, rather than taken for the empty board.
        const bool is_all =
            !has_moves && !header->has_tags && next[size + strspn(next + size, BLANKS)] == '\0';
        if (is_title || (comment > 0 && !is_all)) {
            memset(next, ' ', size);
        } else {
            has_moves = has_moves || !is_blank;
        }
    }
}
