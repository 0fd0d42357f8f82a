#include "inputs.h"

/** Adds a row for each bit to a list, and returns its new length. */
static int add_rows(int16_t *rows, int count, int first_row, uint64_t bits) {
    for (; bits != 0; bits &= bits - 1) {
        rows[count++] = (int16_t)(first_row + __builtin_ctzll(bits));
    }
    return count;
}

int uttt_active_rows(const UtttPosition *position, int viewer, int16_t rows[UTTT_ROWS]) {
    int count = 0;
    for (int side = 0; side < 2; side++) {
        for (int board = 0; board < UTTT_NINE; board++) {
            count = add_rows(rows, count, uttt_first_square_row(viewer, side, board),
                             uttt_square_inputs(position, side, board));
        }
        count = add_rows(rows, count, uttt_first_standing_row(viewer, side),
                         uttt_standing_inputs(position, side));
    }
    return count;
}

/** Returns how far a symmetry moves the number of a board or a square. */
static int shift_of(int place, int symmetry) {
    return ttt_symmetry_image(ttt_rules_classic(), symmetry, place) - place;
}

int uttt_row_image(int row, int symmetry) {
    if (row >= UTTT_FIRST_BIAS_ROW) {
        const int target = (row - UTTT_FIRST_BIAS_ROW) % UTTT_TARGETS;
        return target == UTTT_ANY_BOARD ? row : row + shift_of(target, symmetry);
    }
    const int image = row + shift_of(row % UTTT_NINE, symmetry);
    if (row >= UTTT_FIRST_STANDING_ROW) {
        return image;
    }
    const int board = row / UTTT_ROWS_PER_BOARD % UTTT_NINE;
    return image + UTTT_ROWS_PER_BOARD * shift_of(board, symmetry);
}
