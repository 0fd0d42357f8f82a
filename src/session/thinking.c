/* Keeps the workers on the position that is on the board, and takes in what they find. */
#include "state.h"
#include "ttt/core/random.h"

enum {
    PUZZLE_SEARCH_MS = 8000, /**< The longest wait for a puzzle. Most take a blink. */
    PUZZLE_PROOF_MS = 3000,  /**< A right answer must be recognised, however fast the games are. */
    REVIEW_TIME_DIVISOR = 4, /**< Reviewing takes many searches, so each gets less than a move. */
};

/** Returns what a kind of question may spend. */
static TttLimits limits_for(const TttSession *session, TttJobKind kind) {
    TttLimits limits = session->limits;
    if (kind == TTT_JOB_PUZZLE) {
        return (TttLimits){.time_ms = PUZZLE_SEARCH_MS};
    }
    if (kind == TTT_JOB_DEFENCE || (kind == TTT_JOB_HINT && session->mode == TTT_MODE_PUZZLE)) {
        return (TttLimits){.time_ms = PUZZLE_PROOF_MS};
    }
    if ((kind == TTT_JOB_REVIEW || kind == TTT_JOB_CHECK) &&
        limits.time_ms >= REVIEW_TIME_DIVISOR) {
        limits.time_ms /= REVIEW_TIME_DIVISOR;
    }
    return limits;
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
    TttJob job = {
        .kind = kind,
        .board = record->board,
        .limits = limits_for(session, kind),
        .names = {record->players[TTT_X].name, record->players[TTT_O].name},
        .moves_left = ttt_exercise_moves_left(session),
    };
    job.limits.level = kind == TTT_JOB_MOVE ? record->players[record->board.turn].level : TTT_BEST;
    job.limits.seed = seed_for(session, &record->board);
    return job;
}

void ttt_thinking_ask_move(TttSession *session) {
    if (ttt_session_is_computers_turn(session)) {
        const TttJob job = ttt_thinking_job(session, TTT_JOB_MOVE);
        ttt_worker_ask(session->workers[TTT_OPPONENT], &job);
    }
}

void ttt_thinking_ask_values(TttSession *session) {
    TttWorker *adviser = session->workers[TTT_ADVISER];
    TttText why = {0};
    if (session->wants_values && !session->advice.has_all_values && !ttt_worker_is_busy(adviser) &&
        ttt_session_awaits_person(session, &why)) {
        const TttJob job = ttt_thinking_job(session, TTT_JOB_VALUES);
        ttt_worker_ask(adviser, &job);
    }
}

void ttt_thinking_restart(TttSession *session) {
    ttt_worker_cancel(session->workers[TTT_OPPONENT]);
    ttt_worker_cancel(session->workers[TTT_ADVISER]);
    session->advice = (TttAdvice){.computers_move = TTT_NO_CELL};
    if (session->mode == TTT_MODE_GAME) {
        ttt_thinking_ask_move(session);
    } else {
        ttt_exercise_follow(session);
    }
    ttt_thinking_ask_values(session);
}

void ttt_thinking_drop_review(TttSession *session) {
    ttt_worker_cancel(session->workers[TTT_REVIEWER]);
    session->review_progress = TTT_NOT_ASKED;
}

/** Takes in an answer, or a part of one. */
static void receive(TttSession *session, const TttResult *result, bool is_whole) {
    TttAdvice *advice = &session->advice;
    switch (result->kind) {
    case TTT_JOB_MOVE:
        advice->computers_move = result->move;
        break;
    case TTT_JOB_HINT:
        advice->hint = result->hint;
        advice->hint_progress = TTT_READY;
        ttt_thinking_ask_values(session);
        break;
    case TTT_JOB_VALUES:
        advice->values = result->values;
        advice->has_values = true;
        advice->has_all_values = is_whole;
        break;
    case TTT_JOB_REVIEW:
        session->review = result->review;
        session->review_progress = is_whole ? TTT_READY : TTT_WORKING;
        break;
    case TTT_JOB_CHECK:
    case TTT_JOB_PUZZLE:
    case TTT_JOB_DEFENCE:
        ttt_exercise_receive(session, result);
        break;
    }
}

bool ttt_session_poll(TttSession *session) {
    bool has_news = false;
    for (int role = 0; role < TTT_ROLE_COUNT; role++) {
        TttWorker *worker = session->workers[role];
        if (ttt_worker_is_busy(worker)) {
            TttResult result = {0};
            if (ttt_worker_collect(worker, &result)) {
                receive(session, &result, !ttt_worker_is_busy(worker));
                has_news = true;
            }
        }
    }
    return has_news;
}

void ttt_session_wait(TttSession *session) {
    // One answer can lead to the next question, as a checked move does to the computer's reply.
    do {
        for (int role = 0; role < TTT_ROLE_COUNT; role++) {
            ttt_worker_wait(session->workers[role]);
        }
    } while (ttt_session_poll(session));
}
