#include "live_lines.h"

/** Lists a stretch's empty cells. Returns false if the other player has a mark in it. */
static bool find_missing(const TttBoard *board, TttMark mark, TttLiveLine *line) {
    line->missing_count = 0;
    for (int i = 0; i < board->rules.line; i++) {
        const int cell = line->first + i * line->stride;
        if (board->cells[cell] == TTT_EMPTY) {
            line->missing[line->missing_count++] = cell;
        } else if (board->cells[cell] != mark) {
            return false;
        }
    }
    return line->missing_count > 0;
}

/** Lists the empty cells that would overfill a stretch. Returns false if one does already. */
static bool find_spoilers(const TttBoard *board, TttMark mark, TttLiveLine *line) {
    line->spoiler_count = 0;
    if (ttt_rules_run_wins(board->rules, board->rules.line + 1)) {
        return true;
    }
    const int ends[] = {-1, board->rules.line};
    for (int end = 0; end < 2; end++) {
        const int cell = ttt_board_step(board, line->first, line->direction, ends[end]);
        if (cell != TTT_NO_CELL && board->cells[cell] == mark) {
            return false;
        }
        if (cell != TTT_NO_CELL && board->cells[cell] == TTT_EMPTY) {
            line->spoilers[line->spoiler_count++] = cell;
        }
    }
    return true;
}

void ttt_live_lines_visit(const TttBoard *board, TttMark mark, TttLiveLineVisitor *visit,
                          void *context) {
    const int cell_count = ttt_rules_cell_count(board->rules);
    const int span = board->rules.line - 1;
    TttLiveLine line = {0};
    for (TttDirection direction = TTT_ACROSS; direction <= TTT_RISING; direction++) {
        line.direction = direction;
        for (line.first = 0; line.first < cell_count; line.first++) {
            const int last = ttt_board_step(board, line.first, direction, span);
            line.stride = (last - line.first) / span;
            if (last != TTT_NO_CELL && find_missing(board, mark, &line) &&
                find_spoilers(board, mark, &line)) {
                visit(context, &line);
            }
        }
    }
}
