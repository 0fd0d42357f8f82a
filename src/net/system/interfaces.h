/* The machine's own addresses, as its system lists them. Nobody is contacted. */
#pragma once

#include <stdbool.h>

enum { MOST_INTERFACES = 128, INTERFACE_TEXT_SIZE = 64 };

/** One address of an interface that is up and has a link. */
typedef struct {
    char name[INTERFACE_TEXT_SIZE];    /**< Such as "wlan0", or on Windows its description. */
    char address[INTERFACE_TEXT_SIZE]; /**< As in a link. */
    bool is_tunnel;
    bool has_default_route;
} Interface;

/** All of them, in the system's order. */
typedef struct {
    Interface items[MOST_INTERFACES];
    int count;
} Interfaces;

/** Lists them, but not those of loopback. */
void ttt_interfaces_list(Interfaces *list);
