/* What the sentences about blocks, threats, forks and room claim. */
#include "claim.h"

/** Tells whether the cells named from some place on are different wins for `mark`, who is safe. */
static bool are_threats(const Claim *claim, int from, const TttBoard *board, TttMark mark) {
    bool are_all = oracle_threat_count(board, ttt_mark_other(mark)) == 0;
    for (int index = from; index < claim->cell_count; index++) {
        are_all = are_all && is_lit_win(claim, board, claim->cells[index], mark) &&
                  (index == from || claim->cells[index] != claim->cells[index - 1]);
    }
    return are_all;
}

/** Returns the most marks that `mark` has in an open line through the move, or -1. */
static int most_marks(const Claim *claim, const TttBoard *board, TttMark mark) {
    int most = -1;
    for (TttDirection direction = TTT_ACROSS; direction <= TTT_RISING; direction++) {
        const int marks = oracle_room(board, claim->move, mark, direction);
        most = marks > most ? marks : most;
    }
    return most;
}

/** The move wins along the line named. */
static bool completes(const Claim *claim) {
    return is_lit_win(claim, claim->before, claim->move, claim->me) &&
           (oracle_win_directions(&claim->after, claim->move, claim->me) & claim->directions) != 0;
}

/** The move takes the cell that would complete the line named. */
static bool blocks(const Claim *claim) {
    return is_lit_win(claim, claim->before, claim->move, claim->he) &&
           (oracle_win_directions(claim->before, claim->move, claim->he) & claim->directions) != 0;
}

/** The other player wins next on the second cell. */
static bool leaves_win(const Claim *claim) {
    return is_lit_win(claim, &claim->after, claim->cells[1], claim->he);
}

/** The move blocks one line of two. */
static bool blocks_in_vain(const Claim *claim) {
    return blocks(claim) && leaves_win(claim);
}

/** The cells after the first are the mover's threats: all of them, unless three are named. */
static bool threatens(const Claim *claim) {
    const int named = claim->cell_count - 1;
    return are_threats(claim, 1, &claim->after, claim->me) &&
           (named == 3 || oracle_threat_count(&claim->after, claim->me) == named);
}

/** The move blocks and forks. */
static bool blocks_and_forks(const Claim *claim) {
    return blocks(claim) && threatens(claim);
}

/** Whatever the other player does, the mover wins next. */
static bool is_unstoppable(const Claim *claim) {
    return oracle_forks(claim->before, claim->move, claim->me) &&
           oracle_wins_within(&claim->after, claim->me, 2) != TTT_NO;
}

/** The move forces a block, and a fork follows that cannot be answered with a win. */
static bool forces_fork(const Claim *claim) {
    const TttBoard blocked = oracle_with(&claim->after, claim->cells[1], claim->he);
    return is_lit_win(claim, &claim->after, claim->cells[1], claim->me) &&
           oracle_forks(&blocked, claim->cells[2], claim->me) &&
           is_lit(claim, claim->cells[2], claim->me);
}

/** The other player could have forked on this cell. */
static bool stops_fork(const Claim *claim) {
    return oracle_forks(claim->before, claim->move, claim->he) &&
           is_lit(claim, claim->move, claim->he);
}

/** The move makes a fork possible. */
static bool prepares_fork(const Claim *claim) {
    return oracle_forks(&claim->after, claim->cells[1], claim->me) &&
           !oracle_forks(claim->before, claim->cells[1], claim->me) &&
           is_lit(claim, claim->cells[1], claim->me);
}

/** The numbers are the marks in the mover's best line, and the marks that win. */
static bool builds(const Claim *claim) {
    return most_marks(claim, &claim->after, claim->me) == claim->numbers[0] &&
           claim->numbers[1] == claim->before->rules.line && is_lit(claim, claim->move, claim->me);
}

/** The other player had marks in an open line through the cell. */
static bool hinders(const Claim *claim) {
    return most_marks(claim, claim->before, claim->he) > 0 && is_lit(claim, claim->move, claim->he);
}

/** The number, or none, is that of the directions with room for a line. */
static bool has_room(const Claim *claim) {
    int count = 0;
    for (TttDirection direction = TTT_ACROSS; direction <= TTT_RISING; direction++) {
        count += oracle_room(&claim->after, claim->move, claim->me, direction) >= 0;
    }
    return count == claim->numbers[0];
}

/** The move fills the board without winning. */
static bool ties(const Claim *claim) {
    return ttt_board_free_count(&claim->after) == 0 && claim->after.status == TTT_TIE;
}

/** The other player threatened to win on this cell. */
static bool was_threatened(const Claim *claim) {
    return oracle_wins_at(claim->before, claim->move, claim->he);
}

/** The other player forks on the second cell, and threatens the rest. */
static bool allows_fork(const Claim *claim) {
    const TttBoard forked = oracle_with(&claim->after, claim->cells[1], claim->he);
    return are_threats(claim, 2, &forked, claim->he);
}

/** The other player had a fork, but would now lose by playing it. */
static bool dodges_fork(const Claim *claim) {
    const TttBoard forked = oracle_with(&claim->after, claim->cells[0], claim->he);
    return oracle_forks(claim->before, claim->cells[0], claim->he) &&
           oracle_threat_count(&forked, claim->me) > 0;
}

const Sentence FORK_SENTENCES[] = {
    {"@ completes ME's LINE and wins the game.", completes},
    {"@ blocks HE's LINE just in time.", blocks},
    {"@ blocks HE's LINE, but HE can still win at @.", blocks_in_vain},
    {"@ blocks HE's LINE and makes two threats, @ and @.", blocks_and_forks},
    {"@ leaves HE free to win at @.", leaves_win},
    {"@ is a fork: it gives ME two ways to win, @ and @.", threatens},
    {"@ is a fork: ME can win next at @, @ or @.", threatens},
    {"HE can stop only one.", is_unstoppable},
    {"@ is a threat: ME could win next at @, so HE must block there.", threatens},
    {"@ makes HE block at @, and then ME has a fork at @.", forces_fork},
    {"@ takes the cell where HE could get two ways to win, a fork.", stops_fork},
    {"@ gets ME ready for a fork at @, with two ways to win.", prepares_fork},
    {"@ builds a line for ME: # of its # cells are filled.", builds},
    {"@ gets in the way of a line that HE has started.", hinders},
    {"@ gives ME room for a line in # direction.", has_room},
    {"@ gives ME room for a line in # directions.", has_room},
    {"@ is a waiting move: ME has no room for a line there.", has_room},
    {"@ is the last free cell, so the game ends in a tie.", ties},
    {"Otherwise HE wins there on the next move.", was_threatened},
    {"@ lets HE make a fork at @, with two ways to win: @ and @.", allows_fork},
    {"That leaves HE no time for a fork at @.", dodges_fork},
    {0},
};
