/* A mutex with its condition, and waiting on that until a time. */
#pragma once

#include "ttt/core/thread.h"

/** The stack of each of this layer's threads. Looking a name up needs the most. */
enum { NET_STACK_SIZE = 1024 * 1024 };

/** It guards the fields that follow it in its holder, and must stay in one place. */
typedef struct {
    TttMutex mutex;
    TttCondition change;
} Monitor;

/** Makes a monitor ready. */
void ttt_monitor_init(Monitor *monitor);

/** Releases what a monitor holds. */
void ttt_monitor_destroy(Monitor *monitor);

/** Enters a monitor, once no other thread is inside. */
void ttt_monitor_enter(Monitor *monitor);

/** Leaves a monitor, and wakes the threads that wait for a change there. */
void ttt_monitor_leave(Monitor *monitor);

/** Sets a flag that the monitor guards. */
void ttt_monitor_set(Monitor *monitor, bool *flag, bool value);

/** Waits at most `ms` for such a flag to be true, and returns it. */
bool ttt_monitor_await(Monitor *monitor, const bool *flag, int ms);
