/* Swap2 in words: the instruction for each step, and the choices as they are shown and typed. */
#include "ttt/session/opening.h"

#include "state.h"
#include "ttt/core/reader.h"

/** The choices, in the order of TttSwap2Choice. The words are the same in every language. */
static const struct {
    const char *label;
    const char *words[5];
} CHOICES[TTT_MOST_CHOICES] = {
    {N_("Take X"), {"1", "x", "take x"}},
    {N_("Take O"), {"2", "o", "take o"}},
    {N_("Place two more"), {"3", "two", "more", "add", "place two more"}},
};

/** What each step asks, of the player who is named, and how many choices it has. */
static const struct {
    const char *instruction;
    int choice_count;
} STEPS[] = {
    // TRANSLATORS: %s is a player, here and in the next three.
    [TTT_SWAP2_PLACE_THREE] = {N_("%s opens with three marks, X, O and X, and should keep them "
                                  "level: the other player then picks a side."),
                               0},
    [TTT_SWAP2_CHOOSE_OR_ADD] = {N_("%s now takes X, takes O and moves next, or places two more "
                                    "marks and leaves the choice to the opener."),
                                 3},
    [TTT_SWAP2_PLACE_TWO] = {N_("%s places an O and then an X, and the opener picks a side."), 0},
    [TTT_SWAP2_CHOOSE] = {N_("%s now takes X, or takes O and moves next."), 2},
};

TttOpeningPrompt ttt_session_opening(const TttSession *session) {
    const TttSwap2Step step = ttt_record_opening_step(ttt_session_game(session));
    TttOpeningPrompt prompt = {0};
    if (step == TTT_SWAP2_OVER) {
        return prompt;
    }
    prompt.instruction = ttt_text(_(STEPS[step].instruction),
                                  ttt_session_names(session).of[ttt_session_actor(session)]);
    prompt.choice_count = ttt_session_is_computers_turn(session) ? 0 : STEPS[step].choice_count;
    for (int choice = 0; choice < prompt.choice_count; choice++) {
        prompt.labels[choice] = _(CHOICES[choice].label);
    }
    return prompt;
}

int ttt_opening_find_choice(const char *entry) {
    TttText copy = ttt_text("%s", entry);
    const char *typed = ttt_reader_trim(copy.text);
    for (int choice = 0; choice < TTT_MOST_CHOICES; choice++) {
        const char *const *words = CHOICES[choice].words;
        for (int index = 0; index < TTT_COUNT(CHOICES[0].words) && words[index] != NULL; index++) {
            if (ttt_text_is_keyword(typed, words[index])) {
                return choice;
            }
        }
    }
    return -1;
}
