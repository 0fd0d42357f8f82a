#include "selfplay.h"

#include <stdlib.h>

#include "ttt/core/game.h"

enum {
    FEWEST_OPENING_MOVES = 2,
    OPENING_LENGTHS = 7,
    SMALLEST_SPREAD = 4,
    SPREADS = 4,
    TRAINING_LEAD = 600,
    LONGEST_GAME = 130,
};

/** Returns a few random moves within a small square, anywhere on the board. */
static TttBoard scatter(TttRules rules, TttRandom *random) {
    TttBoard board = {0};
    ttt_board_init(&board, rules);
    const int length = FEWEST_OPENING_MOVES + ttt_random_below(random, OPENING_LENGTHS);
    const int spread = SMALLEST_SPREAD + ttt_random_below(random, SPREADS);
    const int left = ttt_random_below(random, SELFPLAY_SIDE - spread + 1);
    const int top = ttt_random_below(random, SELFPLAY_SIDE - spread + 1);
    while (board.move_count < length) {
        const int column = left + ttt_random_below(random, spread);
        const int row = top + ttt_random_below(random, spread);
        ttt_board_play(&board, ttt_rules_cell_at(board.rules, column, row));
    }
    return board;
}

/** Judges a position within some nodes. Without memory it ends the program. */
static TttJudgement judge(TttSearcher *searcher, const TttBoard *board, TttLimits limits,
                          TttClaim *claim) {
    TttBudget budget = ttt_budget_start(&limits);
    const TttJudgement judgement =
        ttt_searcher_judge(searcher, board, &limits, NULL, claim, &budget);
    if (judgement.best == TTT_NO_CELL) {
        fputs("tuner: no memory to search with\n", stderr);
        exit(EXIT_FAILURE);
    }
    return judgement;
}

TttBoard selfplay_opening(TttSearcher *searcher, TttRules rules, TttRandom *random, uint64_t nodes,
                          int lead) {
    const TttLimits limits = {.nodes = nodes};
    TttBoard board = scatter(rules, random);
    while (abs(judge(searcher, &board, limits, NULL).verdict.estimate) > lead) {
        board = scatter(rules, random);
    }
    return board;
}

/** Copies a board's moves into its game's record. */
static void record_moves(SelfplayGame *game, const TttBoard *board) {
    game->length = (int16_t)board->move_count;
    for (int i = 0; i < board->move_count; i++) {
        game->moves[i] = board->moves[i];
    }
}

SelfplayGame selfplay_game(TttSearcher *searcher, TttRules rules, TttRandom *random,
                           uint64_t nodes) {
    TttBoard board = selfplay_opening(searcher, rules, random, nodes / 4 + 1, TRAINING_LEAD);
    SelfplayGame game = {.opening_length = (int16_t)board.move_count, .winner = TTT_EMPTY};
    int plies_left = LONGEST_GAME;
    TttClaim claim = {0};
    // The last plies of a proven win teach nothing that the threats do not already say.
    while (board.status == TTT_PLAYING && board.move_count < LONGEST_GAME && plies_left > 4 * 2) {
        const TttLimits limits = {.nodes = nodes, .seed = ttt_random_next(random)};
        const TttJudgement judgement = judge(searcher, &board, limits, &claim);
        if (judgement.verdict.value != TTT_UNKNOWN) {
            const bool wins = judgement.verdict.value == TTT_WIN;
            game.winner = (int16_t)(wins ? board.turn : ttt_mark_other(board.turn));
            plies_left = judgement.verdict.plies;
        }
        game.estimates[board.move_count] = (int16_t)judgement.verdict.estimate;
        ttt_board_play(&board, judgement.best);
    }
    record_moves(&game, &board);
    return game;
}

/** Returns a few random moves that do not end the game. On 15×15 they lie close together. */
static TttBoard trial_opening(TttRules rules, TttRandom *random) {
    if (rules.width == SELFPLAY_SIDE && rules.height == SELFPLAY_SIDE && rules.line == TTT_FIVE &&
        !ttt_game_drops_marks(rules.game)) {
        return scatter(rules, random);
    }
    TttBoard board = {0};
    ttt_board_init(&board, rules);
    const int length = FEWEST_OPENING_MOVES + ttt_random_below(random, OPENING_LENGTHS);
    for (int i = 0; i < length; i++) {
        const TttCellList legal = ttt_board_legal_moves(&board);
        const TttBoard next =
            ttt_board_after(&board, legal.cells[ttt_random_below(random, legal.count)]);
        board = next.status == TTT_PLAYING ? next : board;
    }
    return board;
}

SelfplayGame selfplay_trial(TttEngine *engine, TttRules rules, TttRandom *random, uint64_t nodes) {
    TttBoard board = trial_opening(rules, random);
    SelfplayGame game = {.opening_length = (int16_t)board.move_count, .winner = TTT_EMPTY};
    TttValue value = TTT_UNKNOWN;
    while (value == TTT_UNKNOWN && board.status == TTT_PLAYING) {
        const TttLimits limits = {
            .nodes = nodes, .seed = ttt_random_next(random), .level = TTT_BEST};
        const TttJudgement judgement = ttt_engine_judge(engine, &board, &limits);
        value = judgement.verdict.value;
        if (value == TTT_UNKNOWN) {
            game.estimates[board.move_count] = (int16_t)judgement.verdict.estimate;
            ttt_board_play(&board, judgement.best);
        }
    }
    game.winner = (int16_t)ttt_board_winner(&board);
    if (value == TTT_WIN || value == TTT_LOSS) {
        game.winner = (int16_t)(value == TTT_WIN ? board.turn : ttt_mark_other(board.turn));
    }
    record_moves(&game, &board);
    return game;
}
