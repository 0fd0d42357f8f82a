/* An address is checked as its server's is, with "http" in the place of "ws". */
#include "target.h"

#include <string.h>

#include "ttt/room/endpoint.h"
#include "ttt/room/invitation.h"

enum { PLAIN_PORT = 80, SECURE_PORT = 443 };

bool ttt_target_parse(const char *address, Target *target) {
    TttServer server = {0};
    TttText why = {0};
    const char *host = strstr(address, "://");
    const char *path = host != NULL ? strchr(host + strlen("://"), '/') : NULL;
    if (path == NULL || strpbrk(path, " \r\n") != NULL || !ttt_text_starts_with(address, "ws")) {
        return false;
    }
    const char *rest = address + strlen("ws");
    if (!ttt_server_parse(ttt_text("http%.*s", (int)(path - rest), rest).text, &server, &why)) {
        return false;
    }
    const TttEndpoint endpoint = ttt_endpoint_of(&server);
    *target = (Target){
        .is_secure = ttt_text_starts_with(address, "wss"),
        .is_ipv6 = ttt_endpoint_is_ipv6(endpoint.host),
        .port = endpoint.port,
        .host = ttt_server_host(&server),
        .path = ttt_text("%s", path),
    };
    ttt_text_copy(target->name, sizeof target->name, endpoint.host + target->is_ipv6);
    target->name[strcspn(target->name, "]")] = '\0';
    if (target->port == TTT_NO_PORT) {
        target->port = target->is_secure ? SECURE_PORT : PLAIN_PORT;
    }
    return true;
}
