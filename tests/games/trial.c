/* The comparisons between a game's method and the plain solver. */
#include "trial.h"

#include <stdlib.h>

TttRules game_rules(TttGameKind game, int width, int height, int line) {
    return (TttRules){.width = width, .height = height, .line = line, .game = game};
}

Trial trial_start(TttGameKind game) {
    static const TttMethod *const methods[] = {[TTT_GAME_VANISHING] = &TTT_VANISHING_METHOD,
                                               [TTT_GAME_GRAVITY] = &TTT_GRAVITY_METHOD,
                                               [TTT_GAME_MISERE] = &TTT_MISERE_METHOD};
    const Trial trial = {methods[game], methods[game]->create(TTT_DEFAULT_MEMORY)};
    assert_non_null(trial.state);
    return trial;
}

void trial_end(Trial trial) {
    trial.method->destroy(trial.state);
}

/** Starts a call. */
static TttCall call_of(const TttBoard *board, const TttLimits *limits) {
    return (TttCall){.board = board,
                     .limits = limits,
                     .budget = ttt_budget_start(limits),
                     .random = {limits->seed}};
}

TttJudgement trial_search(Trial trial, const TttBoard *board, TttLimits limits,
                          const bool *allowed) {
    TttCall call = call_of(board, &limits);
    const TttEffort effort = {.solver_nodes = UINT64_MAX, .search_nodes = UINT64_MAX};
    TttJudgement judgement = trial.method->search(trial.state, &call, allowed, effort);
    judgement.nodes = call.budget.nodes;
    assert_true(ttt_board_can_play(board, judgement.best));
    assert_true(limits.nodes == 0 || judgement.nodes <= limits.nodes);
    assert_int_equal(judgement.variation[0], judgement.best);
    TttBoard end = *board;
    for (int i = 0; i < judgement.variation_length; i++) {
        assert_true(ttt_board_play(&end, judgement.variation[i]));
    }
    return judgement;
}

TttMoveValues trial_rate(Trial trial, const TttBoard *board, TttLimits limits) {
    TttCall call = call_of(board, &limits);
    TttMoveValues values = {0};
    trial.method->judge_moves(trial.state, &call, &values);
    assert_true(limits.nodes == 0 || call.budget.nodes <= limits.nodes);
    return values;
}

TttAnswer trial_wins_within(Trial trial, const TttBoard *board, TttMark attacker, int plies,
                            TttLimits limits) {
    TttCall call = call_of(board, &limits);
    return trial.method->wins_within(trial.state, &call, attacker, plies);
}

TttBoard trial_random_board(TttRules rules, int move_count, TttRandom *random) {
    TttBoard board = {0};
    ttt_board_init(&board, rules);
    while (board.move_count < move_count) {
        const TttCellList moves = ttt_board_legal_moves(&board);
        ttt_board_play(&board, moves.cells[ttt_random_below(random, moves.count)]);
        while (board.status != TTT_PLAYING ||
               (board.move_count > 0 && ttt_random_below(random, 8) == 0)) {
            ttt_board_undo(&board);
        }
    }
    return board;
}

TttBoard trial_board_of(const PlainGraph *graph, const TttBoard *first, int node) {
    int moves[PLAIN_MOST_CELLS] = {0};
    int count = 0;
    for (; node > 0; node = graph->nodes[node].parent) {
        moves[count++] = graph->nodes[node].move;
    }
    TttBoard board = *first;
    while (count > 0) {
        assert_true(ttt_board_play(&board, moves[--count]));
    }
    return board;
}

int trial_score(TttVerdict verdict) {
    assert_int_not_equal(verdict.value, TTT_UNKNOWN);
    const int score = PLAIN_WIN - verdict.plies;
    return verdict.value == TTT_DRAW ? 0 : score * (verdict.value == TTT_WIN ? 1 : -1);
}

/** Returns the true score of a move, or of the position for TTT_NO_CELL. */
static int truth_of(const PlainGraph *graph, const TttBoard *board, int cell) {
    const PlainPosition position = plain_replay(board);
    if (cell == TTT_NO_CELL) {
        return graph->scores[plain_find(graph, &position)];
    }
    const PlainPosition next = plain_after(graph->rules, &position, cell);
    return plain_score_before(graph->scores[plain_find(graph, &next)]);
}

/** Checks that a proven win or loss is played out in its variation. */
static void check_variation(const TttBoard *board, const TttJudgement *judgement) {
    TttBoard end = *board;
    for (int i = 0; i < judgement->variation_length; i++) {
        ttt_board_play(&end, judgement->variation[i]);
    }
    assert_int_equal(judgement->variation_length, judgement->verdict.plies);
    assert_int_equal(ttt_board_winner(&end), judgement->verdict.value == TTT_WIN
                                                 ? board->turn
                                                 : ttt_mark_other(board->turn));
}

void trial_check_exact(Trial trial, const PlainGraph *graph, const TttBoard *board) {
    const TttLimits limits = {.seed = board->move_count};
    const int truth = truth_of(graph, board, TTT_NO_CELL);
    const TttJudgement judgement = trial_search(trial, board, limits, NULL);
    assert_int_equal(trial_score(judgement.verdict), truth);
    assert_int_equal(truth_of(graph, board, judgement.best), truth);
    if (truth != 0) {
        check_variation(board, &judgement);
    }
    const TttMoveValues values = trial_rate(trial, board, limits);
    for (int cell = 0; cell < ttt_rules_cell_count(board->rules); cell++) {
        assert_int_equal(values.is_rated[cell], ttt_board_can_play(board, cell));
        if (values.is_rated[cell]) {
            assert_int_equal(trial_score(values.of[cell]), truth_of(graph, board, cell));
        }
    }
    const int plies = PLAIN_WIN - abs(truth);
    const TttMark winner = truth > 0 ? board->turn : ttt_mark_other(board->turn);
    assert_int_equal(trial_wins_within(trial, board, winner, plies, limits),
                     truth != 0 ? TTT_YES : TTT_NO);
    assert_true(plies == 1 || trial_wins_within(trial, board, winner, plies - 1, limits) == TTT_NO);
    assert_int_equal(trial_wins_within(trial, board, ttt_mark_other(winner), PLAIN_WIN, limits),
                     TTT_NO);
}

/** Checks that a verdict claims no more than a true score. */
static void check_claim(TttVerdict verdict, int truth) {
    if (verdict.value == TTT_UNKNOWN) {
        assert_true(abs(verdict.estimate) < TTT_CERTAIN);
    } else if (verdict.value == TTT_DRAW) {
        assert_int_equal(truth, 0);
    } else {
        assert_true(verdict.value == TTT_WIN ? truth >= trial_score(verdict)
                                             : truth <= trial_score(verdict));
    }
}

void trial_check_sound(Trial trial, const PlainGraph *graph, const TttBoard *board,
                       TttLimits limits) {
    const int truth = truth_of(graph, board, TTT_NO_CELL);
    const TttJudgement judgement = trial_search(trial, board, limits, NULL);
    check_claim(judgement.verdict, truth);
    check_claim(judgement.verdict, truth_of(graph, board, judgement.best));
    const TttMoveValues values = trial_rate(trial, board, limits);
    const TttCellList moves = ttt_board_legal_moves(board);
    for (int i = 0; i < moves.count; i++) {
        check_claim(values.of[moves.cells[i]], truth_of(graph, board, moves.cells[i]));
    }
    assert_int_not_equal(trial_wins_within(trial, board, board->turn, PLAIN_WIN, limits),
                         truth > 0 ? TTT_NO : TTT_YES);
    bool allowed[TTT_MAX_CELLS] = {false};
    const int only = moves.cells[limits.seed % moves.count];
    allowed[only] = true;
    const TttJudgement forced = trial_search(trial, board, limits, allowed);
    assert_int_equal(forced.best, only);
    check_claim(forced.verdict, truth_of(graph, board, only));
}

void trial_check_positions(Trial trial, const TttBoard *first, int samples) {
    PlainGraph graph = plain_graph(first->rules, plain_replay(first));
    plain_solve(&graph, ttt_board_moves_left(first));
    // The graph lists early positions first, and they are the ones that take a search.
    for (int node = 0; node < graph.count; node += 1 + node * 8 / samples) {
        const TttBoard board = trial_board_of(&graph, first, node);
        if (board.status == TTT_PLAYING) {
            trial_check_sound(trial, &graph, &board,
                              (TttLimits){.nodes = 1 + node % 300, .seed = node});
            trial_check_sound(trial, &graph, &board,
                              (TttLimits){.depth = 1 + node % 7, .seed = node});
            trial_check_exact(trial, &graph, &board);
        }
    }
    plain_free(&graph);
}
