/* Copies with a file each, which learn of one another's changes late, through a shared log. */
#include <stdlib.h>
#include <string.h>

#include "scratch.h"
#include "ttt/core/position.h"
#include "ttt/core/random.h"
#include "ttt/store/replica.h"

enum { TAB_COUNT = 3, MOST_CHANGES = 1024, MOST_GAMES = 128, RANDOM_RUNS = 12, RANDOM_STEPS = 150 };

typedef struct Browser Browser;

/** One copy, and its game. */
typedef struct {
    Browser *browser;
    TttStore *store;
    TttRecord record;
    int changes_read;
} Tab;

/** The copies, and their log. */
struct Browser {
    const Scratch *scratch;
    Tab tabs[TAB_COUNT];
    TttChange changes[MOST_CHANGES];
    char *texts[MOST_CHANGES]; /**< The changes' statements. */
    const Tab *authors[MOST_CHANGES];
    int change_count;
};

/** Adds a change of the Tab that is `context` to the log. */
static void log_change(void *context, const TttChange *change) {
    const Tab *tab = context;
    Browser *browser = tab->browser;
    assert_true(browser->change_count < MOST_CHANGES);
    char *text = ttt_string_duplicate(change->statements);
    browser->texts[browser->change_count] = text;
    browser->authors[browser->change_count] = tab;
    browser->changes[browser->change_count++] = (TttChange){change->version, text, change->deletes};
}

/** Returns the path of a tab's file. */
static TttText path_of(const Browser *browser, int index) {
    return scratch_file(browser->scratch, ttt_text("tab-%d.db", index).text);
}

/** Opens the tabs, with nothing stored. Returns the first. */
static Tab *open_tabs(Browser *browser, const Scratch *scratch) {
    *browser = (Browser){.scratch = scratch};
    for (int index = 0; index < TAB_COUNT; index++) {
        Tab *tab = &browser->tabs[index];
        *tab = (Tab){.browser = browser,
                     .store = ttt_store_open(path_of(browser, index).text),
                     .record = game_of("Ada", "Bo", "")};
        ttt_replica_listen(tab->store, log_change, tab);
    }
    return browser->tabs;
}

/** Closes the tabs, and removes their files. */
static void close_tabs(Browser *browser) {
    for (int index = 0; index < TAB_COUNT; index++) {
        TttText notice = {0};
        assert_false(ttt_store_take_notice(browser->tabs[index].store, &notice));
        ttt_store_close(browser->tabs[index].store);
        (void)remove(path_of(browser, index).text);
    }
    for (int index = 0; index < browser->change_count; index++) {
        free(browser->texts[index]);
    }
}

/** Lets a tab read on in the log, by at most `most` changes. */
static void catch_up(Tab *tab, int most) {
    const Browser *browser = tab->browser;
    const int count = browser->change_count;
    for (; tab->changes_read < count && most > 0; tab->changes_read++, most--) {
        if (browser->authors[tab->changes_read] != tab) {
            assert_true(ttt_replica_apply(tab->store, &browser->changes[tab->changes_read]));
        }
    }
    assert_int_equal(browser->change_count, count);
}

/** Lets every tab read the whole log. */
static void exchange(Browser *browser) {
    for (int index = 0; index < TAB_COUNT; index++) {
        catch_up(&browser->tabs[index], MOST_CHANGES);
    }
}

/** Stores an unfinished game, and resumes it in every tab. Returns the first. */
static Tab *resume_everywhere(Browser *browser, const Scratch *scratch) {
    Tab *tabs = open_tabs(browser, scratch);
    save_game(tabs[0].store, "Ada", "Bo", "A1 A2 B1");
    exchange(browser);
    for (int index = 0; index < TAB_COUNT; index++) {
        assert_true(latest_unfinished(tabs[index].store, &tabs[index].record));
    }
    return tabs;
}

/** Plays moves in a tab. */
static void play(Tab *tab, const char *moves) {
    play_and_save(tab->store, &tab->record, moves);
}

/** Takes moves back in a tab, until `move_count` are left. */
static void rewind_to(Tab *tab, int move_count) {
    ttt_board_rewind(&tab->record.board, move_count);
    assert_true(ttt_store_save(tab->store, &tab->record));
}

/** Orders two TttTexts. */
static int compare_texts(const void *first, const void *second) {
    return strcmp(first, second);
}

/** Returns the moves of a store's games in alphabetical order, each followed by "; ". */
static TttText games_in(TttStore *store) {
    TttText *lines = calloc(MOST_GAMES, sizeof *lines);
    TttRecord record = {0};
    size_t count = 0;
    assert_non_null(lines);
    while (count < MOST_GAMES &&
           ttt_store_list_games(store, TTT_ALL_GAMES, "", (int)count, &record, 1) > 0) {
        lines[count++] = ttt_text("%s; ", ttt_position_format(&record.board).text);
    }
    qsort(lines, count, sizeof *lines, compare_texts);
    TttText all = {0};
    for (size_t index = 0; index < count; index++) {
        ttt_text_append(all.text, sizeof all.text, lines[index].text);
    }
    free(lines);
    assert_true(strlen(all.text) < sizeof all.text - 1);
    return all;
}

/** Checks that every tab has these games once it has read the log, and so has a new one. */
static void assert_games(Browser *browser, const char *expected) {
    exchange(browser);
    const TttText path = path_of(browser, TAB_COUNT);
    Tab late = {.browser = browser, .store = ttt_store_open(path.text)};
    catch_up(&late, MOST_CHANGES);
    for (int index = 0; index <= TAB_COUNT; index++) {
        const TttText games = games_in(index < TAB_COUNT ? browser->tabs[index].store : late.store);
        assert_string_equal(games.text, expected);
    }
    ttt_store_close(late.store);
    (void)remove(path.text);
}

SCRATCH_TEST(only_writes_that_change_something_are_told) {
    Browser browser = {0};
    Tab *tabs = open_tabs(&browser, scratch);
    play(&tabs[0], "A1");
    ttt_store_set_setting(tabs[0].store, "theme", "dark");
    assert_int_equal(browser.change_count, 2);
    assert_null(strstr(browser.changes[0].statements, "CREATE"));
    assert_false(browser.changes[0].deletes);
    ttt_store_set_setting(tabs[0].store, "theme", "dark");
    assert_true(ttt_store_save(tabs[0].store, &tabs[0].record));
    assert_true(ttt_store_delete_game(tabs[0].store, 1));
    assert_int_equal(browser.change_count, 2);
    assert_true(ttt_store_delete_game(tabs[0].store, tabs[0].record.id));
    assert_true(browser.changes[2].deletes);
    assert_games(&browser, "");
    close_tabs(&browser);
}

SCRATCH_TEST(a_failed_write_is_told_once_it_succeeds) {
    Browser browser = {0};
    Tab *tabs = open_tabs(&browser, scratch);
    ttt_replica_listen(scratch->store, log_change, &tabs[0]);
    save_game(scratch->store, "Ada", "Bo", "A1");
    scratch_sql(scratch, "CREATE UNIQUE INDEX in_the_way ON games (x_name)");
    TttRecord record = game_of("Ada", "Bo", "B2");
    assert_false(ttt_store_save(scratch->store, &record));
    assert_int_equal(browser.change_count, 1);
    scratch_sql(scratch, "DROP INDEX in_the_way");
    assert_true(ttt_store_flush(scratch->store));
    assert_int_equal(browser.change_count, 2);
    close_tabs(&browser);
}

SCRATCH_TEST(a_game_on_two_devices_leaves_no_branch) {
    Browser browser = {0};
    Tab *tabs = resume_everywhere(&browser, scratch);
    tabs[0].record.players[TTT_O].kind = tabs[1].record.players[TTT_X].kind = TTT_REMOTE;
    play(&tabs[0], "B2");
    play(&tabs[1], "B2");
    assert_games(&browser, "A1 A2 B1 B2; ");
    play(&tabs[0], "C1");
    assert_games(&browser, "A1 A2 B1 B2 C1; ");
    close_tabs(&browser);
}

SCRATCH_TEST(different_games_cross_and_get_rising_ids) {
    Browser browser = {0};
    Tab *tabs = open_tabs(&browser, scratch);
    play(&tabs[0], X_WINS);
    play(&tabs[1], "B2");
    play(&tabs[2], "C3 A1");
    assert_true(tabs[0].record.id != tabs[1].record.id);
    assert_games(&browser, X_WINS "; B2; C3 A1; ");
    const TttRecord later = save_game(tabs[0].store, "Cy", "Di", "A3");
    for (int index = 0; index < TAB_COUNT; index++) {
        assert_true(later.id > tabs[index].record.id);
    }
    assert_int_equal(save_game(scratch->store, "Cy", "Di", "A3").id, 1);
    close_tabs(&browser);
}

SCRATCH_TEST(the_same_resumed_game_branches) {
    Browser browser = {0};
    Tab *tabs = resume_everywhere(&browser, scratch);
    play(&tabs[0], "B2");
    play(&tabs[1], "C3");
    tabs[2].record.date++;
    assert_true(ttt_store_save(tabs[2].store, &tabs[2].record));
    assert_games(&browser, "A1 A2 B1 B2; A1 A2 B1 C3; ");
    play(&tabs[0], "C1");
    rewind_to(&tabs[1], 2);
    assert_games(&browser, X_WINS "; A1 A2; ");
    close_tabs(&browser);
}

SCRATCH_TEST(the_same_ending_counts_once_and_outlives_an_undo) {
    Browser browser = {0};
    Tab *tabs = resume_everywhere(&browser, scratch);
    for (int index = 0; index < TAB_COUNT; index++) {
        play(&tabs[index], "B2 C1");
    }
    assert_games(&browser, X_WINS "; ");
    rewind_to(&tabs[0], 0);
    rewind_to(&tabs[1], 1);
    assert_games(&browser, X_WINS "; A1; ");
    assert_scores(tabs[2].store, "Ada 1 0 0; Bo 0 0 1; ");
    close_tabs(&browser);
}

SCRATCH_TEST(a_result_outlives_an_undo_that_crosses_it) {
    Browser browser = {0};
    Tab *tabs = resume_everywhere(&browser, scratch);
    play(&tabs[0], "B2 C1");
    exchange(&browser);
    rewind_to(&tabs[0], 1);
    play(&tabs[1], "B2 C1");
    assert_games(&browser, X_WINS "; A1; ");
    assert_true(ttt_store_delete_everything(tabs[0].store));
    assert_games(&browser, "");
    close_tabs(&browser);
}

SCRATCH_TEST(two_branches_that_join_each_other_both_stay) {
    Browser browser = {0};
    Tab *tabs = resume_everywhere(&browser, scratch);
    play(&tabs[0], "C3");
    play(&tabs[1], "C3 B2");
    exchange(&browser);
    play(&tabs[0], "B2");
    rewind_to(&tabs[1], 4);
    assert_games(&browser, "A1 A2 B1 C3 B2; A1 A2 B1 C3; ");
    close_tabs(&browser);
}

SCRATCH_TEST(a_deletion_spares_what_it_has_not_seen) {
    Browser browser = {0};
    Tab *tabs = resume_everywhere(&browser, scratch);
    play(&tabs[0], "B2");
    play(&tabs[1], "C3");
    assert_true(ttt_store_delete_game(tabs[0].store, tabs[0].record.id));
    rewind_to(&tabs[2], 0);
    assert_games(&browser, "A1 A2 B1 C3; ");
    save_game(tabs[0].store, "Cy", "Di", "C1");
    exchange(&browser);
    play(&tabs[2], "B2");
    assert_true(ttt_store_delete_everything(tabs[0].store));
    assert_games(&browser, "B2; ");
    close_tabs(&browser);
}

/** Stores a comment on the first move of a tab's game, or on one beside it. */
static void comment(Tab *tab, const char *path, const char *text) {
    const TttEdit edit = {TTT_EDIT_COMMENT, TTT_FROM_ROOT, path, text, ""};
    assert_true(ttt_store_add_edit(tab->store, &tab->record, &edit));
}

SCRATCH_TEST(crossed_edits_and_odd_texts_arrive_whole) {
    Browser browser = {0};
    Tab *tabs = open_tabs(&browser, scratch);
    tabs[0].record = save_game(tabs[0].store, "O'Hara \"Zoë\"", "'); -- :id ?1", "A1");
    exchange(&browser);
    assert_true(latest_unfinished(tabs[1].store, &tabs[1].record));
    assert_same_game(&tabs[1].record, &tabs[0].record);
    comment(&tabs[0], "4,", "It's;\nthe centre");
    comment(&tabs[1], "8,", "/* A corner");
    exchange(&browser);
    for (int index = 0; index < TAB_COUNT; index++) {
        TttTree *tree = stored_tree(tabs[index].store, &tabs[0].record);
        assert_sgf_has(&tabs[0].record, tree, "C[It's;\nthe centre]");
        assert_sgf_has(&tabs[0].record, tree, "C[/* A corner]");
        ttt_tree_destroy(tree);
    }
    close_tabs(&browser);
}

SCRATCH_TEST(crossed_tries_at_a_puzzle_are_merged) {
    enum { DAY = 20000 };
    Browser browser = {0};
    Tab *tabs = open_tabs(&browser, scratch);
    ttt_store_note_miss(tabs[0].store, DAY);
    ttt_store_note_miss(tabs[0].store, DAY);
    ttt_store_note_hint(tabs[0].store, DAY, &tabs[0].record.board);
    ttt_store_note_hint(tabs[1].store, DAY, &tabs[1].record.board);
    play(&tabs[1], "B2");
    ttt_store_note_hint(tabs[1].store, DAY, &tabs[1].record.board);
    play(&tabs[2], "A1");
    ttt_store_note_hint(tabs[2].store, DAY, &tabs[2].record.board);
    ttt_store_solve_daily(tabs[1].store, DAY, false);
    ttt_store_solve_daily(tabs[2].store, DAY, true);
    exchange(&browser);
    for (int index = 0; index < TAB_COUNT; index++) {
        const TttDailyResult result = ttt_store_daily_result(tabs[index].store, DAY);
        assert_true(result.is_solved && !result.is_early);
        assert_int_equal(result.tries, 3);
        assert_int_equal(result.hints, 3);
    }
    close_tabs(&browser);
}

SCRATCH_TEST(a_damaged_or_newer_change_harms_nothing) {
    static const TttChange changes[] = {
        {1000, "DELETE FROM games;", true},
        {0, "DELETE FROM games;", true},
        {5, NULL, false},
        {5, "DELETE FROM games", true},
        {5, "DELETE FROM games; nonsense;", true},
        {5, "DELETE FROM games; COMMIT; nonsense;", true},
        {5, "DELETE FROM games; INSERT INTO games (id) VALUES (1);", true},
        {5, "DROP TABLE games;", true},
        {5, "PRAGMA user_version = 9;", false},
    };
    save_game(scratch->store, "Ada", "Bo", X_WINS);
    for (int index = 0; index < TTT_COUNT(changes); index++) {
        assert_false(ttt_replica_apply(scratch->store, &changes[index]));
        assert_scores(scratch->store, "Ada 1 0 0; Bo 0 0 1; ");
    }
    TttText notice = {0};
    assert_false(ttt_store_take_notice(scratch->store, &notice));
}

SCRATCH_TEST(an_older_log_is_replayed_before_the_migration) {
    static const TttChange changes[] = {
        {2, "INSERT INTO settings VALUES ('game', '2');", false},
        {2, "DELETE FROM trees; INSERT INTO settings VALUES ('opening', '1');", false}};
    assert_true(ttt_replica_apply(scratch->store, &changes[0]));
    ttt_replica_let_go(scratch->store);
    assert_true(ttt_replica_apply(scratch->store, &changes[1]));
    TttText value = {0};
    assert_true(ttt_store_get_setting(scratch->store, "opening", &value));
    assert_string_equal(value.text, "swap2");
}

SCRATCH_TEST(a_file_that_is_let_go_is_whole_and_can_be_replaced) {
    save_game(scratch->store, "Cy", "Di", "A1");
    ttt_replica_let_go(scratch->store);
    const TttText names = scratch_names(scratch, "games");
    assert_string_equal(names.text, "games.db ");
    scratch_use_fixture(scratch, "version-5.db");
    assert_true(ttt_store_count_games(scratch->store, TTT_ALL_GAMES, "") > 1);
}

SCRATCH_TEST(a_game_is_found_by_its_revision_or_else_its_lineage) {
    const TttRecord first = save_game(scratch->store, "Ada", "Bo", "A1");
    TttRecord branch = first;
    branch.id = 0;
    play_and_save(scratch->store, &branch, "B2");
    TttRecord found = {0};
    assert_true(ttt_store_find_game(scratch->store, first.lineage, first.revision, &found));
    assert_moves(&found, "A1");
    assert_true(ttt_store_find_game(scratch->store, first.lineage, 0, &found));
    assert_moves(&found, "A1 B2");
    assert_false(ttt_store_find_game(scratch->store, 0, first.revision, &found));
}

SCRATCH_TEST(a_given_notice_is_handed_over_once) {
    ttt_store_give_notice(scratch->store, "100% full");
    assert_one_notice(scratch->store, "100% full");
}

/** Plays one of at most two cells, so that branches often meet. */
static void play_at_random(Tab *tab, TttRandom *random) {
    TttBoard *board = &tab->record.board;
    const int before = board->move_count;
    for (int cell = ttt_random_below(random, 2) * 3; board->move_count == before; cell++) {
        ttt_board_replay(board, cell % ttt_rules_cell_count(board->rules));
    }
    assert_true(ttt_store_save(tab->store, &tab->record));
}

/** Does something in a tab. A result is only taken back once every tab has heard of it. */
static void act_at_random(Tab *tab, TttRandom *random) {
    enum { CATCH_UP, CATCH_UP_TOO, RESUME, UNDO, DELETE, SAVE, ACTION_COUNT = 14 };
    const int action = ttt_random_below(random, ACTION_COUNT);
    const bool is_over = ttt_record_status(&tab->record) != TTT_PLAYING;
    TttRecord stored = {0};
    const bool is_stored = ttt_store_list_games(tab->store, TTT_ALL_GAMES, "",
                                                ttt_random_below(random, 3), &stored, 1) > 0;
    if ((action == UNDO && is_over) ||
        (action == DELETE && ttt_record_status(&stored) != TTT_PLAYING)) {
        exchange(tab->browser);
    }
    if (action <= CATCH_UP_TOO) {
        catch_up(tab, ttt_random_below(random, ACTION_COUNT));
    } else if (action == UNDO || action == SAVE) {
        const int count = tab->record.board.move_count;
        rewind_to(tab, action == UNDO && count > 0 ? count - 1 : count);
    } else if (action == DELETE) {
        assert_true(ttt_store_delete_game(tab->store, stored.id));
    } else if (action == RESUME || is_over) {
        tab->record = is_stored && ttt_record_status(&stored) == TTT_PLAYING
                          ? stored
                          : game_of("Ada", "Bo", "");
    } else {
        play_at_random(tab, random);
    }
}

SCRATCH_TEST(random_tabs_end_with_the_same_games) {
    for (int seed = 0; seed < RANDOM_RUNS; seed++) {
        Browser browser = {0};
        TttRandom random = {(uint64_t)seed};
        Tab *tabs = resume_everywhere(&browser, scratch);
        for (int step = 0; step < RANDOM_STEPS; step++) {
            act_at_random(&tabs[ttt_random_below(&random, TAB_COUNT)], &random);
        }
        exchange(&browser);
        assert_games(&browser, games_in(tabs[0].store).text);
        close_tabs(&browser);
    }
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_SCRATCH(only_writes_that_change_something_are_told),
        WITH_SCRATCH(a_failed_write_is_told_once_it_succeeds),
        WITH_SCRATCH(a_game_on_two_devices_leaves_no_branch),
        WITH_SCRATCH(different_games_cross_and_get_rising_ids),
        WITH_SCRATCH(the_same_resumed_game_branches),
        WITH_SCRATCH(the_same_ending_counts_once_and_outlives_an_undo),
        WITH_SCRATCH(a_result_outlives_an_undo_that_crosses_it),
        WITH_SCRATCH(two_branches_that_join_each_other_both_stay),
        WITH_SCRATCH(a_deletion_spares_what_it_has_not_seen),
        WITH_SCRATCH(crossed_edits_and_odd_texts_arrive_whole),
        WITH_SCRATCH(crossed_tries_at_a_puzzle_are_merged),
        WITH_SCRATCH(a_damaged_or_newer_change_harms_nothing),
        WITH_SCRATCH(an_older_log_is_replayed_before_the_migration),
        WITH_SCRATCH(a_file_that_is_let_go_is_whole_and_can_be_replaced),
        WITH_SCRATCH(a_game_is_found_by_its_revision_or_else_its_lineage),
        WITH_SCRATCH(a_given_notice_is_handed_over_once),
        WITH_SCRATCH(random_tabs_end_with_the_same_games),
    };
    return RUN_TESTS(tests);
}
