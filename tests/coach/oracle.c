#include "oracle.h"

/** The solver gives up after looking at so many cells. */
enum { MOST_WORK = 60000 };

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

/** Tells whether only a run of exactly the line's length wins for a player. */
static bool needs_exact(const TttBoard *board, TttMark mark) {
    return board->rules.exact || (board->rules.game == TTT_GAME_RENJU && mark == TTT_X);
}

TttBoard oracle_with(const TttBoard *board, int cell, TttMark mark) {
    TttBoard next = *board;
    assert_true(ttt_board_place(&next, cell, mark));
    return next;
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
        if (run == board->rules.line || (run > board->rules.line && !needs_exact(board, mark))) {
            directions |= 1U << direction;
        }
    }
    return directions;
}

bool oracle_wins_at(const TttBoard *board, int cell, TttMark mark) {
    return board->status == TTT_PLAYING && ttt_board_wins_at(board, cell, mark);
}

int oracle_threat_count(const TttBoard *board, TttMark mark) {
    int count = 0;
    for (int cell = 0; cell < size_of(board); cell++) {
        count += oracle_wins_at(board, cell, mark);
    }
    return count;
}

/** Counts a player's marks in the line that starts some steps from a cell; -1 unless it is open. */
static int marks_in(const TttBoard *board, int cell, TttMark mark, int way, int start) {
    const int line = board->rules.line;
    int marks = 0;
    int gaps = 0;
    for (int steps = start; steps < start + line; steps++) {
        marks += look(board, cell, way, steps) == (int)mark;
        gaps += look(board, cell, way, steps) == TTT_EMPTY;
    }
    const bool overruns = board->rules.exact && (look(board, cell, way, start - 1) == (int)mark ||
                                                 look(board, cell, way, start + line) == (int)mark);
    return marks + gaps == line && !overruns ? marks : -1;
}

int oracle_room(const TttBoard *board, int cell, TttMark mark, TttDirection direction) {
    int most = -1;
    for (int start = 1 - board->rules.line; start <= 0; start++) {
        const int marks = marks_in(board, cell, mark, (int)direction, start);
        most = marks > most ? marks : most;
    }
    return most;
}

int oracle_open_lines(const TttBoard *board, int cell) {
    int count = 0;
    for (int way = 0; way < 4; way++) {
        for (int start = 1 - board->rules.line; start <= 0; start++) {
            count += marks_in(board, cell, TTT_X, way, start) >= 0 ||
                     marks_in(board, cell, TTT_O, way, start) >= 0;
        }
    }
    return count;
}

bool oracle_forks(const TttBoard *board, int cell, TttMark mark) {
    TttBoard next = *board;
    return ttt_board_place(&next, cell, mark) && oracle_threat_count(&next, mark) >= 2 &&
           oracle_threat_count(&next, next.turn) == 0;
}

bool oracle_goes_next(const TttBoard *board, int cell, TttMark mark) {
    int empty = 0;
    while (board->cells[empty] != TTT_EMPTY) {
        empty++;
    }
    return board->cells[cell] == mark && oracle_with(board, empty, mark).cells[cell] == TTT_EMPTY;
}

int oracle_safe_cells(const TttBoard *board, TttMark mark) {
    int count = 0;
    for (int cell = 0; cell < ttt_rules_cell_count(board->rules); cell++) {
        count += board->cells[cell] == TTT_EMPTY && oracle_win_directions(board, cell, mark) == 0;
    }
    return count;
}

bool oracle_are_opposite(TttRules rules, int first, int second) {
    return first % rules.width + second % rules.width == rules.width - 1 &&
           first / rules.width + second / rules.width == rules.height - 1;
}

int oracle_home_of(int cell) {
    return cell / 27 * 3 + cell % 9 / 3;
}

bool oracle_takes_board(const TttBoard *board, int cell, TttMark mark) {
    TttBoard alone = *board;
    for (int other = 0; other < 81; other++) {
        alone.cells[other] =
            oracle_home_of(other) == oracle_home_of(cell) ? board->cells[other] : TTT_EMPTY;
    }
    return board->cells[cell] == TTT_EMPTY && oracle_win_directions(&alone, cell, mark) != 0;
}

/** Slides a window over the mark on a cell, and returns the fours that it finds. */
static Run fours_of(const TttBoard *board, int cell, TttDirection direction) {
    const TttMark mark = board->cells[cell];
    const int line = board->rules.line;
    int gaps[2] = {0};
    int count = 0;
    for (int start = 1 - line; start <= 0; start++) {
        int marks = 0;
        int gap = 0;
        for (int steps = start; steps < start + line; steps++) {
            marks += look(board, cell, (int)direction, steps) == (int)mark;
            gap = look(board, cell, (int)direction, steps) == TTT_EMPTY ? steps : gap;
        }
        const int empty = ttt_board_step(board, cell, direction, gap);
        if (marks == line - 1 && gap != 0 && (count == 0 || gaps[count - 1] != gap) &&
            (oracle_win_directions(board, empty, mark) >> direction & 1U) != 0) {
            gaps[count++] = gap;
        }
    }
    if (count == 2) {
        return gaps[1] - gaps[0] == line ? OPEN_FOUR : TWO_FOURS;
    }
    return count == 1 ? FOUR : NO_RUN;
}

Run oracle_run(const TttBoard *board, int cell, TttDirection direction) {
    const Run fours = fours_of(board, cell, direction);
    const TttMark mark = board->cells[cell];
    const int line = board->rules.line;
    for (int steps = 1 - line; steps < line && fours == NO_RUN; steps++) {
        TttBoard next = *board;
        const int gap = ttt_board_step(board, cell, direction, steps);
        if (ttt_board_place(&next, gap, mark) && next.status == TTT_PLAYING &&
            fours_of(&next, cell, direction) == OPEN_FOUR) {
            const bool is_inside = look(board, gap, (int)direction, -1) == (int)mark &&
                                   look(board, gap, (int)direction, 1) == (int)mark;
            return is_inside ? BROKEN_THREE : OPEN_THREE;
        }
    }
    return fours;
}

/** Searches every move, for as long as there is work left. */
static bool search(TttBoard *board, TttMark attacker, int plies, int *work) {
    if (board->status != TTT_PLAYING || plies <= 0) {
        return ttt_board_winner(board) == attacker;
    }
    const bool attacks = board->turn == attacker;
    *work -= size_of(board);
    if (oracle_threat_count(board, board->turn) > 0) {
        return attacks;
    }
    // Where a move only ever fills one cell, a threat leaves no choice.
    const TttMark waiting = ttt_mark_other(board->turn);
    const bool must_block = board->rules.game != TTT_GAME_ULTIMATE && plies > 1 &&
                            ttt_board_moves_left(board) > 1 &&
                            oracle_threat_count(board, waiting) > 0;
    bool wins = !attacks;
    for (int cell = 0; cell < size_of(board) && wins != attacks && *work > 0; cell++) {
        if ((!must_block || oracle_wins_at(board, cell, waiting)) && ttt_board_play(board, cell)) {
            wins = search(board, attacker, plies - 1, work);
            ttt_board_undo(board);
        }
    }
    return wins;
}

TttAnswer oracle_wins_within(const TttBoard *board, TttMark attacker, int plies) {
    TttBoard scratch = *board;
    int work = MOST_WORK;
    const bool wins = search(&scratch, attacker, plies, &work);
    if (work <= 0) {
        return TTT_UNDECIDED;
    }
    return wins ? TTT_YES : TTT_NO;
}

TttValue oracle_move_value(const TttBoard *board, int cell) {
    const TttBoard next = oracle_with(board, cell, board->turn);
    const TttAnswer wins = oracle_wins_within(&next, board->turn, TTT_MAX_CELLS);
    if (wins != TTT_NO) {
        return wins == TTT_YES ? TTT_WIN : TTT_UNKNOWN;
    }
    const TttAnswer loses = oracle_wins_within(&next, next.turn, TTT_MAX_CELLS);
    if (loses != TTT_NO) {
        return loses == TTT_YES ? TTT_LOSS : TTT_UNKNOWN;
    }
    return TTT_DRAW;
}

TttBoard random_position(TttRules rules, int moves, TttRandom *random) {
    TttBoard board = board_after(rules, "");
    const bool is_free = rules.game == TTT_GAME_CLASSIC || rules.game == TTT_GAME_RENJU;
    int centre = ttt_rules_cell_at(rules, rules.width / 2, rules.height / 2);
    for (int tries = 0; tries < 20 * moves && board.move_count < moves; tries++) {
        const TttDirection direction = (TttDirection)ttt_random_below(random, 4);
        int cell = ttt_board_step(&board, centre, direction, ttt_random_below(random, 5) - 2);
        if (!is_free) {
            const TttCellList legal = ttt_board_legal_moves(&board);
            cell = legal.cells[ttt_random_below(random, legal.count)];
        }
        if (ttt_board_play(&board, cell) && board.status != TTT_PLAYING) {
            ttt_board_undo(&board);
        }
        if (board.move_count > 0) {
            centre = board.moves[ttt_random_below(random, board.move_count)];
        }
    }
    return board;
}

TttRules game_on(TttGameKind game, int width, int height, int line) {
    return (TttRules){.width = width, .height = height, .line = line, .game = game};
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
