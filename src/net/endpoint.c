/* Reads and writes "HOST:PORT". */
#include "endpoint.h"

#include <string.h>

#include "ttt/core/number.h"
#include "ttt/room/invitation.h"

Endpoint ttt_endpoint_parse(const char *text) {
    Endpoint endpoint = {0};
    ttt_text_copy(endpoint.host, sizeof endpoint.host, text);
    char *colon = strrchr(endpoint.host, ':');
    int64_t port = NO_PORT;
    if (colon != NULL && ttt_number_parse(colon + 1, ANY_PORT, UINT16_MAX, &port)) {
        *colon = '\0';
    }
    endpoint.port = (int)port;
    return endpoint;
}

Endpoint ttt_endpoint_of(const TttServer *server) {
    return ttt_endpoint_parse(ttt_server_host(server).text);
}

TttText ttt_endpoint_text(const Endpoint *endpoint) {
    return endpoint->port != NO_PORT ? ttt_text("%s:%d", endpoint->host, endpoint->port)
                                     : ttt_text("%s", endpoint->host);
}

bool ttt_endpoint_is_ipv6(const char *host) {
    return host[0] == '[';
}
