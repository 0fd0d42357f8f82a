/* The levels' names. */
#include "ttt/core/level.h"

#include "ttt/core/text.h"

/** Each level's names. */
static const struct {
    const char *tag;
    const char *label;
} NAMES[TTT_LEVEL_COUNT] = {
    [TTT_EASY] = {"easy", N_("Easy")}, [TTT_MEDIUM] = {"medium", N_("Medium")},
    [TTT_HARD] = {"hard", N_("Hard")}, [TTT_EXPERT] = {"expert", N_("Expert")},
    [TTT_BEST] = {"best", N_("Best")},
};

const char *ttt_level_tag(TttLevel level) {
    return NAMES[level].tag;
}

const char *ttt_level_label(TttLevel level) {
    return _(NAMES[level].label);
}

bool ttt_level_parse(const char *tag, TttLevel *level) {
    for (TttLevel known = TTT_EASY; known <= TTT_BEST; known++) {
        if (ttt_text_is_keyword(tag, ttt_level_tag(known))) {
            *level = known;
            return true;
        }
    }
    return false;
}
