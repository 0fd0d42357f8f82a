/* Makes a day's puzzle for a card to show. */
#include "preview.h"

void ttt_preview_ask(TttPreview *preview, TttDay day) {
    if (preview->day == day && (preview->is_finished || preview->worker != NULL)) {
        return;
    }
    // The search brings an engine of its own, so the worker's needs no memory.
    if (preview->worker == NULL) {
        preview->worker = ttt_worker_create(0, preview->wake, preview->wake_context);
    }
    preview->day = day;
    preview->is_finished = false;
    if (preview->worker != NULL) {
        ttt_worker_ask(preview->worker, &(TttJob){.kind = TTT_JOB_DAILY, .day = day});
    }
}

/** Takes in the worker's answer, if it has one, and then ends it. */
static void take_answer(TttPreview *preview) {
    TttResult result = {0};
    if (ttt_worker_collect(preview->worker, &result)) {
        preview->puzzle = result.puzzle;
        preview->is_finished = true;
        ttt_preview_stop(preview);
    }
}

void ttt_preview_collect(TttPreview *preview) {
    // A result is large, so none is cleared while there is no search.
    if (preview->worker != NULL) {
        take_answer(preview);
    }
}

const TttPuzzle *ttt_preview_find(const TttPreview *preview, TttDay day) {
    const bool is_made = preview->is_finished && preview->puzzle.outcome == TTT_PUZZLE_FOUND;
    return is_made && preview->day == day ? &preview->puzzle : NULL;
}

void ttt_preview_stop(TttPreview *preview) {
    ttt_worker_destroy(preview->worker);
    preview->worker = NULL;
}
