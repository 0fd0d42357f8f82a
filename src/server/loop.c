/* Tries the reactor, and falls back on the library's own loop if its plug-in is not installed. */
#include "loop.h"

/**
 * With libev, the library sets its one timer for the first thing that is due, and never brings it
 * forward. So something is always due within a second.
 */
static void on_pulse(lws_sorted_usec_list_t *pulse) {
    const TttLoop *loop = lws_container_of(pulse, TttLoop, pulse);
    lws_sul_schedule(loop->context, 0, pulse, on_pulse, LWS_US_PER_SEC);
}

/** Ends a wait. The library runs its timers just before it waits, and would not return. */
static void on_alarm(lws_sorted_usec_list_t *alarm) {
    ttt_loop_wake(lws_container_of(alarm, TttLoop, alarm));
}

bool ttt_loop_open(TttLoop *loop, const struct lws_context_creation_info *info, bool is_small) {
    struct lws_context_creation_info with_reactor = *info;
    *loop = (TttLoop){.reactor = is_small ? NULL : ttt_reactor_create(&with_reactor)};
    loop->context = loop->reactor != NULL ? lws_create_context(&with_reactor) : NULL;
    if (loop->context != NULL) {
        on_pulse(&loop->pulse);
        return true;
    }
    ttt_reactor_destroy(loop->reactor);
    *loop = (TttLoop){.context = lws_create_context(info)};
    return loop->context != NULL;
}

void ttt_loop_close(TttLoop *loop) {
    if (loop->context != NULL) {
        lws_sul_cancel(&loop->alarm);
        lws_sul_cancel(&loop->pulse);
        lws_context_destroy(loop->context);
    }
    ttt_reactor_destroy(loop->reactor);
    *loop = (TttLoop){0};
}

void ttt_loop_pass(TttLoop *loop, int64_t wait_ms) {
    if (loop->reactor != NULL) {
        ttt_reactor_pass(loop->reactor, wait_ms);
    } else {
        lws_sul_schedule(loop->context, 0, &loop->alarm, on_alarm, wait_ms * LWS_US_PER_MS);
        lws_service(loop->context, 0);
    }
}

void ttt_loop_wake(void *loop) {
    lws_cancel_service(((TttLoop *)loop)->context);
}
