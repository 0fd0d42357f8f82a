/* What the window remembers from one run to the next. */
#include "preferences.h"

#include <stddef.h>
#include <string.h>

#include "ttt/core/game.h"
#include "ttt/core/number.h"
#include "ttt/core/reader.h"
#include "ttt/record/series.h"

enum { LONGEST_WINDOW_SIDE = 16384 };

/** What a setting's field holds. Levels, games and openings are stored as their tags. */
typedef enum {
    HOLDS_INT,
    HOLDS_BOOL,
    HOLDS_TEXT,
    HOLDS_NAME,
    HOLDS_LEVEL,
    HOLDS_GAME,
    HOLDS_OPENING,
    HOLDS_CLOCK,
    HOLDS_GAME_SET, /**< An int with a bit for each game, stored as tags with spaces between. */
} Holds;

/** Where a setting lives. To change a key, or what its text means, takes a migration. */
typedef struct {
    const char *key;
    Holds holds;
    size_t offset;
    int least; /**< The range of a number. */
    int most;
} Setting;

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
    {"first_level", HOLDS_LEVEL, AT(lineup.levels[0]), 0, 0},
    {"second_level", HOLDS_LEVEL, AT(lineup.levels[1]), 0, 0},
    {TTT_NAME_SETTING, HOLDS_NAME, AT(lineup.names[0]), 0, 0},
    {"second_name", HOLDS_NAME, AT(lineup.names[1]), 0, 0},
    {"board_width", HOLDS_INT, AT(lineup.rules.width), TTT_MIN_SIDE, TTT_MAX_SIDE},
    {"board_height", HOLDS_INT, AT(lineup.rules.height), TTT_MIN_SIDE, TTT_MAX_SIDE},
    {"board_line", HOLDS_INT, AT(lineup.rules.line), TTT_MIN_LINE, TTT_MAX_SIDE},
    {"board_exact", HOLDS_BOOL, AT(lineup.rules.exact), 0, 1},
    {"game", HOLDS_GAME, AT(lineup.rules.game), 0, 0},
    {"opening", HOLDS_OPENING, AT(lineup.rules.opening), 0, 0},
    {"first_to", HOLDS_INT, AT(lineup.first_to), 0, TTT_LONGEST_MATCH},
    {"clock", HOLDS_CLOCK, AT(lineup.control), 0, 0},
    {"window_maximized", HOLDS_BOOL, AT(is_maximized), 0, 1},
    {"window_full_screen", HOLDS_BOOL, AT(is_full_screen), 0, 1},
    {"known_games", HOLDS_GAME_SET, AT(known_games), 0, 0},
    {"knows_five", HOLDS_BOOL, AT(knows_five), 0, 1},
    {"folder", HOLDS_TEXT, AT(folder), 0, 0},
    {"language", HOLDS_TEXT, AT(language), 0, 0},
    {"server", HOLDS_TEXT, AT(server), 0, 0},
};

Preferences preferences_default(void) {
    return (Preferences){.theme = TTT_THEME_SYSTEM,
                         .has_sound = true,
                         .lineup = {.opponent = OPPONENT_COMPUTER,
                                    .first_mark = TTT_X,
                                    .levels = {TTT_MEDIUM, TTT_EASY},
                                    .rules = ttt_rules_classic()}};
}

bool preferences_know(const Preferences *preferences, TttRules rules) {
    if (rules.game == TTT_GAME_CLASSIC) {
        return !ttt_rules_is_five(rules) || preferences->knows_five;
    }
    return (preferences->known_games & 1 << rules.game) != 0;
}

void preferences_learn(Preferences *preferences, TttRules rules) {
    if (ttt_rules_is_five(rules)) {
        preferences->knows_five = true;
    } else {
        preferences->known_games |= 1 << rules.game;
    }
}

/** Returns the set of the games that a text names. Other words are passed over. */
static int parse_game_set(TttText tags) {
    int games = 0;
    for (char *rest = tags.text; *rest != '\0';) {
        TttGameKind game = TTT_GAME_CLASSIC;
        games |= ttt_game_parse(ttt_reader_take_word(&rest), &game) ? 1 << game : 0;
    }
    return games;
}

/** Returns the tags of a set of games. */
static TttText format_game_set(int games) {
    TttText tags = {0};
    for (TttGameKind game = 0; (int)game < TTT_GAME_COUNT; game++) {
        if ((games & 1 << game) != 0) {
            ttt_text_join(&tags, " ", ttt_game_tag(game));
        }
    }
    return tags;
}

/** Sets a field from its stored text, if that makes sense. */
static void parse(Preferences *preferences, const Setting *setting, const TttText *stored) {
    void *field = (char *)preferences + setting->offset;
    int64_t number = 0;
    const bool is_number = ttt_number_parse(stored->text, setting->least, setting->most, &number);
    TttLevel level = TTT_EASY;
    TttText why = {0};
    switch (setting->holds) {
    case HOLDS_INT:
        *(int *)field = is_number ? (int)number : *(int *)field;
        break;
    case HOLDS_BOOL:
        *(bool *)field = is_number ? number != 0 : *(bool *)field;
        break;
    case HOLDS_TEXT:
        *(TttText *)field = *stored;
        break;
    case HOLDS_NAME:
        ttt_name_parse(stored->text, "", field, &why);
        break;
    case HOLDS_LEVEL:
        *(int *)field = ttt_level_parse(stored->text, &level) ? (int)level : *(int *)field;
        break;
    case HOLDS_GAME:
        ttt_game_parse(stored->text, field);
        break;
    case HOLDS_OPENING:
        ttt_opening_parse(stored->text, field);
        break;
    case HOLDS_CLOCK:
        ttt_time_control_parse(stored->text, field, &why);
        break;
    case HOLDS_GAME_SET:
        *(int *)field = parse_game_set(*stored);
        break;
    }
}

/** Returns a field as it is stored. */
static TttText format(const Preferences *preferences, const Setting *setting) {
    const void *field = (const char *)preferences + setting->offset;
    switch (setting->holds) {
    case HOLDS_BOOL:
        return ttt_text("%d", *(const bool *)field);
    case HOLDS_TEXT:
        return *(const TttText *)field;
    case HOLDS_NAME:
        return ttt_text("%s", ((const TttName *)field)->text);
    case HOLDS_LEVEL:
        return ttt_text("%s", ttt_level_tag((TttLevel)(*(const int *)field)));
    case HOLDS_GAME:
        return ttt_text("%s", ttt_game_tag(*(const TttGameKind *)field));
    case HOLDS_OPENING:
        return ttt_text("%s", ttt_opening_tag(*(const TttOpening *)field));
    case HOLDS_CLOCK:
        return ttt_time_control_is_on(*(const TttTimeControl *)field)
                   ? ttt_time_control_format(*(const TttTimeControl *)field)
                   : (TttText){0};
    case HOLDS_GAME_SET:
        return format_game_set(*(const int *)field);
    case HOLDS_INT:
        break;
    }
    return ttt_text("%d", *(const int *)field);
}

Preferences preferences_load(TttStore *store) {
    Preferences preferences = preferences_default();
    for (int index = 0; index < TTT_COUNT(SETTINGS); index++) {
        TttText value = {0};
        if (ttt_store_get_setting(store, SETTINGS[index].key, &value)) {
            parse(&preferences, &SETTINGS[index], &value);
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
