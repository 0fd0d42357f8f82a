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
    GLANCE_NODES = 600,   /**< For each cell that could take an offer's last mark, */
    GLANCES_PERCENT = 30, /**< and for all of them together. */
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
static int estimate_of(Decision *decision, const TttBoard *board, int percent,
                       uint64_t most_nodes) {
    const TttBudget share = ttt_budget_share(&decision->budget, percent, most_nodes);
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
    offer->imbalance = abs(estimate_of(decision, &board, percent, UINT64_MAX));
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

/** Glances at every cell for an offer's last mark, and makes the most level ones the candidates. */
static void shortlist(Decision *decision, OpeningOffer *candidates) {
    const TttCellList legal = ttt_board_legal_moves(decision->board);
    TttBudget glances = ttt_budget_share(&decision->budget, GLANCES_PERCENT, UINT64_MAX);
    const uint64_t nodes =
        ttt_fewer_nodes(GLANCE_NODES, glances.most_nodes / (uint64_t)legal.count);
    OpeningOffer offers[TTT_MAX_CELLS] = {0};
    for (int index = 0; index < legal.count; index++) {
        offers[index] =
            (OpeningOffer){{.cell_count = 1, .cells = {legal.cells[index]}}, TTT_CERTAIN};
        if (ttt_budget_remains(&glances)) {
            const TttBoard after = ttt_board_after(decision->board, legal.cells[index]);
            offers[index].imbalance = abs(estimate_of(decision, &after, TTT_PERCENT, nodes));
        }
    }
    sort_offers(offers, legal.count);
    for (int index = 0; index < CANDIDATES; index++) {
        candidates[index] = offers[index % legal.count];
    }
}

/** Finds level marks to bring the board up to `total`, by successive halving. */
static TttSwap2Action find_offer(Decision *decision, int total) {
    OpeningOffer offers[CANDIDATES] = {0};
    if (decision->board->move_count + 1 == total) {
        shortlist(decision, offers);
    } else {
        for (int index = 0; index < CANDIDATES; index++) {
            offers[index] = draw_offer(decision, total);
        }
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

TttSwap2Choice ttt_engine_swap2_choice(TttSwap2Step step, int for_o) {
    if (step == TTT_SWAP2_CHOOSE_OR_ADD && abs(for_o) <= TTT_SWAP2_LEVEL_ESTIMATE) {
        return TTT_SWAP2_ADD_TWO;
    }
    return for_o >= 0 ? TTT_SWAP2_TAKE_O : TTT_SWAP2_TAKE_X;
}

/** Takes the better side. If neither is, and it may, it adds two marks and passes the choice on. */
static TttSwap2Action choose(Decision *decision, TttSwap2Step step) {
    const int percent = step == TTT_SWAP2_CHOOSE_OR_ADD ? CHOOSING_PERCENT : TTT_PERCENT;
    const TttSwap2Choice choice =
        ttt_engine_swap2_choice(step, estimate_of(decision, decision->board, percent, UINT64_MAX));
    if (choice != TTT_SWAP2_ADD_TWO) {
        return (TttSwap2Action){.choice = choice};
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
        return choose(&decision, TTT_SWAP2_CHOOSE_OR_ADD);
    case TTT_SWAP2_PLACE_TWO:
        return find_offer(&decision, TTT_SWAP2_ALL_MARKS);
    case TTT_SWAP2_CHOOSE:
        return choose(&decision, TTT_SWAP2_CHOOSE);
    case TTT_SWAP2_OVER:
        break;
    }
    return (TttSwap2Action){0};
}
