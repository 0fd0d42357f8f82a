/* Passes what a review finds on to the store, the memory of proofs, and the study. */
#include "review.h"

#include <stdlib.h>

#include "archive.h"
#include "session.h"

/** Lets all that the coach says from now on agree with a review, the study's analysis too. */
static void share(TttSession *session, const TttReview *review) {
    const int64_t proven = ttt_study_sum_proofs(session->study);
    ttt_review_remember(review, session->proofs);
    ttt_study_follow_proofs(session->study, proven);
}

bool ttt_session_recall_review(TttSession *session) {
    const TttRecord *game = &session->game.record;
    if (ttt_reviewing_is_in_hand(&session->reviewing)) {
        return true;
    }
    const uint64_t nodes = ttt_review_nodes(game->board.rules, &session->limits);
    TttReview *stored = calloc(1, sizeof *stored);
    const bool is_stored = stored != NULL && ttt_archive_fetch(session->store, game, nodes, stored);
    if (is_stored) {
        ttt_reviewing_adopt(&session->reviewing, stored);
        share(session, stored);
    }
    free(stored);
    return is_stored;
}

/** Takes in the worker's answer, or a part of one. Returns whether there was any. */
static bool take_answer(TttSession *session) {
    TttResult result = {0};
    if (!ttt_reviewing_collect(&session->reviewing, &result)) {
        return false;
    }
    share(session, &result.review);
    if (session->reviewing.is_complete) {
        ttt_archive_keep(session->store, &session->game.record, &result.review);
    }
    return true;
}

bool ttt_session_collect_review(TttSession *session) {
    // A result is large, so none is cleared for a worker that has nothing to do.
    return ttt_worker_is_busy(session->reviewing.worker) && take_answer(session);
}
