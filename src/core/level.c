/* The levels' names and their order. */
#include "ttt/core/level.h"

#include <assert.h>

#include "ttt/core/text.h"

/** Each level's names. */
static const struct {
    const char *tag;
    const char *label;
} NAMES[TTT_LADDER_LENGTH] = {
    [TTT_EASY] = {"easy", N_("Easy")},       [TTT_MEDIUM] = {"medium", N_("Medium")},
    [TTT_HARD] = {"hard", N_("Hard")},       [TTT_BEST] = {"best", N_("Best")},
    [TTT_EXPERT] = {"expert", N_("Expert")},
};

static const TttLevel LADDER[TTT_LADDER_LENGTH] = {TTT_EASY, TTT_MEDIUM, TTT_HARD, TTT_EXPERT,
                                                   TTT_BEST};

TttLevel ttt_level_at(int rung) {
    assert(rung >= 0 && rung < TTT_LADDER_LENGTH);
    return LADDER[rung];
}

int ttt_level_rung(TttLevel level) {
    int rung = 0;
    while (rung < TTT_LADDER_LENGTH - 1 && LADDER[rung] != level) {
        rung++;
    }
    return rung;
}

const char *ttt_level_tag(TttLevel level) {
    return NAMES[level].tag;
}

const char *ttt_level_label(TttLevel level) {
    return _(NAMES[level].label);
}

bool ttt_level_parse(const char *tag, TttLevel *level) {
    for (int rung = 0; rung < TTT_LADDER_LENGTH; rung++) {
        if (ttt_text_is_keyword(tag, ttt_level_tag(LADDER[rung]))) {
            *level = LADDER[rung];
            return true;
        }
    }
    return false;
}
