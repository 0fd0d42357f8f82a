/* The choice of the game that a list is about. Five in a row is a game of its own here. */
#include "screens/game_filter.h"

#include "board/presets.h"
#include "screens/pick.h"

/** The options: all games, and then each one, in the order of their first presets. */
typedef struct {
    int games[PRESET_COUNT + 1];
    int presets[PRESET_COUNT + 1];
    int count;
} Options;

/** Returns the game, as the store knows it, that some rules are counted under. */
static int game_of(TttRules rules) {
    if (rules.game != TTT_GAME_CLASSIC) {
        return (int)rules.game;
    }
    return ttt_rules_is_five(rules) ? TTT_FIVE_IN_A_ROW : TTT_CLASSIC_BUT_FIVE;
}

/** Lists the options. */
static Options list_options(void) {
    Options options = {.games = {[GAME_FILTER_ALL] = TTT_ALL_GAMES}, .count = 1};
    for (int preset = 0; preset < PRESET_COUNT; preset++) {
        const int game = game_of(preset_rules(preset));
        int option = 0;
        while (option < options.count && options.games[option] != game) {
            option++;
        }
        if (option == options.count) {
            options.games[option] = game;
            options.presets[options.count++] = preset;
        }
    }
    return options;
}

int game_filter_game(int option) {
    return list_options().games[option];
}

void game_filter_show(TttUi *ui, TttRect rect, int chosen, void (*choose)(TttUi *ui, int option)) {
    const Options options = list_options();
    Pick pick = {.name = "game",
                 .title = _("Game"),
                 .labels = {[GAME_FILTER_ALL] = _("All games")},
                 .count = options.count,
                 .chosen = chosen,
                 .choose = choose};
    for (int option = GAME_FILTER_ALL + 1; option < options.count; option++) {
        pick.labels[option] = preset_title(preset_rules(options.presets[option]));
    }
    pick_show(ui, rect, &pick);
}
