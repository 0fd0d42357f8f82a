/* Chooses the one thing to say of a reviewed move, and of the better one. Nothing here searches. */
#pragma once

#include "motif.h"
#include "ttt/coach/grade.h"

/** What there is to say of a reviewed move. It refers to that move, and to the names. */
typedef struct {
    TttContrast moves; /**< Without a fault, only the one that was played. */
    TttMotif fault;
    TttMotif merit; /**< Of the move; with a fault, of the better one. */
} TttMotifs;

/** Finds the motifs of a game's last move. */
TttMotifs ttt_motifs_find(const TttBoard *game, const TttReviewedMove *move, TttNames names);

/** Names the move to have played instead, promises what is proven of it, and says why. */
void ttt_motifs_say_better(TttReason *reason, const TttMotifs *motifs, const TttReviewedMove *move,
                           bool is_brief);

/** Returns their topics alone. */
TttTopics ttt_motifs_topics(const TttBoard *game, const TttReviewedMove *move);
