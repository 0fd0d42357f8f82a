/* A path is served only if it is plainly spelled, and still inside the folder once resolved. */
#include "site.h"

#include <string.h>

#include "config.h"
#include "ttt/core/installation.h"
#include "ttt/room/wire.h"

enum { HASH_LENGTH = 10, HEADER_SIZE = 256 };

static const char INDEX[] = "index.html";
static const char JSON[] = "application/json";
static const TttInstalledFolder PAGE = {"web", "../share/tictactoe/web", TTT_PAGE_FOLDER, INDEX};

static const struct {
    const char *extension;
    const char *type;
} TYPES[] = {
    {".css", "text/css; charset=utf-8"},
    {".html", "text/html; charset=utf-8"},
    {".js", "text/javascript; charset=utf-8"},
    {".json", JSON},
    {".mo", "application/x-gettext-translation"},
    {".png", "image/png"},
    {".svg", "image/svg+xml"},
    {".txt", "text/plain; charset=utf-8"},
    {".wasm", "application/wasm"},
    {".woff2", "font/woff2"},
};

TttSite ttt_site_find(const char *folder, bool takes_invitations) {
    TttSite site = {.takes_invitations = takes_invitations};
    if (folder != NULL) {
        ttt_text_copy(site.folder.text, sizeof site.folder.text, folder);
    } else {
        site.folder = ttt_installation_find(&PAGE);
    }
    return site;
}

// Finding a file

/** Tells whether a name has only letters, digits and "-_./", and no part that starts with a dot. */
static bool is_plain(const char *name) {
    bool is_fit = true;
    for (const char *next = name; *next != '\0' && is_fit; next++) {
        const bool starts_part = next == name || next[-1] == '/';
        is_fit = ttt_text_is_letter(*next) || strchr("0123456789-_", *next) != NULL ||
                 (!starts_part && strchr("./", *next) != NULL);
    }
    return is_fit;
}

/** Finds the file that has a name in the site. A link may lead to it, but not out of the folder. */
static bool find_file(const TttSite *site, const char *name, TttPath *file) {
    TttPath root = {0};
    TttPath joined = {0};
    if (!is_plain(name) || !ttt_system_resolve_path(site->folder.text, &root) ||
        !ttt_path_join(root.text, name, &joined) || !ttt_system_resolve_path(joined.text, file)) {
        return false;
    }
    const size_t length = strlen(root.text);
    return strncmp(file->text, root.text, length) == 0 &&
           ttt_path_is_separator(file->text[length]) &&
           ttt_system_path_kind(file->text) == TTT_PATH_FILE;
}

bool ttt_site_has_page(const TttSite *site) {
    TttPath file = {0};
    return find_file(site, INDEX, &file);
}

const char *ttt_site_advice(void) {
    return _("This server has no page for browsers. Build it with “scripts/package web”, or "
             "open the link in the desktop game.");
}

// Describing it

/** Returns the MIME type for a name. */
static const char *type_of(const char *name) {
    for (int index = 0; index < TTT_COUNT(TYPES); index++) {
        if (ttt_text_has_extension(name, TYPES[index].extension)) {
            return TYPES[index].type;
        }
    }
    return "application/octet-stream";
}

/** Tells whether a request accepts gzip: it names it, and not with a weight of zero. */
static bool accepts_gzip(struct lws *wsi) {
    char header[HEADER_SIZE] = "";
    const int size = lws_hdr_copy(wsi, header, sizeof header, WSI_TOKEN_HTTP_ACCEPT_ENCODING);
    const char *gzip = size > 0 ? strstr(header, "gzip") : NULL;
    if (gzip == NULL) {
        return false;
    }
    const char *weight = gzip + strcspn(gzip, "=,");
    return *weight != '=' || strcspn(weight, "123456789") < strcspn(weight, ",");
}

/** Returns the headers that go with a file. */
static TttText headers_of(const char *name, bool is_packed) {
    // That folder is named after its content, so nothing in it ever changes.
    const bool is_hashed =
        strspn(name, "0123456789abcdef") == HASH_LENGTH && name[HASH_LENGTH] == '/';
    return ttt_text("Cache-Control: %s\r\nVary: Accept-Encoding\r\n%s" TTT_COMMON_HEADERS,
                    is_hashed ? "public, max-age=31536000, immutable" : "no-cache",
                    is_packed ? "Content-Encoding: gzip\r\n" : "");
}

// Answering

/** Tells whether a request asks for the headers alone. */
static bool is_head(struct lws *wsi) {
    return lws_hdr_total_length(wsi, WSI_TOKEN_HEAD_URI) > 0;
}

/** Sends a short response. */
static void respond(struct lws *wsi, TttText response) {
    static const char BLANK_LINE[] = "\r\n\r\n";
    unsigned char buffer[LWS_PRE + sizeof response.text] = {0};
    const char *body = strstr(response.text, BLANK_LINE) + strlen(BLANK_LINE);
    const size_t size = is_head(wsi) ? (size_t)(body - response.text) : strlen(response.text);
    memcpy(buffer + LWS_PRE, response.text, size);
    lws_write(wsi, buffer + LWS_PRE, size, LWS_WRITE_HTTP_FINAL);
}

/** Starts to send a file, or its packed twin. Returns whether there is more to send. */
static bool send_file(const TttSite *site, struct lws *wsi, const char *name, const TttPath *file) {
    TttPath packed = {0};
    const bool is_packed =
        accepts_gzip(wsi) && find_file(site, ttt_text("%s.gz", name).text, &packed);
    const TttText headers = headers_of(name, is_packed);
    const bool has_body = !is_head(wsi);
    return lws_serve_http_file(wsi, is_packed ? packed.text : file->text, type_of(name),
                               headers.text, (int)strlen(headers.text)) == 0 &&
           has_body;
}

void ttt_site_refuse(struct lws *wsi) {
    respond(wsi, ttt_response_sentence(TTT_HTTP_NOT_FOUND, _("There is nothing at this address.")));
}

bool ttt_site_answer(const TttSite *site, struct lws *wsi, const char *path) {
    const char *name = path[1] != '\0' ? path + 1 : INDEX;
    TttPath file = {0};
    if (lws_hdr_total_length(wsi, WSI_TOKEN_GET_URI) == 0 && !is_head(wsi)) {
        respond(wsi, ttt_response_sentence(TTT_HTTP_WRONG_METHOD,
                                           _("This server answers only GET and HEAD.")));
    } else if (strcmp(name, "rooms.json") == 0) {
        const TttText facts = ttt_text("{\"protocol\":%d,\"invites\":%s}", TTT_PROTOCOL_VERSION,
                                       site->takes_invitations ? "true" : "false");
        respond(wsi, ttt_response(TTT_HTTP_OK, JSON, facts.text));
    } else if (find_file(site, name, &file)) {
        return send_file(site, wsi, name, &file);
    } else if (ttt_site_has_page(site)) {
        ttt_site_refuse(wsi);
    } else {
        respond(wsi, ttt_response_sentence(TTT_HTTP_NOT_FOUND, ttt_site_advice()));
    }
    return false;
}
