/* What only its session asks of a study. Front ends have the rest, in the public header. */
#pragma once

#include "reviewing.h"
#include "ttt/session/session.h"

/** Makes the closed study of a session's game, which has that review; or NULL. */
TttStudy *ttt_study_create(const TttSessionConfig *config, TttProofs *proofs, TttRecord *game,
                           const TttReviewing *reviewing);

/** Frees a study. NULL is allowed. */
void ttt_study_destroy(TttStudy *study);

/** Stores a comment that is being typed, or a position being set up, before it can be lost. */
void ttt_study_keep_draft(TttStudy *study);

/** Drops the tree, because the game is another one, and takes over that game's; NULL for none. */
void ttt_study_adopt(TttStudy *study, TttTree *tree);

/** Goes to the game's last move. Returns false without memory. */
bool ttt_study_open(TttStudy *study);

/** Tells whether it is open. */
bool ttt_study_is_open(const TttStudy *study);

/** Stops all thinking. */
void ttt_study_close(TttStudy *study);

/** Follows a change in the game, and stays at its node. A file's tree is stored once its game is.
 */
void ttt_study_follow_game(TttStudy *study);

/**
 * Returns the tree to write to a file, or NULL. `record` comes as the game, and becomes the open
 * study's main line where that is to stand for it. Any set-up must have been finished.
 */
const TttTree *ttt_study_share(TttStudy *study, bool holds_tree, TttRecord *record);

/** Asks for a verdict of its own, or stops asking, as the game's review now calls for. */
void ttt_study_follow_review(TttStudy *study);

/** Returns a number that changes when more is proven of the position that is being analysed. */
int64_t ttt_study_sum_proofs(const TttStudy *study);

/** Starts the analysis again from the proofs, unless they still have this sum. */
void ttt_study_follow_proofs(TttStudy *study, int64_t sum);

/** Tells whether a verdict is due. */
bool ttt_study_is_busy(const TttStudy *study);

/** Takes in what the study's workers have found. Returns whether there was news. */
bool ttt_study_collect(TttStudy *study);
