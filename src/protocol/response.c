#include "response.h"

#include <inttypes.h>

#include "ttt/core/system.h"
#include "ttt/core/text.h"
#include "ttt/engine/budget.h"

/** A choice of side gets this share of the time, if a move may have to follow it. */
enum { CHOOSING_PERCENT = 60 };

/** Finds a move, and prints a line on what is proven and what it cost. */
static int find_move(TttResponse *response, const TttLimits *limits) {
    const TttJudgement found = ttt_engine_judge(response->engine, &response->board, limits);
    (void)fprintf(response->output, "MESSAGE value=%s plies=%d nodes=%" PRIu64 " ms=%d\n",
                  ttt_value_tag(found.verdict.value), found.verdict.plies, found.nodes, found.ms);
    return found.best;
}

/** Takes a step of Swap2, and makes O's move if that is part of the reply. */
static TttSwap2Action find_opening_step(TttResponse *response) {
    const int marks = response->board.move_count;
    const bool may_move = response->kind == TTT_RESPONSE_SWAP2 && marks > 0;
    const TttSwap2 decisions = {marks == TTT_SWAP2_ALL_MARKS ? TTT_SWAP2_ADD_TWO
                                                             : TTT_SWAP2_UNDECIDED,
                                TTT_SWAP2_UNDECIDED};
    TttBudget whole = ttt_budget_start(&response->limits);
    const TttBudget share =
        ttt_budget_share(&whole, may_move ? CHOOSING_PERCENT : TTT_PERCENT, UINT64_MAX);
    TttLimits limits = ttt_budget_limits(&share, &response->limits);
    TttSwap2Action action =
        ttt_engine_swap2(response->engine, &response->board, decisions, &limits);
    if (may_move && action.choice == TTT_SWAP2_TAKE_O) {
        limits = ttt_budget_limits(&whole, &response->limits);
        action.cells[action.cell_count++] = find_move(response, &limits);
    }
    return action;
}

/** Returns a reply in Gomocup's words: its cells on one line, or SWAP if it has none. */
static TttText gomocup_words(const TttResponse *response) {
    const int width = response->board.rules.width;
    TttText words = {0};
    for (int index = 0; index < response->action.cell_count; index++) {
        const int cell = response->action.cells[index];
        ttt_text_join(&words, " ", ttt_text("%d,%d", cell % width, cell / width).text);
    }
    return response->action.cell_count > 0 ? words : ttt_text("SWAP");
}

/** Returns a step of Swap2 in Yixin-Board's words: a line for each stone, or whether X is taken. */
static TttText yixin_words(const TttResponse *response) {
    const int width = response->board.rules.width;
    const int marks = response->board.move_count;
    if (response->action.cell_count == 0) {
        return ttt_text("MESSAGE SWAP2 SWAP%d %s", marks == TTT_SWAP2_FIRST_MARKS ? 1 : 2,
                        response->action.choice == TTT_SWAP2_TAKE_X ? "YES" : "NO");
    }
    TttText words = {0};
    for (int index = 0; index < response->action.cell_count; index++) {
        const int cell = response->action.cells[index];
        const TttText line =
            ttt_text("MESSAGE SWAP2 MOVE%d %d %d", marks + index + 1, cell % width, cell / width);
        ttt_text_join(&words, "\n", line.text);
    }
    return words;
}

/** Finds the reply, and prints it in one call, so that no other line can come inside it. */
static void think(void *context) {
    TttResponse *response = context;
    response->action =
        response->kind == TTT_RESPONSE_MOVE
            ? (TttSwap2Action){.cell_count = 1, .cells = {find_move(response, &response->limits)}}
            : find_opening_step(response);
    const TttText words = response->kind == TTT_RESPONSE_YIXIN_SWAP2 ? yixin_words(response)
                                                                     : gomocup_words(response);
    (void)fprintf(response->output, "%s\n", words.text);
    (void)fflush(response->output);
    response->spent_ms = (int)(ttt_system_now_ms() - response->start_ms);
    atomic_store(&response->has_answered, true);
}

bool ttt_response_start(TttResponse *response, TttResponseKind kind, const TttBoard *board,
                        TttLimits limits, size_t memory) {
    response->start_ms = ttt_system_now_ms();
    if (response->engine == NULL || response->memory != memory) {
        ttt_engine_destroy(response->engine);
        response->engine = ttt_engine_create(memory);
        response->memory = memory;
    }
    response->kind = kind;
    response->board = *board;
    response->limits = limits;
    response->limits.stop = &response->must_stop;
    atomic_store(&response->must_stop, false);
    atomic_store(&response->has_answered, false);
    if (response->engine != NULL) {
        response->thread = ttt_thread_start(think, response, TTT_SEARCH_STACK_SIZE);
    }
    return response->thread != NULL;
}

void ttt_response_hurry(TttResponse *response, int least_ms) {
    while (response->thread != NULL && !atomic_load(&response->has_answered) &&
           ttt_system_now_ms() < response->start_ms + least_ms) {
        ttt_system_sleep_ms(1);
    }
    atomic_store(&response->must_stop, true);
}

bool ttt_response_await(TttResponse *response) {
    const bool was_asked = response->thread != NULL;
    ttt_thread_join(response->thread);
    response->thread = NULL;
    return was_asked;
}

void ttt_response_destroy(TttResponse *response) {
    ttt_response_await(response);
    ttt_engine_destroy(response->engine);
}
