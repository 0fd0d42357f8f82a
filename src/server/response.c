/* The text is made here, since a socket that is turned away never reaches the library. */
#include "response.h"

#include <string.h>

/** Each status, with any header that goes with it. */
static const char *const STATUSES[] = {
    [TTT_HTTP_OK] = "200 OK",
    [TTT_HTTP_NOT_FOUND] = "404 Not Found",
    [TTT_HTTP_WRONG_METHOD] = "405 Method Not Allowed\r\nAllow: GET, HEAD",
    [TTT_HTTP_TOO_MANY] = "429 Too Many Requests",
    [TTT_HTTP_UNAVAILABLE] = "503 Service Unavailable",
};

TttText ttt_response(TttHttpStatus status, const char *type, const char *line) {
    return ttt_text("HTTP/1.1 %s\r\nContent-Type: %s\r\nContent-Length: %d\r\n"
                    "Cache-Control: no-store\r\n" TTT_COMMON_HEADERS "\r\n%s\n",
                    STATUSES[status], type, (int)strlen(line) + 1, line);
}

TttText ttt_response_sentence(TttHttpStatus status, const char *sentence) {
    return ttt_response(status, "text/plain; charset=utf-8", sentence);
}
