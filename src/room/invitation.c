/* Reads and writes invitations. A link is anybody's text, so only a plain address passes. */
#include "ttt/room/invitation.h"

#include <stdlib.h>
#include <string.h>

#include "ttt/core/system.h"

#define LETTERS_AND_DIGITS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"

enum { TOKEN_LENGTH = 2 * TTT_TOKEN_BYTES, LARGEST_PORT = 65535 };

static const char HEX_DIGITS[] = "0123456789abcdef";
static const char PLAIN_SCHEME[] = "http://";
static const char SECURE_SCHEME[] = "https://";

bool ttt_token_draw(TttToken *token) {
    unsigned char bytes[TTT_TOKEN_BYTES] = {0};
    if (!ttt_system_random(bytes, sizeof bytes)) {
        return false;
    }
    for (size_t index = 0; index < sizeof bytes; index++) {
        (void)snprintf(token->text + 2 * index, sizeof "ff", "%02x", bytes[index]);
    }
    return true;
}

bool ttt_token_parse(const char *text, TttToken *token) {
    const bool is_token = strspn(text, HEX_DIGITS) == TOKEN_LENGTH && text[TOKEN_LENGTH] == '\0';
    if (is_token) {
        memcpy(token->text, text, sizeof token->text);
    }
    return is_token;
}

bool ttt_token_equal(const TttToken *first, const TttToken *second) {
    unsigned difference = 0;
    for (int index = 0; index < TOKEN_LENGTH; index++) {
        difference |= (unsigned)(first->text[index] ^ second->text[index]);
    }
    return difference == 0;
}

/** Returns the scheme that a text starts with, in any letter case; or NULL. */
static const char *scheme_of(const char *text) {
    if (ttt_text_starts_with(text, SECURE_SCHEME)) {
        return SECURE_SCHEME;
    }
    return ttt_text_starts_with(text, PLAIN_SCHEME) ? PLAIN_SCHEME : NULL;
}

/** Returns the length of the host that a text starts with, with any port; 0 if there is none. */
static int measure_host(const char *text) {
    const size_t bracketed = *text == '[' ? 1 + strspn(text + 1, "0123456789abcdefABCDEF:.") : 0;
    const size_t name = bracketed > 1 && text[bracketed] == ']'
                            ? bracketed + 1
                            : strspn(text, LETTERS_AND_DIGITS "-._");
    if (name == 0 || text[name] != ':') {
        return (int)name;
    }
    const long port = strtol(text + name + 1, NULL, 10);
    const size_t digits = strspn(text + name + 1, "0123456789");
    return digits > 0 && port > 0 && port <= LARGEST_PORT ? (int)(name + 1 + digits) : 0;
}

/** Returns the length of a path's folder, without its last slash. A name with a dot is a page. */
static int measure_folder(const char *path, int length) {
    int name = length;
    while (name > 0 && path[name - 1] != '/') {
        name--;
    }
    const bool is_folder = name < length && memchr(path + name, '.', length - name) == NULL;
    return is_folder || length == 0 ? length : name - 1;
}

bool ttt_server_parse(const char *text, TttServer *server, TttText *why) {
    const char *scheme = scheme_of(text);
    const char *host = text + (scheme != NULL ? strlen(scheme) : 0);
    const char *path = host + measure_host(host);
    const size_t length = *path == '/' ? strspn(path, LETTERS_AND_DIGITS "-._~%/") : 0;
    if (scheme == NULL || path == host || strchr("?#", path[length]) == NULL ||
        path + length + sizeof "/" - text > TTT_SERVER_SIZE) {
        // A room's id is its key, so no message repeats it.
        const TttText address = ttt_text("%.*s", (int)strcspn(text, "#"), text);
        *why = ttt_text(_("“%s” is not a server's address. One starts with http:// or https://, "
                          "and then names a host."),
                        ttt_text_safe(address.text, 2 * TTT_QUOTE_LENGTH).text);
        return false;
    }
    (void)snprintf(server->text, sizeof server->text, "%s%.*s/", scheme,
                   (int)(path - host) + measure_folder(path, (int)length), host);
    return true;
}

TttText ttt_server_host(const TttServer *server) {
    const char *scheme = scheme_of(server->text);
    const char *host = server->text + (scheme != NULL ? strlen(scheme) : 0);
    return ttt_text("%.*s", measure_host(host), host);
}

/** Tells whether a name is an IPv4 address in one of the ranges that stay off the internet. */
static bool is_private_ipv4(long first, long second) {
    return first == 10 || (first == 172 && second >= 16 && second <= 31) ||
           (first == 192 && second == 168) || (first == 169 && second == 254);
}

TttReach ttt_reach_of(const char *host) {
    const TttText name = ttt_text("%.*s", (int)strcspn(host, *host == '[' ? "]" : ":"), host);
    char *rest = NULL;
    const bool is_ipv4 = name.text[strspn(name.text, "0123456789.")] == '\0';
    const long first = is_ipv4 ? strtol(name.text, &rest, 10) : 0;
    const long second = is_ipv4 && *rest == '.' ? strtol(rest + 1, NULL, 10) : 0;
    if (first == 127 || ttt_text_is_keyword(name.text, "localhost") ||
        strcmp(name.text, "[::1") == 0) {
        return TTT_REACH_DEVICE;
    }
    const bool is_near = is_private_ipv4(first, second) || ttt_text_starts_with(host, "[fc") ||
                         ttt_text_starts_with(host, "[fd") || ttt_text_starts_with(host, "[fe80") ||
                         ttt_text_has_extension(name.text, ".local");
    return is_near ? TTT_REACH_NETWORK : TTT_REACH_WORLD;
}

/** Returns where the first link with an invitation's marker starts in a text; or NULL. */
static const char *find_link(const char *text) {
    const char *start = strstr(text, TTT_JOIN_MARKER);
    while (start != NULL && scheme_of(start) == NULL) {
        start = start > text && (unsigned char)start[-1] > ' ' ? start - 1 : NULL;
    }
    return start;
}

bool ttt_invitation_is_one(const char *text) {
    return find_link(text) != NULL;
}

bool ttt_invitation_parse(const char *text, TttInvitation *invitation, TttText *why) {
    const char *link = find_link(text);
    if (link == NULL) {
        *why = ttt_text("%s", _("That is not an invitation. One starts with http, and has #join= "
                                "near its end."));
        return false;
    }
    const char *id = strstr(link, TTT_JOIN_MARKER) + strlen(TTT_JOIN_MARKER);
    TttText digits = ttt_text("%.*s", (int)strspn(id, LETTERS_AND_DIGITS), id);
    for (char *digit = digits.text; *digit != '\0'; digit++) {
        *digit = ttt_text_lower(*digit);
    }
    TttInvitation read = {0};
    if (!ttt_token_parse(digits.text, &read.room)) {
        *why = ttt_text("%s", _("The end of that invitation is cut off or changed. Copy the whole "
                                "link again."));
        return false;
    }
    if (!ttt_server_parse(link, &read.server, why)) {
        return false;
    }
    *invitation = read;
    return true;
}

TttText ttt_invitation_link(const TttInvitation *invitation) {
    return ttt_text("%s" TTT_JOIN_MARKER "%s", invitation->server.text, invitation->room.text);
}

TttText ttt_invitation_socket(const TttInvitation *invitation) {
    // What follows "http" is the same for both schemes: "://" or "s://".
    return ttt_text("ws%s" TTT_SOCKET_NAME TTT_SOCKET_QUERY "%s",
                    invitation->server.text + strlen("http"), invitation->room.text);
}
