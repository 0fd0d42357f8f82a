/* Turns a review into the text that the store keeps, and back. */
#include "archive.h"

#include <stdlib.h>

#include "ttt/coach/findings.h"
#include "ttt/store/reviews.h"

void ttt_archive_keep(TttStore *store, const TttRecord *game, const TttReview *review) {
    char *findings = store != NULL && game->id != 0 ? ttt_findings_format(review) : NULL;
    if (findings != NULL) {
        ttt_store_keep_review(store, game, findings);
    }
    free(findings);
}

bool ttt_archive_fetch(TttStore *store, const TttRecord *game, uint64_t nodes, TttReview *review) {
    char *findings = store != NULL ? ttt_store_read_review(store, game) : NULL;
    const bool is_read =
        findings != NULL && ttt_findings_parse(findings, &game->board, game->swap2, nodes, review);
    free(findings);
    return is_read;
}
