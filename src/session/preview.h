/* Makes a day's puzzle for a card to show, on a worker that lives no longer than its search. */
#pragma once

#include "ttt/session/date.h"
#include "worker.h"

/** The puzzle that was last asked for. With only its `wake` set, none has been. */
typedef struct {
    TttWake *wake;
    void *wake_context;
    TttWorker *worker; /**< Only while it searches. */
    TttDay day;
    bool is_finished; /**< The search has ended, with the puzzle or without. */
    TttPuzzle puzzle;
} TttPreview;

/** Has a day's puzzle made in place of the last, unless that is done or under way. */
void ttt_preview_ask(TttPreview *preview, TttDay day);

/** Takes the puzzle in, if it has just been made. */
void ttt_preview_collect(TttPreview *preview);

/** Returns a day's puzzle if it is the one that has been made; else NULL. */
const TttPuzzle *ttt_preview_find(const TttPreview *preview, TttDay day);

/** Gives up a search that is under way, and frees all that it took. */
void ttt_preview_stop(TttPreview *preview);
