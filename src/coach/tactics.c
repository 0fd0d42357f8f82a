/* Reads threats, forks and room off a board. The board says what is legal and what wins. */
#include "tactics.h"

#include <assert.h>

TttBoard ttt_tactics_after(const TttBoard *board, int cell) {
    assert(ttt_board_can_play(board, cell));
    TttBoard after = *board;
    ttt_board_play(&after, cell);
    return after;
}

TttBoard ttt_tactics_before(const TttBoard *game) {
    TttBoard before = *game;
    ttt_board_undo(&before);
    return before;
}

TttThreats ttt_tactics_threats(const TttBoard *board, TttMark mark) {
    TttThreats threats = {0};
    if (board->status != TTT_PLAYING || (mark != board->turn && ttt_board_moves_left(board) < 2)) {
        return threats;
    }
    const int cell_count = ttt_rules_cell_count(board->rules);
    for (int cell = 0; cell < cell_count && threats.count < TTT_LISTED_THREATS; cell++) {
        if (ttt_board_wins_at(board, cell, mark)) {
            threats.cells[threats.count++] = cell;
        }
    }
    return threats;
}

int ttt_tactics_past_run(const TttBoard *board, int cell, TttDirection direction, int way) {
    int next = ttt_board_step(board, cell, direction, way);
    while (next != TTT_NO_CELL && board->cells[next] == board->cells[cell]) {
        next = ttt_board_step(board, next, direction, way);
    }
    return next;
}

/** Counts the threats in line with the mark on `cell`, which is quicker than finding them all. */
static int count_threats_from(const TttBoard *board, int cell) {
    int count = 0;
    for (TttDirection direction = TTT_ACROSS; direction <= TTT_RISING; direction++) {
        for (int way = -1; way <= 1; way += 2) {
            const int end = ttt_tactics_past_run(board, cell, direction, way);
            count += end != TTT_NO_CELL && ttt_board_wins_at(board, end, board->cells[cell]);
        }
    }
    return count;
}

/** Tries a fork on a board that may be written to, and leaves its cells as they were. */
static bool try_fork(TttBoard *trial, int cell, TttMark mark) {
    if (!ttt_board_place(trial, cell, mark)) {
        return false;
    }
    const bool is_fork = count_threats_from(trial, cell) >= TTT_FORK_THREATS &&
                         ttt_tactics_threats(trial, mark).count >= TTT_FORK_THREATS &&
                         ttt_tactics_threats(trial, trial->turn).count == 0;
    ttt_board_undo(trial);
    return is_fork;
}

bool ttt_tactics_forks_at(const TttBoard *board, int cell, TttMark mark) {
    TttBoard trial = *board;
    return try_fork(&trial, cell, mark);
}

int ttt_tactics_find_fork(const TttBoard *board, TttMark mark) {
    TttBoard trial = *board;
    const int cell_count = ttt_rules_cell_count(board->rules);
    for (int cell = 0; cell < cell_count; cell++) {
        if (try_fork(&trial, cell, mark)) {
            return cell;
        }
    }
    return TTT_NO_CELL;
}

/** Tells whether the cell some steps along a line's direction holds `mark`. */
static bool holds(const TttBoard *board, TttLine line, int steps, TttMark mark) {
    const int cell = ttt_board_step(board, line.first, line.direction, steps);
    return cell != TTT_NO_CELL && board->cells[cell] == mark;
}

bool ttt_tactics_is_open(const TttBoard *board, TttLine line, TttMark mark, int *marks) {
    *marks = 0;
    if (line.length < TTT_MIN_LINE ||
        (!ttt_rules_run_wins(board->rules, line.length + 1) &&
         (holds(board, line, -1, mark) || holds(board, line, line.length, mark)))) {
        return false;
    }
    const int stride = (line.last - line.first) / (line.length - 1);
    for (int steps = 0; steps < line.length; steps++) {
        const TttMark held = (TttMark)board->cells[line.first + steps * stride];
        if (held != mark && held != TTT_EMPTY) {
            return false;
        }
        *marks += held == mark;
    }
    return true;
}

TttLine ttt_tactics_line_from(const TttBoard *board, int first, TttDirection direction) {
    const int length = board->rules.line;
    const int last =
        first == TTT_NO_CELL ? TTT_NO_CELL : ttt_board_step(board, first, direction, length - 1);
    if (last == TTT_NO_CELL) {
        return (TttLine){0};
    }
    return (TttLine){.first = first, .last = last, .length = length, .direction = direction};
}

/** Adds to `room` the fullest open line through a cell in one direction, if there is any. */
static void add_room(TttLineRoom *room, const TttBoard *board, int cell, TttMark mark,
                     TttDirection direction) {
    TttLine fullest = {0};
    int most = -1;
    for (int behind = 0; behind < board->rules.line; behind++) {
        const int first = ttt_board_step(board, cell, direction, -behind);
        const TttLine line = ttt_tactics_line_from(board, first, direction);
        int marks = 0;
        if (ttt_tactics_is_open(board, line, mark, &marks) && marks > most) {
            fullest = line;
            most = marks;
        }
    }
    if (fullest.length > 0) {
        room->lines[room->direction_count++] = fullest;
    }
    if (most > room->marks) {
        room->fullest = fullest;
        room->marks = most;
    }
}

TttLineRoom ttt_tactics_room(const TttBoard *board, int cell, TttMark mark) {
    TttLineRoom room = {0};
    for (TttDirection direction = TTT_ACROSS; direction <= TTT_RISING; direction++) {
        add_room(&room, board, cell, mark, direction);
    }
    return room;
}
