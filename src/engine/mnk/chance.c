/* A small lead wins less often as the board fills, while a large one wins as often as ever. */
#include "chance.h"

#include "ttt/core/number.h"

enum {
    OPENING_MARKS = 10,   /**< Up to here the network's chance holds, */
    CROWDED_MARKS = 40,   /**< and from here on */
    CROWDED_PERCENT = 55, /**< a small lead counts for only so much of it. */
};

TttVerdict ttt_chance_calibrate(const TttBoard *board, TttVerdict verdict) {
    const int marks = ttt_rules_cell_count(board->rules) - ttt_board_free_count(board);
    const int64_t span = CROWDED_MARKS - OPENING_MARKS;
    const int64_t progress = ttt_clamp(marks, OPENING_MARKS, CROWDED_MARKS) - OPENING_MARKS;
    const int64_t whole = (int64_t)TTT_CERTAIN * TTT_CERTAIN;
    const int64_t doubt = whole - (int64_t)verdict.estimate * verdict.estimate;
    const int64_t cut = verdict.estimate * doubt * progress * (TTT_PERCENT - CROWDED_PERCENT);
    verdict.estimate -= (int)(cut / (whole * span * TTT_PERCENT));
    return verdict;
}
