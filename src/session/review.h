/* The review among the session's other parts: the store, the memory of proofs, and the study. */
#pragma once

#include "ttt/session/session.h"

/** Takes up the game's stored review, if none is in hand. Returns whether one is in hand now. */
bool ttt_session_recall_review(TttSession *session);

/** Takes in what the review has found, and stores it once finished. Returns whether it had news. */
bool ttt_session_collect_review(TttSession *session);
