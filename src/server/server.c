/* Puts the parts together, and runs the loop: serve the sockets, advance the hub, commit. */
#include "ttt/server/server.h"

#include <stdlib.h>

#include "lifeline.h"
#include "listener.h"
#include "system/process.h"
#include "ttt/core/number.h"

enum {
    FAREWELL_MS = 1000,      /**< What is queued at the end is given so long to leave. */
    OWN_DESCRIPTORS = 32,    /**< For the standard streams, the database and the loop. */
    MOST_VISITORS = 4096,    /**< Connections that are not the hub's. */
    VISITOR_DESCRIPTORS = 2, /**< Each of those may hold a file too. */
};

/** All that a running server has. */
typedef struct {
    const TttServerOptions *options;
    TttHubLimits limits;
    TttLifeline lifeline;
    TttArchive archive;
    TttListener listener;
} Server;

/** Sets the limits on connections. They shrink in proportion, if descriptors are short. */
static void share_descriptors(Server *server) {
    TttAdmission *admission = &server->listener.channels.admission;
    const int wanted = server->limits.connections + VISITOR_DESCRIPTORS * MOST_VISITORS;
    const int64_t granted =
        ttt_process_reserve_descriptors(wanted + OWN_DESCRIPTORS) - OWN_DESCRIPTORS;
    server->limits.connections =
        ttt_clamp(server->limits.connections * granted / wanted, 1, wanted);
    admission->most = ttt_clamp(MOST_VISITORS * granted / wanted, 1, wanted);
    // Behind a proxy all sockets come from one address, and the proxy tells the clients apart.
    admission->most_per_origin =
        server->options->trusts_proxy ? admission->most : server->options->requests_per_address;
}

/** Says where the server listens. Programs read standard output, so that is not translated. */
static void announce(const Server *server) {
    const bool has_page = ttt_site_has_page(&server->listener.site);
    const bool is_hosted = server->options->is_hosted;
    printf("Listening on http://%s/\n", ttt_listener_address(&server->listener).text);
    if (is_hosted) {
        printf("Page: %s\n", has_page ? "yes" : "no");
    }
    (void)fflush(stdout);
    if (!is_hosted && !has_page) {
        (void)fprintf(stderr, "%s\n", ttt_site_advice());
    }
    if (!is_hosted && server->limits.connections < server->options->limits.connections) {
        const TttText note = ttt_text(_("The limit on open files lowers --connections to %d."),
                                      server->limits.connections);
        (void)fprintf(stderr, "%s\n", note.text);
    }
}

/** Does what is due, and commits. Returns how long nothing more is due for. */
static int64_t settle(Server *server) {
    const int64_t now_ms = ttt_system_now_ms();
    const int64_t hub_ms = ttt_hub_advance(server->listener.channels.hub, now_ms);
    const int64_t expiry_ms = ttt_archive_advance(&server->archive, now_ms);
    ttt_archive_commit(&server->archive);
    const int64_t wait_ms = (hub_ms < expiry_ms ? hub_ms : expiry_ms) - ttt_system_now_ms();
    return wait_ms > 0 ? wait_ms : 0;
}

/** Tells whether the server is to go on. */
static bool goes_on(const Server *server) {
    return !server->archive.has_failed && !ttt_system_is_interrupted() &&
           !ttt_lifeline_is_cut(&server->lifeline);
}

/** Takes in what has already come, stores the clocks, lets the hub go, and sends what is queued. */
static void wind_up(Server *server) {
    TttListener *listener = &server->listener;
    TttChannels *channels = &listener->channels;
    ttt_loop_pass(&listener->loop, 0);
    ttt_hub_save_clocks(channels->hub, ttt_system_now_ms());
    ttt_hub_destroy(channels->hub);
    channels->hub = NULL;
    const bool is_committed = ttt_archive_commit(&server->archive);
    const int64_t end_ms = ttt_system_now_ms() + FAREWELL_MS;
    for (int64_t left_ms = FAREWELL_MS; is_committed && channels->queued > 0 && left_ms > 0;
         left_ms = end_ms - ttt_system_now_ms()) {
        ttt_loop_pass(&listener->loop, left_ms);
    }
}

/** Serves on the open listener until the end; or says why it has failed. */
static bool serve(Server *server, TttText *why) {
    TttLoop *loop = &server->listener.loop;
    TttChannels *channels = &server->listener.channels;
    const TttHubWorld world = ttt_channels_world(channels);
    if (!server->options->is_hosted || ttt_lifeline_watch(&server->lifeline, ttt_loop_wake, loop)) {
        channels->hub = ttt_hub_create(&world, &server->limits);
    }
    if (channels->hub == NULL) {
        *why = ttt_text("%s", _("There is not enough memory."));
        return false;
    }
    ttt_system_catch_interruptions(ttt_loop_wake, loop);
    announce(server);
    for (int64_t wait_ms = settle(server); goes_on(server); wait_ms = settle(server)) {
        ttt_loop_pass(loop, wait_ms);
    }
    wind_up(server);
    ttt_system_release_interruptions();
    *why = server->archive.failure;
    return !server->archive.has_failed;
}

/** Opens each part in turn, and serves. The caller closes them. */
static TttServerStatus open_and_serve(Server *server, TttText *why) {
    const TttServerOptions *options = server->options;
    TttListener *listener = &server->listener;
    if (options->is_hosted &&
        !ttt_lifeline_open(&server->lifeline, &server->limits.only_room, why)) {
        return TTT_SERVER_FAILED;
    }
    share_descriptors(server);
    listener->channels.archive = &server->archive;
    listener->site = ttt_site_find(options->page, !options->is_hosted);
    listener->trusts_proxy = options->trusts_proxy;
    listener->endpoint = options->endpoint;
    // The database comes first: waiting for its lock also waits for an ending server's port.
    if (!ttt_archive_open(&server->archive, options->data, &server->limits, why)) {
        return TTT_SERVER_FAILED;
    }
    if (!ttt_listener_open(listener, options->is_hosted, why)) {
        return TTT_SERVER_CANNOT_LISTEN;
    }
    return serve(server, why) ? TTT_SERVER_DONE : TTT_SERVER_FAILED;
}

TttServerStatus ttt_server_run(const TttServerOptions *options, TttText *why) {
    Server server = {.options = options, .limits = options->limits};
    const TttServerStatus status = open_and_serve(&server, why);
    ttt_lifeline_close(&server.lifeline);
    ttt_loop_close(&server.listener.loop);
    ttt_archive_close(&server.archive);
    return status;
}
