/*
 * A worker in a browser. Pages that come over plain http share no memory, so a Web Worker runs a
 * second instance of this same program, and questions, answers and proofs are copied as bytes.
 * JavaScript carries them, and drops the answers to a question that has been withdrawn.
 */
#include "../worker.h"

#include <stdlib.h>
#include <string.h>

#include "config.h"
#include "ttt/core/host.h"
#include "ttt/core/system.h"

/** Every byte of a table counts here, used or not, and a phone ends a tab that takes much. */
enum { MEMORY_DIVISOR = 4 };

struct TttWorker {
    size_t memory;
    TttWake *wake;
    void *wake_context;
    TttProofs *proofs; /**< Those of the last question. */
    bool is_busy;
    bool has_result;
    bool is_whole;
    TttResult result;
};

/** Sends a question, which is a TttJob and then the proofs. It withdraws the last one. */
void host_ask(const TttWorker *worker, size_t memory, const char *language, const char *bytes,
              size_t size);

/** Withdraws the last question. */
void host_withdraw(const TttWorker *worker);

/** Ends a Web Worker. */
void host_dismiss(const TttWorker *worker);

/** Sends an answer back, which is a TttResult and then the proofs that are news. */
void host_answer(const char *bytes, size_t size, bool is_whole);

/** In the page: takes in an answer to the last question. */
TTT_EXPORT void ttt_worker_receive(TttWorker *worker, const char *bytes, size_t size,
                                   bool is_whole);

/** In the Web Worker: makes its engine; or NULL. */
TTT_EXPORT TttEngine *ttt_worker_prepare(size_t memory);

/** In the Web Worker: answers a question, with its sentences in a language. */
TTT_EXPORT void ttt_worker_answer(TttEngine *engine, const char *bytes, size_t size,
                                  const char *language);

// The page's side

TttWorker *ttt_worker_create(size_t memory, TttWake *wake, void *context) {
    TttWorker *worker = calloc(1, sizeof *worker);
    if (worker != NULL) {
        worker->memory = memory / MEMORY_DIVISOR;
        worker->wake = wake;
        worker->wake_context = context;
    }
    return worker;
}

void ttt_worker_destroy(TttWorker *worker) {
    if (worker != NULL) {
        host_dismiss(worker);
        free(worker);
    }
}

void ttt_worker_ask(TttWorker *worker, const TttJob *job) {
    TttMemoryStream question = {0};
    ttt_worker_cancel(worker);
    if (ttt_memory_stream_open(&question)) {
        (void)fwrite(job, sizeof *job, 1, question.file);
        ttt_proofs_export(job->proofs, question.file);
        worker->is_busy = ttt_memory_stream_close(&question);
    }
    if (worker->is_busy) {
        worker->proofs = job->proofs;
        host_ask(worker, worker->memory, ttt_text_language().code, question.bytes, question.size);
    }
    free(question.bytes);
}

void ttt_worker_cancel(TttWorker *worker) {
    if (worker->is_busy) {
        host_withdraw(worker);
    }
    worker->is_busy = false;
    worker->has_result = false;
}

bool ttt_worker_is_busy(const TttWorker *worker) {
    return worker->is_busy;
}

void ttt_worker_receive(TttWorker *worker, const char *bytes, size_t size, bool is_whole) {
    memcpy(&worker->result, bytes, sizeof worker->result);
    ttt_proofs_import(worker->proofs, bytes + sizeof worker->result, size - sizeof worker->result);
    worker->has_result = true;
    worker->is_whole = is_whole;
    if (worker->wake != NULL) {
        worker->wake(worker->wake_context);
    }
}

bool ttt_worker_collect(TttWorker *worker, TttResult *result) {
    const bool has_result = worker->has_result;
    if (has_result) {
        *result = worker->result;
        worker->has_result = false;
        worker->is_busy = !worker->is_whole;
    }
    return has_result;
}

// The Web Worker's side

TttEngine *ttt_worker_prepare(size_t memory) {
    bindtextdomain(TTT_TEXT_DOMAIN, TTT_LOCALE_FOLDER);
    textdomain(TTT_TEXT_DOMAIN);
    return ttt_engine_create(memory);
}

/** Sends an answer, with what has been proven since the last. */
static void post(TttProofs *proofs, const TttResult *result, bool is_whole) {
    TttMemoryStream answer = {0};
    if (ttt_memory_stream_open(&answer)) {
        (void)fwrite(result, sizeof *result, 1, answer.file);
        ttt_proofs_export_news(proofs, answer.file);
        ttt_memory_stream_close(&answer);
    }
    // Without memory for the proofs, the answer still goes.
    const bool has_proofs = answer.bytes != NULL;
    host_answer(has_proofs ? answer.bytes : (const char *)result,
                has_proofs ? answer.size : sizeof *result, is_whole);
    free(answer.bytes);
}

/** Sends a part of an answer. */
static void post_part(void *proofs, const TttResult *result) {
    post(proofs, result, false);
}

void ttt_worker_answer(TttEngine *engine, const char *bytes, size_t size, const char *language) {
    const atomic_bool stop = false;
    TttResult result = {0};
    TttJob job = {0};
    memcpy(&job, bytes, sizeof job);
    job.limits.stop = &stop;
    job.proofs = job.proofs != NULL ? ttt_proofs_create() : NULL;
    ttt_proofs_import(job.proofs, bytes + sizeof job, size - sizeof job);
    ttt_system_set_language(language);
    ttt_job_run(&job, engine, &result, post_part, job.proofs);
    post(job.proofs, &result, true);
    ttt_proofs_destroy(job.proofs);
}
