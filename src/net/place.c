/* Ranks the machine's addresses by how likely a friend at home is to reach each. */
#include "place.h"

#include <string.h>

#include "ttt/room/invitation.h"

/** What speaks for an address. Each merit outweighs all those before it together. */
enum {
    MERIT_USABLE = 1 << 0,
    MERIT_DEFAULT_ROUTE = 1 << 1,
    MERIT_IPV4 = 1 << 2,
    MERIT_REAL = 1 << 3,
    MERIT_EARLIER = 1 << 4,
    MERIT_PRIVATE = 1 << 5,
};

/** How the names start of interfaces that lead to containers, virtual machines or a VPN. */
static const char *const VIRTUAL_NAMES[] = {
    "docker", "podman",  "br-",     "cni",        "flannel", "lxc",      "lxd", "incus",
    "virbr",  "vbox",    "vmnet",   "tun",        "tap",     "utun",     "wg",  "tailscale",
    "zt",     "bridge1", "Hyper-V", "VirtualBox", "VMware",  "ZeroTier",
};

/** Tells whether an interface leads to no phone in the house. */
static bool is_virtual(const Interface *item) {
    bool is_known = item->is_tunnel;
    for (int index = 0; index < TTT_COUNT(VIRTUAL_NAMES); index++) {
        is_known = is_known || ttt_text_starts_with(item->name, VIRTUAL_NAMES[index]);
    }
    return is_known;
}

/** Returns an address's merits. One that is only for its own cable has none. */
static int rank(const Interface *item, const char *earlier) {
    const TttReach reach = ttt_reach_of(item->address);
    if (reach == TTT_REACH_DEVICE || ttt_text_starts_with(item->address, "169.254.") ||
        ttt_text_starts_with(item->address, "[fe80:")) {
        return 0;
    }
    return MERIT_USABLE | (item->has_default_route ? MERIT_DEFAULT_ROUTE : 0) |
           (ttt_endpoint_is_ipv6(item->address) ? 0 : MERIT_IPV4) |
           (is_virtual(item) ? 0 : MERIT_REAL) |
           (strcmp(item->address, earlier) == 0 ? MERIT_EARLIER : 0) |
           (reach == TTT_REACH_NETWORK ? MERIT_PRIVATE : 0);
}

/** Returns the best address that has all the `needed` merits; or `otherwise`. */
static const char *choose(const Interfaces *interfaces, const char *earlier, int needed,
                          const char *otherwise) {
    const char *best = otherwise;
    int best_rank = 0;
    for (int index = 0; index < interfaces->count; index++) {
        const int merits = rank(&interfaces->items[index], earlier);
        if (merits > best_rank && (merits & needed) == needed) {
            best = interfaces->items[index].address;
            best_rank = merits;
        }
    }
    return best;
}

/** Returns the address to show for a wildcard; an empty one for any other host. */
static const char *stand_in(const Place *place, const Interfaces *interfaces) {
    if (strcmp(place->host, "0.0.0.0") == 0) {
        return choose(interfaces, place->earlier.host, MERIT_IPV4, "127.0.0.1");
    }
    return strcmp(place->host, "[::]") == 0
               ? choose(interfaces, place->earlier.host, MERIT_USABLE, "[::1]")
               : "";
}

Place ttt_place_for(const TttSeat *seat, const Interfaces *interfaces) {
    Place place = {.earlier = ttt_endpoint_of(&seat->invitation.server)};
    const bool is_told = seat->listen[0] != '\0';
    const TttEndpoint told =
        is_told ? ttt_endpoint_parse(seat->listen) : (TttEndpoint){.port = TTT_ANY_PORT};
    ttt_text_copy(place.host, sizeof place.host,
                  is_told ? told.host : choose(interfaces, place.earlier.host, MERIT_PRIVATE, ""));
    ttt_text_copy(place.shown, sizeof place.shown, stand_in(&place, interfaces));
    if (told.port == TTT_ANY_PORT && place.earlier.port != TTT_NO_PORT) {
        place.ports[place.port_count++] = place.earlier.port;
    }
    for (int port = USUAL_PORT; !is_told && port < USUAL_PORT + USUAL_PORT_COUNT; port++) {
        if (port != place.earlier.port) {
            place.ports[place.port_count++] = port;
        }
    }
    place.ports[place.port_count++] = told.port;
    return place;
}
