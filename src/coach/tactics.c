/* Reads threats, forks and room off a board. The board says what is legal and what wins. */
#include "tactics.h"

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

TttThreats ttt_tactics_to_block(const TttBoard *board) {
    const bool can_win = ttt_tactics_threats(board, board->turn).count > 0;
    return can_win ? (TttThreats){0} : ttt_tactics_threats(board, ttt_mark_other(board->turn));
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

bool ttt_tactics_forks_at(const TttBoard *board, int cell, TttMark mark) {
    TttBoard after = *board;
    return ttt_board_place(&after, cell, mark) &&
           count_threats_from(&after, cell) >= TTT_FORK_THREATS &&
           ttt_tactics_to_block(&after).count >= TTT_FORK_THREATS;
}

int ttt_tactics_find_fork(const TttBoard *board, TttMark mark) {
    for (int cell = 0; cell < ttt_rules_cell_count(board->rules); cell++) {
        if (ttt_tactics_forks_at(board, cell, mark)) {
            return cell;
        }
    }
    return TTT_NO_CELL;
}

/** Returns what the cell some steps along a line's direction holds; off the board, nothing. */
static TttMark mark_along(const TttBoard *board, TttLine line, int steps) {
    const int cell = ttt_board_step(board, line.first, line.direction, steps);
    return cell != TTT_NO_CELL ? (TttMark)board->cells[cell] : TTT_EMPTY;
}

/** Counts a player's marks in a line. Returns -1 unless the player could still win by that line. */
static int count_marks(const TttBoard *board, TttLine line, TttMark mark) {
    if (!ttt_rules_run_wins(board->rules, line.length + 1) &&
        (mark_along(board, line, -1) == mark || mark_along(board, line, line.length) == mark)) {
        return -1;
    }
    int held[TTT_EMPTY + 1] = {0};
    for (int steps = 0; steps < line.length; steps++) {
        held[mark_along(board, line, steps)]++;
    }
    return held[ttt_mark_other(mark)] == 0 ? held[mark] : -1;
}

/** Adds to `room` the fullest open line through a cell in one direction, if there is any. */
static void add_room(TttLineRoom *room, const TttBoard *board, int cell, TttMark mark,
                     TttDirection direction) {
    TttLine fullest = {0};
    int most = -1;
    for (int behind = 0; behind < board->rules.line; behind++) {
        const int ahead = board->rules.line - 1 - behind;
        const TttLine line = ttt_board_span(board, cell, direction, behind, ahead);
        const bool fits = ttt_board_step(board, cell, direction, -behind) != TTT_NO_CELL &&
                          ttt_board_step(board, cell, direction, ahead) != TTT_NO_CELL;
        const int marks = fits ? count_marks(board, line, mark) : -1;
        if (marks > most) {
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
