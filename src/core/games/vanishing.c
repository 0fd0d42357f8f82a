/* Vanishing: a player has at most three marks, and a fourth takes the oldest away. */
#include "ttt/core/vanishing.h"

#include <string.h>

#include "game.h"

/** Adds a mark to a queue, from which the oldest then drops out if it was full. */
static void push(TttMarkQueue *queue, int cell) {
    if (queue->count == TTT_VANISHING_MARKS) {
        queue->count--;
        memmove(queue->cells, queue->cells + 1, queue->count * sizeof queue->cells[0]);
    }
    queue->cells[queue->count++] = cell;
}

TttMarkQueue ttt_vanishing_queue(const TttBoard *board, TttMark mark) {
    TttMarkQueue queue = {0};
    for (int cell = 0; cell < ttt_rules_cell_count(board->rules); cell++) {
        if (board->setup[cell] == mark) {
            push(&queue, cell);
        }
    }
    for (int index = 0; index < board->move_count; index++) {
        if (board->movers[index] == mark) {
            push(&queue, board->moves[index]);
        }
    }
    return queue;
}

int ttt_vanishing_next_to_go(const TttBoard *board, TttMark mark) {
    const TttMarkQueue queue = ttt_vanishing_queue(board, mark);
    return queue.count == TTT_VANISHING_MARKS ? queue.cells[0] : TTT_NO_CELL;
}

/** Takes the mover's oldest mark away, if they have three. */
static void apply(TttBoard *board, TttMark mark) {
    const int oldest = ttt_vanishing_next_to_go(board, mark);
    if (oldest != TTT_NO_CELL) {
        board->cells[oldest] = TTT_EMPTY;
        board->vanished_count++;
    }
}

/** Brings that mark back. */
static void revert(TttBoard *board, TttMark mark) {
    const int oldest = ttt_vanishing_next_to_go(board, mark);
    if (oldest != TTT_NO_CELL) {
        board->cells[oldest] = (uint8_t)mark;
        board->vanished_count--;
    }
}

/** Looks for a line once the oldest mark has gone. */
static TttLine line(const TttBoard *board, int cell, TttMark mark) {
    const TttLine straight = ttt_classic_line(board, cell, mark);
    if (straight.length == 0 || board->cells[cell] == mark) {
        return straight;
    }
    TttBoard next = *board;
    apply(&next, mark);
    return ttt_classic_line(&next, cell, mark);
}

/** Refuses more than three marks of a kind. */
static bool accepts(const TttBoard *board, TttText *why) {
    const int kept =
        ttt_vanishing_queue(board, TTT_X).count + ttt_vanishing_queue(board, TTT_O).count;
    if (kept < board->setup_count) {
        *why = ttt_text("%s", _("In Vanishing a player has at most three marks."));
    }
    return kept == board->setup_count;
}

/** Returns the number of moves made, and the order in which the marks will go. */
static uint64_t hidden_state(const TttBoard *board) {
    uint64_t state = (uint64_t)board->move_count;
    for (TttMark mark = TTT_X; mark <= TTT_O; mark++) {
        const TttMarkQueue queue = ttt_vanishing_queue(board, mark);
        for (int index = 0; index < queue.count; index++) {
            state = state * ttt_rules_cell_count(board->rules) + queue.cells[index];
        }
    }
    return state;
}

/** Explains the rules. */
static TttText describe(TttRules rules) {
    (void)rules;
    return ttt_text(_("Get three in a row, but you have only three marks: when you place a fourth, "
                      "your oldest vanishes. After %d moves with no line it is a tie."),
                    TTT_VANISHING_MOST_MOVES);
}

const TttGame TTT_VANISHING_GAME = {
    .tag = "vanishing",
    .label = N_("Vanishing"),
    .usual = {.width = 3, .height = 3, .line = 3, .game = TTT_GAME_VANISHING},
    .most_moves = TTT_VANISHING_MOST_MOVES,
    .describe = describe,
    .line = line,
    .status = ttt_classic_status,
    .apply = apply,
    .revert = revert,
    .accepts = accepts,
    .hidden_state = hidden_state,
};
