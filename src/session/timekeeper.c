/* Runs the clock of a game on this device, and shares the computer's time among its moves. */
#include "timekeeper.h"

#include "ttt/core/number.h"
#include "ttt/core/system.h"
#include "ttt/record/timeline.h"

enum {
    HORIZON_MOVES = 20, /**< The time that is left is spread over at most so many moves. */
    OVERHEAD_MS = 20,   /**< Each move may take this much besides its search. */
};

bool ttt_timekeeper_charge(TttTimekeeper *keeper, TttClock *clock, TttMark running,
                           int64_t now_ms) {
    if (running != TTT_EMPTY && keeper->charged_until_ms < now_ms) {
        ttt_clock_charge(clock, running, now_ms - keeper->charged_until_ms);
        keeper->is_unstored = true;
    }
    keeper->charged_until_ms = now_ms;
    return running != TTT_EMPTY && clock->left_ms[running] == 0;
}

TttLimits ttt_timekeeper_afford(const TttRecord *game, TttLimits limits) {
    const TttClock *clock = &game->clock;
    if (ttt_time_control_is_on(clock->control)) {
        const int own_moves = (ttt_board_moves_left(&game->board) + 1) / 2;
        const int left_ms = clock->left_ms[ttt_record_actor(game)];
        // One share always stays in hand, and the increment comes only after the move.
        const int share_ms = left_ms / (ttt_clamp(own_moves, 1, HORIZON_MOVES) + 1);
        const int fair_ms = ttt_clamp(share_ms + clock->control.increment_ms, 0, left_ms / 2);
        limits.time_ms =
            ttt_clamp(fair_ms - OVERHEAD_MS, 1, limits.time_ms > 0 ? limits.time_ms : fair_ms);
    }
    return limits;
}
