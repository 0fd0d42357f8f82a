/* Counts and words the trap that a drawing move sets. */
#include "traps.h"

#include "ratings.h"
#include "tactics.h"
#include "words/reason.h"

/** A trap is a side remark, which must not hold up an answer that is proven already. */
enum { MOST_NODES = 50000 };

TttTrap ttt_trap_measure(TttCoachSearch *search, const TttBoard *board, int cell, int percent) {
    const TttBoard after = ttt_tactics_after(board, cell);
    if (after.status != TTT_PLAYING || !ttt_inquiry_goes_on(search)) {
        return (TttTrap){0};
    }
    const TttBudget share = ttt_budget_share(&search->budget, percent, MOST_NODES);
    const TttLimits limits = ttt_budget_limits(&share, &search->limits);
    TttMoveValues values = {0};
    ttt_engine_judge_moves(search->coach.engine, &after, &limits, &values, NULL, NULL);
    ttt_budget_charge(&search->budget, values.nodes);
    const TttCellList replies = ttt_board_legal_moves(&after);
    int losing = 0;
    int drawing = 0;
    for (int index = 0; index < replies.count; index++) {
        losing += ttt_is_rated_as(&values, replies.cells[index], TTT_LOSS);
        drawing += ttt_is_rated_as(&values, replies.cells[index], TTT_DRAW);
    }
    const TttTrap trap = {.losing = (int16_t)losing, .replies = (int16_t)replies.count};
    return losing + drawing == replies.count ? trap : (TttTrap){0};
}

TttText ttt_trap_label(TttTrap trap) {
    if (trap.losing == 0) {
        return (TttText){0};
    }
    // TRANSLATORS: a label on a move. The replies that lose, then all the replies.
    return ttt_text(
        ngettext("%d of %d replies loses", "%d of %d replies lose", (unsigned long)trap.losing),
        trap.losing, trap.replies);
}

void ttt_trap_say(TttReason *reason, TttTrap trap) {
    if (trap.losing > 0) {
        // TRANSLATORS: "It" is the move just spoken of. The replies that lose, then all of them.
        ttt_reason_say(reason,
                       ngettext("It sets a trap: %d of %d replies loses.",
                                "It sets a trap: %d of %d replies lose.",
                                (unsigned long)trap.losing),
                       trap.losing, trap.replies);
    }
}
