/* The kinds of slip: what a player's faults have in common, from game to game. */
#pragma once

/** A kind of fault, the plainest first. */
typedef enum {
    TTT_NO_SLIP, /**< No fault, or one that the coach cannot put its finger on. */
    TTT_SLIP_MISSED_WIN,
    TTT_SLIP_MISSED_BLOCK,
    TTT_SLIP_GIFT, /**< The move itself opens the way to a win, or loses on the spot. */
    TTT_SLIP_LEFT_THREE,
    TTT_SLIP_ALLOWED_FORK,
    TTT_SLIP_MISSED_FORK,
    TTT_SLIP_ALLOWED_ATTACK,
    TTT_SLIP_MISSED_ATTACK,
    TTT_SLIP_FORBIDDEN_CELL,
    TTT_SLIP_WASTED_THREAT,
    TTT_SLIP_PARITY,
    TTT_SLIP_FREE_MOVE,
    TTT_SLIP_SMALL_BOARD,
    TTT_SLIP_SAFE_CELL,
    TTT_SLIP_WEAK_CELL,
    TTT_SLIP_COUNT,
} TttSlip;

/** Names a kind of slip as a habit, translated: "Missing a block". */
const char *ttt_slip_label(TttSlip slip);
