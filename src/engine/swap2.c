/* The computer's part in Swap2: it offers level positions, and takes the better side of others. */
#include "ttt/engine/swap2.h"

#include <stdlib.h>

#include "ttt/core/random.h"
#include "ttt/engine/budget.h"

enum {
    CANDIDATES = 16, /**< Offers are drawn at random, and the less level half is dropped in turn. */
    ROUNDS = 3,
    SPREAD = 3,           /**< How far an offered mark may lie from the one before it. */
    PLACING_TRIES = 100,  /**< After so many, any free cell will do. */
    LEVEL_ESTIMATE = 100, /**< Within it, neither side is worth taking. */
    CHOOSING_PERCENT = 40,
    ENDLESS_NODES = 1000 * 1000,
};

/** Marks that could be offered, and how far from level they leave the game. */
typedef struct {
    TttSwap2Action action;
    int imbalance;
} OpeningOffer;

/** What every search of one decision shares. */
typedef struct {
    TttEngine *engine;
    const TttBoard *board;
    TttLimits limits;
    TttBudget budget;
    TttRandom random;
} Decision;

/** Judges a position with a share of what is left. Returns the estimate for the side to move. */
static int estimate_of(Decision *decision, const TttBoard *board, int percent) {
    const TttBudget share = ttt_budget_share(&decision->budget, percent, UINT64_MAX);
    const TttLimits limits = ttt_budget_limits(&share, &decision->limits);
    const TttJudgement judgement = ttt_engine_judge(decision->engine, board, &limits);
    ttt_budget_charge(&decision->budget, judgement.nodes);
    return judgement.verdict.estimate;
}

/** Returns a legal cell near the last mark, or anywhere on an empty board. */
static int random_cell(const TttBoard *board, TttRandom *random) {
    const TttRules rules = board->rules;
    const int last = ttt_board_last_move(board);
    for (int tries = 0; tries < PLACING_TRIES && last != TTT_NO_CELL; tries++) {
        const int column = last % rules.width + ttt_random_below(random, 2 * SPREAD + 1) - SPREAD;
        const int row = last / rules.width + ttt_random_below(random, 2 * SPREAD + 1) - SPREAD;
        if (ttt_board_can_play(board, ttt_rules_cell_at(rules, column, row))) {
            return ttt_rules_cell_at(rules, column, row);
        }
    }
    const TttCellList legal = ttt_board_legal_moves(board);
    return legal.cells[ttt_random_below(random, legal.count)];
}

/** Draws the marks that bring the board up to `total`. */
static OpeningOffer draw_offer(Decision *decision, int total) {
    OpeningOffer offer = {0};
    TttBoard board = *decision->board;
    while (board.move_count < total) {
        const int cell = random_cell(&board, &decision->random);
        ttt_board_play(&board, cell);
        offer.action.cells[offer.action.cell_count++] = cell;
    }
    return offer;
}

/** Searches the position that an offer leaves. */
static void weigh(Decision *decision, OpeningOffer *offer, int percent) {
    TttBoard board = *decision->board;
    for (int index = 0; index < offer->action.cell_count; index++) {
        ttt_board_play(&board, offer->action.cells[index]);
    }
    offer->imbalance = abs(estimate_of(decision, &board, percent));
}

/** Moves the most level of some offers to the front. Equal ones keep their order. */
static void sort_offers(OpeningOffer *offers, int count) {
    for (int index = 1; index < count; index++) {
        const OpeningOffer offer = offers[index];
        int place = index;
        for (; place > 0 && offers[place - 1].imbalance > offer.imbalance; place--) {
            offers[place] = offers[place - 1];
        }
        offers[place] = offer;
    }
}

/** Finds level marks to bring the board up to `total`, by successive halving. */
static TttSwap2Action find_offer(Decision *decision, int total) {
    OpeningOffer offers[CANDIDATES] = {0};
    for (int index = 0; index < CANDIDATES; index++) {
        offers[index] = draw_offer(decision, total);
    }
    for (int round = 0, count = CANDIDATES; round < ROUNDS; round++, count /= 2) {
        for (int index = 0; index < count && ttt_budget_remains(&decision->budget); index++) {
            const int searches_left = count * (ROUNDS - round) - index;
            weigh(decision, &offers[index], TTT_PERCENT / searches_left);
        }
        sort_offers(offers, count);
    }
    return offers[0].action;
}

/** Takes the better side. If neither is, and it may, it adds two marks and passes the choice on. */
static TttSwap2Action choose(Decision *decision, bool may_add) {
    // After three marks and after five, O is to move.
    const int for_o =
        estimate_of(decision, decision->board, may_add ? CHOOSING_PERCENT : TTT_PERCENT);
    if (!may_add || abs(for_o) > LEVEL_ESTIMATE) {
        return (TttSwap2Action){.choice = for_o >= 0 ? TTT_SWAP2_TAKE_O : TTT_SWAP2_TAKE_X};
    }
    TttSwap2Action action = find_offer(decision, TTT_SWAP2_ALL_MARKS);
    action.choice = TTT_SWAP2_ADD_TWO;
    return action;
}

TttSwap2Action ttt_engine_swap2(TttEngine *engine, const TttBoard *board, TttSwap2 decisions,
                                const TttLimits *limits) {
    Decision decision = {.engine = engine,
                         .board = board,
                         .limits = *limits,
                         .random = {limits->seed ^ ttt_board_hash(board)}};
    decision.limits.level = TTT_BEST;
    if (limits->time_ms == 0 && limits->nodes == 0) {
        decision.limits.nodes = ENDLESS_NODES;
    }
    decision.budget = ttt_budget_start(&decision.limits);
    switch (ttt_swap2_step(board, decisions)) {
    case TTT_SWAP2_PLACE_THREE:
        return find_offer(&decision, TTT_SWAP2_FIRST_MARKS);
    case TTT_SWAP2_CHOOSE_OR_ADD:
        return choose(&decision, true);
    case TTT_SWAP2_PLACE_TWO:
        return find_offer(&decision, TTT_SWAP2_ALL_MARKS);
    case TTT_SWAP2_CHOOSE:
        return choose(&decision, false);
    case TTT_SWAP2_OVER:
        break;
    }
    return (TttSwap2Action){0};
}
