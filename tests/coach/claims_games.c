/* What the sentences of Vanishing, Four in a row, Misère and Ultimate claim. */
#include "claim.h"

/** The game has ended in a tie. */
static bool ties(const Claim *claim) {
    return claim->after.status == TTT_TIE;
}

/** The move takes the mover's mark off the second cell. */
static bool empties(const Claim *claim) {
    return claim->before->cells[claim->cells[1]] == claim->me &&
           claim->after.cells[claim->cells[1]] == TTT_EMPTY;
}

/** The other player then wins on that cell. */
static bool empties_win(const Claim *claim) {
    return empties(claim) && is_lit_win(claim, &claim->after, claim->cells[1], claim->he);
}

/** After every reply the mover wins on the cell that it empties. */
static bool ambushes(const Claim *claim) {
    const TttCellList replies = ttt_board_legal_moves(&claim->after);
    bool wins = oracle_goes_next(&claim->after, claim->cells[1], claim->he);
    for (int index = 0; index < replies.count; index++) {
        const TttBoard next = oracle_with(&claim->after, replies.cells[index], claim->he);
        wins = wins && is_lit_win(claim, &next, claim->cells[1], claim->me);
    }
    return wins;
}

/** The mark that goes next is one of two in an open line. */
static bool is_no_threat(const Claim *claim) {
    const TttMark mark = claim->pattern[0] == 'M' ? claim->me : claim->he;
    bool has_two = false;
    for (TttDirection direction = TTT_ACROSS; direction <= TTT_RISING; direction++) {
        has_two |= oracle_room(&claim->after, claim->cells[0], mark, direction) == 2;
    }
    return has_two && oracle_goes_next(&claim->after, claim->cells[0], mark) &&
           is_lit(claim, claim->cells[0], mark);
}

/** Tells whether `mark` wins just above a move. */
static bool wins_above(const Claim *claim, const TttBoard *board, int cell, TttMark mark) {
    const TttBoard next = oracle_with(board, cell, board->turn);
    return cell >= board->rules.width && is_lit_win(claim, &next, cell - board->rules.width, mark);
}

/** The other player wins on top of the move. */
static bool loses_on_top(const Claim *claim) {
    return claim->cells[1] == claim->move - claim->after.rules.width &&
           wins_above(claim, claim->before, claim->move, claim->he);
}

/** The move threatens, and the mover wins on top of the block. */
static bool wins_on_top(const Claim *claim) {
    return is_lit_win(claim, &claim->after, claim->cells[1], claim->me) &&
           claim->cells[2] == claim->cells[1] - claim->after.rules.width &&
           oracle_threat_count(&claim->after, claim->he) == 0 &&
           wins_above(claim, &claim->after, claim->cells[1], claim->me);
}

/** Another move would have let the other player win on top. */
static bool avoids(const Claim *claim) {
    return claim->cells[0] != claim->move &&
           wins_above(claim, claim->before, claim->cells[0], claim->he);
}

/** The move makes the empty second cell one that would complete the mover's line. */
static bool adds_line_cell(const Claim *claim) {
    const int cell = claim->cells[1];
    return claim->after.cells[cell] == TTT_EMPTY && is_lit(claim, cell, claim->me) &&
           oracle_win_directions(&claim->after, cell, claim->me) != 0 &&
           oracle_win_directions(claim->before, cell, claim->me) == 0;
}

/** The numbers, or none, are the players' safe cells. */
static bool counts_safe_cells(const Claim *claim) {
    return oracle_safe_cells(&claim->after, claim->he) == claim->numbers[1] &&
           (claim->number_count == 0 ||
            oracle_safe_cells(&claim->after, claim->me) == claim->numbers[0]);
}

/** The move's line gives the other player the game. */
static bool loses_by_line(const Claim *claim) {
    return oracle_win_directions(claim->before, claim->move, claim->me) != 0 &&
           ttt_board_winner(&claim->after) == claim->he && is_lit(claim, claim->move, claim->me);
}

/** The move is on the centre. */
static bool takes_centre(const Claim *claim) {
    return oracle_are_opposite(claim->after.rules, claim->move, claim->move);
}

/** The move faces the one before it. */
static bool mirrors(const Claim *claim) {
    return oracle_are_opposite(claim->after.rules, claim->move, ttt_board_last_move(claim->before));
}

/** The move wins the game. */
static bool wins_game(const Claim *claim) {
    return ttt_board_winner(&claim->after) == claim->me && claim->reason->line_count > 0;
}

/** The other player wins the game on the second cell. */
static bool loses_game(const Claim *claim) {
    return oracle_wins_at(&claim->after, claim->cells[1], claim->he);
}

/** The move wins its small board. */
static bool wins_board(const Claim *claim) {
    return oracle_takes_board(claim->before, claim->move, claim->me) &&
           is_lit(claim, claim->move, claim->me);
}

/** The other player would have won the small board there. */
static bool saves_board(const Claim *claim) {
    return oracle_takes_board(claim->before, claim->move, claim->he) &&
           is_lit(claim, claim->move, claim->he);
}

/** The second cell would win the mover the same small board. */
static bool threatens_board(const Claim *claim) {
    return oracle_home_of(claim->cells[1]) == oracle_home_of(claim->move) &&
           oracle_takes_board(&claim->after, claim->cells[1], claim->me) &&
           is_lit(claim, claim->cells[1], claim->me);
}

/** The other player may win a small board on the second cell. */
static bool gives_board(const Claim *claim) {
    return ttt_board_can_play(&claim->after, claim->cells[1]) &&
           oracle_takes_board(&claim->after, claim->cells[1], claim->he) &&
           is_lit(claim, claim->cells[1], claim->he);
}

/** No reply wins a small board. */
static bool gives_nothing(const Claim *claim) {
    const TttCellList replies = ttt_board_legal_moves(&claim->after);
    bool gives = false;
    for (int index = 0; index < replies.count; index++) {
        gives |= oracle_takes_board(&claim->after, replies.cells[index], claim->he);
    }
    return !gives;
}

/** No reply lies in the small board that the move names. */
static bool gives_free_choice(const Claim *claim) {
    const TttCellList replies = ttt_board_legal_moves(&claim->after);
    bool is_closed = true;
    for (int index = 0; index < replies.count; index++) {
        is_closed &=
            oracle_home_of(replies.cells[index]) != claim->move / 9 % 3 * 3 + claim->move % 3;
    }
    return is_closed;
}

const Sentence GAME_SENTENCES[] = {
    {"@ is the last move allowed, so the game ends in a tie.", ties},
    {"@ closes the last open board, so the game ends in a tie.", ties},
    {"With @, ME's oldest mark, on @, vanishes.", empties},
    {"With @ the mark on @ vanishes, and HE can win there.", empties_win},
    {"@ cannot be stopped: HE's mark on @ vanishes next, and ME wins there.", ambushes},
    {"ME has two in a line, but @ vanishes next, so that line is no threat.", is_no_threat},
    {"HE has two in a line, but @ vanishes next, so that line is no threat.", is_no_threat},
    {"@ lets HE win on top of it, at @.", loses_on_top},
    {"@ makes HE block at @, and then ME wins on top of that, at @.", wins_on_top},
    {"It keeps away from @, which would let HE win on top of it.", avoids},
    {"@ gives ME a winning cell at @, for when that column has filled up to it.", adds_line_cell},
    {"@ costs ME a safe cell: @ would now complete a line.", adds_line_cell},
    {"@ leaves HE no safe cell: every move completes a line.", counts_safe_cells},
    {"After @, ME has # safe cell, and HE has #.", counts_safe_cells},
    {"After @, ME has # safe cells, and HE has #.", counts_safe_cells},
    {"@ completes a line, so ME loses the game.", loses_by_line},
    {"@ takes the centre, the one cell with no mirror image.", takes_centre},
    {"@ mirrors HE's last move through the centre.", mirrors},
    {"@ gives ME three small boards in a line, and wins the game.", wins_game},
    {"@ lets HE win a third small board in a line, at @.", loses_game},
    {"@ wins its small board for ME.", wins_board},
    {"@ blocks HE's line in its small board.", saves_board},
    {"After @, ME needs only @ to win that small board.", threatens_board},
    {"@ sends HE to a board that HE can win at @.", gives_board},
    {"@ sends HE to a board where nothing can be won on that move.", gives_nothing},
    {"@ sends HE to a closed board, so HE may play in any open one.", gives_free_choice},
    {0},
};
