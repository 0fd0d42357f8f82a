/* Asking the coach: hints, values, proven wins, the review, and the exercises. */
#include "thinking.h"

bool ttt_session_ask_hint(TttSession *session, TttText *why) {
    if (!ttt_session_awaits_move(session, why)) {
        return false;
    }
    if (ttt_record_opening_step(ttt_session_game(session)) != TTT_SWAP2_OVER) {
        *why = ttt_text("%s", _("No move is best here. Place the marks so that you would gladly "
                                "play either side."));
        return false;
    }
    if (session->advice.hint_progress == TTT_NOT_ASKED) {
        const TttJob job = ttt_thinking_job(session, TTT_JOB_HINT);
        ttt_thinking_ask_adviser(session, &job);
        session->advice.hint_progress = TTT_WORKING;
    }
    return true;
}

TttProgress ttt_session_hint_progress(const TttSession *session) {
    return session->advice.hint_progress;
}

const TttHint *ttt_session_hint(const TttSession *session) {
    return session->advice.hint_progress == TTT_READY ? &session->advice.hint : NULL;
}

void ttt_session_want_values(TttSession *session, bool wanted) {
    session->wants_values = wanted;
    if (wanted) {
        ttt_thinking_ask_values(session);
    } else if (session->advice.hint_progress != TTT_WORKING &&
               session->advice.win_progress != TTT_WORKING) {
        ttt_worker_cancel(session->workers[TTT_WORKER_ADVISER]);
    }
}

const TttMoveValues *ttt_session_values(const TttSession *session) {
    const TttAdvice *advice = &session->advice;
    return session->wants_values && advice->has_values ? &advice->valuation.values : NULL;
}

const TttTraps *ttt_session_traps(const TttSession *session) {
    return ttt_session_values(session) != NULL ? &session->advice.valuation.traps : NULL;
}

void ttt_session_ask_win(TttSession *session, const TttBoard *board) {
    TttJob job = ttt_thinking_job(session, TTT_JOB_WIN);
    job.board = *board;
    ttt_thinking_ask_adviser(session, &job);
    session->advice.win_progress = TTT_WORKING;
}

const TttProvenLine *ttt_session_win(const TttSession *session) {
    return session->advice.win_progress == TTT_READY ? &session->advice.win : NULL;
}

void ttt_session_ask_review(TttSession *session) {
    const TttBoard *game = &session->game.record.board;
    const bool is_done =
        session->review_progress == TTT_READY && session->review.done == game->move_count;
    if (is_done || session->review_progress == TTT_WORKING) {
        return;
    }
    TttJob job = ttt_thinking_job(session, TTT_JOB_REVIEW);
    job.board = *game;
    session->review = (TttReview){.game = *game, .turning_point = -1};
    session->review_progress = TTT_WORKING;
    ttt_worker_ask(session->workers[TTT_WORKER_REVIEWER], &job);
}

void ttt_session_cancel_review(TttSession *session) {
    if (session->review_progress == TTT_WORKING) {
        ttt_worker_cancel(session->workers[TTT_WORKER_REVIEWER]);
        session->review_progress = TTT_READY;
    }
}

TttProgress ttt_session_review_progress(const TttSession *session) {
    return session->review_progress;
}

const TttReview *ttt_session_review(const TttSession *session) {
    return session->review_progress == TTT_NOT_ASKED ? NULL : &session->review;
}

/** Starts to think about an exercise that has just been set. */
static void begin_exercise(TttSession *session) {
    session->round++;
    ttt_thinking_restart(session);
}

void ttt_session_retry(TttSession *session, int index) {
    const TttRecord *game = &session->game.record;
    if (index < 0 || index >= game->board.move_count) {
        return;
    }
    TttBoard board = game->board;
    ttt_board_rewind(&board, index);
    // To retry the computer's move, its opponent takes its place.
    ttt_practice_begin(&session->practice, TTT_MODE_RETRY, &board, board.turn,
                       ttt_record_person(game, board.turn).text);
    begin_exercise(session);
}

void ttt_session_start_puzzle(TttSession *session, TttRules rules, int win_in, const char *name) {
    rules.opening = TTT_OPENING_FREE;
    ttt_practice_seek_puzzle(&session->practice, rules, win_in, name);
    begin_exercise(session);
}

void ttt_session_try_defence(TttSession *session, const TttBoard *board, TttMark mark) {
    const TttName name = ttt_record_person(ttt_session_game(session), mark);
    ttt_practice_begin(&session->practice, TTT_MODE_DEFENCE, board, mark, name.text);
    begin_exercise(session);
}

void ttt_session_leave_exercise(TttSession *session) {
    if (session->practice.mode != TTT_MODE_GAME) {
        session->practice.mode = TTT_MODE_GAME;
        ttt_thinking_restart(session);
    }
}
