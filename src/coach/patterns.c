/* Fours and threes are found by trying moves on the board, so that no forbidden move is counted on.
 */
#include "patterns.h"

/** Tells whether `mark` would win on a cell by a run in this direction, and not only in another. */
static bool wins_along(const TttBoard *board, int cell, TttMark mark, TttLine run) {
    return run.length >= board->rules.line && ttt_board_wins_at(board, cell, mark) &&
           (run.length == board->rules.line ||
            ttt_board_line_through(board, cell, mark).direction == run.direction);
}

/** Returns the fours that the mark on `cell` is part of in one direction. */
static TttPattern fours_along(const TttBoard *board, int cell, TttDirection direction) {
    const TttMark mark = (TttMark)board->cells[cell];
    TttPattern found = {0};
    for (int way = -1; way <= 1; way += 2) {
        const int gap = ttt_tactics_past_run(board, cell, direction, way);
        const TttLine five =
            gap != TTT_NO_CELL ? ttt_grid_run(board, gap, mark, direction) : (TttLine){0};
        if (wins_along(board, gap, mark, five)) {
            found.keys[found.line_count] = gap;
            found.lines[found.line_count++] = five;
        }
    }
    if (found.line_count == 2) {
        const bool is_straight =
            ttt_grid_run(board, cell, mark, direction).length == board->rules.line - 1;
        found.kind = is_straight ? TTT_PATTERN_OPEN_FOUR : TTT_PATTERN_DOUBLE_FOUR;
    } else if (found.line_count == 1) {
        found.kind = TTT_PATTERN_FOUR;
    }
    return found;
}

/** Returns the three that a move on `gap` would turn into an open four through `cell`, if any. */
static TttPattern three_by(const TttBoard *board, int cell, int gap, TttDirection direction) {
    const TttMark mark = (TttMark)board->cells[cell];
    const TttLine four = ttt_grid_run(board, gap, mark, direction);
    if (four.length != board->rules.line - 1) {
        return (TttPattern){0};
    }
    TttBoard extended = *board;
    if (!ttt_board_place(&extended, gap, mark) || extended.status != TTT_PLAYING ||
        fours_along(&extended, cell, direction).kind != TTT_PATTERN_OPEN_FOUR) {
        return (TttPattern){0};
    }
    const bool is_broken = gap != four.first && gap != four.last;
    return (TttPattern){.kind = is_broken ? TTT_PATTERN_BROKEN_THREE : TTT_PATTERN_OPEN_THREE,
                        .keys = {gap},
                        .line_count = 1,
                        .lines = {is_broken ? four : ttt_grid_run(board, cell, mark, direction)}};
}

TttPattern ttt_pattern_three_along(const TttBoard *board, int cell, TttDirection direction) {
    TttPattern three = {0};
    for (int way = -1; way <= 1 && three.kind == TTT_NO_PATTERN; way += 2) {
        const int gap = ttt_tactics_past_run(board, cell, direction, way);
        three = gap != TTT_NO_CELL ? three_by(board, cell, gap, direction) : three;
    }
    const bool is_four =
        three.kind != TTT_NO_PATTERN && fours_along(board, cell, direction).kind != TTT_NO_PATTERN;
    return is_four ? (TttPattern){0} : three;
}

/** Returns the pattern that two single lines make together. The first is the one to be blocked. */
static TttPattern combine(TttPatternKind kind, TttPattern first, TttPattern second) {
    return (TttPattern){.kind = kind,
                        .keys = {first.keys[0], second.keys[0]},
                        .line_count = 2,
                        .lines = {first.lines[0], second.lines[0]}};
}

/** Adds one direction's pattern to those of its own sort that were found before. */
static TttPattern add(TttPattern found, TttPattern next, TttPatternKind double_kind) {
    if (found.line_count == 1 && next.line_count == 1) {
        return combine(double_kind, found, next);
    }
    return next.kind > found.kind ? next : found;
}

TttPattern ttt_pattern_made(const TttBoard *board, int cell, TttMark mark) {
    TttBoard after = *board;
    TttPattern fours = {0};
    TttPattern threes = {0};
    if (!ttt_board_place(&after, cell, mark) || after.status != TTT_PLAYING) {
        return fours;
    }
    for (TttDirection direction = TTT_ACROSS; direction <= TTT_RISING; direction++) {
        fours = add(fours, fours_along(&after, cell, direction), TTT_PATTERN_DOUBLE_FOUR);
        threes =
            add(threes, ttt_pattern_three_along(&after, cell, direction), TTT_PATTERN_DOUBLE_THREE);
    }
    if (fours.kind == TTT_PATTERN_FOUR && threes.kind != TTT_NO_PATTERN) {
        return combine(TTT_PATTERN_FOUR_THREE, fours, threes);
    }
    return fours.kind != TTT_NO_PATTERN ? fours : threes;
}

bool ttt_pattern_is_crossing(TttPattern pattern) {
    return pattern.line_count == 2 && pattern.lines[0].direction != pattern.lines[1].direction;
}

TttPattern ttt_pattern_find_three(const TttBoard *board, TttMark mark) {
    for (int cell = 0; cell < ttt_rules_cell_count(board->rules); cell++) {
        for (TttDirection direction = TTT_ACROSS;
             direction <= TTT_RISING && board->cells[cell] == mark; direction++) {
            const TttPattern three = ttt_pattern_three_along(board, cell, direction);
            if (three.kind != TTT_NO_PATTERN) {
                return three;
            }
        }
    }
    return (TttPattern){0};
}

TttPattern ttt_pattern_blocked_three(const TttBoard *board, int cell) {
    const TttBoard after = ttt_board_after(board, cell);
    for (TttDirection direction = TTT_ACROSS; direction <= TTT_RISING; direction++) {
        // A block lies next to one of the three's marks, or one cell further out.
        for (int steps = -2; steps <= 2; steps++) {
            const int neighbour = ttt_board_step(board, cell, direction, steps);
            const TttPattern three =
                neighbour != TTT_NO_CELL && board->cells[neighbour] == after.turn
                    ? ttt_pattern_three_along(board, neighbour, direction)
                    : (TttPattern){0};
            if (three.kind != TTT_NO_PATTERN &&
                ttt_pattern_three_along(&after, neighbour, direction).kind == TTT_NO_PATTERN) {
                return three;
            }
        }
    }
    return (TttPattern){0};
}

/** Tells whether the side to move has one threat to block, on a cell that it may play. */
static bool must_block(const TttBoard *board, int cell) {
    const TttThreats threats = ttt_tactics_to_block(board);
    return threats.count == 1 && threats.cells[0] == cell && ttt_board_can_play(board, cell);
}

/** Tells whether the side to move cannot stop a win on the next move. */
static bool is_helpless(const TttBoard *board) {
    const TttThreats threats = ttt_tactics_to_block(board);
    return threats.count > 0 && !must_block(board, threats.cells[0]);
}

int ttt_pattern_run(const TttMoveFacts *facts, TttBoard *end) {
    *end = facts->after;
    int plies = 0;
    while (plies + 1 < facts->sequel_length && must_block(end, facts->sequel[plies])) {
        ttt_board_play(end, facts->sequel[plies++]);
        ttt_board_play(end, facts->sequel[plies++]);
    }
    return is_helpless(end) ? plies : 0;
}

/** Returns the pattern on a cell that a quiet move gives the player, or takes from the rival. */
static TttPattern change_at(const TttMoveFacts *facts, int cell, TttMark mark) {
    const TttBoard *with = mark == facts->mark ? &facts->after : &facts->before;
    const TttBoard *without = mark == facts->mark ? &facts->before : &facts->after;
    const TttPattern pattern = ttt_pattern_made(with, cell, mark);
    // Other lengths of line have words only for an attack along two lines.
    const bool has_words =
        facts->after.rules.line == TTT_FIVE
            ? pattern.kind >= TTT_PATTERN_OPEN_THREE && pattern.kind < TTT_PATTERN_OPEN_FOUR
            : ttt_pattern_is_crossing(pattern);
    const bool is_changed = has_words && ttt_pattern_made(without, cell, mark).kind < pattern.kind;
    return is_changed ? pattern : (TttPattern){0};
}

TttProspect ttt_pattern_prospect(const TttMoveFacts *facts, TttMark owner) {
    const TttNullMoveResult searched =
        owner == facts->mark ? facts->purpose.prepares : facts->purpose.prevents;
    const int reach = facts->after.rules.line - 1;
    const int first = searched.is_known ? searched.cell : facts->cell;
    TttProspect best = {owner, searched, first, change_at(facts, first, owner)};
    for (TttDirection direction = TTT_ACROSS; direction <= TTT_RISING; direction++) {
        for (int steps = -reach; steps <= reach; steps++) {
            const int cell = ttt_board_step(&facts->after, facts->cell, direction, steps);
            const TttProspect next = {owner, searched, cell, change_at(facts, cell, owner)};
            best = next.pattern.kind > best.pattern.kind ? next : best;
        }
    }
    return best;
}
