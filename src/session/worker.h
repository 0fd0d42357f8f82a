/* A thread or a Web Worker, with an engine of its own. It answers one question at a time. */
#pragma once

#include "jobs.h"

/** The thread, its engine, and a slot each for the question and the answer. */
typedef struct TttWorker TttWorker;

/** Is called on the worker's thread when there is something to collect. */
typedef void TttWake(void *context);

/** Makes a worker; or NULL. Its thread starts with the first question. `wake` may be NULL. */
TttWorker *ttt_worker_create(size_t memory, TttWake *wake, void *context);

/** Stops the thread, and frees the worker. NULL is allowed. */
void ttt_worker_destroy(TttWorker *worker);

/** Asks a question in place of the last, of which nothing more will be heard. */
void ttt_worker_ask(TttWorker *worker, const TttJob *job);

/** Withdraws the last question, without waiting: nothing more will be heard of it. */
void ttt_worker_cancel(TttWorker *worker);

/** Tells whether a question was asked, and its whole answer has not been collected yet. */
bool ttt_worker_is_busy(const TttWorker *worker);

/** Takes the newest answer, whole or in part. Returns false if there is nothing new. */
bool ttt_worker_collect(TttWorker *worker, TttResult *result);
