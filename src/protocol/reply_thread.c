#include "reply_thread.h"

#include <inttypes.h>

#include "ttt/core/system.h"
#include "ttt/engine/budget.h"

/** A choice of side gets this share of the time, so that a move can follow it. */
enum { CHOOSING_PERCENT = 60 };

/** Finds a move, and prints a line on what is proven and what it cost. */
static int find_move(TttReplyThread *search, const TttLimits *limits) {
    const TttJudgement found = ttt_engine_judge(search->engine, &search->board, limits);
    (void)fprintf(search->output, "MESSAGE value=%s plies=%d nodes=%" PRIu64 " ms=%d\n",
                  ttt_value_tag(found.verdict.value), found.verdict.plies, found.nodes, found.ms);
    return found.best;
}

/** Takes a step of Swap2. Whoever takes O goes on to make O's move. */
static TttSwap2Action find_opening_step(TttReplyThread *search) {
    const int marks = search->board.move_count;
    const TttSwap2 decisions = {marks == TTT_SWAP2_ALL_MARKS ? TTT_SWAP2_ADD_TWO
                                                             : TTT_SWAP2_UNDECIDED,
                                TTT_SWAP2_UNDECIDED};
    TttBudget whole = ttt_budget_start(&search->limits);
    const TttBudget share =
        ttt_budget_share(&whole, marks > 0 ? CHOOSING_PERCENT : TTT_PERCENT, UINT64_MAX);
    TttLimits limits = ttt_budget_limits(&share, &search->limits);
    TttSwap2Action action = ttt_engine_swap2(search->engine, &search->board, decisions, &limits);
    if (action.choice == TTT_SWAP2_TAKE_O) {
        limits = ttt_budget_limits(&whole, &search->limits);
        action.cells[action.cell_count++] = find_move(search, &limits);
    }
    return action;
}

/** Prints a reply: its cells on one line, or SWAP if it has none. */
static void print_reply(const TttReplyThread *search) {
    const int width = search->board.rules.width;
    for (int index = 0; index < search->reply.cell_count; index++) {
        const int cell = search->reply.cells[index];
        (void)fprintf(search->output, "%s%d,%d", index > 0 ? " " : "", cell % width, cell / width);
    }
    (void)fputs(search->reply.cell_count > 0 ? "\n" : "SWAP\n", search->output);
    (void)fflush(search->output);
}

/** Finds the reply and prints it. */
static void think(void *context) {
    TttReplyThread *search = context;
    if (search->board.rules.opening == TTT_OPENING_SWAP2) {
        search->reply = find_opening_step(search);
    } else {
        search->reply =
            (TttSwap2Action){.cell_count = 1, .cells = {find_move(search, &search->limits)}};
    }
    print_reply(search);
    search->spent_ms = (int)(ttt_system_now_ms() - search->start_ms);
    atomic_store(&search->has_answered, true);
}

bool ttt_reply_thread_start(TttReplyThread *search, const TttBoard *board, TttLimits limits,
                            size_t memory) {
    if (search->engine == NULL || search->memory != memory) {
        ttt_engine_destroy(search->engine);
        search->engine = ttt_engine_create(memory);
        search->memory = memory;
    }
    search->board = *board;
    search->limits = limits;
    search->limits.stop = &search->must_stop;
    search->start_ms = ttt_system_now_ms();
    atomic_store(&search->must_stop, false);
    atomic_store(&search->has_answered, false);
    if (search->engine != NULL) {
        search->thread = ttt_thread_start(think, search, TTT_SEARCH_STACK_SIZE);
    }
    return search->thread != NULL;
}

void ttt_reply_thread_hurry(TttReplyThread *search, int least_ms) {
    while (search->thread != NULL && !atomic_load(&search->has_answered) &&
           ttt_system_now_ms() < search->start_ms + least_ms) {
        ttt_system_sleep_ms(1);
    }
    atomic_store(&search->must_stop, true);
}

bool ttt_reply_thread_finish(TttReplyThread *search) {
    const bool was_started = search->thread != NULL;
    ttt_thread_join(search->thread);
    search->thread = NULL;
    return was_started;
}

void ttt_reply_thread_destroy(TttReplyThread *search) {
    ttt_reply_thread_finish(search);
    ttt_engine_destroy(search->engine);
    search->engine = NULL;
}
