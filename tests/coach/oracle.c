#include "oracle.h"

static const int STEPS[4][2] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};

/** Returns what lies some steps from a cell, or -1 off the board. */
static int look(const TttBoard *board, int cell, int direction, int steps) {
    const int x = cell % board->rules.width + STEPS[direction][0] * steps;
    const int y = cell / board->rules.width + STEPS[direction][1] * steps;
    const bool is_on = x >= 0 && x < board->rules.width && y >= 0 && y < board->rules.height;
    return is_on ? board->cells[y * board->rules.width + x] : -1;
}

/** Returns the number of cells. */
static int size_of(const TttBoard *board) {
    return board->rules.width * board->rules.height;
}

/** Returns the other mark. */
static TttMark other(TttMark mark) {
    return (TttMark)(TTT_X + TTT_O - mark);
}

TttBoard oracle_with(const TttBoard *board, int cell, TttMark mark) {
    assert_in_range(cell, 0, size_of(board) - 1);
    assert_int_equal(board->cells[cell], TTT_EMPTY);
    TttBoard next = *board;
    next.cells[cell] = (uint8_t)mark;
    return next;
}

int oracle_free_cells(const TttBoard *board) {
    int count = 0;
    for (int cell = 0; cell < size_of(board); cell++) {
        count += board->cells[cell] == TTT_EMPTY;
    }
    return count;
}

unsigned oracle_win_directions(const TttBoard *board, int cell, TttMark mark) {
    unsigned directions = 0;
    for (int direction = 0; direction < 4; direction++) {
        int low = -1;
        int high = 1;
        while (look(board, cell, direction, low) == (int)mark) {
            low--;
        }
        while (look(board, cell, direction, high) == (int)mark) {
            high++;
        }
        const int run = high - low - 1;
        if (run == board->rules.line || (run > board->rules.line && !board->rules.exact)) {
            directions |= 1U << direction;
        }
    }
    return directions;
}

bool oracle_wins_at(const TttBoard *board, int cell, TttMark mark) {
    return board->cells[cell] == TTT_EMPTY && oracle_win_directions(board, cell, mark) != 0;
}

int oracle_threat_count(const TttBoard *board, TttMark mark) {
    int count = 0;
    for (int cell = 0; cell < size_of(board); cell++) {
        count += oracle_wins_at(board, cell, mark);
    }
    return count;
}

int oracle_room(const TttBoard *board, int cell, TttMark mark, TttDirection direction) {
    const int way = (int)direction;
    const int line = board->rules.line;
    int most = -1;
    for (int start = 1 - line; start <= 0; start++) {
        int marks = 0;
        int gaps = 0;
        for (int steps = start; steps < start + line; steps++) {
            marks += look(board, cell, way, steps) == (int)mark;
            gaps += look(board, cell, way, steps) == TTT_EMPTY;
        }
        const bool overruns =
            board->rules.exact && (look(board, cell, way, start - 1) == (int)mark ||
                                   look(board, cell, way, start + line) == (int)mark);
        most = marks + gaps == line && !overruns && marks > most ? marks : most;
    }
    return most;
}

/** Searches every move, except where a threat leaves only one. */
static bool search(TttBoard *board, TttMark mover, TttMark attacker, int plies) {
    if (plies <= 0 || oracle_free_cells(board) == 0) {
        return false;
    }
    const bool attacks = mover == attacker;
    if (oracle_threat_count(board, mover) > 0) {
        return attacks;
    }
    const bool must_block = oracle_threat_count(board, other(mover)) > 0;
    bool wins = !attacks;
    for (int cell = 0; cell < size_of(board) && wins != attacks; cell++) {
        if (must_block ? oracle_wins_at(board, cell, other(mover))
                       : board->cells[cell] == TTT_EMPTY) {
            board->cells[cell] = (uint8_t)mover;
            wins = search(board, other(mover), attacker, plies - 1);
            board->cells[cell] = TTT_EMPTY;
        }
    }
    return wins;
}

bool oracle_wins_within(const TttBoard *board, TttMark mover, TttMark attacker, int plies) {
    TttBoard scratch = *board;
    return search(&scratch, mover, attacker, plies);
}

TttValue oracle_move_value(const TttBoard *board, int cell) {
    const TttMark mover = board->turn;
    const TttBoard next = oracle_with(board, cell, mover);
    if (oracle_wins_at(board, cell, mover) ||
        oracle_wins_within(&next, other(mover), mover, TTT_MAX_CELLS)) {
        return TTT_WIN;
    }
    return oracle_wins_within(&next, other(mover), other(mover), TTT_MAX_CELLS) ? TTT_LOSS
                                                                                : TTT_DRAW;
}

TttBoard random_position(TttRules rules, int moves, TttRandom *random) {
    TttBoard board = board_after(rules, "");
    int near = ttt_rules_cell_at(rules, rules.width / 2, rules.height / 2);
    for (int tries = 0; tries < 20 * moves && board.move_count < moves; tries++) {
        const TttDirection direction = (TttDirection)ttt_random_below(random, 4);
        const int cell = ttt_board_step(&board, near, direction, ttt_random_below(random, 5) - 2);
        if (ttt_board_play(&board, cell) && board.status != TTT_PLAYING) {
            ttt_board_undo(&board);
        }
        if (board.move_count > 0) {
            near = board.moves[ttt_random_below(random, board.move_count)];
        }
    }
    return board;
}

/** Visits the positions that follow from a board, each side's marks being put in reading order. */
static int visit_from(TttBoard *board, PositionVisitor *visit, void *context) {
    if (board->status != TTT_PLAYING) {
        return 0;
    }
    visit(context, board);
    int count = 1;
    for (int cell = board->move_count < 2 ? 0 : board->moves[board->move_count - 2]; cell < 9;
         cell++) {
        if (ttt_board_play(board, cell)) {
            count += visit_from(board, visit, context);
            ttt_board_undo(board);
        }
    }
    return count;
}

int visit_classic_positions(PositionVisitor *visit, void *context) {
    TttBoard board = board_after(ttt_rules_classic(), "");
    return visit_from(&board, visit, context);
}
