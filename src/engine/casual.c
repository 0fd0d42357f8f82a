/* The casual player: its choice among the moves, and its look one move ahead. */
#include "ttt/engine/casual.h"

#include "opponents.h"
#include "static_moves.h"

/** Tells whether the side to move can win at once. */
static bool can_win(const TttBoard *board) {
    for (int cell = 0; cell < ttt_rules_cell_count(board->rules); cell++) {
        if (ttt_board_wins_at(board, cell, board->turn) && ttt_board_can_play(board, cell)) {
            return true;
        }
    }
    return false;
}

/** What a look one move ahead shows of a move, worst first. */
typedef enum { LOSES, ALLOWS_WIN, BLOCKS_IN_VAIN, SAFE, WINS } Safety;

/** Looks at the position after a move. Only the watchful look at the opponent's replies. */
static Safety safety_of(const TttBoard *board, int cell, bool is_watchful) {
    const TttBoard next = ttt_board_after(board, cell);
    if (ttt_board_winner(&next) != TTT_EMPTY) {
        return ttt_board_winner(&next) == board->turn ? WINS : LOSES;
    }
    if (!is_watchful || !can_win(&next)) {
        return SAFE;
    }
    return ttt_board_wins_at(board, cell, next.turn) ? BLOCKS_IN_VAIN : ALLOWS_WIN;
}

/** Returns the first of the safest moves in a list. */
static int safest_of(const TttBoard *board, const TttCellList *moves, TttNoise noise,
                     TttRandom *random) {
    const int miss_percent = noise.miss_percent + noise.diagonal_percent + noise.stale_percent;
    const bool is_watchful = ttt_random_below(random, TTT_PERCENT) >= miss_percent;
    const Safety wanted = can_win(board) ? WINS : SAFE;
    int chosen = moves->cells[0];
    Safety safest = LOSES;
    for (int index = 0; index < moves->count && safest < wanted; index++) {
        const Safety safety = safety_of(board, moves->cells[index], is_watchful);
        if (safety > safest) {
            chosen = moves->cells[index];
            safest = safety;
        }
    }
    return chosen;
}

/** Returns the legal moves in a random order. */
static TttCellList shuffled_moves(const TttBoard *board, TttRandom *random) {
    TttCellList moves = ttt_board_legal_moves(board);
    for (int index = moves.count - 1; index > 0; index--) {
        const int other = ttt_random_below(random, index + 1);
        const int16_t cell = moves.cells[index];
        moves.cells[index] = moves.cells[other];
        moves.cells[other] = cell;
    }
    return moves;
}

int ttt_casual_move(const TttBoard *board, TttLevel level, TttRandom *random) {
    const TttOpponent *opponent = ttt_opponent_at(board->rules, level);
    const TttCasualStyle style = opponent->casual_style;
    const TttNoise noise = opponent->noise[level];
    if (style == TTT_BY_LINES) {
        return ttt_noisy_moves(board, noise, 1, random).cells[0];
    }
    const TttCellList moves = style == TTT_BY_LINES_SAFELY
                                  ? ttt_noisy_moves(board, noise, TTT_MAX_CELLS, random)
                                  : shuffled_moves(board, random);
    return safest_of(board, &moves, noise, random);
}
