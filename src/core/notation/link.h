/* The moves in a link: in its fragment, as "#/h8i9", or in its query, as "?pos=4453". */
#pragma once

#include "header.h"

/** Tells whether a text has a link in it. */
bool ttt_link_is_one(const char *text);

/** Cuts a text's first link up in place. Returns its moves, or NULL if it has no place for any. */
const char *ttt_link_read(char *text, TttHeader *header);

/**
 * Of a link like the page's, with a diagram or a copied position after "#/", returns that, decoded
 * in place. Any other text comes back as it is.
 */
char *ttt_link_unwrap(char *text);
