/* Whatever passes between a device and a server is a packet, which waits in one queue by time. */
#include "switchboard.h"

#include <stdlib.h>
#include <string.h>

#include "shelf.h"
#include "support.h"
#include "ttt/core/random.h"
#include "ttt/room/invitation.h"

enum { FIRST_HOST_NUMBER = 20 };

typedef enum { LINE_UP, LINE_CUT, LINE_SILENT } Line;
typedef enum { TO_SERVER, TO_DEVICE } Direction;
typedef struct Machine Machine;

/** A socket. It is kept until the end, so that no packet outlives it. */
typedef struct Socket {
    Machine *device;
    Machine *server;        /**< NULL if there is none at its address. */
    TttPeer *peer;          /**< While the server's end is open. */
    int64_t last_due_ms[2]; /**< Of the packets that keep their order, by direction. */
    struct Socket *next;
} Socket;

/** One thing on its way. Going to a server, TTT_NET_OPENED asks it to open the socket. */
typedef struct Packet {
    TttNetEventKind kind;
    Direction direction;
    Socket *socket; /**< NULL for news of hosting. */
    char *text;
    int64_t due_ms;
    struct Packet *next;
} Packet;

/** A device, a server, or both. */
struct Machine {
    Switchboard *switchboard;
    Machine *next;
    char address[sizeof "192.168.1.255"];

    TttNetwork network;
    Line line;
    Socket *socket;
    Packet *inbox;
    Packet *polled;
    void (*wake)(void *context);
    void *wake_context;
    SwitchboardUsage usage;

    TttServer url;
    TttToken only_room;
    bool is_serving; /**< Unless it has been killed. */
    TttHub *hub;
    int64_t hub_due_ms;
    Shelf shelf;
};

struct Switchboard {
    SwitchboardSettings settings;
    SwitchboardFaults faults;
    TttRandom random;
    int64_t now_ms;
    bool is_killed;
    bool has_news;
    int device_count;
    Machine *machines;
    Socket *sockets;
    Packet *outbox; /**< What the devices have said since the last delivery. */
    Packet *in_flight;
};

// Packets

/** Returns zeroed memory. */
static void *allocate(size_t size) {
    void *memory = calloc(1, size);
    assert_non_null(memory);
    return memory;
}

/** Makes a packet. */
static Packet *make_packet(TttNetEventKind kind, Direction direction, Socket *socket,
                           const char *text) {
    Packet *packet = allocate(sizeof *packet);
    *packet = (Packet){kind, direction, socket, .text = copy_of(text)};
    return packet;
}

/** Puts a packet in a queue, after those that are due no later. */
static void enqueue(Packet **queue, Packet *packet, int64_t due_ms) {
    while (*queue != NULL && (*queue)->due_ms <= due_ms) {
        queue = &(*queue)->next;
    }
    packet->due_ms = due_ms;
    packet->next = *queue;
    *queue = packet;
}

/** Takes the first packet out of a queue that has one. */
static Packet *dequeue(Packet **queue) {
    Packet *packet = *queue;
    *queue = packet->next;
    packet->next = NULL;
    return packet;
}

/** Frees a packet, and all that follow it. */
static void discard(Packet *queue) {
    while (queue != NULL) {
        Packet *packet = dequeue(&queue);
        free(packet->text);
        free(packet);
    }
}

/** Gives a device something to poll. */
static void hand_over(Machine *device, Packet *packet) {
    enqueue(&device->inbox, packet, 0);
    device->switchboard->has_news = true;
    if (device->wake != NULL) {
        device->wake(device->wake_context);
    }
}

/** Tells whether something with this chance happens. */
static bool happens(Switchboard *switchboard, int percent) {
    return percent > 0 && ttt_random_below(&switchboard->random, 100) < percent;
}

/** Sends a packet off, with a delay. */
static void launch(Switchboard *switchboard, Packet *packet) {
    const SwitchboardFaults *faults = &switchboard->faults;
    const int spread_ms = faults->most_delay_ms - faults->least_delay_ms;
    int64_t *last_ms = &packet->socket->last_due_ms[packet->direction];
    int64_t due_ms = switchboard->now_ms + faults->least_delay_ms +
                     (spread_ms > 0 ? ttt_random_below(&switchboard->random, spread_ms + 1) : 0);
    due_ms = due_ms > *last_ms ? due_ms : *last_ms;
    if (packet->kind != TTT_NET_MESSAGE || !faults->reorders) {
        *last_ms = due_ms;
    }
    enqueue(&switchboard->in_flight, packet, due_ms);
}

/** Tells one end of a socket that it is closed. */
static void hang_up(Socket *socket, Direction direction) {
    launch(socket->device->switchboard, make_packet(TTT_NET_CLOSED, direction, socket, ""));
}

/** Sends a packet off, unless a fault befalls it. */
static void post(Switchboard *switchboard, Packet *packet) {
    const SwitchboardFaults *faults = &switchboard->faults;
    const bool is_message = packet->kind == TTT_NET_MESSAGE;
    if (is_message && happens(switchboard, faults->disconnect_percent)) {
        hang_up(packet->socket, TO_SERVER);
        hang_up(packet->socket, TO_DEVICE);
    }
    if (is_message && happens(switchboard, faults->repeat_percent)) {
        launch(switchboard,
               make_packet(packet->kind, packet->direction, packet->socket, packet->text));
    }
    if (is_message && happens(switchboard, faults->drop_percent)) {
        discard(packet);
    } else {
        launch(switchboard, packet);
    }
}

// A server

/** Sends a hub's message. */
static void hub_send(void *context, void *socket, const char *message) {
    const Machine *server = context;
    post(server->switchboard, make_packet(TTT_NET_MESSAGE, TO_DEVICE, socket, message));
}

/** Closes the server's end of a socket. */
static void hub_close(void *context, void *socket) {
    (void)context;
    ((Socket *)socket)->peer = NULL;
    hang_up(socket, TO_DEVICE);
}

/** Returns a server's storage. */
static Shelf *shelf_of(Machine *server) {
    server->shelf.is_broken = server->switchboard->settings.is_storage_broken;
    return &server->shelf;
}

/** Reads a room for a hub. */
static TttRoomLookup hub_load(void *context, TttStoredRoom *room) {
    return shelf_load(shelf_of(context), room);
}

/** Stores a hub's room. */
static bool hub_save(void *context, const TttStoredRoom *room) {
    const SwitchboardSettings *settings = &((Machine *)context)->switchboard->settings;
    const bool is_saved = shelf_save(shelf_of(context), room);
    if (is_saved && settings->on_save != NULL) {
        settings->on_save(settings->context, room->text);
    }
    return is_saved;
}

/** Counts rooms for a hub. */
static int hub_count_rooms(void *context, const char *address) {
    return shelf_count(shelf_of(context), address);
}

/** Returns the hub of a server that is up, or NULL. It is made when first needed. */
static TttHub *hub_of(Machine *server) {
    if (server != NULL && server->hub == NULL && server->is_serving &&
        !server->switchboard->is_killed) {
        const TttHubWorld world = {server,   hub_send, hub_close,
                                   hub_load, hub_save, hub_count_rooms};
        TttHubLimits limits = server->switchboard->settings.limits;
        limits.only_room = server->only_room;
        server->hub = ttt_hub_create(&world, &limits);
        assert_non_null(server->hub);
    }
    return server != NULL ? server->hub : NULL;
}

/** Ends a server's hub, and closes its sockets. */
static void end_hub(Machine *server) {
    ttt_hub_destroy(server->hub);
    server->hub = NULL;
    server->hub_due_ms = TTT_NEVER;
    for (Socket *socket = server->switchboard->sockets; socket != NULL; socket = socket->next) {
        if (socket->server == server && socket->peer != NULL) {
            hub_close(server, socket);
        }
    }
}

/** Takes a packet at the server's end. */
static void serve(Switchboard *switchboard, const Packet *packet) {
    Socket *socket = packet->socket;
    TttHub *hub = hub_of(socket->server);
    const int64_t now_ms = switchboard->now_ms;
    if (packet->kind == TTT_NET_OPENED && (hub == NULL || socket->device->line == LINE_CUT)) {
        hang_up(socket, TO_DEVICE);
    } else if (packet->kind == TTT_NET_OPENED) {
        launch(switchboard, make_packet(TTT_NET_OPENED, TO_DEVICE, socket, ""));
        socket->peer = ttt_hub_connect(hub, socket, socket->device->address, now_ms);
    } else if (socket->peer != NULL && packet->kind == TTT_NET_MESSAGE) {
        ttt_hub_receive(hub, socket->peer, packet->text, strlen(packet->text), now_ms);
    } else if (socket->peer != NULL) {
        ttt_hub_disconnect(hub, socket->peer, now_ms);
        socket->peer = NULL;
    }
}

// A device

/** Notes whom to wake. */
static void device_watch(void *context, void (*wake)(void *wake_context), void *wake_context) {
    Machine *device = context;
    device->wake = wake;
    device->wake_context = wake_context;
}

/** Says something on a device's socket, if it has one. */
static void say(Machine *device, TttNetEventKind kind, const char *text) {
    if (device->socket != NULL) {
        enqueue(&device->switchboard->outbox, make_packet(kind, TO_SERVER, device->socket, text),
                0);
    }
}

/** Closes a device's socket. */
static void device_disconnect(void *context) {
    Machine *device = context;
    say(device, TTT_NET_CLOSED, "");
    device->socket = NULL;
}

/** Opens a socket to whichever server has an address. */
static void device_connect(void *context, const char *address) {
    Machine *device = context;
    Switchboard *switchboard = device->switchboard;
    Machine *server = switchboard->machines;
    while (server != NULL &&
           !ttt_text_starts_with(
               address, ttt_invitation_socket(&(TttInvitation){.server = server->url}).text)) {
        server = server->next;
    }
    device_disconnect(device);
    device->socket = allocate(sizeof(Socket));
    *device->socket = (Socket){device, server, .next = switchboard->sockets};
    switchboard->sockets = device->socket;
    device->usage.connects++;
    say(device, TTT_NET_OPENED, "");
}

/** Sends a device's message. */
static void device_send(void *context, const char *message) {
    Machine *device = context;
    device->usage.messages++;
    say(device, TTT_NET_MESSAGE, message);
}

/** Takes a device's next event. Those of an earlier socket are passed over. */
static bool device_poll(void *context, TttNetEvent *event) {
    Machine *device = context;
    while (device->inbox != NULL) {
        discard(device->polled);
        device->polled = dequeue(&device->inbox);
        const Packet *packet = device->polled;
        if (packet->socket != NULL ? packet->socket == device->socket : device->usage.is_hosting) {
            *event = (TttNetEvent){packet->kind, packet->text, strlen(packet->text),
                                   !device->switchboard->settings.lacks_page};
            device->socket = packet->kind == TTT_NET_CLOSED ? NULL : device->socket;
            device->usage.is_hosting &= packet->kind != TTT_NET_HOST_FAILED;
            return true;
        }
    }
    return false;
}

/** Ends a device's server, once it has taken what was said to it. */
static void device_stop_hosting(void *context) {
    Machine *device = context;
    Switchboard *switchboard = device->switchboard;
    if (device->hub != NULL) {
        switchboard_deliver(switchboard, switchboard->now_ms);
        ttt_hub_save_clocks(device->hub, switchboard->now_ms);
        end_hub(device);
    }
    device->is_serving = device->usage.is_hosting = false;
}

/** Starts a device's server, unless the settings say that this fails. */
static void device_host(void *context, const TttSeat *seat) {
    Machine *device = context;
    const char *failure = device->switchboard->settings.host_failure;
    device_stop_hosting(device);
    device->only_room = seat->invitation.room;
    device->usage.is_hosting = true;
    device->is_serving = failure == NULL;
    hand_over(device, failure != NULL
                          ? make_packet(TTT_NET_HOST_FAILED, TO_DEVICE, NULL, failure)
                          : make_packet(TTT_NET_HOSTING, TO_DEVICE, NULL, device->url.text));
}

// The switchboard

/** Adds a machine whose server would be at an address. */
static Machine *add_machine(Switchboard *switchboard, const char *url) {
    Machine *machine = allocate(sizeof *machine);
    *machine = (Machine){switchboard, switchboard->machines, .hub_due_ms = TTT_NEVER};
    ttt_text_copy(machine->url.text, sizeof machine->url.text, url);
    switchboard->machines = machine;
    return machine;
}

Switchboard *switchboard_create(void) {
    Switchboard *switchboard = allocate(sizeof *switchboard);
    switchboard->settings.limits = ttt_hub_default_limits();
    add_machine(switchboard, SWITCHBOARD_SERVER)->is_serving = true;
    return switchboard;
}

void switchboard_destroy(Switchboard *switchboard) {
    while (switchboard->machines != NULL) {
        Machine *machine = switchboard->machines;
        switchboard->machines = machine->next;
        ttt_hub_destroy(machine->hub);
        shelf_clear(&machine->shelf);
        discard(machine->inbox);
        discard(machine->polled);
        free(machine);
    }
    while (switchboard->sockets != NULL) {
        Socket *socket = switchboard->sockets;
        switchboard->sockets = socket->next;
        free(socket);
    }
    discard(switchboard->outbox);
    discard(switchboard->in_flight);
    free(switchboard);
}

SwitchboardSettings *switchboard_settings(Switchboard *switchboard) {
    return &switchboard->settings;
}

void switchboard_set_faults(Switchboard *switchboard, SwitchboardFaults faults) {
    switchboard->faults = faults;
    switchboard->random = (TttRandom){faults.seed};
}

const TttNetwork *switchboard_add_device(Switchboard *switchboard) {
    const TttText address = ttt_text("192.168.1.%d", FIRST_HOST_NUMBER + switchboard->device_count);
    Machine *device = add_machine(switchboard, ttt_text("http://%s:8333/", address.text).text);
    switchboard->device_count++;
    ttt_text_copy(device->address, sizeof device->address, address.text);
    device->network =
        (TttNetwork){device,      device_watch, device_connect,     device_send, device_disconnect,
                     device_poll, device_host,  device_stop_hosting};
    return &device->network;
}

int64_t switchboard_due_ms(const Switchboard *switchboard) {
    int64_t due_ms = switchboard->in_flight != NULL ? switchboard->in_flight->due_ms : TTT_NEVER;
    for (const Machine *server = switchboard->machines; server != NULL; server = server->next) {
        due_ms = server->hub_due_ms < due_ms ? server->hub_due_ms : due_ms;
    }
    return due_ms;
}

/** Brings a packet to its end of the line, if the line lets it through. */
static void arrive(Switchboard *switchboard, Packet *packet) {
    const Line line = packet->socket->device->line;
    if (line == LINE_SILENT || (line == LINE_CUT && packet->kind == TTT_NET_MESSAGE)) {
        discard(packet);
    } else if (packet->direction == TO_DEVICE) {
        hand_over(packet->socket->device, packet);
    } else {
        serve(switchboard, packet);
        discard(packet);
    }
}

/** Does all that is due by a time, each thing at its own time. */
static void run_until(Switchboard *switchboard, int64_t end_ms) {
    for (int64_t due_ms = switchboard_due_ms(switchboard); due_ms <= end_ms;
         due_ms = switchboard_due_ms(switchboard)) {
        switchboard->now_ms = due_ms;
        if (switchboard->in_flight != NULL && switchboard->in_flight->due_ms == due_ms) {
            arrive(switchboard, dequeue(&switchboard->in_flight));
        }
        for (Machine *server = switchboard->machines; server != NULL; server = server->next) {
            if (server->hub != NULL) {
                server->hub_due_ms = ttt_hub_advance(server->hub, due_ms);
            }
        }
    }
    switchboard->now_ms = end_ms > switchboard->now_ms ? end_ms : switchboard->now_ms;
}

bool switchboard_deliver(Switchboard *switchboard, int64_t now_ms) {
    run_until(switchboard, now_ms);
    while (switchboard->outbox != NULL) {
        post(switchboard, dequeue(&switchboard->outbox));
    }
    run_until(switchboard, switchboard->now_ms);
    const bool has_news = switchboard->has_news;
    switchboard->has_news = false;
    return has_news;
}

void switchboard_cut(const TttNetwork *device) {
    Machine *machine = device->context;
    machine->line = LINE_CUT;
    if (machine->socket != NULL) {
        hang_up(machine->socket, TO_SERVER);
        hang_up(machine->socket, TO_DEVICE);
    }
}

void switchboard_silence(const TttNetwork *device) {
    ((Machine *)device->context)->line = LINE_SILENT;
}

void switchboard_mend(const TttNetwork *device) {
    ((Machine *)device->context)->line = LINE_UP;
}

SwitchboardUsage switchboard_usage(const TttNetwork *device) {
    const Machine *machine = device->context;
    SwitchboardUsage usage = machine->usage;
    usage.has_socket = machine->socket != NULL;
    return usage;
}

void switchboard_kill(Switchboard *switchboard) {
    switchboard->is_killed = true;
    for (Machine *server = switchboard->machines; server != NULL; server = server->next) {
        end_hub(server);
    }
}

void switchboard_restart(Switchboard *switchboard) {
    switchboard->is_killed = false;
    for (Machine *device = switchboard->machines; device != NULL; device = device->next) {
        if (device->usage.is_hosting && device->is_serving) {
            hand_over(device, make_packet(TTT_NET_HOSTING, TO_DEVICE, NULL, device->url.text));
        }
    }
}

bool switchboard_stored_room(const Switchboard *switchboard, const TttToken *id, TttRoom *room) {
    const Machine *server = switchboard->machines;
    while (server != NULL && !shelf_peek(&server->shelf, id, room)) {
        server = server->next;
    }
    return server != NULL;
}
