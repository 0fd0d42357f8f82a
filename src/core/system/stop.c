/* How a search learns that it is to stop, where threads share their memory. */
#include "ttt/core/thread.h"

bool ttt_thread_is_stopped(const atomic_bool *stop) {
    return stop != NULL && atomic_load(stop);
}
