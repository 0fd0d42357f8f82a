#include "symmetry.h"

enum { FLIP_COLUMNS = 1, FLIP_ROWS = 2, TRANSPOSE = 4 };

int ttt_symmetry_image(TttRules rules, int mirror, int cell) {
    const int column = cell % rules.width;
    const int row = cell / rules.width;
    const int x = (mirror & FLIP_COLUMNS) != 0 ? rules.width - 1 - column : column;
    const int y = (mirror & FLIP_ROWS) != 0 ? rules.height - 1 - row : row;
    return (mirror & TRANSPOSE) != 0 ? ttt_rules_cell_at(rules, y, x)
                                     : ttt_rules_cell_at(rules, x, y);
}

/** Tells whether a mirror takes every cell to one that holds the same. */
static bool preserves(const TttBoard *board, int mirror) {
    for (int cell = 0; cell < ttt_rules_cell_count(board->rules); cell++) {
        if (board->cells[ttt_symmetry_image(board->rules, mirror, cell)] != board->cells[cell]) {
            return false;
        }
    }
    return true;
}

unsigned ttt_symmetries_of(const TttBoard *board) {
    const int count = board->rules.width == board->rules.height ? TTT_MIRROR_COUNT : TRANSPOSE;
    unsigned symmetries = 0;
    for (int mirror = 1; mirror < count; mirror++) {
        symmetries |= preserves(board, mirror) ? 1U << mirror : 0;
    }
    return symmetries;
}

int ttt_symmetry_first_equal(TttRules rules, unsigned symmetries, int cell) {
    int first = cell;
    for (unsigned left = symmetries; left != 0; left &= left - 1) {
        const int image = ttt_symmetry_image(rules, __builtin_ctz(left), cell);
        first = image < first ? image : first;
    }
    return first;
}
