/* Berkeley sockets, which Windows has too, under slightly different names. */
#include "sockets.h"

#include <string.h>

#ifdef _WIN32
#include <ws2tcpip.h>
typedef SOCKET Descriptor;
#define SOCKET_FAULT(name) WSA##name
#define LAST_SOCKET_FAULT() WSAGetLastError()
#define CLOSE_SOCKET(socket) closesocket(socket)
#define ADDRESS_SHARING SO_EXCLUSIVEADDRUSE
#else
#include <arpa/inet.h>
#include <errno.h>
#include <ifaddrs.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>
typedef int Descriptor;
#define SOCKET_FAULT(name) name
#define LAST_SOCKET_FAULT() errno
#define CLOSE_SOCKET(socket) close(socket)
#define ADDRESS_SHARING SO_REUSEADDR
#endif

/** A home is given a whole IPv6 network, and an IPv4 address may stand at the end of one. */
enum { NETWORK_BYTES = 8, MAPPED_PREFIX_BYTES = 12 };

/** An address and a port, of either family. */
typedef union {
    struct sockaddr_in6 ipv6;
    struct sockaddr_in ipv4;
    struct sockaddr any;
} Address;

/** Reads an address of one family. */
static bool parse(const char *text, bool is_ipv6, int port, Address *address) {
    const uint16_t network_port = htons((uint16_t)port);
    if (is_ipv6) {
        address->ipv6 = (struct sockaddr_in6){.sin6_family = AF_INET6, .sin6_port = network_port};
        return inet_pton(AF_INET6, text, &address->ipv6.sin6_addr) == 1;
    }
    address->ipv4 = (struct sockaddr_in){.sin_family = AF_INET, .sin_port = network_port};
    return inet_pton(AF_INET, text, &address->ipv4.sin_addr) == 1;
}

bool ttt_sockets_is_address(const TttSocketAddress *endpoint) {
    Address address = {0};
    return parse(endpoint->address, endpoint->is_ipv6, endpoint->port, &address);
}

/** Returns an address's origin. */
static TttOrigin origin_of(Address address) {
    TttOrigin origin = {0};
    struct in6_addr *ipv6 = &address.ipv6.sin6_addr;
    if (address.any.sa_family == AF_INET) {
        inet_ntop(AF_INET, &address.ipv4.sin_addr, origin.text, sizeof origin.text);
    } else if (IN6_IS_ADDR_V4MAPPED(ipv6)) {
        inet_ntop(AF_INET, &ipv6->s6_addr[MAPPED_PREFIX_BYTES], origin.text, sizeof origin.text);
    } else {
        memset(&ipv6->s6_addr[NETWORK_BYTES], 0, sizeof ipv6->s6_addr - NETWORK_BYTES);
        inet_ntop(AF_INET6, ipv6, origin.text, sizeof origin.text);
    }
    return origin;
}

bool ttt_sockets_parse_origin(const char *address, TttOrigin *origin) {
    Address parsed = {0};
    const bool is_address = parse(address, strchr(address, ':') != NULL, 0, &parsed);
    if (is_address) {
        *origin = origin_of(parsed);
    }
    return is_address;
}

TttOrigin ttt_sockets_origin(TttSocket socket) {
    Address address = {0};
    socklen_t size = sizeof address;
    return getpeername((Descriptor)socket, &address.any, &size) == 0 ? origin_of(address)
                                                                     : (TttOrigin){0};
}

bool ttt_sockets_can_list_interfaces(void) {
#ifndef _WIN32
    struct ifaddrs *interfaces = NULL;
    if (getifaddrs(&interfaces) != 0) {
        return false;
    }
    freeifaddrs(interfaces);
#endif
    return true;
}

/** Sets an option of a socket to a number. */
static void set_option(Descriptor socket, int option, int value) {
    (void)setsockopt(socket, SOL_SOCKET, option, (const char *)&value, sizeof value);
}

/** Returns the system's error for binding a socket to an endpoint, or 0. */
static int try_binding(const TttSocketAddress *endpoint) {
    Address address = {0};
    parse(endpoint->address, endpoint->is_ipv6, endpoint->port, &address);
    const Descriptor probe = socket(address.any.sa_family, SOCK_STREAM, 0);
    if (probe == (Descriptor)-1) {
        return LAST_SOCKET_FAULT();
    }
    set_option(probe, ADDRESS_SHARING, 1);
    const socklen_t size = endpoint->is_ipv6 ? sizeof address.ipv6 : sizeof address.ipv4;
    const int error = bind(probe, &address.any, size) == 0 ? 0 : LAST_SOCKET_FAULT();
    CLOSE_SOCKET(probe);
    return error;
}

TttBindFault ttt_sockets_diagnose(const TttSocketAddress *endpoint) {
    switch (try_binding(endpoint)) {
    case SOCKET_FAULT(EADDRINUSE):
        return TTT_BIND_IN_USE;
    case SOCKET_FAULT(EADDRNOTAVAIL):
    case SOCKET_FAULT(EAFNOSUPPORT):
        return TTT_BIND_FOREIGN;
    case SOCKET_FAULT(EACCES):
        return TTT_BIND_FORBIDDEN;
    default:
        return ttt_sockets_can_list_interfaces() ? TTT_BIND_UNEXPLAINED : TTT_BIND_FORBIDDEN;
    }
}

void ttt_sockets_send_last(TttSocket socket, const char *text) {
    // Closing a socket with unread bytes resets it, and the text might be lost.
    char unread[TTT_TEXT_SIZE] = "";
    (void)recv((Descriptor)socket, unread, sizeof unread, 0);
    (void)send((Descriptor)socket, text, (uint16_t)strlen(text), 0);
}

void ttt_sockets_limit_backlog(TttSocket socket, int bytes) {
    set_option((Descriptor)socket, SO_SNDBUF, bytes);
}
