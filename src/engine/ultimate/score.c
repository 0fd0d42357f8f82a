#include "score.h"

#include <stdlib.h>

enum { STEP = UTTT_LOGIT / 2 };

/** The logistic curve, from 0 for even odds to TTT_CERTAIN, at every STEP. */
static const int16_t CURVE[] = {0,   245, 462, 635, 762, 848, 905, 941,
                                964, 978, 987, 992, 995, 997, 998, 999};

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
