#include "reply.h"

#include <inttypes.h>

#include "ttt/core/system.h"
#include "ttt/core/text.h"
#include "ttt/engine/budget.h"

/** A choice of side gets this share of the time, if a move may have to follow it. */
enum { CHOOSING_PERCENT = 60 };

/** Finds a move, and prints a line on what is proven and what it cost. */
static int find_move(TttReply *reply, const TttLimits *limits) {
    const TttJudgement found = ttt_engine_judge(reply->engine, &reply->board, limits);
    (void)fprintf(reply->output, "MESSAGE value=%s plies=%d nodes=%" PRIu64 " ms=%d\n",
                  ttt_value_tag(found.verdict.value), found.verdict.plies, found.nodes, found.ms);
    return found.best;
}

/** Takes a step of Swap2, and makes O's move if that is part of the reply. */
static TttSwap2Action find_opening_step(TttReply *reply) {
    const int marks = reply->board.move_count;
    const bool may_move = reply->kind == TTT_REPLY_SWAP2 && marks > 0;
    const TttSwap2 decisions = {marks == TTT_SWAP2_ALL_MARKS ? TTT_SWAP2_ADD_TWO
                                                             : TTT_SWAP2_UNDECIDED,
                                TTT_SWAP2_UNDECIDED};
    TttBudget whole = ttt_budget_start(&reply->limits);
    const TttBudget share =
        ttt_budget_share(&whole, may_move ? CHOOSING_PERCENT : TTT_PERCENT, UINT64_MAX);
    TttLimits limits = ttt_budget_limits(&share, &reply->limits);
    TttSwap2Action action = ttt_engine_swap2(reply->engine, &reply->board, decisions, &limits);
    if (may_move && action.choice == TTT_SWAP2_TAKE_O) {
        limits = ttt_budget_limits(&whole, &reply->limits);
        action.cells[action.cell_count++] = find_move(reply, &limits);
    }
    return action;
}

/** Returns a reply in Gomocup's words: its cells on one line, or SWAP if it has none. */
static TttText gomocup_words(const TttReply *reply) {
    const int width = reply->board.rules.width;
    TttText words = {0};
    for (int index = 0; index < reply->action.cell_count; index++) {
        const int cell = reply->action.cells[index];
        ttt_text_join(&words, " ", ttt_text("%d,%d", cell % width, cell / width).text);
    }
    return reply->action.cell_count > 0 ? words : ttt_text("SWAP");
}

/** Returns a step of Swap2 in Yixin-Board's words: a line for each stone, or whether X is taken. */
static TttText yixin_words(const TttReply *reply) {
    const int width = reply->board.rules.width;
    const int marks = reply->board.move_count;
    if (reply->action.cell_count == 0) {
        return ttt_text("MESSAGE SWAP2 SWAP%d %s", marks == TTT_SWAP2_FIRST_MARKS ? 1 : 2,
                        reply->action.choice == TTT_SWAP2_TAKE_X ? "YES" : "NO");
    }
    TttText words = {0};
    for (int index = 0; index < reply->action.cell_count; index++) {
        const int cell = reply->action.cells[index];
        const TttText line =
            ttt_text("MESSAGE SWAP2 MOVE%d %d %d", marks + index + 1, cell % width, cell / width);
        ttt_text_join(&words, "\n", line.text);
    }
    return words;
}

/** Finds the reply, and prints it in one call, so that no other line can come inside it. */
static void think(void *context) {
    TttReply *reply = context;
    reply->action =
        reply->kind == TTT_REPLY_MOVE
            ? (TttSwap2Action){.cell_count = 1, .cells = {find_move(reply, &reply->limits)}}
            : find_opening_step(reply);
    const TttText words =
        reply->kind == TTT_REPLY_YIXIN_SWAP2 ? yixin_words(reply) : gomocup_words(reply);
    (void)fprintf(reply->output, "%s\n", words.text);
    (void)fflush(reply->output);
    reply->spent_ms = (int)(ttt_system_now_ms() - reply->start_ms);
    atomic_store(&reply->has_answered, true);
}

bool ttt_reply_start(TttReply *reply, TttReplyKind kind, const TttBoard *board, TttLimits limits,
                     size_t memory) {
    reply->start_ms = ttt_system_now_ms();
    if (reply->engine == NULL || reply->memory != memory) {
        ttt_engine_destroy(reply->engine);
        reply->engine = ttt_engine_create(memory);
        reply->memory = memory;
    }
    reply->kind = kind;
    reply->board = *board;
    reply->limits = limits;
    reply->limits.stop = &reply->must_stop;
    atomic_store(&reply->must_stop, false);
    atomic_store(&reply->has_answered, false);
    if (reply->engine != NULL) {
        reply->thread = ttt_thread_start(think, reply, TTT_SEARCH_STACK_SIZE);
    }
    return reply->thread != NULL;
}

void ttt_reply_hurry(TttReply *reply, int least_ms) {
    while (reply->thread != NULL && !atomic_load(&reply->has_answered) &&
           ttt_system_now_ms() < reply->start_ms + least_ms) {
        ttt_system_sleep_ms(1);
    }
    atomic_store(&reply->must_stop, true);
}

bool ttt_reply_await(TttReply *reply) {
    const bool was_asked = reply->thread != NULL;
    ttt_thread_join(reply->thread);
    reply->thread = NULL;
    return was_asked;
}

void ttt_reply_destroy(TttReply *reply) {
    ttt_reply_await(reply);
    ttt_engine_destroy(reply->engine);
}
