/* One sleep that ends on whatever comes first: standard input, another thread's call, or a time. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/** What a wait returns in place of a byte, or of EOF, when something else has ended it. */
enum { TTT_NO_INPUT = EOF - 1 };

/** One thread waits on it. It reads standard input itself, so nothing else may. */
typedef struct TttWaker TttWaker;

/** Makes a waker; or NULL. */
TttWaker *ttt_waker_create(void);

/** Frees a waker that no thread can call any more. NULL is allowed. */
void ttt_waker_destroy(TttWaker *waker);

/**
 * Ends the wait that is under way, or else the next. Any thread may call it, so it serves as a
 * TttInterruptionHandler, by which Ctrl+C ends a wait too.
 */
void ttt_waker_wake(void *waker);

/**
 * Sleeps until it is woken, until ttt_system_now_ms reaches `until_ms`, or until input that is
 * wanted has come. Returns the input's next byte, EOF or TTT_NO_INPUT. It may also end early.
 */
int ttt_waker_wait(TttWaker *waker, int64_t until_ms, bool wants_input);
