/*
 * Fills a new database with games, and times what the screens ask of it.
 * Usage: store-bench FILE GAMES PLAYERS
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "ttt/core/number.h"
#include "ttt/core/random.h"
#include "ttt/core/system.h"
#include "ttt/store/gamefile.h"
#include "ttt/store/store.h"

enum { ARGUMENT_COUNT = 4, MOST_GAMES = 10000000, WRONG_USAGE = 2 };
enum { RUNS = 21, SAVES = 2000, PAGE = 20, PERCENT = 100, ALPHABET = 26 };
enum { LARGE_SIDE = 15, LARGE_ONE_IN = 4 };
enum { TREE_LINES = 10000, TREE_LINE_LENGTH = 10 };

/** The database under test. */
typedef struct {
    const char *path;
    int games;
    int players;
    TttRandom random;
} Bench;

/** The runs of one measurement. */
typedef struct {
    int64_t times[SAVES]; /**< On the wall clock, in microseconds. */
    int count;
    clock_t processor; /**< Of all runs together. */
} Timing;

/** One thing that a screen asks for. Returns how many answers it got. */
typedef int Query(TttStore *store, const Bench *bench);

/** Returns the person with this number, whose name is its digits in letters: "Paaa" is the first.
 */
static TttPlayer person(int number) {
    return ttt_player_person(ttt_text("P%c%c%c", 'a' + number % ALPHABET,
                                      'a' + number / ALPHABET % ALPHABET,
                                      'a' + number / ALPHABET / ALPHABET % ALPHABET)
                                 .text);
}

/** Returns a game without moves: half are against the computer, and half between two people. */
static TttRecord new_game(Bench *bench, TttRules rules) {
    TttRandom *random = &bench->random;
    TttRecord record = {.date = 1, .is_scored = true};
    const int side = ttt_random_below(random, TTT_PLAYER_COUNT);
    record.players[side] = person(ttt_random_below(random, bench->players));
    record.players[1 - side] =
        ttt_random_below(random, 2) == 0
            ? ttt_player_computer((TttLevel)ttt_random_below(random, TTT_LEVEL_COUNT))
            : person(ttt_random_below(random, bench->players));
    ttt_board_init(&record.board, rules);
    return record;
}

/** Plays one random move, on a board where the game is on. */
static void play_randomly(Bench *bench, TttBoard *board) {
    const int cells = ttt_rules_cell_count(board->rules);
    int cell = ttt_random_below(&bench->random, cells);
    while (!ttt_board_play(board, cell)) {
        cell = (cell + 1) % cells;
    }
}

/** Stores finished games: every fourth on 15×15, and the rest on 3×3. */
static bool fill(Bench *bench) {
    TttStore *store = ttt_store_open(bench->path);
    bool is_stored = true;
    for (int game = 0; game < bench->games && is_stored; game++) {
        const int side = game % LARGE_ONE_IN == 0 ? LARGE_SIDE : TTT_MIN_SIDE;
        TttRecord record = new_game(bench, ttt_rules_for_size(side, side));
        while (record.board.status == TTT_PLAYING) {
            play_randomly(bench, &record.board);
        }
        is_stored = ttt_store_save(store, &record);
    }
    ttt_store_set_setting(store, "theme", "dark");
    ttt_store_close(store);
    return is_stored;
}

/** Tells whether a game is still on. */
static bool is_unfinished(const TttRecord *record) {
    return ttt_record_status(record) == TTT_PLAYING;
}

/** Start-up: a dozen settings, and the game to resume. */
static int start_up(TttStore *store, const Bench *bench) {
    (void)bench;
    enum { SETTINGS = 12 };
    TttText value = {0};
    TttRecord record = {0};
    int answers = ttt_store_find_latest(store, is_unfinished, &record) ? 1 : 0;
    for (int setting = 0; setting < SETTINGS; setting++) {
        answers += ttt_store_get_setting(store, "theme", &value) ? 1 : 0;
    }
    return answers;
}

/** Counts a filter's games, and loads the first or the last page of them. */
static int list_page(TttStore *store, const char *filter, bool is_last) {
    TttRecord page[PAGE] = {0};
    const int count = ttt_store_count_games(store, TTT_ALL_GAMES, filter);
    return ttt_store_list_games(store, TTT_ALL_GAMES, filter, is_last ? count - PAGE : 0, page,
                                PAGE);
}

/** The history as it opens. */
static int first_page(TttStore *store, const Bench *bench) {
    (void)bench;
    return list_page(store, "", false);
}

/** The history scrolled to its end. */
static int last_page(TttStore *store, const Bench *bench) {
    (void)bench;
    return list_page(store, "", true);
}

/** One player's history, scrolled to its end. */
static int filtered_page(TttStore *store, const Bench *bench) {
    return list_page(store, person(bench->players - 1).name.text, true);
}

/** Counts a row in the int that is `context`. */
static void count_row(void *context, const TttScore *score) {
    (void)score;
    ++*(int *)context;
}

/** Every player's totals. */
static int totals(TttStore *store, const Bench *bench) {
    (void)bench;
    int rows = 0;
    ttt_store_visit_scores(store, TTT_ALL_GAMES, NULL, count_row, &rows);
    return rows;
}

/** The opponents of the player with the most games. */
static int opponents(TttStore *store, const Bench *bench) {
    (void)bench;
    const TttPlayer computer = ttt_player_computer(TTT_BEST);
    int rows = 0;
    ttt_store_visit_scores(store, TTT_ALL_GAMES, &computer, count_row, &rows);
    return rows;
}

/** Orders two times, for qsort. */
static int compare_times(const void *first, const void *second) {
    const int64_t difference = *(const int64_t *)first - *(const int64_t *)second;
    return (difference > 0) - (difference < 0);
}

/** Starts to time one run. */
static void start_run(Timing *timing) {
    timing->processor -= clock();
    timing->times[timing->count] = -ttt_system_now_us();
}

/** Ends that run. */
static void end_run(Timing *timing) {
    timing->times[timing->count++] += ttt_system_now_us();
    timing->processor += clock();
}

/** Prints the median, 99th percentile and worst time, and the mean time on the processor. */
static void report(const char *name, Timing *timing, int answers) {
    int64_t *times = timing->times;
    const int count = timing->count;
    const double seconds = (double)timing->processor / CLOCKS_PER_SEC / count;
    qsort(times, (size_t)count, sizeof *times, compare_times);
    const int64_t median = times[count / 2];
    const int64_t high = times[count * (PERCENT - 1) / PERCENT];
    printf("%-28s %9.2f %9.2f %9.2f %9.2f %8d\n", name, (double)median / TTT_US_PER_MS,
           (double)high / TTT_US_PER_MS, (double)times[count - 1] / TTT_US_PER_MS,
           seconds * TTT_MS_PER_SECOND, answers);
}

/** Times a query, each time on a store just opened, so that SQLite has nothing cached. */
static void time_query(const Bench *bench, const char *name, Query *query) {
    Timing timing = {0};
    int answers = 0;
    for (int run = 0; run < RUNS; run++) {
        start_run(&timing);
        TttStore *store = ttt_store_open(bench->path);
        answers = query(store, bench);
        end_run(&timing);
        ttt_store_close(store);
    }
    report(name, &timing, answers);
}

/** Times the saving of single moves on the largest board, `moves` in each run of the program. */
static void time_saves(Bench *bench, const char *name, int runs, int moves) {
    Timing timing = {0};
    int stored = 0;
    for (int run = 0; run < runs; run++) {
        TttStore *store = ttt_store_open(bench->path);
        start_up(store, bench);
        TttRecord record = {.board.status = TTT_TIE};
        for (int move = 0; move < moves; move++) {
            if (record.board.status != TTT_PLAYING) {
                record = new_game(bench, ttt_rules_for_size(TTT_MAX_SIDE, TTT_MAX_SIDE));
            }
            play_randomly(bench, &record.board);
            start_run(&timing);
            stored += ttt_store_save(store, &record) ? 1 : 0;
            end_run(&timing);
        }
        ttt_store_close(store);
    }
    report(name, &timing, stored);
}

/** Returns the child that plays a cell, adding it if it is new. TTT_NO_NODE if it is illegal. */
static int add_move(TttTree *tree, int node, int cell) {
    TttBoard board = {0};
    ttt_tree_board(tree, node, &board);
    if (!ttt_board_can_play(&board, cell)) {
        return TTT_NO_NODE;
    }
    const int known = ttt_tree_find_move(tree, node, cell);
    return known != TTT_NO_NODE ? known : ttt_tree_append(tree, node, cell, board.turn);
}

/** Returns the SGF of 100,000 commented nodes: random lines that branch off from earlier ones. */
static char *opening_tree(Bench *bench) {
    const TttRecord record = new_game(bench, ttt_rules_for_size(LARGE_SIDE, LARGE_SIDE));
    TttTree *tree = ttt_tree_create(&record.board);
    int node = TTT_ROOT_NODE;
    for (int count = 0; tree != NULL && count < TREE_LINES * TREE_LINE_LENGTH;) {
        const int cell = ttt_random_below(&bench->random, LARGE_SIDE * LARGE_SIDE);
        const int next = add_move(tree, node, cell);
        if (next != TTT_NO_NODE && ttt_tree_comment(tree, next)[0] == '\0') {
            ttt_tree_set_comment(tree, next, "A comment.");
            count++;
        }
        const bool goes_on = next != TTT_NO_NODE && count % TREE_LINE_LENGTH != 0;
        // The nodes of a tree that has lost none are numbered from 0.
        node = goes_on ? next : ttt_random_below(&bench->random, count + 1);
    }
    char *sgf = tree != NULL ? ttt_gamefile_format(&record, tree) : NULL;
    ttt_tree_destroy(tree);
    return sgf;
}

/** Stores a comment as a study does. Returns whether it could. */
static bool comment_on_main_line(TttStore *store, TttRecord *record, TttWorkingTree *working) {
    const int node = ttt_tree_line_end(working->tree, TTT_ROOT_NODE);
    TttEdit *edit = ttt_edit_create(working->tree, node, TTT_EDIT_COMMENT, "Another.");
    ttt_store_keep_tree(store, record, working);
    const bool is_stored = edit != NULL &&
                           ttt_edit_apply(&(TttReplay){.tree = working->tree}, edit) &&
                           ttt_store_add_edit(store, record, edit);
    free(edit);
    return is_stored;
}

/** Times the reading of such a tree, and its way into the database and back. */
static void time_tree(Bench *bench) {
    char *sgf = opening_tree(bench);
    TttStore *store = ttt_store_open(bench->path);
    Timing timings[4] = {0};
    int answers[4] = {0};
    for (int run = 0; run < RUNS && sgf != NULL; run++) {
        TttRecord record = {0};
        TttTree *tree = NULL;
        TttText note = {0};
        start_run(&timings[0]);
        answers[0] += ttt_gamefile_parse("tree", sgf, strlen(sgf), (TttPositionContext){0}, &record,
                                         &tree, &note);
        end_run(&timings[0]);
        start_run(&timings[1]);
        ttt_store_keep_tree(store, &record, &(TttWorkingTree){.tree = tree, .is_unstored = true});
        end_run(&timings[1]);
        answers[1] += record.id != 0;
        ttt_tree_destroy(tree);
        TttWorkingTree working = {0};
        start_run(&timings[2]);
        answers[2] += ttt_store_read_tree(store, &record, &working);
        end_run(&timings[2]);
        start_run(&timings[3]);
        answers[3] += comment_on_main_line(store, &record, &working);
        end_run(&timings[3]);
        ttt_tree_destroy(working.tree);
        ttt_store_delete_game(store, record.id);
    }
    report("100,000 nodes, reading SGF", &timings[0], answers[0]);
    report("100,000 nodes, storing", &timings[1], answers[1]);
    report("100,000 nodes, loading", &timings[2], answers[2]);
    report("100,000 nodes, storing an edit", &timings[3], answers[3]);
    ttt_store_close(store);
    free(sgf);
}

/** Fills a new database with games, then times what the screens ask of it. */
int main(int count, char **arguments) {
    int64_t games = 0;
    int64_t players = 0;
    if (count != ARGUMENT_COUNT || !ttt_number_parse(arguments[2], 0, MOST_GAMES, &games) ||
        !ttt_number_parse(arguments[3], 1, (int64_t)ALPHABET * ALPHABET * ALPHABET, &players) ||
        ttt_system_path_kind(arguments[1]) != TTT_PATH_MISSING) {
        (void)fputs("Usage: store-bench FILE GAMES PLAYERS\nFILE must not exist yet.\n", stderr);
        return WRONG_USAGE;
    }
    Bench bench = {.path = arguments[1], .games = (int)games, .players = (int)players};
    if (!fill(&bench)) {
        (void)fputs("The games could not be stored.\n", stderr);
        return EXIT_FAILURE;
    }
    printf("%-28s %9s %9s %9s %9s %8s\n", "ms", "median", "99%", "worst", "processor", "answers");
    time_query(&bench, "start-up", start_up);
    time_query(&bench, "history, first page", first_page);
    time_query(&bench, "history, last page", last_page);
    time_query(&bench, "one player, last page", filtered_page);
    time_query(&bench, "scores", totals);
    time_query(&bench, "the computer's opponents", opponents);
    time_saves(&bench, "saving a run's first move", RUNS, 1);
    time_saves(&bench, "saving a move", 1, SAVES);
    time_tree(&bench);
    return EXIT_SUCCESS;
}
