/* Interfaces by getifaddrs. */
#define _DEFAULT_SOURCE // NOLINT(bugprone-reserved-identifier): it shows the flags of net/if.h.
#include "interfaces.h"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>
#include <stdio.h>
#include <string.h>

#include "ttt/core/text.h"

/** Tells whether Linux routes everything else through an interface. Other systems do not say. */
static bool has_default_route(const char *name) {
    FILE *routes = fopen("/proc/net/route", "re");
    if (routes == NULL) {
        return false;
    }
    const TttText start = ttt_text("%s\t00000000\t", name);
    TttText line = {0};
    bool is_found = false;
    while (!is_found && fgets(line.text, sizeof line.text, routes) != NULL) {
        is_found = strncmp(line.text, start.text, strlen(start.text)) == 0;
    }
    (void)fclose(routes);
    return is_found;
}

/** Writes an IPv4 or IPv6 address as in a link. Returns false for any other kind. */
static bool write_address(const void *address, Interface *item) {
    const int family = ((const struct sockaddr *)address)->sa_family;
    const void *bytes = family == AF_INET6
                            ? (const void *)&((const struct sockaddr_in6 *)address)->sin6_addr
                            : (const void *)&((const struct sockaddr_in *)address)->sin_addr;
    char digits[INET6_ADDRSTRLEN] = "";
    return inet_ntop(family, bytes, digits, sizeof digits) != NULL &&
           snprintf(item->address, sizeof item->address, family == AF_INET6 ? "[%s]" : "%s",
                    digits) > 0;
}

void ttt_interfaces_list(Interfaces *list) {
    list->count = 0;
    struct ifaddrs *first = NULL;
    if (getifaddrs(&first) != 0) {
        return;
    }
    for (const struct ifaddrs *entry = first; entry != NULL && list->count < MOST_INTERFACES;
         entry = entry->ifa_next) {
        const unsigned state = entry->ifa_flags & (IFF_UP | IFF_RUNNING | IFF_LOOPBACK);
        Interface item = {.is_tunnel = (entry->ifa_flags & IFF_POINTOPOINT) != 0};
        if (state == (IFF_UP | IFF_RUNNING) && entry->ifa_addr != NULL &&
            write_address(entry->ifa_addr, &item)) {
            ttt_text_copy(item.name, sizeof item.name, entry->ifa_name);
            item.has_default_route = has_default_route(entry->ifa_name);
            list->items[list->count++] = item;
        }
    }
    freeifaddrs(first);
}
