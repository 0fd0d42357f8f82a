#include "prospect.h"

/** Lists a stretch's empty cells. Returns false if the other player has a mark in it. */
static bool find_missing(const TttBoard *board, TttMark mark, TttProspect *prospect) {
    prospect->missing_count = 0;
    for (int i = 0; i < board->rules.line; i++) {
        const int cell = prospect->first + i * prospect->stride;
        if (board->cells[cell] == TTT_EMPTY) {
            prospect->missing[prospect->missing_count++] = cell;
        } else if (board->cells[cell] != mark) {
            return false;
        }
    }
    return prospect->missing_count > 0;
}

/** Lists the empty cells that would overfill a stretch. Returns false if one does already. */
static bool find_spoilers(const TttBoard *board, TttMark mark, TttProspect *prospect) {
    prospect->spoiler_count = 0;
    if (ttt_rules_run_wins(board->rules, board->rules.line + 1)) {
        return true;
    }
    const int ends[] = {-1, board->rules.line};
    for (int end = 0; end < 2; end++) {
        const int cell = ttt_board_step(board, prospect->first, prospect->direction, ends[end]);
        if (cell != TTT_NO_CELL && board->cells[cell] == mark) {
            return false;
        }
        if (cell != TTT_NO_CELL && board->cells[cell] == TTT_EMPTY) {
            prospect->spoilers[prospect->spoiler_count++] = cell;
        }
    }
    return true;
}

void ttt_prospects_visit(const TttBoard *board, TttMark mark, TttProspectVisitor *visit,
                         void *context) {
    const int cell_count = ttt_rules_cell_count(board->rules);
    const int span = board->rules.line - 1;
    TttProspect prospect = {0};
    for (TttDirection direction = TTT_ACROSS; direction <= TTT_RISING; direction++) {
        prospect.direction = direction;
        for (prospect.first = 0; prospect.first < cell_count; prospect.first++) {
            const int last = ttt_board_step(board, prospect.first, direction, span);
            prospect.stride = (last - prospect.first) / span;
            if (last != TTT_NO_CELL && find_missing(board, mark, &prospect) &&
                find_spoilers(board, mark, &prospect)) {
                visit(context, &prospect);
            }
        }
    }
}
