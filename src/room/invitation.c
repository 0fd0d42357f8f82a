/* Reads and writes invitations. A link is anybody's text, so only a plain address passes. */
#include "ttt/room/invitation.h"

#include <stdlib.h>
#include <string.h>

#include "ttt/core/address.h"
#include "ttt/core/number.h"
#include "ttt/core/system.h"

#define LETTERS_AND_DIGITS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"

enum { TOKEN_LENGTH = 2 * TTT_TOKEN_BYTES, LARGEST_PORT = 65535, IPV4_PARTS = 4 };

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

/** Tells how far away an IPv4 address may be. Any other name may be anywhere. */
static TttReach reach_of_ipv4(const char *name) {
    int parts[IPV4_PARTS] = {0};
    ttt_number_parse_list(name, ".", parts, IPV4_PARTS);
    // A resolver reads other spellings otherwise: to it 010 is 8.
    if (strcmp(ttt_text("%d.%d.%d.%d", parts[0], parts[1], parts[2], parts[3]).text, name) != 0) {
        return TTT_REACH_WORLD;
    }
    if (parts[0] == 127) {
        return TTT_REACH_DEVICE;
    }
    const bool is_private =
        parts[0] == 10 || (parts[0] == 172 && parts[1] >= 16 && parts[1] <= 31) ||
        (parts[0] == 192 && parts[1] == 168) || (parts[0] == 169 && parts[1] == 254);
    return is_private ? TTT_REACH_NETWORK : TTT_REACH_WORLD;
}

/** Tells the same of an IPv6 address. */
static TttReach reach_of_ipv6(const char *address) {
    if (strcmp(address, "::1") == 0) {
        return TTT_REACH_DEVICE;
    }
    const unsigned long group = strtoul(address, NULL, 16);
    const bool is_unique_local = (group & 0xFE00U) == 0xFC00U;
    const bool is_link_local = (group & 0xFFC0U) == 0xFE80U;
    return is_unique_local || is_link_local ? TTT_REACH_NETWORK : TTT_REACH_WORLD;
}

TttReach ttt_reach_of(const char *host) {
    const TttText name = ttt_text("%.*s", (int)strcspn(host, *host == '[' ? "]" : ":"), host);
    if (*host == '[') {
        return reach_of_ipv6(name.text + 1);
    }
    if (ttt_text_is_keyword(name.text, "localhost")) {
        return TTT_REACH_DEVICE;
    }
    return ttt_text_has_extension(name.text, ".local") ? TTT_REACH_NETWORK
                                                       : reach_of_ipv4(name.text);
}

/** Returns where the first link with an invitation's marker starts in a text; or NULL. */
static const char *find_link(const char *text) {
    const char *start = NULL;
    for (const char *next = text; *next != '\0'; next++) {
        if (start != NULL && strncmp(next, TTT_JOIN_MARKER, strlen(TTT_JOIN_MARKER)) == 0) {
            return start;
        }
        if (scheme_of(next) != NULL) {
            start = next;
        } else if ((unsigned char)*next <= ' ') {
            start = NULL;
        }
    }
    return NULL;
}

/** Returns a text without a mail program's escapes, and with the scheme that a browser hides. */
static TttText mend(const char *text) {
    TttText plain = ttt_text("%s", text + strspn(text, " \t"));
    ttt_address_unescape(plain.text);
    const int host = measure_host(plain.text);
    if (find_link(plain.text) != NULL || memchr(plain.text, '.', (size_t)host) == NULL ||
        strchr("/#", plain.text[host]) == NULL) {
        return plain;
    }
    const bool is_far = ttt_reach_of(ttt_text("%.*s", host, plain.text).text) == TTT_REACH_WORLD;
    return ttt_text("%s%s", is_far ? SECURE_SCHEME : PLAIN_SCHEME, plain.text);
}

bool ttt_invitation_is_one(const char *text) {
    return find_link(text) != NULL || find_link(mend(text).text) != NULL;
}

bool ttt_invitation_parse(const char *text, TttInvitation *invitation, TttText *why) {
    const TttText mended = mend(text);
    const char *link = find_link(find_link(text) != NULL ? text : mended.text);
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
