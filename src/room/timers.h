/* A priority queue of things that carry their own timer. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/** When one thing is due. */
typedef struct {
    int64_t due_ms; /**< It may be TTT_NEVER. */
    void *owner;
    size_t place;
} TttTimer;

/** The queue. It starts as zero. */
typedef struct {
    TttTimer **heap;
    size_t count;
    size_t capacity;
} TttTimers;

/** Frees a queue, and none of its timers. */
void ttt_timers_free(TttTimers *timers);

/** Adds a timer. Returns false without memory. */
bool ttt_timers_add(TttTimers *timers, TttTimer *timer);

/** Gives a timer that is there another time. */
void ttt_timers_move(TttTimers *timers, TttTimer *timer, int64_t due_ms);

/** Removes a timer that is there. */
void ttt_timers_remove(TttTimers *timers, const TttTimer *timer);

/** Returns the earliest time, or TTT_NEVER. */
int64_t ttt_timers_next_ms(const TttTimers *timers);

/** Returns the owner of a timer, counted from 0. The earliest is first, and the rest in no order.
 */
void *ttt_timers_owner(const TttTimers *timers, size_t place);
