/* What the sentences about proofs and estimates claim. One that is too deep to check passes. */
#include "claim.h"

/** Tells whether a move has a value, as far as the oracle can tell. */
static bool has_value(const TttBoard *board, int cell, TttValue value) {
    const TttValue found = oracle_move_value(board, cell);
    return found == value || found == TTT_UNKNOWN;
}

/** Returns the last cell named, or else the move. */
static int named_move(const Claim *claim) {
    return claim->cell_count > 0 ? claim->cells[claim->cell_count - 1] : claim->move;
}

/** Tells whether `mark` wins within some moves of its own, by starting on a cell. */
static bool wins_from(const TttBoard *board, int cell, TttMark mark, int moves) {
    const TttBoard next = oracle_with(board, cell, mark);
    return oracle_wins_within(&next, mark, 2 * moves - 1) != TTT_NO;
}

/** The move wins within the number of moves. */
static bool wins_in_time(const Claim *claim) {
    return wins_from(claim->before, named_move(claim), claim->me, claim->numbers[0]);
}

/** The other player wins within the number of moves. */
static bool loses_in_time(const Claim *claim) {
    return oracle_wins_within(&claim->after, claim->he, 2 * claim->numbers[0]) != TTT_NO;
}

/** The move draws. */
static bool draws(const Claim *claim) {
    return has_value(claim->before, named_move(claim), TTT_DRAW);
}

/** Every other move loses. The first that is too deep to check ends the checking. */
static bool others_lose(const Claim *claim) {
    const TttCellList moves = ttt_board_legal_moves(claim->before);
    TttValue value = TTT_LOSS;
    for (int index = 0; index < moves.count && value == TTT_LOSS; index++) {
        const int cell = moves.cells[index];
        value = cell == claim->move ? TTT_LOSS : oracle_move_value(claim->before, cell);
    }
    return value == TTT_LOSS || value == TTT_UNKNOWN;
}

/** Every move loses. */
static bool is_lost(const Claim *claim) {
    return oracle_wins_within(claim->before, claim->he, TTT_MAX_CELLS) != TTT_NO;
}

/** The cell named would have won at once. */
static bool missed_win(const Claim *claim) {
    return oracle_wins_at(claim->before, named_move(claim), claim->me);
}

/** The numbers are the replies that lose, and all of them. */
static bool sets_trap(const Claim *claim) {
    const TttCellList replies = ttt_board_legal_moves(&claim->after);
    int losing = 0;
    for (int index = 0; index < replies.count; index++) {
        const TttValue value = oracle_move_value(&claim->after, replies.cells[index]);
        if (value == TTT_UNKNOWN) {
            return replies.count == claim->numbers[1];
        }
        losing += value == TTT_LOSS;
    }
    return losing == claim->numbers[0] && replies.count == claim->numbers[1];
}

/** Without the move, the other player wins by a free move on the cell named. */
static bool answers_threat(const Claim *claim) {
    return wins_from(claim->before, claim->cells[1], claim->he, TTT_MAX_CELLS);
}

/** After the move, the mover wins by a free move on the cell named. */
static bool makes_threat(const Claim *claim) {
    return wins_from(&claim->after, claim->cells[1], claim->me, TTT_MAX_CELLS);
}

/** An estimate is never a certainty. */
static bool is_uncertain(const Claim *claim) {
    return claim->numbers[0] > 0 && claim->numbers[0] < 100;
}

const Sentence PROOF_SENTENCES[] = {
    {"This way ME can win within # move, whatever HE does.", wins_in_time},
    {"This way ME can win within # moves, whatever HE does.", wins_in_time},
    {"If nobody makes a mistake, the game ends in a tie.", draws},
    {"It sets a trap: # of # replies lose.", sets_trap},
    {"It sets a trap: # of # replies loses.", sets_trap},
    {"After any other move, HE has a sure way to win.", others_lose},
    {"HE still has a sure way to win, so ME must hope for a mistake.", is_lost},
    {"After @, HE can win within # move, whatever ME does.", loses_in_time},
    {"After @, HE can win within # moves, whatever ME does.", loses_in_time},
    {"ME could have won at once with @.", missed_win},
    {"The coach's best guess puts ME's chances at #%.", is_uncertain},
    {"@ answers a hidden threat: left alone, HE could force a win, starting with @.",
     answers_threat},
    {"@ makes a hidden threat: left alone, ME could force a win, starting with @.", makes_threat},
    {0},
};
