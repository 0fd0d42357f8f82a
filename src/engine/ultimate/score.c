#include "score.h"

#include <stdlib.h>

enum { STEP = UTTT_LOGIT / 2 };

/**
 * The estimate at every STEP. It starts as the logistic curve and then rises faster, because a
 * large lead that a search has confirmed wins more often than the network expects.
 */
static const int16_t CURVE[] = {0, 257, 537, 796, 940, 980, 992, 997, 999};

TttVerdict uttt_score_verdict(int score) {
    const int size = abs(score);
    if (uttt_score_is_proven(score)) {
        return ttt_verdict_proven(score > 0 ? TTT_WIN : TTT_LOSS, UTTT_WIN - size);
    }
    const int last = sizeof CURVE / sizeof *CURVE - 1;
    const int step = size / STEP;
    const int estimate = step >= last
                             ? CURVE[last]
                             : CURVE[step] + (CURVE[step + 1] - CURVE[step]) * (size % STEP) / STEP;
    return (TttVerdict){.estimate = score < 0 ? -estimate : estimate};
}
