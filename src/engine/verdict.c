#include "ttt/engine/verdict.h"

#include <math.h>

#include "ttt/core/rules.h"

TttVerdict ttt_verdict_proven(TttValue value, int plies) {
    if (value == TTT_DRAW) {
        return (TttVerdict){.value = TTT_DRAW};
    }
    return (TttVerdict){
        .value = value, .plies = plies, .estimate = value == TTT_WIN ? TTT_CERTAIN : -TTT_CERTAIN};
}

TttVerdict ttt_verdict_before(TttVerdict reply) {
    if (reply.value == TTT_WIN || reply.value == TTT_LOSS) {
        return ttt_verdict_proven(reply.value == TTT_WIN ? TTT_LOSS : TTT_WIN, reply.plies + 1);
    }
    return (TttVerdict){.value = reply.value, .estimate = -reply.estimate};
}

TttVerdict ttt_verdict_after(TttVerdict move) {
    return ttt_verdict_proven(move.value == TTT_WIN ? TTT_LOSS : TTT_WIN, move.plies - 1);
}

int ttt_verdict_rank(TttVerdict verdict) {
    const int haste = TTT_MAX_CELLS + 1 - verdict.plies;
    if (verdict.value == TTT_WIN) {
        return TTT_CERTAIN + haste;
    }
    return verdict.value == TTT_LOSS ? -TTT_CERTAIN - haste : verdict.estimate;
}

int ttt_verdict_winner_moves(TttVerdict verdict) {
    // The winner need not make the last move: in Misère the loser does.
    return (verdict.plies + (verdict.value == TTT_LOSS ? 0 : 1)) / 2;
}

int ttt_verdict_chance(TttVerdict verdict, int whole) {
    const double chance = (double)(TTT_CERTAIN + verdict.estimate) / (2 * TTT_CERTAIN);
    const int rounded = (int)lround(chance * whole);
    return verdict.value == TTT_UNKNOWN ? rounded + (rounded == 0) - (rounded == whole) : rounded;
}

const char *ttt_value_tag(TttValue value) {
    static const char *const tags[] = {
        [TTT_UNKNOWN] = "unknown", [TTT_WIN] = "win", [TTT_DRAW] = "draw", [TTT_LOSS] = "loss"};
    return tags[value];
}

void ttt_judgement_overrule(TttJudgement *judgement, int cell) {
    if (judgement->best != cell || judgement->variation_length == 0) {
        judgement->best = cell;
        judgement->variation[0] = (int16_t)cell;
        judgement->variation_length = 1;
    }
}
