/* SGF's syntax. The main line ends at the first ")", so the tree needs a depth but no stack. */
#include <string.h>

#include "sgf.h"

static const char SPACES[] = " \t\n\v\f";

/** A walk through the text. */
typedef struct {
    const char *next;
    int line;
    int depth;
    bool is_past_main_line;
    bool has_variations;
    TttSgfProperty property;
    TttTranscript *transcript;
} Walk;

/** Tells whether a character is white space. */
static bool is_space(char character) {
    return character != '\0' && strchr(SPACES, character) != NULL;
}

/** Tells whether a character is an ASCII capital. */
static bool is_capital(char character) {
    return character >= 'A' && character <= 'Z';
}

/** Returns the "(" that starts the next game, or NULL. Text before a game means nothing. */
static const char *find_game(const char *text) {
    const char *start = strchr(text, '(');
    while (start != NULL) {
        const char *inside = start + strspn(start, "( \t\n\v\f");
        if (*inside == ';' || inside - start > TTT_GAMEFILE_MOST_DEPTH) {
            return start;
        }
        start = strchr(inside, '(');
    }
    return NULL;
}

bool ttt_sgf_recognise(const char *text) {
    return find_game(text) != NULL;
}

/** Moves past one character, and returns it. */
static char take(Walk *walk) {
    walk->line += *walk->next == '\n' ? 1 : 0;
    return *walk->next++;
}

/** Moves past white space. */
static void skip_spaces(Walk *walk) {
    while (is_space(*walk->next)) {
        take(walk);
    }
}

/** Moves to the next game. Returns false if there is none. */
static bool skip_to_game(Walk *walk) {
    const char *start = find_game(walk->next);
    while (start != NULL && walk->next < start) {
        take(walk);
    }
    return start != NULL;
}

/** Reads a value, from its "[" to its "]". Returns false if that never comes. */
static bool read_value(Walk *walk) {
    char *value = walk->property.value;
    size_t length = 0;
    take(walk);
    while (*walk->next != ']' && *walk->next != '\0') {
        const bool is_escaped = *walk->next == '\\' && walk->next[1] != '\0';
        walk->next += is_escaped ? 1 : 0;
        const char character = take(walk);
        const bool is_dropped = (is_escaped && character == '\n') ||
                                (length == 0 && is_space(character)) ||
                                length == sizeof walk->property.value - 1;
        if (!is_dropped) {
            value[length++] = (char)(is_space(character) ? ' ' : character);
        }
    }
    while (length > 0 && value[length - 1] == ' ') {
        length--;
    }
    value[length] = '\0';
    return *walk->next != '\0' && take(walk) == ']';
}

/** Reads a property's name. Before FF[4] it could have small letters too, which mean nothing. */
static void read_name(Walk *walk) {
    char *name = walk->property.name;
    size_t length = 0;
    while (is_capital(*walk->next) || (*walk->next >= 'a' && *walk->next <= 'z')) {
        const char letter = take(walk);
        if (is_capital(letter) && length < sizeof walk->property.name - 1) {
            name[length++] = letter;
        }
    }
    name[length] = '\0';
}

/** Reads a property with all its values. Returns false if there is none here. */
static bool read_property(Walk *walk) {
    const char *start = walk->next;
    const int line = walk->line;
    read_name(walk);
    skip_spaces(walk);
    if (walk->property.name[0] == '\0' || *walk->next != '[') {
        walk->next = *walk->next != '\0' ? start : walk->next;
        walk->line = line;
        return false;
    }
    while (*walk->next == '[') {
        walk->property.line = walk->line;
        if (!read_value(walk)) {
            walk->line = walk->property.line;
            return false;
        }
        if (!walk->is_past_main_line && ttt_transcript_is_sound(walk->transcript)) {
            ttt_sgf_interpret(&walk->property, walk->transcript);
        }
        skip_spaces(walk);
    }
    return true;
}

/** Reads a parenthesis, the start of a node, or a property. Returns false if there is none here. */
static bool read_part(Walk *walk) {
    skip_spaces(walk);
    switch (*walk->next) {
    case '(':
        walk->depth++;
        walk->has_variations = walk->has_variations || walk->is_past_main_line;
        break;
    case ')':
        walk->depth--;
        walk->is_past_main_line = true;
        break;
    case ';':
        walk->property.stones_in_node = 0;
        break;
    default:
        return read_property(walk);
    }
    take(walk);
    return true;
}

/** Reads a game, from its "(" to its ")". Returns false where that fails. */
static bool read_game(Walk *walk) {
    bool is_sound = read_part(walk);
    while (is_sound && walk->depth > 0 && walk->depth <= TTT_GAMEFILE_MOST_DEPTH) {
        is_sound = read_part(walk);
    }
    if (walk->depth > TTT_GAMEFILE_MOST_DEPTH) {
        ttt_transcript_refuse(walk->transcript, walk->line,
                              ttt_text(_("The variations are nested too deep. The limit is %d."),
                                       TTT_GAMEFILE_MOST_DEPTH));
    }
    return walk->depth == 0;
}

/** Says what is wrong at the place where a walk has stopped. */
static TttText explain_syntax(const Walk *walk) {
    if (*walk->next == '\0') {
        return ttt_text("%s", _("The file is cut short: a closing “]” or “)” is missing."));
    }
    const TttText quote = ttt_text("%.*s", (int)strcspn(walk->next, "\n"), walk->next);
    return ttt_text(_("“%s” is not SGF: a property such as B[aa] was expected."),
                    ttt_text_safe(quote.text, TTT_QUOTE_LENGTH).text);
}

void ttt_sgf_read(const char *text, TttTranscript *transcript) {
    Walk walk = {.next = text, .line = 1, .transcript = transcript};
    skip_to_game(&walk);
    if (!read_game(&walk)) {
        ttt_transcript_refuse(transcript, walk.line, explain_syntax(&walk));
        return;
    }
    const bool has_variations = walk.has_variations;
    // Later games are held to the limit on depth, but no other fault of theirs matters.
    bool has_more_games = false;
    for (bool is_sound = true; is_sound && skip_to_game(&walk); is_sound = read_game(&walk)) {
        has_more_games = true;
    }
    if (has_more_games && has_variations) {
        transcript->remark = ttt_text("%s", _("The file holds several games, with variations. The "
                                              "main line of the first was opened."));
    } else if (has_more_games) {
        transcript->remark =
            ttt_text("%s", _("The file holds several games. The first was opened."));
    } else if (has_variations) {
        transcript->remark =
            ttt_text("%s", _("The file holds variations. The first, its main line, was opened."));
    }
}
