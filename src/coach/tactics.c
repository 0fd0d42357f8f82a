#include "tactics.h"

/** Lists a cell if `mark` would win there, and the list has room. */
static void note_threat(TttThreats *threats, const TttBoard *board, int cell, TttMark mark) {
    if (threats->count < TTT_LISTED_THREATS && cell != TTT_NO_CELL &&
        ttt_board_wins_at(board, cell, mark)) {
        threats->cells[threats->count++] = cell;
    }
}

/** Tells whether a player has marks enough on the board to win with `moves` more. */
static bool has_marks_to_win(const TttBoard *board, TttMark mark, int moves) {
    int marks = moves;
    for (int index = 0; index < board->move_count; index++) {
        marks += board->cells[board->moves[index]] == mark;
    }
    return marks >= board->rules.line;
}

TttThreats ttt_tactics_threats(const TttBoard *board, TttMark mark) {
    TttThreats threats = {0};
    if (!has_marks_to_win(board, mark, 1)) {
        return threats;
    }
    const int cell_count = ttt_rules_cell_count(board->rules);
    for (int cell = 0; cell < cell_count; cell++) {
        note_threat(&threats, board, cell, mark);
    }
    return threats;
}

/** Returns the cell just past the run of like marks from `cell`: forwards for 1, back for -1. */
static int past_run(const TttBoard *board, int cell, TttDirection direction, int way) {
    int next = ttt_board_step(board, cell, direction, way);
    while (next != TTT_NO_CELL && board->cells[next] == board->cells[cell]) {
        next = ttt_board_step(board, next, direction, way);
    }
    return next;
}

TttThreats ttt_tactics_threats_from(const TttBoard *board, int cell) {
    TttThreats threats = {0};
    const TttMark mark = (TttMark)board->cells[cell];
    for (TttDirection direction = TTT_ACROSS; direction <= TTT_RISING; direction++) {
        note_threat(&threats, board, past_run(board, cell, direction, -1), mark);
        note_threat(&threats, board, past_run(board, cell, direction, 1), mark);
    }
    return threats;
}

/** Tries a fork on a board that may be written to, and leaves its cells as they were. */
static bool try_fork(TttBoard *trial, int cell, TttMark mark) {
    if (!ttt_board_place(trial, cell, mark)) {
        return false;
    }
    const bool is_fork = trial->status == TTT_PLAYING &&
                         ttt_tactics_threats_from(trial, cell).count >= TTT_FORK_THREATS;
    ttt_board_undo(trial);
    return is_fork;
}

/** Tells whether a player has marks enough to fork. A line with no room to slide needs one more. */
static bool has_marks_to_fork(const TttBoard *board, TttMark mark) {
    return has_marks_to_win(board, mark,
                            board->rules.line < ttt_rules_longest_line(board->rules) ? 2 : 1);
}

bool ttt_tactics_forks_at(const TttBoard *board, int cell, TttMark mark) {
    if (!has_marks_to_fork(board, mark)) {
        return false;
    }
    TttBoard trial = *board;
    return try_fork(&trial, cell, mark);
}

int ttt_tactics_find_fork(const TttBoard *board, TttMark mark) {
    if (!has_marks_to_fork(board, mark)) {
        return TTT_NO_CELL;
    }
    const TttThreats dangers = ttt_tactics_threats(board, ttt_mark_other(mark));
    TttBoard trial = *board;
    if (dangers.count > 0) {
        const int block = dangers.cells[0];
        return dangers.count == 1 && try_fork(&trial, block, mark) ? block : TTT_NO_CELL;
    }
    const int cell_count = ttt_rules_cell_count(board->rules);
    for (int cell = 0; cell < cell_count; cell++) {
        if (try_fork(&trial, cell, mark)) {
            return cell;
        }
    }
    return TTT_NO_CELL;
}

/** Follows the last move, if it made one threat, to the block and to a fork after that. */
static TttTrap follow_threat(const TttBoard *board, TttMark mark) {
    const int cell = ttt_board_last_move(board);
    const TttThreats threats = ttt_tactics_threats_from(board, cell);
    if (threats.count != 1 || ttt_tactics_threats(board, ttt_mark_other(mark)).count > 0) {
        return (TttTrap){.fork = TTT_NO_CELL};
    }
    const TttBoard blocked = ttt_tactics_after(board, threats.cells[0]);
    return (TttTrap){
        .threat = cell, .block = threats.cells[0], .fork = ttt_tactics_find_fork(&blocked, mark)};
}

TttTrap ttt_tactics_find_trap(const TttBoard *board) {
    TttBoard trial = *board;
    TttTrap trap = {.fork = TTT_NO_CELL};
    const int cell_count = ttt_rules_cell_count(board->rules);
    for (int cell = 0; cell < cell_count && trap.fork == TTT_NO_CELL; cell++) {
        if (ttt_board_play(&trial, cell)) {
            trap = trial.status == TTT_PLAYING ? follow_threat(&trial, board->turn) : trap;
            ttt_board_undo(&trial);
        }
    }
    return trap;
}

/** Tells whether the cell some steps along a line's direction holds `mark`. */
static bool holds(const TttBoard *board, TttLine line, int steps, TttMark mark) {
    const int cell = ttt_board_step(board, line.first, line.direction, steps);
    return cell != TTT_NO_CELL && board->cells[cell] == mark;
}

bool ttt_tactics_is_open(const TttBoard *board, TttLine line, TttMark mark, int *marks) {
    *marks = 0;
    if (line.length < TTT_MIN_LINE ||
        (board->rules.exact &&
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
static void add_room(TttRoom *room, const TttBoard *board, int cell, TttMark mark,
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

TttRoom ttt_tactics_room(const TttBoard *board, int cell, TttMark mark) {
    TttRoom room = {0};
    for (TttDirection direction = TTT_ACROSS; direction <= TTT_RISING; direction++) {
        add_room(&room, board, cell, mark, direction);
    }
    return room;
}

TttBoard ttt_tactics_after(const TttBoard *board, int cell) {
    TttBoard after = *board;
    ttt_board_play(&after, cell);
    return after;
}
