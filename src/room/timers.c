/* A binary heap, in which each timer knows its place. */
#include "timers.h"

#include "ttt/core/growth.h"
#include "ttt/core/system.h"

void ttt_timers_free(TttTimers *timers) {
    free(timers->heap);
}

/** Puts a timer in a place. */
static void put(TttTimers *timers, TttTimer *timer, size_t place) {
    timers->heap[place] = timer;
    timer->place = place;
}

/** Returns when the timer in a place is due. One past the end never is. */
static int64_t due_at(const TttTimers *timers, size_t place) {
    return place < timers->count ? timers->heap[place]->due_ms : TTT_NEVER;
}

/** Returns the place of the earlier of a place's two children. */
static size_t first_child(const TttTimers *timers, size_t place) {
    const size_t left = 2 * place + 1;
    return due_at(timers, left + 1) < due_at(timers, left) ? left + 1 : left;
}

/** Puts a timer where it belongs, starting from a free place. */
static void sift(TttTimers *timers, TttTimer *timer, size_t place) {
    while (place > 0 && timer->due_ms < due_at(timers, (place - 1) / 2)) {
        put(timers, timers->heap[(place - 1) / 2], place);
        place = (place - 1) / 2;
    }
    for (size_t child = first_child(timers, place); due_at(timers, child) < timer->due_ms;
         child = first_child(timers, place)) {
        put(timers, timers->heap[child], place);
        place = child;
    }
    put(timers, timer, place);
}

bool ttt_timers_add(TttTimers *timers, TttTimer *timer) {
    TttTimer **heap =
        ttt_growth_reserve(timers->heap, &timers->capacity, timers->count + 1, sizeof(TttTimer *));
    if (heap == NULL) {
        return false;
    }
    timers->heap = heap;
    timers->count++;
    sift(timers, timer, timers->count - 1);
    return true;
}

void ttt_timers_move(TttTimers *timers, TttTimer *timer, int64_t due_ms) {
    timer->due_ms = due_ms;
    sift(timers, timer, timer->place);
}

void ttt_timers_remove(TttTimers *timers, const TttTimer *timer) {
    timers->count--;
    if (timer->place < timers->count) {
        sift(timers, timers->heap[timers->count], timer->place);
    }
}

int64_t ttt_timers_next_ms(const TttTimers *timers) {
    return due_at(timers, 0);
}

void *ttt_timers_owner(const TttTimers *timers, size_t place) {
    return timers->heap[place]->owner;
}
