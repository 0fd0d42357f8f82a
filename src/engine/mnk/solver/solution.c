/*
 * An unbounded search can lose itself below a bad move where a short win was to be had, and
 * iterative deepening never proves a draw. So the two take turns, with a doubling node limit.
 */
#include "solution.h"

#include "../../static_moves.h"

enum {
    FIRST_NODES = 256,
    DEEPENING_DIVISOR = 4,
    /** On a board that is too large, longer wins are left to the selective search. */
    MOST_MOVES_IF_TOO_LARGE = 2,
    CANDIDATES = 8,
    LIKELY_REPLIES = 10,
    NODES_PER_REPLY = 200,
    NODES_PER_CANDIDATE = 15000,
    NODES_PER_CHOICE = 60000,
    NODES_PER_VARIATION = 3000,
    PLIES_SHOWN_OF_A_DRAW = 12,
};

/** The question whether one player wins, as far as it has got. */
typedef struct {
    TttMark attacker;
    TttProof proof;
    int too_few_moves;
    int resistance; /**< The defender's move that holds for that many. */
} WinQuery;

/** Tells whether more search could settle a query. */
static bool is_open(const WinQuery *query) {
    return query->proof.answer == TTT_UNDECIDED && !query->proof.is_too_large;
}

/** Asks for wins of growing length, up to `most_moves`, until one is found. */
static void deepen(WinQuery *query, TttProver *prover, const TttBoard *board, int most_moves,
                   TttBudget *budget) {
    TttAnswer answer = TTT_NO;
    while (answer == TTT_NO && query->too_few_moves < most_moves) {
        const TttProof proof =
            ttt_prover_ask(prover, board, query->attacker, query->too_few_moves + 1, budget);
        answer = proof.answer;
        if (answer == TTT_NO) {
            query->too_few_moves++;
            query->resistance = proof.cell;
        } else if (answer == TTT_YES) {
            query->proof = proof;
        }
    }
}

/** Gives a query one turn of each kind of search. */
static void search_query(WinQuery *query, TttProver *prover, const TttBoard *board, uint64_t nodes,
                         TttBudget *budget) {
    TttBudget share = ttt_budget_share(budget, TTT_PERCENT, nodes);
    query->proof = ttt_prover_ask(prover, board, query->attacker, TTT_ANY_LENGTH, &share);
    if (query->proof.answer == TTT_UNDECIDED) {
        share = ttt_budget_share(budget, TTT_PERCENT, nodes / DEEPENING_DIVISOR);
        deepen(query, prover, board,
               query->proof.is_too_large ? MOST_MOVES_IF_TOO_LARGE : TTT_BITS / 2, &share);
    }
}

/** Returns the solution for a query that has found a win. */
static TttSolution decided_by(const WinQuery *query, const TttBoard *board) {
    const bool is_win = query->attacker == board->turn;
    const int plies = 2 * query->proof.moves - (is_win ? 1 : 0);
    return (TttSolution){.verdict = ttt_verdict_proven(is_win ? TTT_WIN : TTT_LOSS, plies),
                         .cell = is_win ? query->proof.cell : query->resistance,
                         .cannot_lose = is_win,
                         .too_few_moves = query->too_few_moves};
}

TttSolution ttt_solution_find(TttProver *prover, const TttBoard *board, TttBudget *budget) {
    WinQuery queries[] = {{.attacker = board->turn, .resistance = TTT_NO_CELL},
                          {.attacker = ttt_mark_other(board->turn), .resistance = TTT_NO_CELL}};
    const WinQuery *own = &queries[0];
    const WinQuery *other = &queries[1];
    for (uint64_t nodes = FIRST_NODES;
         (is_open(own) || is_open(other)) && ttt_budget_remains(budget); nodes *= 2) {
        for (int i = 0; i < TTT_PLAYER_COUNT; i++) {
            if (is_open(&queries[i])) {
                search_query(&queries[i], prover, board, nodes, budget);
            }
            if (queries[i].proof.answer == TTT_YES) {
                return decided_by(&queries[i], board);
            }
        }
    }
    const bool cannot_lose = other->proof.answer == TTT_NO;
    return (TttSolution){
        .verdict = {.value = cannot_lose && own->proof.answer == TTT_NO ? TTT_DRAW : TTT_UNKNOWN},
        .cell = cannot_lose ? other->proof.cell : TTT_NO_CELL,
        .cannot_lose = cannot_lose,
        .is_too_large = own->proof.is_too_large || other->proof.is_too_large};
}

TttSolution ttt_solution_recall(TttProver *prover, const TttBoard *board, int plies,
                                TttBudget *budget) {
    // The table files a proof under the length that was asked for, so that one is claimed again.
    const TttVerdict owed = ttt_verdict_proven(TTT_WIN, plies);
    const TttProof proof =
        ttt_prover_ask(prover, board, board->turn, ttt_verdict_winner_moves(owed), budget);
    if (proof.answer != TTT_YES) {
        return (TttSolution){.cell = TTT_NO_CELL};
    }
    return (TttSolution){
        .verdict = owed, .cell = proof.cell, .cannot_lose = true, .was_claimed = true};
}

void ttt_solution_shorten(TttSolution *solution, TttProver *prover, const TttBoard *board,
                          TttBudget *budget) {
    if (ttt_solution_is_exact(solution)) {
        return;
    }
    const int moves = ttt_verdict_winner_moves(solution->verdict);
    WinQuery query = {.attacker = solution->verdict.value == TTT_WIN ? board->turn
                                                                     : ttt_mark_other(board->turn),
                      .proof = {.answer = TTT_YES, .moves = moves, .cell = solution->cell},
                      .too_few_moves = solution->too_few_moves,
                      .resistance = solution->cell};
    deepen(&query, prover, board, moves - 1, budget);
    const bool was_claimed = solution->was_claimed;
    *solution = decided_by(&query, board);
    solution->was_claimed = was_claimed;
}

bool ttt_solution_is_exact(const TttSolution *solution) {
    return ttt_verdict_winner_moves(solution->verdict) <= solution->too_few_moves + 1;
}

/** Asks a question about the position after a move. */
static TttAnswer ask_after(TttProver *prover, const TttBoard *board, int cell, TttMark attacker,
                           int moves, TttBudget *budget) {
    const TttBoard next = ttt_board_after(board, cell);
    if (next.status != TTT_PLAYING) {
        return ttt_board_winner(&next) == attacker ? TTT_YES : TTT_NO;
    }
    return ttt_prover_ask(prover, &next, attacker, moves, budget).answer;
}

bool ttt_solution_is_safe(TttProver *prover, const TttBoard *board, int cell, TttBudget *budget) {
    TttBudget share = ttt_budget_share(budget, TTT_PERCENT, NODES_PER_CANDIDATE);
    const TttMark opponent = ttt_mark_other(board->turn);
    return ask_after(prover, board, cell, opponent, TTT_ANY_LENGTH, &share) == TTT_NO;
}

/** Counts the natural replies to a move that lose. A bare threat fools nobody, and counts none. */
static int count_traps(TttProver *prover, const TttBoard *board, int cell, TttRandom *random,
                       TttBudget *budget) {
    const TttBoard next = ttt_board_after(board, cell);
    const TttCellList replies = ttt_static_moves(&next, LIKELY_REPLIES, random);
    if (replies.count == 0 || ttt_board_wins_at(&next, replies.cells[0], board->turn)) {
        return 0;
    }
    int traps = 0;
    for (int i = 0; i < replies.count; i++) {
        TttBudget share = ttt_budget_share(budget, TTT_PERCENT, NODES_PER_REPLY);
        if (ask_after(prover, &next, replies.cells[i], board->turn, TTT_ANY_LENGTH, &share) ==
            TTT_YES) {
            traps += LIKELY_REPLIES - i;
        }
    }
    return traps;
}

/** Returns the safe candidate that sets the most traps, or TTT_NO_CELL. */
static int choose_draw(TttProver *prover, const TttBoard *board, const TttCellList *candidates,
                       TttRandom *random, TttBudget *budget) {
    int best = TTT_NO_CELL;
    int most_traps = -1;
    for (int i = 0; i < candidates->count && ttt_budget_remains(budget); i++) {
        const int cell = candidates->cells[i];
        const int traps = count_traps(prover, board, cell, random, budget);
        if (traps > most_traps && ttt_solution_is_safe(prover, board, cell, budget)) {
            best = cell;
            most_traps = traps;
        }
    }
    return best;
}

/** Returns the first candidate that wins as fast as the solution, or resists as long; if any. */
static int choose_decided(TttProver *prover, const TttBoard *board, const TttSolution *solution,
                          const TttCellList *candidates, TttBudget *budget) {
    const bool is_win = solution->verdict.value == TTT_WIN;
    const TttMark winner = is_win ? board->turn : ttt_mark_other(board->turn);
    const int moves =
        is_win ? ttt_verdict_winner_moves(solution->verdict) - 1 : solution->too_few_moves;
    for (int i = 0; i < candidates->count; i++) {
        TttBudget share = ttt_budget_share(budget, TTT_PERCENT, NODES_PER_CANDIDATE);
        const int cell = candidates->cells[i];
        if (ask_after(prover, board, cell, winner, moves, &share) == (is_win ? TTT_YES : TTT_NO)) {
            return cell;
        }
    }
    return TTT_NO_CELL;
}

/** Returns a solution's own move; or if any will do, the one that looks best. */
static int plain_move(const TttBoard *board, const TttSolution *solution, TttRandom *random) {
    return solution->cell != TTT_NO_CELL ? solution->cell
                                         : ttt_static_moves(board, 1, random).cells[0];
}

/** Follows the best move with each side's proven moves. */
static void play_on(TttJudgement *judgement, TttProver *prover, const TttBoard *board,
                    TttRandom *random, TttBudget *budget) {
    const int plies =
        judgement->verdict.value == TTT_DRAW ? PLIES_SHOWN_OF_A_DRAW : judgement->verdict.plies;
    const int most = plies < TTT_MAX_VARIATION ? plies : TTT_MAX_VARIATION;
    TttBoard next = *board;
    int cell = judgement->best;
    while (judgement->variation_length < most && ttt_board_play(&next, cell)) {
        judgement->variation[judgement->variation_length++] = (int16_t)cell;
        cell = TTT_NO_CELL;
        if (next.status == TTT_PLAYING) {
            TttSolution solution = ttt_solution_find(prover, &next, budget);
            ttt_solution_shorten(&solution, prover, &next, budget);
            if (solution.verdict.value != TTT_UNKNOWN && ttt_solution_is_exact(&solution)) {
                cell = plain_move(&next, &solution, random);
            }
        }
    }
}

TttJudgement ttt_solution_choose(TttProver *prover, const TttBoard *board,
                                 const TttSolution *solution, TttRandom *random,
                                 TttBudget *budget) {
    const TttCellList candidates = ttt_static_moves(board, CANDIDATES, random);
    TttBudget share = ttt_budget_share(budget, TTT_PERCENT, NODES_PER_CHOICE);
    TttJudgement judgement = {.verdict = solution->verdict};
    judgement.best = solution->verdict.value == TTT_DRAW
                         ? choose_draw(prover, board, &candidates, random, &share)
                         : choose_decided(prover, board, solution, &candidates, &share);
    if (judgement.best == TTT_NO_CELL) {
        judgement.best = plain_move(board, solution, random);
    }
    share = ttt_budget_share(budget, TTT_PERCENT, NODES_PER_VARIATION);
    play_on(&judgement, prover, board, random, &share);
    return judgement;
}
