/* A monitor, by the threads of `core`. */
#include "monitor.h"

#include "ttt/core/system.h"

void ttt_monitor_init(Monitor *monitor) {
    ttt_mutex_init(&monitor->mutex);
    ttt_condition_init(&monitor->change);
}

void ttt_monitor_destroy(Monitor *monitor) {
    ttt_condition_destroy(&monitor->change);
    ttt_mutex_destroy(&monitor->mutex);
}

void ttt_monitor_enter(Monitor *monitor) {
    ttt_mutex_lock(&monitor->mutex);
}

void ttt_monitor_leave(Monitor *monitor) {
    ttt_condition_broadcast(&monitor->change);
    ttt_mutex_unlock(&monitor->mutex);
}

void ttt_monitor_set(Monitor *monitor, bool *flag, bool value) {
    ttt_monitor_enter(monitor);
    *flag = value;
    ttt_monitor_leave(monitor);
}

bool ttt_monitor_await(Monitor *monitor, const bool *flag, int ms) {
    const int64_t end_ms = ttt_system_now_ms() + ms;
    ttt_monitor_enter(monitor);
    for (int64_t left_ms = ms; !*flag && left_ms > 0; left_ms = end_ms - ttt_system_now_ms()) {
        (void)ttt_condition_wait_ms(&monitor->change, &monitor->mutex, (int)left_ms);
    }
    const bool is_set = *flag;
    ttt_monitor_leave(monitor);
    return is_set;
}
