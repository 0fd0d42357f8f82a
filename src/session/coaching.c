/* Asking the coach about the game: hints, the values of the moves, and the review. */
#include "state.h"

TttNames ttt_session_names(const TttSession *session) {
    const TttPlayer *players = ttt_session_game(session)->players;
    return (TttNames){{players[TTT_X].name.text, players[TTT_O].name.text}};
}

bool ttt_session_ask_hint(TttSession *session, TttText *why) {
    if (!ttt_session_awaits_person(session, why)) {
        return false;
    }
    if (session->advice.hint_progress == TTT_NOT_ASKED) {
        const TttJob job = ttt_thinking_job(session, TTT_JOB_HINT);
        ttt_worker_ask(session->workers[TTT_ADVISER], &job);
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
    } else if (session->advice.hint_progress != TTT_WORKING) {
        ttt_worker_cancel(session->workers[TTT_ADVISER]);
    }
}

const TttMoveValues *ttt_session_values(const TttSession *session) {
    return session->wants_values && session->advice.has_values ? &session->advice.values : NULL;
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
    ttt_worker_ask(session->workers[TTT_REVIEWER], &job);
}

void ttt_session_cancel_review(TttSession *session) {
    if (session->review_progress == TTT_WORKING) {
        ttt_worker_cancel(session->workers[TTT_REVIEWER]);
        session->review_progress = TTT_READY;
    }
}

TttProgress ttt_session_review_progress(const TttSession *session) {
    return session->review_progress;
}

const TttReview *ttt_session_review(const TttSession *session) {
    return session->review_progress == TTT_NOT_ASKED ? NULL : &session->review;
}
