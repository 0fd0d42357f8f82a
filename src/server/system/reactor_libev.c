/* libev, which stands on epoll or kqueue. libwebsockets loads a plug-in to work with it. */
#include "reactor.h"

#include <ev.h>
#include <libwebsockets.h>
#include <stdlib.h>

#include "ttt/core/system.h"

struct TttReactor {
    void *loops[1]; /**< One for each thread. */
    ev_timer alarm;
};

/** Does nothing. A timer that runs out has ended the wait. */
static void on_alarm(struct ev_loop *loop, ev_timer *alarm, int events) {
    (void)loop;
    (void)alarm;
    (void)events;
}

TttReactor *ttt_reactor_create(struct lws_context_creation_info *info) {
    TttReactor *reactor = calloc(1, sizeof *reactor);
    struct ev_loop *loop = reactor != NULL ? ev_loop_new(EVFLAG_AUTO) : NULL;
    if (loop == NULL) {
        free(reactor);
        return NULL;
    }
    reactor->loops[0] = loop;
    ev_init(&reactor->alarm, on_alarm);
    info->options |= LWS_SERVER_OPTION_LIBEV;
    info->foreign_loops = reactor->loops;
    return reactor;
}

void ttt_reactor_destroy(TttReactor *reactor) {
    if (reactor != NULL) {
        ev_loop_destroy(reactor->loops[0]);
        free(reactor);
    }
}

void ttt_reactor_pass(TttReactor *reactor, int64_t wait_ms) {
    struct ev_loop *loop = reactor->loops[0];
    ev_now_update(loop);
    ev_timer_set(&reactor->alarm, (double)wait_ms / (double)TTT_MS_PER_SECOND, 0);
    ev_timer_start(loop, &reactor->alarm);
    ev_run(loop, EVRUN_ONCE);
    ev_timer_stop(loop, &reactor->alarm);
}
