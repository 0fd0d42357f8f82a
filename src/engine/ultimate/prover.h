/* The exact search: can one side force a win within so many plies? It prunes only what is certain.
 * A draw is proven by asking that of each side in turn, with no limit on the plies. */
#pragma once

#include "search_thread.h"

enum { UTTT_NO_WIN = UTTT_CELLS + 1 };

/** What the prover found, unless the thread was stopped. */
typedef struct {
    int plies;     /**< Those of the win that it found, or UTTT_NO_WIN if there is none in time. */
    UtttMove move; /**< The one that wins, that holds, or else that seems to lose most slowly. */
} UtttProof;

/** Returns the plies of a win for `attacker` within `plies`, or UTTT_NO_WIN if there is none. */
int uttt_plies_to_win(UtttThread *thread, UtttFrame *frame, int attacker, int plies);

/** Decides whether `attacker` wins within `plies` if the mover is held to some moves. */
UtttProof uttt_prove(UtttThread *thread, UtttFrame *frame, const UtttRanking *moves, int attacker,
                     int plies);
