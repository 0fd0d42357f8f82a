/* Reads and writes "HOST:PORT". */
#include "ttt/room/endpoint.h"

#include <string.h>

#include "ttt/core/number.h"
#include "ttt/room/invitation.h"

TttEndpoint ttt_endpoint_parse(const char *text) {
    TttEndpoint endpoint = {0};
    ttt_text_copy(endpoint.host, sizeof endpoint.host, text);
    char *colon = strrchr(endpoint.host, ':');
    int64_t port = TTT_NO_PORT;
    if (colon != NULL && ttt_number_parse(colon + 1, TTT_ANY_PORT, UINT16_MAX, &port)) {
        *colon = '\0';
    }
    endpoint.port = (int)port;
    return endpoint;
}

TttEndpoint ttt_endpoint_of(const TttServer *server) {
    return ttt_endpoint_parse(ttt_server_host(server).text);
}

TttText ttt_endpoint_text(const TttEndpoint *endpoint) {
    return endpoint->port != TTT_NO_PORT ? ttt_text("%s:%d", endpoint->host, endpoint->port)
                                         : ttt_text("%s", endpoint->host);
}

bool ttt_endpoint_is_ipv6(const char *host) {
    return host[0] == '[';
}

bool ttt_endpoint_is_listen_address(const char *text) {
    const TttEndpoint endpoint = ttt_endpoint_parse(text);
    return endpoint.host[0] != '\0' && endpoint.port != TTT_NO_PORT &&
           strlen(text) < TTT_LISTEN_SIZE;
}
