/* What the window remembers from one run to the next. */
#include "preferences.h"

#include <limits.h>
#include <stddef.h>
#include <string.h>

#include "ttt/core/game.h"
#include "ttt/core/number.h"
#include "ttt/session/match.h"

enum { LONGEST_WINDOW_SIDE = 16384 };

/** The C type of a setting's field. */
typedef enum { HOLDS_INT, HOLDS_BOOL, HOLDS_NAME } Holds;

/** Where a setting lives. Its key, and the meaning of its numbers, are stored: never change one. */
typedef struct {
    const char *key;
    Holds holds;
    size_t offset;
    int least;
    int most;
} Setting;

_Static_assert(sizeof(TttGameKind) == sizeof(int) && sizeof(TttOpening) == sizeof(int),
               "they are read and written as int");

#define AT(field) offsetof(Preferences, field)

static const Setting SETTINGS[] = {
    {"theme", HOLDS_INT, AT(theme), 0, TTT_THEME_COUNT - 1},
    {"text_size", HOLDS_INT, AT(text_size), 0, TEXT_SIZE_COUNT - 1},
    {"reduced_motion", HOLDS_BOOL, AT(reduces_motion), 0, 1},
    {"sound", HOLDS_BOOL, AT(has_sound), 0, 1},
    {"speech", HOLDS_BOOL, AT(has_speech), 0, 1},
    {"window_width", HOLDS_INT, AT(window.width), 1, LONGEST_WINDOW_SIDE},
    {"window_height", HOLDS_INT, AT(window.height), 1, LONGEST_WINDOW_SIDE},
    {"opponent", HOLDS_INT, AT(lineup.opponent), 0, OPPONENT_COUNT - 1},
    {"first_mark", HOLDS_INT, AT(lineup.first_mark), TTT_X, TTT_O},
    {"first_level", HOLDS_INT, AT(lineup.levels[0]), 0, TTT_LEVEL_COUNT - 1},
    {"second_level", HOLDS_INT, AT(lineup.levels[1]), 0, TTT_LEVEL_COUNT - 1},
    {"first_name", HOLDS_NAME, AT(lineup.names[0]), 0, 0},
    {"second_name", HOLDS_NAME, AT(lineup.names[1]), 0, 0},
    {"board_width", HOLDS_INT, AT(lineup.rules.width), TTT_MIN_SIDE, TTT_MAX_SIDE},
    {"board_height", HOLDS_INT, AT(lineup.rules.height), TTT_MIN_SIDE, TTT_MAX_SIDE},
    {"board_line", HOLDS_INT, AT(lineup.rules.line), TTT_MIN_LINE, TTT_MAX_SIDE},
    {"board_exact", HOLDS_BOOL, AT(lineup.rules.exact), 0, 1},
    {"game", HOLDS_INT, AT(lineup.rules.game), 0, TTT_GAME_COUNT - 1},
    {"opening", HOLDS_INT, AT(lineup.rules.opening), TTT_OPENING_FREE, TTT_OPENING_SWAP2},
    {"first_to", HOLDS_INT, AT(lineup.first_to), 0, TTT_LONGEST_MATCH},
    {"window_maximized", HOLDS_BOOL, AT(is_maximized), 0, 1},
    {"window_full_screen", HOLDS_BOOL, AT(is_full_screen), 0, 1},
    {"known_games", HOLDS_INT, AT(known_games), 0, INT_MAX},
};

Preferences preferences_default(void) {
    return (Preferences){.theme = TTT_THEME_SYSTEM,
                         .has_sound = true,
                         .lineup = {.opponent = OPPONENT_COMPUTER,
                                    .first_mark = TTT_X,
                                    .levels = {TTT_MEDIUM, TTT_MEDIUM},
                                    .rules = ttt_rules_classic()}};
}

/** Sets a field from its stored text, if that makes sense. */
static void parse(Preferences *preferences, const Setting *setting, const char *text) {
    void *field = (char *)preferences + setting->offset;
    int64_t number = 0;
    TttText why = {0};
    if (setting->holds == HOLDS_NAME) {
        ttt_name_parse(text, "", field, &why);
    } else if (ttt_number_parse(text, setting->least, setting->most, &number)) {
        if (setting->holds == HOLDS_BOOL) {
            *(bool *)field = number != 0;
        } else {
            *(int *)field = (int)number;
        }
    }
}

/** Returns a field as it is stored. */
static TttText format(const Preferences *preferences, const Setting *setting) {
    const void *field = (const char *)preferences + setting->offset;
    if (setting->holds == HOLDS_NAME) {
        return ttt_text("%s", ((const TttName *)field)->text);
    }
    return ttt_text("%d",
                    setting->holds == HOLDS_BOOL ? *(const bool *)field : *(const int *)field);
}

Preferences preferences_load(TttStore *store) {
    Preferences preferences = preferences_default();
    for (int index = 0; index < TTT_COUNT(SETTINGS); index++) {
        TttText value = {0};
        if (ttt_store_get_setting(store, SETTINGS[index].key, &value)) {
            parse(&preferences, &SETTINGS[index], value.text);
        }
    }
    if (!ttt_rules_are_valid(preferences.lineup.rules)) {
        preferences.lineup.rules = ttt_rules_classic();
    }
    return preferences;
}

void preferences_save(TttStore *store, const Preferences *wanted, Preferences *stored) {
    for (int index = 0; index < TTT_COUNT(SETTINGS); index++) {
        const TttText value = format(wanted, &SETTINGS[index]);
        if (strcmp(value.text, format(stored, &SETTINGS[index]).text) != 0) {
            ttt_store_set_setting(store, SETTINGS[index].key, value.text);
        }
    }
    *stored = *wanted;
}
