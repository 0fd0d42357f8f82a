/* A system without libev. */
#include "reactor.h"

#include <stddef.h>

TttReactor *ttt_reactor_create(struct lws_context_creation_info *info) {
    (void)info;
    return NULL;
}

void ttt_reactor_destroy(TttReactor *reactor) {
    (void)reactor;
}

void ttt_reactor_pass(TttReactor *reactor, int64_t wait_ms) {
    (void)reactor;
    (void)wait_ms;
}
