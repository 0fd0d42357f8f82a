/* Games, scores and settings, when nothing goes wrong. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "scratch.h"
#include "ttt/core/game.h"

/** Days, by their numbers: 24 December 2026, 1 January 2000 and 31 December 9999. */
enum { CHRISTMAS_EVE = 20811, LONG_AGO = 10957, FAR_OFF = 2932896 };

SCRATCH_TEST(reading_makes_no_file) {
    TttRecord record = game_of("Ada", "Bo", "");
    TttText text = {"kept"};
    assert_false(latest_unfinished(scratch->store, &record));
    assert_false(ttt_store_get_setting(scratch->store, "theme", &text));
    assert_int_equal(ttt_store_count_games(scratch->store, TTT_ALL_GAMES, ""), 0);
    assert_scores(scratch->store, "");
    assert_true(ttt_store_save(scratch->store, &record));
    assert_false(ttt_store_take_notice(scratch->store, &text));
    assert_string_equal(text.text, "kept");
    assert_int_equal(scratch_names(scratch, "").text[0], '\0');
}

SCRATCH_TEST(a_game_comes_back_whole) {
    TttRecord saved = game_of("Ольга", "hard", "");
    saved.board =
        board_after((TttRules){.width = 26, .height = 7, .line = 6, .exact = true}, "Z7 A1 M4");
    assert_true(ttt_store_save(scratch->store, &saved));
    scratch_reopen(scratch);
    TttRecord loaded = {0};
    assert_true(latest_unfinished(scratch->store, &loaded));
    assert_moves(&loaded, "Z7 A1 M4");
    assert_true(ttt_rules_equal(loaded.board.rules, saved.board.rules));
    assert_string_equal(loaded.players[TTT_X].name.text, "Ольга");
    assert_false(ttt_player_has_level(&loaded.players[TTT_X]));
    assert_true(ttt_player_has_level(&loaded.players[TTT_O]) &&
                loaded.players[TTT_O].level == TTT_HARD);
    assert_true(loaded.id == saved.id && loaded.date == saved.date && loaded.is_scored);
}

SCRATCH_TEST(the_game_played_last_is_resumed) {
    TttRecord first = save_game(scratch->store, "Ada", "Bo", "B2");
    save_game(scratch->store, "Cy", "Di", "A1");
    save_game(scratch->store, "Cy", "Di", X_WINS);
    TttRecord latest = {0};
    assert_true(ttt_store_save(scratch->store, &first));
    assert_true(latest_unfinished(scratch->store, &latest));
    assert_moves(&latest, "A1");
    play_and_save(scratch->store, &first, "C3");
    assert_true(latest_unfinished(scratch->store, &latest));
    assert_moves(&latest, "B2 C3");
    assert_int_equal(ttt_store_count_games(scratch->store, TTT_ALL_GAMES, ""), 3);
}

SCRATCH_TEST(undo_takes_a_result_back) {
    TttRecord record = game_of("Ada", "Bo", "");
    play_and_save(scratch->store, &record, X_WINS);
    assert_scores(scratch->store, "Ada 1 0 0; Bo 0 0 1; ");
    ttt_board_undo(&record.board);
    assert_true(ttt_store_save(scratch->store, &record));
    assert_scores(scratch->store, "");
    play_and_save(scratch->store, &record, "C3 C2");
    assert_scores(scratch->store, "Bo 1 0 0; Ada 0 0 1; ");
    ttt_board_rewind(&record.board, 0);
    assert_true(ttt_store_save(scratch->store, &record));
    assert_int_equal(record.id, 0);
    assert_int_equal(ttt_store_count_games(scratch->store, TTT_ALL_GAMES, ""), 0);
}

SCRATCH_TEST(scores_add_up_by_player_opponent_and_level) {
    save_game(scratch->store, "ZOË", "Bo", X_WINS);
    save_game(scratch->store, "Bo", "zoë", A_TIE);
    save_game(scratch->store, "zoë", "easy", X_WINS);
    save_game(scratch->store, "easy", "zoë", O_WINS);
    save_game(scratch->store, "best", "Zoë", X_WINS);
    save_game(scratch->store, "ZOË", "Bo", "B2");
    TttRecord from_file = game_of("Bo", "Cy", X_WINS);
    from_file.is_scored = false;
    assert_true(ttt_store_save(scratch->store, &from_file));
    assert_scores(scratch->store, "Zoë 3 1 1; Computer 1 0 2; Bo 0 1 1; ");
    assert_opponents(scratch->store, ttt_player_person("zOË"),
                     "Bo 1 1 0; easy 2 0 0; best 0 0 1; ");
    assert_opponents(scratch->store, ttt_player_computer(TTT_HARD), "Zoë 1 0 2; ");
    assert_opponents(scratch->store, ttt_player_person("Computer"), "");
}

/** Asks the store that is `context` a question from inside its visit. */
static void ask_within(void *context, const TttScore *score) {
    assert_opponents(context, score->player, score->wins == 1 ? "Bo 1 0 0; " : "Ada 0 0 1; ");
}

SCRATCH_TEST(a_visitor_may_ask_more) {
    save_game(scratch->store, "Ada", "Bo", X_WINS);
    ttt_store_visit_scores(scratch->store, TTT_ALL_GAMES, NULL, ask_within, scratch->store);
}

SCRATCH_TEST(the_filter_matches_the_start_of_either_name) {
    save_game(scratch->store, "Ada", "Bo", "A1");
    save_game(scratch->store, "Ольга", "Adam", "B1");
    save_game(scratch->store, "Nada", "easy", "C1");
    save_game(scratch->store, "Ada", "Adam", "A2");
    static const struct {
        const char *filter;
        int count;
    } cases[] = {{"", 4},  {"aD", 3}, {"ADAM", 2}, {"оЛ", 1},          {"comp", 1},
                 {"%", 0}, {"_", 0},  {"da", 0},   {"' OR 1=1 --", 0}, {"\xFF", 0}};
    TttRecord records[4] = {0};
    for (int index = 0; index < TTT_COUNT(cases); index++) {
        const char *filter = cases[index].filter;
        assert_int_equal(ttt_store_count_games(scratch->store, TTT_ALL_GAMES, filter),
                         cases[index].count);
        assert_int_equal(ttt_store_list_games(scratch->store, TTT_ALL_GAMES, filter, 0, records, 4),
                         cases[index].count);
    }
    assert_int_equal(ttt_store_list_games(scratch->store, TTT_ALL_GAMES, "ad", 1, records, 1), 1);
    assert_moves(&records[0], "B1");
    assert_int_equal(ttt_store_list_games(scratch->store, TTT_ALL_GAMES, "ad", 3, records, 4), 0);
}

SCRATCH_TEST(settings_are_kept_as_text) {
    ttt_store_set_setting(scratch->store, "name", "first");
    ttt_store_set_setting(scratch->store, "name", "'); DROP TABLE games; -- %s");
    scratch_reopen(scratch);
    TttText value = {0};
    assert_true(ttt_store_get_setting(scratch->store, "name", &value));
    assert_string_equal(value.text, "'); DROP TABLE games; -- %s");
    assert_false(ttt_store_get_setting(scratch->store, "other", &value));
}

SCRATCH_TEST(deleting_takes_scores_and_settings_along) {
    const TttRecord first = save_game(scratch->store, "Ada", "Bo", X_WINS);
    const TttRecord second = save_game(scratch->store, "Ada", "Bo", A_TIE);
    ttt_store_set_setting(scratch->store, "theme", "dark");
    assert_true(ttt_store_delete_game(scratch->store, first.id));
    assert_scores(scratch->store, "Ada 0 1 0; Bo 0 1 0; ");
    assert_true(ttt_store_delete_everything(scratch->store));
    TttText value = {0};
    assert_false(ttt_store_get_setting(scratch->store, "theme", &value));
    assert_int_equal(ttt_store_count_games(scratch->store, TTT_ALL_GAMES, ""), 0);
    assert_true(save_game(scratch->store, "Cy", "Di", "B2").id > second.id);
}

SCRATCH_TEST(the_first_version_of_the_database_opens) {
    scratch_use_fixture(scratch, "version-1.db");
    assert_scores(scratch->store, "Ada 1 1 1; Computer 1 0 0; Zoë 0 1 1; ");
    TttText text = {0};
    assert_true(ttt_store_get_setting(scratch->store, "theme", &text));
    assert_string_equal(text.text, "dark");
    TttRecord record = {0};
    assert_true(latest_unfinished(scratch->store, &record));
    assert_true(ttt_rules_equal(record.board.rules,
                                (TttRules){.width = 7, .height = 6, .line = 4, .exact = true}));
    assert_string_equal(record.players[TTT_X].name.text, "李明");
    assert_int_equal(record.players[TTT_O].level, TTT_MEDIUM);
    play_and_save(scratch->store, &record, "A1");
    assert_moves(&record, "D3 G6 A1");
    assert_int_equal(ttt_store_count_games(scratch->store, TTT_ALL_GAMES, ""), 5);
    assert_false(ttt_store_take_notice(scratch->store, &text));
}

/** Fails the test unless the store holds the games and the puzzle of the later fixtures. */
static void assert_later_fixture(const Scratch *scratch) {
    assert_scores(scratch->store, "Computer 1 0 0; Ada 1 0 1; Zoë 0 0 1; ");
    assert_true(ttt_store_daily_result(scratch->store, CHRISTMAS_EVE).is_solved);
    assert_int_equal(ttt_store_daily_result(scratch->store, CHRISTMAS_EVE).tries, 0);
    TttRecord games[4] = {0};
    assert_int_equal(ttt_store_list_games(scratch->store, TTT_ALL_GAMES, "", 0, games, 4), 4);
    assert_int_equal(ttt_swap2_step(&games[0].board, games[0].swap2), TTT_SWAP2_PLACE_TWO);
    assert_memory_equal(&games[0].series, (&(TttSeries){3, {0, 1}, 2, TTT_O}), sizeof(TttSeries));
    assert_sgf_has(&games[1], NULL, "RU[caro]");
    assert_sgf_has(&games[1], NULL, "AB[aa][ba]AW[cc]PL[B]");
    assert_int_equal(games[1].puzzle_length, 2);
    TttTree *tree = stored_tree(scratch->store, &games[2]);
    assert_sgf_has(&games[2], tree, "RE[B+R]");
    assert_sgf_has(&games[2], tree, ";B[df]C[The centre.]\n(;W[de])\n(;W[af]))");
    ttt_tree_destroy(tree);
    assert_int_equal(games[3].board.rules.game, TTT_GAME_MISERE);
    assert_int_equal(games[3].players[TTT_O].level, TTT_EXPERT);
}

SCRATCH_TEST(the_second_version_of_the_database_opens) {
    scratch_use_fixture(scratch, "version-2.db");
    assert_later_fixture(scratch);
}

SCRATCH_TEST(the_third_version_of_the_database_opens) {
    scratch_use_fixture(scratch, "version-3.db");
    assert_later_fixture(scratch);
}

SCRATCH_TEST(the_fourth_version_of_the_database_opens) {
    scratch_use_fixture(scratch, "version-4.db");
    assert_later_fixture(scratch);
}

/** Fails the test unless a day was solved in time, with so many tries and hints. */
static void assert_result(TttStore *store, TttDay day, int tries, int hints) {
    const TttDailyResult result = ttt_store_daily_result(store, day);
    assert_true(result.is_solved && !result.is_early);
    assert_int_equal(result.tries, tries);
    assert_int_equal(result.hints, hints);
}

SCRATCH_TEST(the_fifth_version_of_the_database_opens) {
    scratch_use_fixture(scratch, "version-5.db");
    assert_later_fixture(scratch);
    assert_result(scratch->store, CHRISTMAS_EVE + 5, 2, 1);
    assert_int_equal(ttt_store_count_puzzles(scratch->store, NULL), 2);
}

SCRATCH_TEST(days_from_the_fourth_version_are_counted_and_keep_their_unknown_effort) {
    const TttRules five = rules_of(15, 15, 5);
    const TttRules gravity = ttt_game_rules(TTT_GAME_GRAVITY);
    scratch_use_fixture(scratch, "version-4.db");
    scratch_sql(scratch, "INSERT INTO solved_puzzles VALUES ('2000-01-01'), ('9999-12-31')");
    assert_true(ttt_store_daily_result(scratch->store, FAR_OFF).is_early);
    assert_int_equal(ttt_store_count_puzzles(scratch->store, NULL), 3);
    assert_int_equal(ttt_store_count_puzzles(scratch->store, &five), 1);
    assert_int_equal(ttt_store_count_puzzles(scratch->store, &gravity), 1);
    ttt_store_note_miss(scratch->store, LONG_AGO);
    ttt_store_solve_daily(scratch->store, LONG_AGO, false);
    assert_result(scratch->store, LONG_AGO, 0, 0);
    // Each fails unless the index holds the column.
    scratch_sql(scratch, "CREATE TEMP TABLE found (count CHECK (count = 1));"
                         "INSERT INTO found SELECT (SELECT count(*) FROM pragma_index_info(column1)"
                         " WHERE name = 'line') FROM (VALUES ('games_by_recency'),"
                         " ('results_by_x'), ('results_by_o'))");
}

SCRATCH_TEST(a_deleted_game_leaves_no_trace_at_once) {
    const TttText log = scratch_file(scratch, "games.db-wal");
    TttRecord record = game_of("Incognito", "Bo", "");
    save_game(scratch->store, "Ada", "Bo", A_TIE);
    play_and_save(scratch->store, &record, X_WINS);
    TttTree *tree = ttt_tree_create(&record.board);
    store_tree(scratch->store, &record, tree);
    ttt_tree_destroy(tree);
    assert_true(file_holds(log.text, "ncognito"));
    assert_true(ttt_store_delete_game(scratch->store, record.id));
    assert_false(file_holds(log.text, "ncognito"));
    assert_false(file_holds(scratch->path.text, "ncognito"));
}

SCRATCH_TEST(a_resignation_counts_until_it_is_undone) {
    TttRecord record = game_of("Ada", "Bo", "");
    record.declared = ttt_ending_lost_by(TTT_X, TTT_CAUSE_RESIGNATION);
    assert_true(ttt_store_save(scratch->store, &record));
    assert_scores(scratch->store, "Bo 1 0 0; Ada 0 0 1; ");
    assert_false(latest_unfinished(scratch->store, &record));
    record.declared = (TttEnding){0};
    assert_true(ttt_store_save(scratch->store, &record));
    assert_int_equal(ttt_store_count_games(scratch->store, TTT_ALL_GAMES, ""), 0);
}

SCRATCH_TEST(a_match_is_resumed_even_between_two_games) {
    TttRecord record = game_of("Bo", "Ada", "");
    record.series = (TttSeries){.first_to = 3, .wins = {1, 2}, .ties = 4, .first_seat = TTT_O};
    assert_true(ttt_store_save(scratch->store, &record));
    scratch_reopen(scratch);
    TttRecord loaded = {0};
    assert_true(latest_unfinished(scratch->store, &loaded));
    assert_memory_equal(&loaded.series, &record.series, sizeof record.series);
}

/** Adds a row's wins to the int that is `context`. */
static void add_wins(void *context, const TttScore *score) {
    *(int *)context += score->wins;
}

SCRATCH_TEST(scores_and_history_are_seen_for_each_game) {
    const TttPlayer ada = ttt_player_person("ada");
    TttRecord record = game_of("Ada", "expert", "");
    record.board = board_after(ttt_game_rules(TTT_GAME_MISERE), X_WINS);
    assert_true(ttt_store_save(scratch->store, &record));
    save_game(scratch->store, "Ada", "expert", X_WINS);
    save_game(scratch->store, "expert", "Ada", O_WINS);
    save_game(scratch->store, "expert", "Ada", A_TIE);
    save_game(scratch->store, "Ada", "best", X_WINS);
    int wins[3] = {0};
    ttt_store_visit_scores(scratch->store, TTT_GAME_MISERE, NULL, add_wins, &wins[0]);
    ttt_store_visit_scores(scratch->store, TTT_GAME_MISERE, &ada, add_wins, &wins[1]);
    ttt_store_visit_scores(scratch->store, TTT_GAME_CLASSIC, &ada, add_wins, &wins[2]);
    assert_memory_equal(wins, ((int[]){1, 0, 3}), sizeof wins);
    TttScore score = ttt_store_score_against(scratch->store, &ada, TTT_EXPERT, ttt_rules_classic());
    assert_true(score.wins == 2 && score.ties == 1 && score.losses == 0);
    score = ttt_store_score_against(scratch->store, &ada, TTT_EXPERT, record.board.rules);
    assert_true(score.wins == 0 && score.ties == 0 && score.losses == 1);
    score = ttt_store_score_against(scratch->store, &ada, TTT_EXPERT, rules_of(4, 3, 3));
    assert_int_equal(score.wins + score.ties + score.losses, 0);
    assert_int_equal(ttt_store_count_games(scratch->store, TTT_GAME_CLASSIC, ""), 4);
    assert_int_equal(ttt_store_list_games(scratch->store, TTT_GAME_MISERE, "a", 0, &record, 1), 1);
    assert_int_equal(record.board.rules.game, TTT_GAME_MISERE);
}

SCRATCH_TEST(a_day_keeps_its_first_result_until_everything_is_deleted) {
    const TttBoard first = game_of("Ada", "Bo", "A1").board;
    const TttBoard second = game_of("Ada", "Bo", "A1 B2 C3").board;
    bool is_done[3] = {0};
    ttt_store_note_hint(scratch->store, LONG_AGO, &first);
    ttt_store_note_miss(scratch->store, LONG_AGO);
    scratch_reopen(scratch);
    ttt_store_note_miss(scratch->store, LONG_AGO);
    ttt_store_note_hint(scratch->store, LONG_AGO, &first);
    ttt_store_solve_daily(scratch->store, LONG_AGO, true);
    ttt_store_read_days(scratch->store, LONG_AGO - 1, 3, is_done);
    assert_false(is_done[1]);
    ttt_store_note_miss(scratch->store, LONG_AGO);
    ttt_store_note_hint(scratch->store, LONG_AGO, &second);
    ttt_store_solve_daily(scratch->store, LONG_AGO, false);
    ttt_store_solve_daily(scratch->store, LONG_AGO, true);
    ttt_store_count_in(scratch->store, "one", first.rules);
    scratch_reopen(scratch);
    assert_result(scratch->store, LONG_AGO, 3, 1);
    ttt_store_read_days(scratch->store, LONG_AGO - 1, 3, is_done);
    assert_true(!is_done[0] && is_done[1] && !is_done[2]);
    assert_true(ttt_store_delete_everything(scratch->store));
    const TttDailyResult none = ttt_store_daily_result(scratch->store, LONG_AGO);
    assert_true(!none.is_solved && none.tries == 0 && none.hints == 0);
    assert_int_equal(ttt_store_count_puzzles(scratch->store, NULL), 0);
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_SCRATCH(reading_makes_no_file),
        WITH_SCRATCH(a_game_comes_back_whole),
        WITH_SCRATCH(the_game_played_last_is_resumed),
        WITH_SCRATCH(undo_takes_a_result_back),
        WITH_SCRATCH(scores_add_up_by_player_opponent_and_level),
        WITH_SCRATCH(a_visitor_may_ask_more),
        WITH_SCRATCH(the_filter_matches_the_start_of_either_name),
        WITH_SCRATCH(settings_are_kept_as_text),
        WITH_SCRATCH(deleting_takes_scores_and_settings_along),
        WITH_SCRATCH(the_first_version_of_the_database_opens),
        WITH_SCRATCH(the_second_version_of_the_database_opens),
        WITH_SCRATCH(the_third_version_of_the_database_opens),
        WITH_SCRATCH(the_fourth_version_of_the_database_opens),
        WITH_SCRATCH(the_fifth_version_of_the_database_opens),
        WITH_SCRATCH(days_from_the_fourth_version_are_counted_and_keep_their_unknown_effort),
        WITH_SCRATCH(a_deleted_game_leaves_no_trace_at_once),
        WITH_SCRATCH(a_resignation_counts_until_it_is_undone),
        WITH_SCRATCH(a_match_is_resumed_even_between_two_games),
        WITH_SCRATCH(scores_and_history_are_seen_for_each_game),
        WITH_SCRATCH(a_day_keeps_its_first_result_until_everything_is_deleted),
    };
    return RUN_TESTS(tests);
}
