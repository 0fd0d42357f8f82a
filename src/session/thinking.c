/* Keeps the workers on the position that is on the board, and takes in what they find. */
#include "thinking.h"

#include "ttt/core/random.h"

enum {
    PUZZLE_SEARCH_MS = 8000, /**< The longest wait for a puzzle. Most take a blink. */
    PUZZLE_PROOF_MS = 3000,  /**< A right answer must be recognised, however fast the games are. */
};

/** Returns what a kind of question may spend. */
static TttLimits limits_for(const TttSession *session, TttJobKind kind) {
    const bool is_puzzle = session->practice.mode == TTT_MODE_PUZZLE;
    if (kind == TTT_JOB_PUZZLE) {
        return (TttLimits){.time_ms = PUZZLE_SEARCH_MS};
    }
    if (kind == TTT_JOB_DEFENCE || (kind == TTT_JOB_HINT && is_puzzle)) {
        return (TttLimits){.time_ms = PUZZLE_PROOF_MS};
    }
    const bool is_review = kind == TTT_JOB_REVIEW || kind == TTT_JOB_CHECK;
    return is_review ? ttt_job_review_limits(session->limits) : session->limits;
}

/** Returns a seed that depends on the round and the move, but not on what was asked before. */
static uint64_t seed_for(const TttSession *session, const TttBoard *board) {
    TttRandom random = {session->limits.seed};
    random.state = ttt_random_next(&random) + session->round;
    random.state = ttt_random_next(&random) + (uint64_t)board->move_count;
    return ttt_random_next(&random);
}

TttJob ttt_thinking_job(const TttSession *session, TttJobKind kind) {
    const TttRecord *record = ttt_session_game(session);
    const TttPlayer *actor = &record->players[ttt_session_actor(session)];
    TttJob job = {
        .kind = kind,
        .board = record->board,
        .swap2 = record->swap2,
        .limits = limits_for(session, kind),
        .proofs = session->proofs,
        .names = {record->players[TTT_X].name, record->players[TTT_O].name},
        .moves_left = ttt_practice_moves_left(&session->practice),
        .day = session->practice.day,
    };
    job.limits.level = kind == TTT_JOB_ACTION ? actor->level : TTT_BEST;
    job.limits.seed = seed_for(session, &record->board);
    return job;
}

/** Gives the opponent's worker a question about what is on the board. */
static void ask_opponent(TttSession *session, TttJobKind kind) {
    const TttJob job = ttt_thinking_job(session, kind);
    ttt_worker_ask(session->workers[TTT_WORKER_OPPONENT], &job);
}

void ttt_thinking_ask_action(TttSession *session) {
    const bool is_held = ttt_session_is_paused(session) && !session->is_stepping;
    if (ttt_session_is_computers_turn(session) && !is_held &&
        !ttt_session_has_computers_move(session) &&
        !ttt_worker_is_busy(session->workers[TTT_WORKER_OPPONENT])) {
        ask_opponent(session, TTT_JOB_ACTION);
    }
}

void ttt_thinking_ask_adviser(TttSession *session, const TttJob *job) {
    TttAdvice *advice = &session->advice;
    if (advice->hint_progress == TTT_WORKING) {
        advice->hint_progress = TTT_NOT_ASKED;
    }
    if (advice->win_progress == TTT_WORKING) {
        advice->win_progress = TTT_NOT_ASKED;
    }
    ttt_worker_ask(session->workers[TTT_WORKER_ADVISER], job);
}

void ttt_thinking_ask_values(TttSession *session) {
    TttText why = {0};
    // In a puzzle the values would give the answer away.
    if (session->wants_values && session->practice.mode != TTT_MODE_PUZZLE &&
        !session->advice.has_all_values &&
        !ttt_worker_is_busy(session->workers[TTT_WORKER_ADVISER]) &&
        ttt_session_awaits_move(session, &why)) {
        const TttJob job = ttt_thinking_job(session, TTT_JOB_VALUES);
        ttt_thinking_ask_adviser(session, &job);
    }
}

void ttt_thinking_restart(TttSession *session) {
    ttt_worker_cancel(session->workers[TTT_WORKER_OPPONENT]);
    ttt_worker_cancel(session->workers[TTT_WORKER_ADVISER]);
    session->advice = (TttAdvice){0};
    const TttJobKind kind = session->practice.mode == TTT_MODE_GAME
                                ? TTT_JOB_NONE
                                : ttt_practice_follow(&session->practice);
    if (kind != TTT_JOB_NONE) {
        ask_opponent(session, kind);
    }
    ttt_thinking_ask_action(session);
    ttt_thinking_ask_values(session);
}

void ttt_thinking_drop_review(TttSession *session) {
    ttt_worker_cancel(session->workers[TTT_WORKER_REVIEWER]);
    session->review_progress = TTT_NOT_ASKED;
}

/** Takes in what the opponent's worker has found: the computer's action, or news of an exercise. */
static void receive_from_opponent(TttSession *session, const TttResult *result) {
    if (result->kind == TTT_JOB_ACTION) {
        session->advice.plan = result->plan;
        return;
    }
    const int reply = ttt_practice_receive(&session->practice, result);
    session->advice.plan = (TttSwap2Action){.cell_count = reply != TTT_NO_CELL, .cells = {reply}};
    ttt_thinking_ask_action(session);
}

/** Takes in a hint, a proven win, or the values so far. */
static void receive_from_adviser(TttSession *session, const TttResult *result, bool is_whole) {
    TttAdvice *advice = &session->advice;
    if (result->kind == TTT_JOB_HINT) {
        advice->hint = result->hint;
        advice->hint_progress = TTT_READY;
    } else if (result->kind == TTT_JOB_WIN) {
        advice->win = result->win;
        advice->win_progress = TTT_READY;
    } else {
        advice->valuation = result->valuation;
        advice->has_values = true;
        advice->has_all_values = is_whole;
    }
    ttt_thinking_ask_values(session);
}

/** Takes in a worker's answer, or a part of one. */
static void receive(TttSession *session, TttWorkerId id, const TttResult *result, bool is_whole) {
    if (id == TTT_WORKER_OPPONENT) {
        receive_from_opponent(session, result);
    } else if (id == TTT_WORKER_ADVISER) {
        receive_from_adviser(session, result, is_whole);
    } else {
        session->review = result->review;
        session->review_progress = is_whole ? TTT_READY : TTT_WORKING;
    }
}

bool ttt_session_poll(TttSession *session) {
    bool has_news = ttt_study_poll(&session->study);
    for (TttWorkerId id = 0; id < TTT_WORKER_COUNT; id++) {
        TttWorker *worker = session->workers[id];
        if (ttt_worker_is_busy(worker)) {
            TttResult result = {0};
            if (ttt_worker_collect(worker, &result)) {
                receive(session, id, &result, !ttt_worker_is_busy(worker));
                has_news = true;
            }
        }
    }
    // Whatever a hint, a retry or the study has proven, the review must agree with it.
    if (has_news && session->review_progress == TTT_READY) {
        ttt_review_update(&session->review, session->proofs);
    }
    return has_news;
}

/** Tells whether an answer is due. The study's analysis never ends, so it does not count. */
static bool is_busy(const TttSession *session) {
    bool has_work = ttt_worker_is_busy(session->study.commentator);
    for (TttWorkerId id = 0; id < TTT_WORKER_COUNT; id++) {
        has_work = has_work || ttt_worker_is_busy(session->workers[id]);
    }
    return has_work;
}

void ttt_session_wait(TttSession *session) {
    // One answer can lead to the next question, as a checked move does to the computer's reply.
    while (is_busy(session)) {
        ttt_worker_wait(session->study.commentator);
        for (TttWorkerId id = 0; id < TTT_WORKER_COUNT; id++) {
            ttt_worker_wait(session->workers[id]);
        }
        ttt_session_poll(session);
    }
}
