/* Interfaces by GetAdaptersAddresses. */
#include "interfaces.h"

#include <winsock2.h>
#include <ws2tcpip.h>

#include <iphlpapi.h>
#include <stdio.h>
#include <stdlib.h>

#include "ttt/core/text.h"

/** Room for some hundreds of adapters. Asking for the size would cost as much as the list. */
enum { LIST_SIZE = 512 * 1024 };

/** Writes an IPv4 or IPv6 address as in a link. Returns false for any other kind. */
static bool write_address(void *address, Interface *item) {
    const int family = ((struct sockaddr *)address)->sa_family;
    void *bytes = family == AF_INET6 ? (void *)&((struct sockaddr_in6 *)address)->sin6_addr
                                     : (void *)&((struct sockaddr_in *)address)->sin_addr;
    char digits[INET6_ADDRSTRLEN] = "";
    const TttText text = ttt_text(family == AF_INET6 ? "[%s]" : "%s",
                                  inet_ntop(family, bytes, digits, sizeof digits) ? digits : "");
    ttt_text_copy(item->address, sizeof item->address, text.text);
    return digits[0] != '\0';
}

/** Adds the addresses of one adapter. */
static void add_adapter(const IP_ADAPTER_ADDRESSES *adapter, Interfaces *list) {
    Interface item = {
        .is_tunnel =
            adapter->IfType != IF_TYPE_ETHERNET_CSMACD && adapter->IfType != IF_TYPE_IEEE80211,
        .has_default_route = adapter->FirstGatewayAddress != NULL,
    };
    TttText name = {0};
    WideCharToMultiByte(CP_UTF8, 0, adapter->Description, -1, name.text, sizeof name.text - 1, NULL,
                        NULL);
    ttt_text_copy(item.name, sizeof item.name, name.text);
    for (const IP_ADAPTER_UNICAST_ADDRESS *entry = adapter->FirstUnicastAddress;
         entry != NULL && list->count < MOST_INTERFACES; entry = entry->Next) {
        if (write_address(entry->Address.lpSockaddr, &item)) {
            list->items[list->count++] = item;
        }
    }
}

void ttt_interfaces_list(Interfaces *list) {
    list->count = 0;
    ULONG size = LIST_SIZE;
    IP_ADAPTER_ADDRESSES *first = malloc(size);
    const ULONG wanted = GAA_FLAG_INCLUDE_GATEWAYS | GAA_FLAG_SKIP_ANYCAST |
                         GAA_FLAG_SKIP_MULTICAST | GAA_FLAG_SKIP_DNS_SERVER;
    if (first != NULL && GetAdaptersAddresses(AF_UNSPEC, wanted, NULL, first, &size) == NO_ERROR) {
        for (const IP_ADAPTER_ADDRESSES *adapter = first; adapter != NULL;
             adapter = adapter->Next) {
            if (adapter->OperStatus == IfOperStatusUp &&
                adapter->IfType != IF_TYPE_SOFTWARE_LOOPBACK) {
                add_adapter(adapter, list);
            }
        }
    }
    free(first);
}
