/* A short HTTP response, whole: its status, its headers and its body. */
#pragma once

#include "ttt/core/text.h"

/** The headers of every response. Each connection carries one, so none lingers. */
#define TTT_COMMON_HEADERS                                                                         \
    "Connection: close\r\nReferrer-Policy: no-referrer\r\nX-Content-Type-Options: nosniff\r\n"

/** The statuses that are given so. */
typedef enum {
    TTT_HTTP_OK,
    TTT_HTTP_NOT_FOUND,
    TTT_HTTP_WRONG_METHOD,
    TTT_HTTP_TOO_MANY,
    TTT_HTTP_UNAVAILABLE,
} TttHttpStatus;

/** Returns a response whose body is one line of a MIME type. */
TttText ttt_response(TttHttpStatus status, const char *type, const char *line);

/** Returns one whose body is a sentence. */
TttText ttt_response_sentence(TttHttpStatus status, const char *sentence);
