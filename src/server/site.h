/* What is served over plain HTTP: the page's files, and whether rooms can be made here. */
#pragma once

#include <libwebsockets.h>

#include "response.h"
#include "ttt/core/system.h"

/** Where the page is, and what it is told. */
typedef struct {
    TttPath folder;
    bool takes_invitations;
} TttSite;

/** Returns the site in a folder; for NULL, the one that came with the program. */
TttSite ttt_site_find(const char *folder, bool takes_invitations);

/** Tells whether the page is there. */
bool ttt_site_has_page(const TttSite *site);

/** Returns the sentences that say that it is not, and how to build it. */
const char *ttt_site_advice(void);

/** Answers a request for a path. Returns true if a file is on its way, and false to close. */
bool ttt_site_answer(const TttSite *site, struct lws *wsi, const char *path);

/** Answers that there is no such thing. */
void ttt_site_refuse(struct lws *wsi);
