/* A thread reads the input, since Windows cannot wait for a pipe together with sockets. */
#include "lifeline.h"

#include "ttt/room/invitation.h"

enum { WATCHER_STACK_SIZE = 256 * 1024 };

bool ttt_lifeline_open(TttLifeline *lifeline, TttToken *room, TttText *why) {
    lifeline->waker = ttt_waker_create();
    if (lifeline->waker == NULL) {
        *why = ttt_text("%s", _("There is not enough memory."));
        return false;
    }
    char line[sizeof room->text + 1] = "";
    size_t length = 0;
    for (int byte = 0; byte != '\n' && byte != EOF && length + 1 < sizeof line;) {
        byte = ttt_waker_wait(lifeline->waker, TTT_NEVER, true);
        if (byte >= 0 && byte != '\r' && byte != '\n') {
            line[length++] = (char)byte;
        }
    }
    if (!ttt_token_parse(line, room)) {
        *why = ttt_text("%s", _("With --hosted, the first line of input must be a room's id."));
        return false;
    }
    return true;
}

/** Reads until the input ends, or the lifeline is closed. */
static void await_end(void *context) {
    TttLifeline *lifeline = context;
    while (!ttt_lifeline_is_cut(lifeline)) {
        if (ttt_waker_wait(lifeline->waker, TTT_NEVER, true) == EOF) {
            atomic_store(&lifeline->is_cut, true);
            lifeline->wake(lifeline->context);
        }
    }
}

bool ttt_lifeline_watch(TttLifeline *lifeline, TttInterruptionHandler *wake, void *context) {
    lifeline->wake = wake;
    lifeline->context = context;
    lifeline->watcher = ttt_thread_start(await_end, lifeline, WATCHER_STACK_SIZE);
    return lifeline->watcher != NULL;
}

bool ttt_lifeline_is_cut(const TttLifeline *lifeline) {
    return atomic_load(&lifeline->is_cut);
}

void ttt_lifeline_close(TttLifeline *lifeline) {
    if (lifeline->watcher != NULL) {
        atomic_store(&lifeline->is_cut, true);
        ttt_waker_wake(lifeline->waker);
        ttt_thread_join(lifeline->watcher);
    }
    ttt_waker_destroy(lifeline->waker);
}
