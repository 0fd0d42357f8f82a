/* Renju: five in a row in which X may make no overline, no double four and no double three. */
#include "ttt/core/renju.h"

#include "game.h"

enum { SIDE = 15, FOUR = 4, FIVE = 5 };

/** The two ends of a run, as a step along its direction. */
enum { BEHIND = -1, AHEAD = 1 };

/** Returns the line that wins: exactly five for X, and five or more for O. */
static TttLine line(const TttBoard *board, int cell, TttMark mark) {
    TttRules rules = board->rules;
    rules.exact = mark == TTT_X;
    return ttt_board_straight_line(board, rules, cell, mark);
}

/** Returns the cell just past one end of a run, if that is empty; or TTT_NO_CELL. */
static int gap_past(const TttBoard *board, TttLine run, int end) {
    const int cell =
        ttt_board_step(board, end == BEHIND ? run.first : run.last, run.direction, end);
    return cell != TTT_NO_CELL && board->cells[cell] == TTT_EMPTY ? cell : TTT_NO_CELL;
}

/** Returns what a run of X becomes by one more at an end, if that is exactly `length` long. */
static TttLine extend(const TttBoard *board, TttLine run, int end, int length) {
    const int gap = gap_past(board, run, end);
    const TttLine longer =
        gap != TTT_NO_CELL ? ttt_grid_run(board, gap, TTT_X, run.direction) : (TttLine){0};
    return longer.length == length ? longer : (TttLine){0};
}

/** Tells whether a run of X is a four that becomes exactly five at either end. */
static bool is_straight_four(const TttBoard *board, TttLine run) {
    return run.length == FOUR && extend(board, run, BEHIND, FIVE).length > 0 &&
           extend(board, run, AHEAD, FIVE).length > 0;
}

/** Judges an X on a cell, and leaves `board` as it was. The test of a three leads back here. */
static TttFoul judge(TttBoard *board, int cell);

/**
 * Returns the straight four that the X on `cell` can become by one allowed move. Without
 * `is_checked` that move is not tested, which is enough to rule most double threes out.
 */
static TttLine open_three(TttBoard *board, int cell, TttDirection direction, bool is_checked) {
    const TttLine run = ttt_grid_run(board, cell, TTT_X, direction);
    for (int end = BEHIND; end <= AHEAD; end += AHEAD - BEHIND) {
        const TttLine four = extend(board, run, end, FOUR);
        if (four.length > 0) {
            const int gap = gap_past(board, run, end);
            board->cells[gap] = TTT_X;
            const bool is_straight = is_straight_four(board, four);
            board->cells[gap] = TTT_EMPTY;
            if (is_straight && (!is_checked || (line(board, gap, TTT_X).length == 0 &&
                                                judge(board, gap).kind == TTT_NO_FOUL))) {
                return four;
            }
        }
    }
    return (TttLine){0};
}

/** Adds a line to a foul, if it is one. */
static void add_line(TttFoul *foul, TttLine found) {
    if (found.length > 0) {
        foul->lines[foul->line_count++] = found;
    }
}

/** Returns the runs of six or more through the X on `cell`. */
static TttFoul overlines(const TttBoard *board, int cell) {
    TttFoul foul = {.kind = TTT_OVERLINE};
    for (TttDirection direction = TTT_ACROSS; direction <= TTT_RISING; direction++) {
        const TttLine run = ttt_grid_run(board, cell, TTT_X, direction);
        add_line(&foul, run.length > FIVE ? run : (TttLine){0});
    }
    return foul;
}

/** Returns the fours through the X on `cell`, each as the five that it would become. */
static TttFoul fours(const TttBoard *board, int cell) {
    TttFoul foul = {.kind = TTT_DOUBLE_FOUR};
    for (TttDirection direction = TTT_ACROSS; direction <= TTT_RISING; direction++) {
        const TttLine run = ttt_grid_run(board, cell, TTT_X, direction);
        add_line(&foul, extend(board, run, BEHIND, FIVE));
        // The two ends of a straight four are one four.
        if (!is_straight_four(board, run)) {
            add_line(&foul, extend(board, run, AHEAD, FIVE));
        }
    }
    return foul;
}

/** Returns the open threes through the X on `cell`. */
static TttFoul threes(TttBoard *board, int cell, bool is_checked) {
    TttFoul foul = {.kind = TTT_DOUBLE_THREE};
    for (TttDirection direction = TTT_ACROSS; direction <= TTT_RISING; direction++) {
        add_line(&foul, open_three(board, cell, direction, is_checked));
    }
    return foul;
}

/** Judges the X that stands on `cell` and makes no five. */
static TttFoul judge_placed(TttBoard *board, int cell) {
    TttFoul foul = overlines(board, cell);
    if (foul.line_count > 0) {
        return foul;
    }
    foul = fours(board, cell);
    if (foul.line_count < 2 && threes(board, cell, false).line_count >= 2) {
        foul = threes(board, cell, true);
    }
    return foul.line_count >= 2 ? foul : (TttFoul){0};
}

static TttFoul judge(TttBoard *board, int cell) {
    if (line(board, cell, TTT_X).length > 0) {
        return (TttFoul){0};
    }
    const uint8_t held = board->cells[cell];
    board->cells[cell] = TTT_X;
    const TttFoul foul = judge_placed(board, cell);
    board->cells[cell] = held;
    return foul;
}

TttFoul ttt_renju_foul(const TttBoard *board, int cell) {
    TttBoard trial = *board;
    return judge(&trial, cell);
}

/** Refuses X a foul. */
static TttCellFault check(const TttBoard *board, int cell, TttMark mark) {
    const bool is_foul = mark == TTT_X && ttt_renju_foul(board, cell).kind != TTT_NO_FOUL;
    return is_foul ? TTT_CELL_FORBIDDEN : TTT_CELL_OK;
}

TttCellList ttt_renju_forbidden_cells(const TttBoard *board) {
    TttCellList list = {0};
    const bool applies = board->rules.game == TTT_GAME_RENJU && board->status == TTT_PLAYING;
    for (int cell = 0; applies && cell < SIDE * SIDE; cell++) {
        if (board->cells[cell] == TTT_EMPTY && check(board, cell, board->turn) != TTT_CELL_OK) {
            list.cells[list.count++] = (int16_t)cell;
        }
    }
    return list;
}

/** Names the rule that forbids a cell. */
static TttText refusal(const TttBoard *board, int cell, TttCellFault fault) {
    (void)fault;
    static const char *const sentences[] = {
        [TTT_OVERLINE] = N_("%s is forbidden: X may not make an overline, six or more in a row. "
                            "Choose another cell."),
        [TTT_DOUBLE_FOUR] = N_("%s is forbidden: X may not make a double four, two fours at once. "
                               "Choose another cell."),
        [TTT_DOUBLE_THREE] = N_("%s is forbidden: X may not make a double three, two open threes "
                                "at once. Choose another cell."),
    };
    return ttt_text(_(sentences[ttt_renju_foul(board, cell).kind]),
                    ttt_cell_name(board->rules, cell).text);
}

/** A five wins. It is a tie if the side to move has no cell that it may play. */
static TttStatus status(const TttBoard *board, TttMark line_owner) {
    for (int cell = 0; cell < SIDE * SIDE && line_owner == TTT_EMPTY; cell++) {
        if (board->cells[cell] == TTT_EMPTY && check(board, cell, board->turn) == TTT_CELL_OK) {
            return TTT_PLAYING;
        }
    }
    return ttt_status_won_by(line_owner);
}

/** Explains the rules. */
static TttText describe(TttRules rules) {
    (void)rules;
    return ttt_text("%s", _("The first with five in a row wins. X moves first, and in return may "
                            "not make six in a row, two fours at once or two open threes at once, "
                            "unless the move makes exactly five. O may play anywhere."));
}

const TttGame TTT_RENJU_GAME = {
    .tag = "renju",
    .label = N_("Renju"),
    .usual = {.width = SIDE, .height = SIDE, .line = FIVE, .game = TTT_GAME_RENJU},
    .allows_swap2 = true,
    .describe = describe,
    .line = line,
    .status = status,
    .check = check,
    .refusal = refusal,
};
