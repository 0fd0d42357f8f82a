/* Finds the moves in a link, and the rules that it names. */
#include "link.h"

#include <string.h>

#include "ttt/core/address.h"
#include "ttt/core/cell.h"
#include "ttt/core/rule_text.h"

static const char LINK_ENDS[] = "\r\n>)";

/** What follows the "&" of a link that was copied from a page's source. */
static const char *const ENTITIES[] = {"amp;", "#38;", "#038;", "#x26;"};

bool ttt_link_is_one(const char *text) {
    return strstr(text, "://") != NULL || ttt_text_starts_with(text, "www.") ||
           ttt_text_starts_with(text, "#/") || strstr(text, "/#") != NULL ||
           strstr(text, "?pos=") != NULL || strstr(text, "&pos=") != NULL ||
           strstr(text, ";pos=") != NULL;
}

/** Leaves only the "&" of each "&amp;". */
static void drop_entities(char *text) {
    for (char *sign = strchr(text, '&'); sign != NULL; sign = strchr(sign + 1, '&')) {
        for (int index = 0; index < TTT_COUNT(ENTITIES); index++) {
            while (ttt_text_starts_with(sign + 1, ENTITIES[index])) {
                const char *rest = sign + 1 + strlen(ENTITIES[index]);
                memmove(sign + 1, rest, strlen(rest) + 1);
            }
        }
    }
}

/** Cuts a fragment into parts. Returns the last that starts with a cell, or else the last. */
static const char *find_moves(char *fragment) {
    const char *moves = NULL;
    bool has_cell = false;
    while (*fragment != '\0') {
        const char *part = fragment;
        fragment += strcspn(fragment, "/=:?&");
        const bool is_last = *fragment == '\0';
        *fragment = '\0';
        fragment += is_last ? 0 : 1;
        const bool is_cell = ttt_entry_letter_size(part) == 1 && part[1] >= '0' && part[1] <= '9';
        moves = is_cell || (!has_cell && *part != '\0') ? part : moves;
        has_cell = has_cell || is_cell;
    }
    return moves;
}

/** Takes each "name=value" of a link. Returns the value that is its moves, or NULL. */
static char *read_parameters(char *link, TttHeader *header) {
    char *moves = NULL;
    for (char *next = strpbrk(link, "?&#"); next != NULL; next = strpbrk(next + 1, "?&#")) {
        const size_t name_size = strcspn(next + 1, "=?&#");
        char *value = next + 1 + name_size + (next[1 + name_size] == '=' ? 1 : 0);
        const TttText name = ttt_text("%.*s", (int)(value[-1] == '=' ? name_size : 0), next + 1);
        TttText plain = ttt_text("%.*s", (int)strcspn(value, "?&#"), value);
        ttt_address_unescape(plain.text);
        ttt_header_take(header, name.text, plain.text);
        const bool is_pos = ttt_text_is_keyword(name.text, "pos");
        // Only solvers of Four in a row give a position as bare digits.
        if (is_pos && !header->named.has_game &&
            strspn(value, "0123456789") >= strcspn(value, "?&#/. \t")) {
            header->named.has_game = true;
            header->named.game = TTT_GAME_GRAVITY;
        }
        moves = is_pos || (ttt_text_is_keyword(name.text, "moves") && *next != '#') ? value : moves;
    }
    return moves;
}

const char *ttt_link_read(char *text, TttHeader *header) {
    drop_entities(text);
    char *scheme = strstr(text, "://");
    char *link = scheme != NULL ? scheme + 1 : text;
    link += strcspn(link, "?#");
    header->has_more = strstr(link, "://") != NULL;
    link[strcspn(link, LINK_ENDS)] = '\0';
    char *moves = read_parameters(link, header);
    if (moves != NULL) {
        moves[strcspn(moves, "?&#/ \t")] = '\0';
        ttt_address_unescape(moves);
        return moves;
    }
    char *fragment = link + strcspn(link, "#");
    fragment += *fragment == '#' ? 1 : 0;
    ttt_address_unescape(fragment);
    return find_moves(fragment);
}

char *ttt_link_unwrap(char *text) {
    char *fragment = strstr(text, "#/");
    const char *end = text + strcspn(text, " \t\r\n");
    if (fragment == NULL || fragment > end || end[strspn(end, " \t\r\n")] != '\0') {
        return text;
    }
    fragment += strlen("#/");
    TttText start = ttt_text("%.*s", (int)(end - fragment), fragment);
    ttt_address_unescape(start.text);
    const bool is_diagram =
        *start.text != '\0' && start.text[strspn(start.text, "XOxo./ ")] == '\0';
    if (!is_diagram && !ttt_heading_is_one(start.text)) {
        return text;
    }
    ttt_address_unescape(fragment);
    return fragment;
}
