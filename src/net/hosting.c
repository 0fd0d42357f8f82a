/* The room's id goes through the server's input, since any user can read a command line. */
#include "hosting.h"

#include <string.h>

#include "companion.h"
#include "place.h"
#include "ttt/core/installation.h"
#include "ttt/room/invitation.h"

enum {
    STATUS_CANNOT_LISTEN = 3,
    STOP_MS = 2000,    /**< A server that has not ended by then is killed. */
    STEADY_MS = 2000,  /**< One that has run for less has failed to start. */
    MOST_FAILURES = 8, /**< In a row. */
    PAUSE_MS = 50,     /**< The wait before the next start grows by this with each. */
};

static const char LISTENING[] = "Listening on ";
static const char PAGE[] = "Page: ";

/** The starts of one room's server. */
typedef struct {
    Hosting *hosting;
    TttPath folder;
    Place place;
    TttEndpoint endpoint; /**< Where to listen; once it has, with the real port. */
    TttServer server;     /**< Where it has said that it listens. */
    bool has_listened;
    int status; /**< Of its latest run. */
    TttText why;
} Supervisor;

void ttt_hosting_init(Hosting *hosting, Inbox *inbox) {
    hosting->inbox = inbox;
    ttt_monitor_init(&hosting->monitor);
}

void ttt_hosting_destroy(Hosting *hosting) {
    ttt_monitor_destroy(&hosting->monitor);
}

/** Waits for a line, and cuts off what does not fit. Returns false at the end of the output. */
static bool read_line(Child *child, TttText *line) {
    *line = (TttText){0};
    size_t length = 0;
    char byte = '\0';
    while (ttt_child_read(child, &byte, 1) && byte != '\n') {
        if (byte != '\r' && length + 1 < sizeof line->text) {
            line->text[length++] = byte;
        }
    }
    return byte == '\n';
}

/** Tells the game where the server listens, and keeps to that port from now on. */
static void announce(Supervisor *supervisor, bool has_page) {
    TttEndpoint shown = ttt_endpoint_of(&supervisor->server);
    supervisor->endpoint.port = shown.port;
    supervisor->has_listened = true;
    if (supervisor->place.shown[0] != '\0') {
        ttt_text_copy(shown.host, sizeof shown.host, supervisor->place.shown);
    }
    const TttText address = ttt_text("http://%s/", ttt_endpoint_text(&shown).text);
    ttt_inbox_add_hosting(
        supervisor->hosting->inbox,
        (TttNetEvent){.kind = TTT_NET_HOSTING, .text = address.text, .has_page = has_page});
}

/** Takes a line of the server's: one of its first two, or else a complaint. */
static void take_line(Supervisor *supervisor, const char *line) {
    if (ttt_text_starts_with(line, LISTENING)) {
        (void)ttt_server_parse(line + strlen(LISTENING), &supervisor->server, &supervisor->why);
    } else if (ttt_text_starts_with(line, PAGE)) {
        announce(supervisor, ttt_text_is_keyword(line + strlen(PAGE), "yes"));
    } else if (line[0] != '\0') {
        supervisor->why = ttt_text_safe(line, TTT_TEXT_SIZE / 4);
    }
}

/** Starts the server and tells it its room, unless the game is stopping it; or returns NULL. */
static Child *launch(Supervisor *supervisor) {
    Hosting *hosting = supervisor->hosting;
    const TttPath path = ttt_companion_path("tictactoe-server");
    const TttText listen = ttt_endpoint_text(&supervisor->endpoint);
    const TttText room = ttt_text("%s\n", hosting->seat.invitation.room.text);
    const char *arguments[] = {
        path.text, "--hosted", "--listen", listen.text, "--data", supervisor->folder.text, NULL};
    ttt_monitor_enter(&hosting->monitor);
    Child *child = hosting->is_stopping ? NULL : ttt_child_start(arguments, true);
    if (child != NULL) {
        // If that fails the server has ended, and its output says why.
        (void)ttt_child_write(child, room.text, strlen(room.text));
    }
    hosting->child = child;
    ttt_monitor_leave(&hosting->monitor);
    supervisor->why = child != NULL ? ttt_text("%s", _("The game's server has stopped."))
                                    : ttt_companion_failure(&path);
    return child;
}

/** Runs the server once, to its end. */
static void run(Supervisor *supervisor) {
    Hosting *hosting = supervisor->hosting;
    Child *child = launch(supervisor);
    TttText line = {0};
    while (child != NULL && read_line(child, &line)) {
        take_line(supervisor, line.text);
    }
    supervisor->status = child != NULL ? ttt_child_wait(child) : -1;
    ttt_monitor_enter(&hosting->monitor);
    hosting->child = NULL;
    ttt_monitor_leave(&hosting->monitor);
    ttt_child_free(child);
}

/** Pauses after some failures in a row. Returns whether to start the server again. */
static bool may_retry(Hosting *hosting, int failures) {
    return failures < MOST_FAILURES &&
           !ttt_monitor_await(&hosting->monitor, &hosting->is_stopping, failures * PAUSE_MS);
}

/** Tells whether the server has yet to find a port that is free. */
static bool lacks_port(const Supervisor *supervisor) {
    return !supervisor->has_listened && supervisor->status == STATUS_CANNOT_LISTEN;
}

/** Runs the server on the first port that is free. */
static void run_first(Supervisor *supervisor) {
    const Place *place = &supervisor->place;
    ttt_text_copy(supervisor->endpoint.host, sizeof supervisor->endpoint.host, place->host);
    supervisor->status = STATUS_CANNOT_LISTEN;
    for (int index = 0; index < place->port_count && lacks_port(supervisor); index++) {
        supervisor->endpoint.port = place->ports[index];
        // The old link is worth a wait: a game that was just killed may still have its server.
        const bool is_earlier = place->ports[index] == place->earlier.port;
        int failures = 0;
        do {
            run(supervisor);
        } while (is_earlier && lacks_port(supervisor) &&
                 may_retry(supervisor->hosting, ++failures));
    }
}

/** Starts a server that has listened again, for as long as it is wanted and can be started. */
static void keep_running(Supervisor *supervisor) {
    for (int failures = 0; supervisor->has_listened && may_retry(supervisor->hosting, failures);) {
        const int64_t started_ms = ttt_system_now_ms();
        run(supervisor);
        failures = ttt_system_now_ms() - started_ms < STEADY_MS ? failures + 1 : 0;
    }
}

/** Finds where the server is to listen and to store its room; or says why it cannot. */
static bool prepare(Supervisor *supervisor) {
    Interfaces interfaces = {0};
    ttt_interfaces_list(&interfaces);
    supervisor->place = ttt_place_for(&supervisor->hosting->seat, &interfaces);
    if (supervisor->place.host[0] == '\0') {
        supervisor->why = ttt_text("%s", _("This device has no private address, so nothing was "
                                           "opened. Connect it to your home network, or use a "
                                           "server."));
        return false;
    }
    if (!ttt_installation_data_path(TTT_HOSTED_FOLDER, &supervisor->folder)) {
        supervisor->why = ttt_text("%s", _("There is no folder in which to keep the game."));
        return false;
    }
    return true;
}

/** Tells the game that there will be no server. */
static void give_up(Hosting *hosting, const char *why) {
    ttt_inbox_add_hosting(hosting->inbox, (TttNetEvent){.kind = TTT_NET_HOST_FAILED, .text = why});
}

/** Does the thread's work. If the game has stopped it, the game drops its last word. */
static void supervise(void *hosting) {
    Supervisor supervisor = {.hosting = hosting};
    if (prepare(&supervisor)) {
        run_first(&supervisor);
        keep_running(&supervisor);
    }
    give_up(hosting, supervisor.why.text);
    ttt_monitor_set(&supervisor.hosting->monitor, &supervisor.hosting->is_done, true);
}

void ttt_hosting_start(Hosting *hosting, const TttSeat *seat) {
    hosting->seat = *seat;
    hosting->is_stopping = hosting->is_done = false;
    hosting->thread = ttt_thread_start(supervise, hosting, NET_STACK_SIZE);
    if (hosting->thread == NULL) {
        give_up(hosting, _("There is not enough memory."));
    }
}

/** Ends the server that runs, if any, by one of two means. No other starts after this. */
static void end_server(Hosting *hosting, void (*means)(Child *child)) {
    ttt_monitor_enter(&hosting->monitor);
    hosting->is_stopping = true;
    if (hosting->child != NULL) {
        means(hosting->child);
    }
    ttt_monitor_leave(&hosting->monitor);
}

void ttt_hosting_stop(Hosting *hosting) {
    end_server(hosting, ttt_child_end_input);
    if (hosting->thread != NULL &&
        !ttt_monitor_await(&hosting->monitor, &hosting->is_done, STOP_MS)) {
        end_server(hosting, ttt_child_kill);
    }
    ttt_thread_join(hosting->thread);
    hosting->thread = NULL;
    ttt_inbox_drop_hosting(hosting->inbox);
}
