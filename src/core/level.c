#include "ttt/core/level.h"

#include <strings.h>

#include "ttt/core/text.h"

/** Each level's names. */
static const struct {
    const char *tag;
    const char *label;
} NAMES[TTT_LEVEL_COUNT] = {
    [TTT_EASY] = {"easy", N_("Easy")},
    [TTT_MEDIUM] = {"medium", N_("Medium")},
    [TTT_HARD] = {"hard", N_("Hard")},
    [TTT_BEST] = {"best", N_("Best")},
};

const char *ttt_level_tag(TttLevel level) {
    return NAMES[level].tag;
}

const char *ttt_level_label(TttLevel level) {
    return _(NAMES[level].label);
}

bool ttt_level_parse(const char *tag, TttLevel *level) {
    for (TttLevel candidate = TTT_EASY; candidate <= TTT_BEST; candidate++) {
        if (strcasecmp(tag, NAMES[candidate].tag) == 0) {
            *level = candidate;
            return true;
        }
    }
    return false;
}
