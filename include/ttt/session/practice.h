/* What to practise: the kind of slip that a person makes most, and their own positions to solve. */
#pragma once

#include "ttt/coach/slip.h"
#include "ttt/session/situation.h"

/** What a person's latest games show, or how far the search through them has come. */
typedef struct {
    TttProgress progress;
    TttName name;
    int game_count;     /**< The games that are gone through. */
    int games_done;     /**< Those of them that are finished with. */
    TttSlip slip;       /**< The commonest kind, once it is ready; TTT_NO_SLIP if there is none. */
    int slip_count;     /**< How often that was made. */
    int position_count; /**< The positions on offer, of that kind and then of the next. */
    const TttBoard *first; /**< The game as far as the first one's faulty move; or NULL. */
    TttText title;         /**< The kind's label, "Missing a block"; else "What to practise". */
    TttText summary;       /**< Whole sentences: the progress, the habit, or why there is none. */
    TttText advice;        /**< What to do about the habit; or empty. */
} TttPractice;

/**
 * Starts to go through a person's latest stored games, in the background, in place of any earlier
 * search. For the name "" it takes the remembered one. The game and its review are left alone.
 */
void ttt_session_find_slips(TttSession *session, const char *name);

/** Returns what has been found. It changes as time advances, without the situation's `version`. */
TttPractice ttt_session_practice(const TttSession *session);

/** Gives the search up and forgets what it has found. Positions that were started go on. */
void ttt_session_stop_finding_slips(TttSession *session);

/**
 * Sets the first position as a TTT_EXERCISE_LESSON. TTT_DO_AGAIN goes to the next, and TTT_DO_LEAVE
 * ends them. Returns false, and changes nothing, unless the search is ready and has positions.
 */
bool ttt_session_start_practice(TttSession *session);
