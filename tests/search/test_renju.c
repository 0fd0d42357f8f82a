/* Renju: the search's fouls and proofs, against the plain board's rules. */
#include "games.h"

#include <stdlib.h>

#include "referee.h"
#include "ttt/core/renju.h"
#include "ttt/core/setup.h"
#include "vcf.h"

#ifndef EFFORT
#define EFFORT 1 /**< Define it higher for a long soak. */
#endif

enum { SIDE = 15, CELLS = SIDE * SIDE, MEMORY = 64 * 1024 * 1024 };

static const TttRules RENJU = {.width = SIDE, .height = SIDE, .line = 5, .game = TTT_GAME_RENJU};

/** Tells whether a mark on a cell would leave its owner a five, or a cell that makes one. */
static bool makes_four(TttBoard *board, int cell, TttMark mark) {
    bool found = ttt_board_line_through(board, cell, mark).length > 0;
    board->cells[cell] = (uint8_t)mark;
    for (int i = 0; i < TTT_DIRECTION_COUNT * 9; i++) {
        const int other = ttt_board_step(board, cell, (TttDirection)(i / 9), i % 9 - 4);
        found |= other != TTT_NO_CELL && board->cells[other] == TTT_EMPTY &&
                 ttt_board_line_through(board, other, mark).length > 0;
    }
    board->cells[cell] = TTT_EMPTY;
    return found;
}

/** Returns set-up marks without a four, mostly X's, in a square of some size: rich in fouls. */
static TttBoard tangle(TttRandom *random, int size, int tries) {
    TttBoard board = board_after(RENJU, "");
    const int left = ttt_random_below(random, SIDE - size + 1);
    const int top = ttt_random_below(random, SIDE - size + 1);
    for (int i = 0; i < tries; i++) {
        const int column = left + ttt_random_below(random, size);
        const int cell = ttt_rules_cell_at(RENJU, column, top + ttt_random_below(random, size));
        const TttMark mark = ttt_random_below(random, 5) < 3 ? TTT_X : TTT_O;
        if (board.cells[cell] == TTT_EMPTY && !makes_four(&board, cell, mark)) {
            board.cells[cell] = (uint8_t)mark;
        }
    }
    TttBoard start = {0};
    TttText why = {0};
    assert_true(
        ttt_setup_board(&start, RENJU, board.cells, (TttMark)ttt_random_below(random, 2), &why));
    return start;
}

TEST(the_forbidden_cells_are_the_boards_after_every_move) {
    TttRandom random = {1};
    TttTables *tables = ttt_tables_create(RENJU);
    TttSearchPosition *pos = malloc(sizeof *pos);
    int kinds[TTT_DOUBLE_THREE + 1] = {0};
    for (int game = 0; game < 40 * EFFORT; game++) {
        TttBoard board = tangle(&random, 9 + game % 7, 30 + game % 5 * 12);
        ttt_pos_load(pos, tables, &board);
        while (board.status == TTT_PLAYING && board.move_count < 16) {
            for (int cell = 0; cell < CELLS && board.turn == TTT_X; cell++) {
                const TttFoulKind kind = board.cells[cell] == TTT_EMPTY
                                             ? ttt_renju_foul(&board, cell).kind
                                             : TTT_NO_FOUL;
                assert_int_equal(ttt_pos_is_forbidden(pos, cell), kind != TTT_NO_FOUL);
                kinds[kind]++;
            }
            const int cell = random_empty_cell(&board, &random);
            if (ttt_board_play(&board, cell)) {
                ttt_pos_make_move(pos, cell);
            }
        }
    }
    assert_true(kinds[TTT_OVERLINE] > 5 && kinds[TTT_DOUBLE_FOUR] > 5 &&
                kinds[TTT_DOUBLE_THREE] > 5);
    free(pos);
    free(tables);
}

TEST(a_four_wins_if_its_block_is_forbidden) {
    TttSearcher *searcher = ttt_searcher_create(MEMORY);
    const TttLimits limits = {.nodes = 20000};
    // H8 would give X two open threes, and O's three on the diagonal points at it.
    const char moves[] = "F8 D4 G8 E5 H9 F6 H10 A15 C3";
    const TttBoard board = board_after(RENJU, moves);
    const TttJudgement win = judge_under(searcher, &board, &limits, NULL, NULL);
    assert_int_equal(win.best, ttt_rules_cell_at(RENJU, 6, 6));
    assert_int_equal(win.verdict.value, TTT_WIN);
    assert_int_equal(win.verdict.plies, 3);
    assert_int_equal(win.variation_length, 3);
    assert_int_equal(wins_under(searcher, &board, TTT_O, 3, &limits), TTT_YES);
    const TttBoard plain = board_after(rules_of(SIDE, SIDE, 5), moves);
    assert_int_equal(wins_under(searcher, &plain, TTT_O, 3, &limits), TTT_NO);
    ttt_searcher_destroy(searcher);
}

TEST(a_three_whose_straight_four_is_forbidden_is_no_threat) {
    TttSearcher *searcher = ttt_searcher_create(MEMORY);
    const TttLimits limits = {.nodes = 20000};
    // Only H8 makes a straight four of F8 G8 I8, and it would make a second four on column H.
    const char moves[] = "F8 A1 G8 A15 I8 O1 H5 H4 H6 O15 H7 H10";
    const TttBoard board = board_after(RENJU, moves);
    const TttBoard plain = board_after(rules_of(SIDE, SIDE, 5), moves);
    assert_int_equal(wins_under(searcher, &board, TTT_X, 3, &limits), TTT_NO);
    assert_int_equal(wins_under(searcher, &plain, TTT_X, 3, &limits), TTT_YES);
    ttt_searcher_destroy(searcher);
}

/** Checks both answers about each horizon, and the search's verdict. Returns the wins found. */
static int check_proofs(TttSearcher *searcher, TttBoard board, int horizon) {
    const TttLimits limits = {.nodes = 30000};
    int wins = 0;
    for (int i = 2; i < 2 * (horizon + 1); i++) {
        const bool is_won = referee_wins_within(&board, (TttMark)(i % 2), i / 2);
        assert_int_equal(wins_under(searcher, &board, (TttMark)(i % 2), i / 2, &limits),
                         is_won ? TTT_YES : TTT_NO);
        wins += is_won;
    }
    const TttJudgement judgement =
        judge_under(searcher, &board, &(TttLimits){.nodes = 1000}, NULL, NULL);
    const TttVerdict verdict = judgement.verdict;
    if (verdict.value != TTT_UNKNOWN && verdict.plies <= horizon) {
        const TttMark winner = verdict.value == TTT_WIN ? board.turn : ttt_mark_other(board.turn);
        assert_true(referee_wins_within(&board, winner, verdict.plies));
    }
    assert_true(ttt_board_play(&board, judgement.best));
    return wins;
}

TEST(short_wins_are_those_that_trying_every_move_finds) {
    TttRandom random = {2};
    TttSearcher *searcher = ttt_searcher_create(MEMORY);
    int wins = 0;
    for (int game = 0; game < 12 * EFFORT; game++) {
        wins += check_proofs(searcher, tangle(&random, 8, 26), 3);
    }
    assert_true(wins > 2);
    ttt_searcher_destroy(searcher);
}

/** Returns a board with only so many cells empty, or fewer, on which X often runs out of moves. */
static TttBoard crowded(TttRandom *random, int free_count) {
    TttBoard board = tangle(random, SIDE, 600);
    for (int tries = 0; tries < 2000 && ttt_board_free_count(&board) > free_count; tries++) {
        const int cell = random_empty_cell(&board, random);
        // The forbidden cells are left for last.
        const bool is_kept = ttt_renju_foul(&board, cell).kind != TTT_NO_FOUL && tries % 8 != 0;
        if (!is_kept && ttt_board_play(&board, cell) && board.status != TTT_PLAYING) {
            ttt_board_undo(&board);
        }
    }
    return board;
}

TEST(the_last_moves_of_a_full_board_are_judged_exactly) {
    TttRandom random = {3};
    TttSearcher *searcher = ttt_searcher_create(MEMORY);
    int wins = 0;
    for (int game = 0; game < 30 * EFFORT; game++) {
        const TttBoard board = crowded(&random, 2 + game % 6);
        wins += ttt_board_free_count(&board) <= 8 ? check_proofs(searcher, board, 6) : 0;
    }
    assert_true(wins > 5);
    ttt_searcher_destroy(searcher);
}

/** Returns a board of pairs of marks, in which there is no line, with a few cells left empty. */
static TttBoard chequered(TttRandom *random, int free_count) {
    uint8_t cells[TTT_MAX_CELLS] = {0};
    for (int cell = 0; cell < CELLS; cell++) {
        cells[cell] = (uint8_t)((cell % SIDE / 2 + cell / SIDE) % 2);
    }
    for (int i = 0; i < free_count; i++) {
        cells[ttt_random_below(random, CELLS)] = TTT_EMPTY;
    }
    TttBoard board = {0};
    TttText why = {0};
    assert_true(ttt_setup_board(&board, RENJU, cells, (TttMark)(free_count % 2), &why));
    return board;
}

TEST(a_draw_is_claimed_only_where_neither_side_can_win) {
    TttRandom random = {6};
    TttEngine *engine = ttt_engine_create(MEMORY);
    const TttLimits limits = {.nodes = 200000, .level = TTT_BEST};
    int draws = 0;
    for (int game = 0; game < 12 * EFFORT; game++) {
        TttBoard board = (game % 2 == 0 ? crowded : chequered)(&random, 2 + game % 5);
        const int plies = ttt_board_free_count(&board);
        if (plies <= 8) {
            const bool is_draw = !referee_wins_within(&board, TTT_X, plies) &&
                                 !referee_wins_within(&board, TTT_O, plies);
            assert_int_equal(ttt_engine_judge(engine, &board, &limits).verdict.value == TTT_DRAW,
                             is_draw);
            draws += is_draw;
        }
    }
    assert_true(draws > 0);
    ttt_engine_destroy(engine);
}

TEST(a_four_does_not_win_if_it_leaves_x_no_move_at_all) {
    TttSearcher *searcher = ttt_searcher_create(MEMORY);
    const TttLimits limits = {.nodes = 1000};
    // O's B5 makes a four on row 5. The block at A5 would give X six in column A.
    const char *const rows[] = {"OXOOXX", "XOXXOO", "XXOOXX", "XOXXOO",
                                "..OOOX", "XOXXOO", "XXOOXX", "OOXXOO"};
    for (int spare = 0; spare < 2; spare++) {
        uint8_t cells[TTT_MAX_CELLS] = {0};
        for (int cell = 0; cell < CELLS; cell++) {
            const int x = cell % SIDE;
            const int y = cell / SIDE;
            const int letter = x < 6 && y < TTT_COUNT(rows) ? rows[y][x] : "XO"[(x / 2 + y) % 2];
            cells[cell] = letter == 'X' ? TTT_X : TTT_O;
            cells[cell] = letter == '.' || cell >= CELLS - spare ? TTT_EMPTY : cells[cell];
        }
        TttBoard board = {0};
        TttText why = {0};
        assert_true(ttt_setup_board(&board, RENJU, cells, TTT_O, &why));
        assert_int_equal(wins_under(searcher, &board, TTT_O, 3, &limits),
                         spare > 0 ? TTT_YES : TTT_NO);
        assert_int_equal(judge_under(searcher, &board, &limits, NULL, NULL).verdict.value,
                         spare > 0 ? TTT_WIN : TTT_UNKNOWN);
    }
    ttt_searcher_destroy(searcher);
}

/** Checks that each legal move outside the zone loses in time. Returns false without a threat. */
static bool check_zone(TttSearcher *searcher, TttSearchThread *thread, TttBoard board) {
    const TttMark attacker = ttt_mark_other(board.turn);
    TttCellSet zone = {0};
    const int plies = ttt_vcf_find_threat(thread, 8, &zone);
    for (int cell = 0; cell < CELLS && plies > 0; cell++) {
        if ((zone.rows[cell / SIDE] >> cell % SIDE & 1) == 0 && ttt_board_play(&board, cell)) {
            const TttLimits limits = {.nodes = 2000};
            assert_int_not_equal(wins_under(searcher, &board, attacker, plies - 1, &limits),
                                 TTT_NO);
            ttt_board_undo(&board);
        }
    }
    return plies > 0;
}

TEST(every_move_outside_a_threats_zone_loses) {
    TttRandom random = {4};
    TttSearcher *searcher = ttt_searcher_create(MEMORY);
    TttSearchThread *thread = calloc(1, sizeof *thread);
    TttTables *tables = ttt_tables_create(RENJU);
    const TttNetwork network = {0};
    const TttLimits limits = {0};
    int threats = 0;
    for (int game = 0; game < 80 * EFFORT; game++) {
        const TttBoard board = tangle(&random, 7 + game % 3, 22 + game % 20);
        TttSearchTask task = {.tables = tables,
                              .network = &network,
                              .board = &board,
                              .limits = &limits,
                              .budget = ttt_budget_start(&limits)};
        ttt_search_begin(thread, &task, 0);
        threats += check_zone(searcher, thread, board);
    }
    assert_true(threats > 10);
    free(tables);
    free(thread);
    ttt_searcher_destroy(searcher);
}

/** Returns the loser's move: the search's, or now and then any legal one near the last. */
static int defence(const TttBoard *board, int searched, TttRandom *random) {
    const int cell = ttt_board_step(board, ttt_board_last_move(board),
                                    (TttDirection)ttt_random_below(random, TTT_DIRECTION_COUNT),
                                    ttt_random_below(random, 9) - 4);
    const bool is_forced = ttt_board_wins_at(board, searched, ttt_mark_other(board->turn));
    return !is_forced && ttt_random_below(random, 2) == 0 && ttt_board_can_play(board, cell)
               ? cell
               : searched;
}

/** Plays a game out, and holds both sides to every verdict. Returns the number of verdicts. */
static int check_game(TttSearcher *searchers[], TttBoard board, TttRandom *random) {
    TttClaim claims[TTT_PLAYER_COUNT] = {0};
    TttMark winner = TTT_EMPTY;
    int end = CELLS;
    int verdicts = 0;
    while (board.status == TTT_PLAYING && (winner != TTT_EMPTY || board.move_count < 50)) {
        const TttMark mover = board.turn == TTT_X ? TTT_X : TTT_O;
        const TttLimits limits = {.nodes = mover == winner ? 300000 : 500};
        const TttJudgement judgement =
            judge_under(searchers[mover], &board, &limits, NULL, &claims[mover]);
        assert_int_not_equal(judgement.verdict.value, mover == winner ? TTT_LOSS : TTT_DRAW);
        if (judgement.verdict.value == TTT_WIN) {
            assert_int_not_equal(winner, ttt_mark_other(mover));
            assert_true(board.move_count + judgement.verdict.plies <= end);
            winner = mover;
            end = board.move_count + judgement.verdict.plies;
            verdicts++;
        }
        const bool is_lost = winner == ttt_mark_other(mover);
        assert_true(ttt_board_play(&board, is_lost ? defence(&board, judgement.best, random)
                                                   : judgement.best));
    }
    assert_int_equal(ttt_board_winner(&board), winner);
    assert_true(board.move_count <= end);
    return verdicts;
}

TEST(claimed_wins_are_met_against_any_defence) {
    TttRandom random = {5};
    TttSearcher *searchers[] = {ttt_searcher_create(MEMORY), ttt_searcher_create(MEMORY)};
    int verdicts = 0;
    for (int game = 0; game < 20 * EFFORT; game++) {
        verdicts += check_game(searchers, tangle(&random, 7 + game % 4, 6 + game % 5 * 5), &random);
    }
    print_message("# %d wins claimed in %d games\n", verdicts, 20 * EFFORT);
    assert_true(verdicts > 20);
    ttt_searcher_destroy(searchers[TTT_X]);
    ttt_searcher_destroy(searchers[TTT_O]);
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_forbidden_cells_are_the_boards_after_every_move),
        cmocka_unit_test(a_four_wins_if_its_block_is_forbidden),
        cmocka_unit_test(a_three_whose_straight_four_is_forbidden_is_no_threat),
        cmocka_unit_test(short_wins_are_those_that_trying_every_move_finds),
        cmocka_unit_test(the_last_moves_of_a_full_board_are_judged_exactly),
        cmocka_unit_test(a_draw_is_claimed_only_where_neither_side_can_win),
        cmocka_unit_test(a_four_does_not_win_if_it_leaves_x_no_move_at_all),
        cmocka_unit_test(every_move_outside_a_threats_zone_loses),
        cmocka_unit_test(claimed_wins_are_met_against_any_defence),
    };
    return RUN_TESTS(tests);
}
