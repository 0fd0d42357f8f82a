/* What a review's sentences about renju, Four in a row and Vanishing claim. */
#include "remark.h"

/** Tells whether a cell is empty, and yet X may not take it. */
static bool is_forbidden(TttBoard board, int cell) {
    return board.rules.game == TTT_GAME_RENJU && board.status == TTT_PLAYING &&
           board.cells[cell] == TTT_EMPTY && !ttt_board_place(&board, cell, TTT_X);
}

/** The move, or a later one in its main line, makes a four whose block on the cell is forbidden. */
static bool traps(const Remark *remark, int cell) {
    bool is_trapped = false;
    const bool is_possible = remark->me == TTT_O && lights(remark, cell, TTT_O);
    for (int plies = 0; plies <= remark->line_length && is_possible && !is_trapped; plies += 2) {
        const TttBoard board = follow_line(remark, plies);
        is_trapped = oracle_wins_at(&board, cell, TTT_O) && is_forbidden(board, cell);
    }
    return is_trapped && lights(remark, cell, TTT_X);
}

/** The cell is aimed at, and is forbidden already. */
static bool traps_now(const Remark *remark, int cell) {
    return traps(remark, cell) && is_forbidden(remark->after, cell);
}

/** The cell is aimed at, and becomes forbidden only by the replies. */
static bool traps_later(const Remark *remark, int cell) {
    return traps(remark, cell) && !is_forbidden(remark->after, cell);
}

/** The cell was not forbidden before the move that this one answers, is now, and is aimed at. */
static bool uses_new_trap(const Remark *remark, int cell) {
    return traps(remark, cell) && is_forbidden(*remark->before, cell) &&
           !is_forbidden(ttt_board_before(remark->before), cell);
}

/** The move was forbidden, and the other player has won. */
static bool fouls(const Remark *remark) {
    return remark->me == TTT_X && is_forbidden(*remark->before, remark->move) &&
           ttt_board_winner(&remark->after) == remark->he && lights(remark, remark->move, TTT_X);
}

/** Returns the cell on top of another, or a negative number. */
static int above(const Remark *remark, int cell) {
    return cell - remark->before->rules.width;
}

/** Tells whether the side that waits wins on top of a move on a cell. */
static bool loses_on_top(const Remark *remark, const TttBoard *board, int cell) {
    const TttBoard next = oracle_with(board, cell, board->turn);
    return above(remark, cell) >= 0 && oracle_wins_at(&next, above(remark, cell), next.turn);
}

/** The other player wins on top of the move. */
static bool gives_top(const Remark *remark) {
    return loses_on_top(remark, remark->before, remark->move) &&
           lights(remark, above(remark, remark->move), remark->he);
}

/** The move forces a block on the cell, and the mover wins on top of that. */
static bool stacks(const Remark *remark, int cell) {
    return forces_block(remark, cell) && loses_on_top(remark, &remark->after, cell);
}

/** Tells whether a cell that cannot be played yet has just become one that wins for `mark`. */
static bool starts_waiting(const TttBoard *before, const TttBoard *after, int cell, TttMark mark) {
    return after->status == TTT_PLAYING && after->cells[cell] == TTT_EMPTY &&
           !ttt_board_can_play(after, cell) && oracle_win_directions(after, cell, mark) != 0 &&
           oracle_win_directions(before, cell, mark) == 0;
}

/** The move makes such a threat on the cell. */
static bool waits(const Remark *remark, int cell) {
    return starts_waiting(remark->before, &remark->after, cell, remark->me) &&
           lights(remark, cell, remark->me);
}

/** Tells whether a cell's row, counted from the bottom, is odd. */
static bool is_odd(const Remark *remark, int cell) {
    return (remark->before->rules.height - cell / remark->before->rules.width) % 2 == 1;
}

/** Tells whether a player made the game's first move. */
static bool is_first(const Remark *remark, TttMark mark) {
    return ttt_board_mover(&remark->after, 0) == mark;
}

/** Tells whether the number, if there is one, is that of a cell's row from the bottom. */
static bool counts_rows(const Remark *remark, int cell) {
    const TttRules rules = remark->before->rules;
    return remark->blanks.number_count == 0 ||
           remark->blanks.numbers[0] == rules.height - cell / rules.width;
}

/** The first player makes a threat on an odd row. */
static bool waits_on_odd(const Remark *remark, int cell) {
    return waits(remark, cell) && counts_rows(remark, cell) && is_odd(remark, cell) &&
           is_first(remark, remark->me);
}

/** The second player makes a threat on an even row. */
static bool waits_on_even(const Remark *remark, int cell) {
    return waits(remark, cell) && counts_rows(remark, cell) && !is_odd(remark, cell) &&
           !is_first(remark, remark->me);
}

/** In the move's place, the other player would have made a threat on a row of their own. */
static bool stops_parity(const Remark *remark, int cell) {
    const TttBoard instead = oracle_with(remark->before, remark->move, remark->he);
    return starts_waiting(remark->before, &instead, cell, remark->he) &&
           counts_rows(remark, cell) && is_odd(remark, cell) == is_first(remark, remark->he) &&
           lights(remark, cell, remark->he);
}

/** Tells whether the main line ends with the mover's win on a cell, after a last reply. */
static bool ends_on(const Remark *remark, int cell) {
    return remark->line_length >= 2 && remark->line[remark->line_length - 1] == cell &&
           line_is_won(remark) && lights(remark, cell, remark->me);
}

/** The main line ends with a move under the cell: nothing is threatened, but every move loses. */
static bool ends_in_zugzwang(const Remark *remark, int cell) {
    if (!ends_on(remark, cell)) {
        return false;
    }
    const TttBoard board = follow_line(remark, remark->line_length - 2);
    const TttCellList moves = ttt_board_legal_moves(&board);
    bool all_lose = oracle_threat_count(&board, remark->me) == 0;
    for (int index = 0; index < moves.count; index++) {
        all_lose = all_lose && loses_on_top(remark, &board, moves.cells[index]);
    }
    return all_lose && above(remark, remark->line[remark->line_length - 2]) == cell;
}

/** That threat is there already. */
static bool has_zugzwang(const Remark *remark, int cell) {
    return ends_in_zugzwang(remark, cell) &&
           oracle_win_directions(remark->before, cell, remark->me) != 0;
}

/** That threat has yet to be built. */
static bool builds_zugzwang(const Remark *remark, int cell) {
    return ends_in_zugzwang(remark, cell) && !has_zugzwang(remark, cell);
}

/** The move is under a cell that would have won for the mover, and that is now simply blocked. */
static bool spoils_threat(const Remark *remark, int cell) {
    return cell == above(remark, remark->move) &&
           oracle_win_directions(remark->before, cell, remark->me) != 0 &&
           is_simply_blocked(remark, cell);
}

/** The best reply is on top of the move. */
static bool gives_step(const Remark *remark, int cell) {
    bool adds = false;
    for (TttDirection direction = TTT_ACROSS; direction <= TTT_RISING; direction++) {
        adds = adds || oracle_room(&remark->after, cell, remark->he, direction) > 0;
    }
    return adds && cell == above(remark, remark->move) && cell == remark->reading->move->reply;
}

/** Every reply takes the other player's mark off the cell, and the mover wins there. */
static bool ambushes(const Remark *remark, int cell) {
    const TttCellList replies = ttt_board_legal_moves(&remark->after);
    bool wins = remark->after.cells[cell] == remark->he && replies.count > 0;
    for (int index = 0; index < replies.count && wins; index++) {
        const TttBoard next = oracle_with(&remark->after, replies.cells[index], remark->he);
        wins = oracle_wins_at(&next, cell, remark->me);
    }
    return wins && lights(remark, cell, remark->me);
}

/** The main line is won on the cell that its last reply empties. */
static bool ends_in_ambush(const Remark *remark, int cell) {
    return ends_on(remark, cell) &&
           follow_line(remark, remark->line_length - 2).cells[cell] == remark->he;
}

/** The move fills a line of the other player's, which needs the mark on the cell that goes next. */
static bool blocks_needlessly(const Remark *remark, int cell) {
    TttBoard without = *remark->before;
    without.cells[cell] = TTT_EMPTY;
    return oracle_goes_next(remark->before, cell, remark->he) &&
           oracle_win_directions(remark->before, remark->move, remark->he) != 0 &&
           oracle_win_directions(&without, remark->move, remark->he) == 0 &&
           lights(remark, cell, remark->he);
}

const Wording GAME_WORDINGS[] = {
    {TTT_TOPIC_TRAP, ITSELF, "Sets a trap.",
     "MOVE leads, in the main line, to a four that X may not block, since CELL is forbidden.",
     .at = traps_now},
    {TTT_TOPIC_ALLOWS_TRAP, LETS, "Allows a trap.",
     "MOVE lets HE aim a four at a forbidden cell PLACE, where X may not block.", .at = traps_now},
    {TTT_TOPIC_MISSES_TRAP, COULD_HAVE, "Misses a trap.",
     "ME could have aimed a four at a forbidden cell, where X may not block, but played MOVE.",
     .at = traps_now},
    {TTT_TOPIC_LATER_TRAP, ITSELF, "Builds a trap.",
     "MOVE leads, in the main line, to replies that make CELL forbidden, and then to a four there.",
     .at = traps_later},
    {TTT_TOPIC_ALLOWS_LATER_TRAP, LETS, "Allows a trap.",
     "MOVE lets HE force blocks that will make a cell PLACE forbidden, and then aim a four at it.",
     .at = traps_later},
    {TTT_TOPIC_MISSES_LATER_TRAP, COULD_HAVE, "Misses a trap.",
     "ME could have forced blocks that give X a forbidden cell, but played MOVE.",
     .at = traps_later},
    {TTT_TOPIC_FORBIDS_CELL, LETS, "Allows a trap.",
     "MOVE creates a forbidden cell PLACE, and HE can aim a four at it.", .at = uses_new_trap},
    {TTT_TOPIC_FOULS, ITSELF, "A forbidden move.", "MOVE is forbidden to X, and so loses the game.",
     .holds = fouls},
    {TTT_TOPIC_GIVES_TOP, FLAW, "Allows a win.", "MOVE lets HE win on top of it.",
     .holds = gives_top},
    {TTT_TOPIC_STACK, ITSELF, "Two stacked threats.",
     "MOVE forces a block at CELL, and then wins on top of it.", .at = stacks},
    {TTT_TOPIC_ALLOWS_STACK, LETS, "Allows stacked threats.",
     "MOVE lets HE stack two threats in column COLUMN: the block opens the win above it.",
     .at = stacks},
    {TTT_TOPIC_MISSES_STACK, COULD_HAVE, "Misses stacked threats.",
     "ME could have made two threats, one on top of the other, but played MOVE.", .at = stacks},
    {TTT_TOPIC_ODD_THREAT, ITSELF, "An odd threat.",
     "MOVE makes an odd threat at CELL (row NUMBER from the bottom), which suits the first player.",
     .at = waits_on_odd},
    {TTT_TOPIC_ALLOWS_ODD_THREAT, LETS, "Allows a threat.",
     "MOVE lets HE make an odd threat at CELL (row NUMBER from the bottom).", .at = waits_on_odd},
    {TTT_TOPIC_MISSES_ODD_THREAT, COULD_HAVE, "Misses a threat.",
     "ME could have made an odd threat, the kind that the first player needs, but played MOVE.",
     .at = waits_on_odd},
    {TTT_TOPIC_EVEN_THREAT, ITSELF, "An even threat.",
     "MOVE makes an even threat at CELL (row NUMBER from the bottom), which suits the second "
     "player.",
     .at = waits_on_even},
    {TTT_TOPIC_ALLOWS_EVEN_THREAT, LETS, "Allows a threat.",
     "MOVE lets HE make an even threat at CELL (row NUMBER from the bottom).", .at = waits_on_even},
    {TTT_TOPIC_MISSES_EVEN_THREAT, COULD_HAVE, "Misses a threat.",
     "ME could have made an even threat, the kind that the second player needs, but played MOVE.",
     .at = waits_on_even},
    {TTT_TOPIC_WAITING_THREAT, ITSELF, "A waiting threat.",
     "MOVE makes a threat at CELL, which waits for its column to fill.", .at = waits},
    {TTT_TOPIC_STOPS_PARITY, ITSELF, "Defends early.",
     "MOVE takes the cell from which HE could make a threat at CELL (row NUMBER from the bottom).",
     .at = stops_parity},
    {TTT_TOPIC_ZUGZWANG, ITSELF, "Keeps the win.",
     "MOVE leaves the other side to run out of safe moves, and in the main line to play under "
     "CELL.",
     forces_win, ends_in_zugzwang},
    {TTT_TOPIC_ALLOWS_ZUGZWANG, LETS, "Allows zugzwang.",
     "MOVE lets HE win by zugzwang, since the threat at CELL waits until the safe moves run out.",
     forces_win, has_zugzwang},
    {TTT_TOPIC_MISSES_ZUGZWANG, COULD_HAVE, "Misses a zugzwang.",
     "ME could have won by zugzwang, with a threat that only has to wait, but played MOVE.",
     forces_win, has_zugzwang},
    {TTT_TOPIC_LATER_ZUGZWANG, ITSELF, "Keeps the win.",
     "MOVE leads, in the main line, to a threat at CELL that wins by zugzwang.", forces_win,
     builds_zugzwang},
    {TTT_TOPIC_ALLOWS_LATER_ZUGZWANG, LETS, "Allows zugzwang.",
     "MOVE lets HE build a threat at CELL, which in the main line wins by zugzwang.", forces_win,
     builds_zugzwang},
    {TTT_TOPIC_MISSES_LATER_ZUGZWANG, COULD_HAVE, "Misses a zugzwang.",
     "ME could have built a threat that wins by zugzwang in the main line, but played MOVE.",
     forces_win, builds_zugzwang},
    {TTT_TOPIC_SPOILS_THREAT, FLAW, "Wastes a threat.",
     "MOVE fills the cell under ME's own threat at CELL, which can now simply be blocked.",
     .at = spoils_threat},
    {TTT_TOPIC_GIVES_STEP, FLAW, "Opens a cell.",
     "MOVE lets HE play on top of it, and add to a line there.", .at = gives_step},
    {TTT_TOPIC_AMBUSH, ITSELF, "Unstoppable.",
     "MOVE cannot be stopped: the mark on CELL vanishes next, and the line is completed there.",
     .at = ambushes},
    {TTT_TOPIC_ALLOWS_AMBUSH, LETS, "Allows a win.",
     "MOVE lets HE aim a line at CELL, where a mark is about to vanish.", .at = ambushes},
    {TTT_TOPIC_MISSES_AMBUSH, COULD_HAVE, "Misses a win.",
     "ME could have aimed a line at a mark that is about to vanish, but played MOVE.",
     .at = ambushes},
    {TTT_TOPIC_LATER_AMBUSH, ITSELF, "Keeps the win.",
     "MOVE leads, in the main line, to a win on CELL as the mark there vanishes.", forces_win,
     ends_in_ambush},
    {TTT_TOPIC_ALLOWS_LATER_AMBUSH, LETS, "Allows a win.",
     "MOVE lets HE force a win: in the main line a mark PLACE vanishes, and the line is completed "
     "there.",
     forces_win, ends_in_ambush},
    {TTT_TOPIC_MISSES_LATER_AMBUSH, COULD_HAVE, "Misses a win.",
     "ME could have forced a win by waiting for a mark to vanish, but played MOVE.", forces_win,
     ends_in_ambush},
    {TTT_TOPIC_BLOCKS_NEEDLESSLY, FLAW, "A needless block.",
     "MOVE blocks a line that was no threat, since its mark on CELL vanishes next.",
     .at = blocks_needlessly},
    {0},
};
