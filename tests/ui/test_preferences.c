/* Settings, from what each version of the database holds to what the window is given. */
#include <sqlite3.h>
#include <stdlib.h>

#include "preferences.h"
#include "support.h"
#include "ttt/core/game.h"

/** A copy of one of the store's fixtures, in a folder of its own. */
typedef struct {
    TttPath folder;
    TttPath path;
} Copy;

/** What version 1.1 wrote, row for row, in six runs of two computers; and what each run chose. */
static const struct {
    const char *rows;
    TttLevel level;
    TttRules rules;
} RUNS[] = {
    {"('first_level', '3'), ('game', '1'), ('known_games', '2'), ('opponent', '2'),"
     "('second_level', '3')",
     TTT_BEST,
     {.width = 3, .height = 3, .line = 3, .game = TTT_GAME_VANISHING}},
    {"('board_height', '9'), ('board_width', '9'), ('first_level', '4'), ('game', '2'),"
     "('known_games', '6'), ('opponent', '2'), ('second_level', '4')",
     TTT_EXPERT,
     {.width = 9, .height = 9, .line = 3, .game = TTT_GAME_ULTIMATE}},
    {"('board_height', '6'), ('board_line', '4'), ('board_width', '7'), ('first_level', '2'),"
     "('game', '3'), ('known_games', '14'), ('opponent', '2'), ('second_level', '2')",
     TTT_HARD,
     {.width = 7, .height = 6, .line = 4, .game = TTT_GAME_GRAVITY}},
    {"('board_height', '3'), ('board_line', '3'), ('board_width', '3'), ('first_level', '1'),"
     "('game', '4'), ('known_games', '30'), ('opponent', '2'), ('second_level', '1')",
     TTT_MEDIUM,
     {.width = 3, .height = 3, .line = 3, .game = TTT_GAME_MISERE}},
    {"('board_height', '15'), ('board_line', '5'), ('board_width', '15'), ('first_level', '0'),"
     "('game', '5'), ('known_games', '62'), ('opening', '1'), ('opponent', '2'),"
     "('second_level', '0')",
     TTT_EASY,
     {.width = 15, .height = 15, .line = 5, .game = TTT_GAME_RENJU, .opening = TTT_OPENING_SWAP2}},
    {"('board_height', '15'), ('board_line', '5'), ('board_width', '15'), ('first_level', '3'),"
     "('game', '0'), ('known_games', '62'), ('opening', '0'), ('opponent', '2'),"
     "('second_level', '3')",
     TTT_BEST,
     {.width = 15, .height = 15, .line = 5, .game = TTT_GAME_CLASSIC}},
};

/** Copies the fixture of a version, and puts rows into its settings unless they are NULL. */
static Copy copy_fixture(int version, const char *rows) {
    Copy copy = {.folder = support_make_folder()};
    assert_true(ttt_path_join(copy.folder.text, "games.db", &copy.path));
    char *bytes = NULL;
    size_t size = 0;
    const TttText fixture =
        ttt_text("%s/tests/store/version-%d.db", getenv("SOURCE_ROOT"), version);
    assert_int_equal(ttt_system_read_file(fixture.text, 1U << 20U, &bytes, &size), 0);
    assert_int_equal(ttt_system_replace_file(copy.path.text, bytes, size), 0);
    free(bytes);
    if (rows != NULL) {
        const TttText statement = ttt_text("REPLACE INTO settings VALUES %s", rows);
        sqlite3 *connection = NULL;
        assert_int_equal(sqlite3_open(copy.path.text, &connection), SQLITE_OK);
        assert_int_equal(sqlite3_exec(connection, statement.text, NULL, NULL, NULL), SQLITE_OK);
        sqlite3_close(connection);
    }
    return copy;
}

/** Returns the settings of such a copy, as the second run of the program finds them. */
static Preferences load(int version, const char *rows) {
    const Copy copy = copy_fixture(version, rows);
    Preferences preferences = {0};
    for (int run = 0; run < 2; run++) {
        TttStore *store = ttt_store_open(copy.path.text);
        preferences = preferences_load(store);
        assert_false(ttt_store_take_notice(store, &(TttText){0}));
        ttt_store_close(store);
    }
    support_remove_folder(copy.folder.text);
    return preferences;
}

TEST(numbers_in_the_second_version_keep_their_meaning) {
    int known_games = 0;
    for (int run = 0; run < TTT_COUNT(RUNS); run++) {
        const Preferences loaded = load(2, RUNS[run].rows);
        const TttGameKind game = RUNS[run].rules.game;
        known_games |= game != TTT_GAME_CLASSIC ? 1 << game : 0;
        assert_int_equal(loaded.lineup.levels[0], RUNS[run].level);
        assert_int_equal(loaded.lineup.levels[1], RUNS[run].level);
        assert_true(ttt_rules_equal(loaded.lineup.rules, RUNS[run].rules));
        assert_int_equal(loaded.known_games, known_games);
        assert_int_equal(loaded.lineup.opponent, OPPONENT_WATCH);
    }
}

TEST(so_do_those_in_the_first_version) {
    const Preferences loaded =
        load(1, "('first_level', '3'), ('second_level', '0'), ('first_name', 'Zoë'),"
                "('board_width', '4'), ('text_size', '2')");
    assert_int_equal(loaded.lineup.levels[0], TTT_BEST);
    assert_int_equal(loaded.lineup.levels[1], TTT_EASY);
    assert_string_equal(loaded.lineup.names[0].text, "Zoë");
    assert_true(ttt_rules_equal(loaded.lineup.rules, rules_of(4, 3, 3)));
    assert_int_equal(loaded.text_size, TEXT_LARGEST);
}

TEST(the_third_version_holds_tags) {
    const Preferences loaded = load(3, NULL);
    assert_int_equal(loaded.lineup.levels[0], TTT_EXPERT);
    assert_int_equal(loaded.lineup.levels[1], TTT_BEST);
    assert_int_equal(loaded.lineup.rules.game, TTT_GAME_RENJU);
    assert_int_equal(loaded.lineup.rules.opening, TTT_OPENING_SWAP2);
    assert_int_equal(loaded.known_games, 1 << TTT_GAME_GRAVITY | 1 << TTT_GAME_RENJU);
}

TEST(a_value_that_makes_no_sense_has_its_default) {
    const Preferences numbers = load(2, "('first_level', '5'), ('second_level', ''), ('game', '6'),"
                                        "('opening', '2'), ('known_games', '-1')");
    const Preferences tags =
        load(3, "('first_level', 'master'), ('second_level', '3'), ('game', 'go'),"
                "('opening', 'pie'), ('known_games', 'go  misere 2')");
    for (int row = 0; row < TTT_PLAYER_COUNT; row++) {
        assert_int_equal(numbers.lineup.levels[row], row == 0 ? TTT_MEDIUM : TTT_EASY);
        assert_int_equal(tags.lineup.levels[row], row == 0 ? TTT_MEDIUM : TTT_EASY);
    }
    assert_true(ttt_rules_equal(numbers.lineup.rules, ttt_rules_classic()));
    assert_true(ttt_rules_equal(tags.lineup.rules, rules_of(15, 15, 5)));
    assert_int_equal(numbers.known_games, 0);
    assert_int_equal(tags.known_games, 1 << TTT_GAME_MISERE);
}

TEST(tags_are_written) {
    static const char *const expected[][2] = {{"first_level", "expert"},
                                              {"second_level", "best"},
                                              {"game", "renju"},
                                              {"opening", "swap2"},
                                              {"known_games", "gravity renju"}};
    const Preferences wanted = load(3, NULL);
    const Copy copy = copy_fixture(2, NULL);
    TttStore *store = ttt_store_open(copy.path.text);
    Preferences stored = preferences_load(store);
    preferences_save(store, &wanted, &stored);
    for (int index = 0; index < TTT_COUNT(expected); index++) {
        TttText value = {0};
        assert_true(ttt_store_get_setting(store, expected[index][0], &value));
        assert_string_equal(value.text, expected[index][1]);
    }
    ttt_store_close(store);
    support_remove_folder(copy.folder.text);
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_in_the_second_version_keep_their_meaning),
        cmocka_unit_test(so_do_those_in_the_first_version),
        cmocka_unit_test(the_third_version_holds_tags),
        cmocka_unit_test(a_value_that_makes_no_sense_has_its_default),
        cmocka_unit_test(tags_are_written),
    };
    return RUN_TESTS(tests);
}
