/* What a review's sentences about blocks, threats, forks and open lines claim. */
#include <stdlib.h>

#include "remark.h"

/** A mark with no more than one other within so many steps is far from them. */
enum { NEARBY = 2 };

/** Tells whether `mark` would win on a cell by the line that is named, and that line is lit. */
static bool wins_along(const Remark *remark, const TttBoard *board, int cell, TttMark mark) {
    return oracle_wins_at(board, cell, mark) && can_mean(remark, cell) &&
           (oracle_win_directions(board, cell, mark) & remark->blanks.directions) != 0 &&
           lights(remark, cell, mark);
}

/** Returns the most marks that `mark` has in an open line through a cell, as named; or -1. */
static int most_marks(const Remark *remark, const TttBoard *board, int cell, TttMark mark) {
    int most = -1;
    for (TttDirection direction = TTT_ACROSS; direction <= TTT_RISING; direction++) {
        const int marks = oracle_room(board, cell, mark, direction);
        most = (remark->blanks.directions >> direction & 1U) != 0 && marks > most ? marks : most;
    }
    return most;
}

/** The game goes on, and the move neither threatens nor blocks a win. */
static bool is_quiet(const Remark *remark) {
    const bool threatens = ttt_board_moves_left(&remark->after) > 1 &&
                           oracle_threat_count(&remark->after, remark->me) > 0;
    return remark->after.status == TTT_PLAYING &&
           (remark->after.rules.game == TTT_GAME_ULTIMATE
                ? !oracle_takes_board(remark->before, remark->move, remark->me)
                : !threatens && !oracle_wins_at(remark->before, remark->move, remark->he));
}

/** The move wins by the line named. */
static bool completes(const Remark *remark) {
    return wins_along(remark, remark->before, remark->move, remark->me);
}

/** The other player would have won there by the line named, and now has no win. */
static bool blocks(const Remark *remark) {
    return wins_along(remark, remark->before, remark->move, remark->he) &&
           oracle_threat_count(&remark->after, remark->he) == 0;
}

/** The other player could win on the cell before the move, and still can. */
static bool leaves_win(const Remark *remark, int cell) {
    return wins_along(remark, remark->before, cell, remark->he) &&
           oracle_wins_at(&remark->after, cell, remark->he);
}

bool forces_block(const Remark *remark, int cell) {
    return oracle_wins_at(&remark->after, cell, remark->me) && lights(remark, cell, remark->me) &&
           oracle_threat_count(&remark->after, remark->me) == 1 &&
           oracle_threat_count(&remark->after, remark->he) == 0 &&
           ttt_board_can_play(&remark->after, cell);
}

/** The other player had a fork, and the forced block is none. */
static bool dodges_fork(const Remark *remark, int cell) {
    bool had_fork = false;
    if (!forces_block(remark, cell)) {
        return false;
    }
    for (int fork = 0; fork < ttt_rules_cell_count(remark->after.rules) && !had_fork; fork++) {
        had_fork = oracle_forks(remark->before, fork, remark->he);
    }
    return had_fork && !oracle_forks(&remark->after, cell, remark->he);
}

/** The other player had a fork on the cell, and has it no more. */
static bool stops_fork(const Remark *remark, int cell) {
    return lights(remark, cell, remark->he) && oracle_forks(remark->before, cell, remark->he) &&
           !oracle_forks(&remark->after, cell, remark->he);
}

/** The mover has a fork on the cell, and had none there. */
static bool prepares_fork(const Remark *remark, int cell) {
    return lights(remark, cell, remark->me) && oracle_forks(&remark->after, cell, remark->me) &&
           !oracle_forks(remark->before, cell, remark->me);
}

/** The move gives two ways to win, which are the cells named. */
static bool forks(const Remark *remark) {
    const Blanks *blanks = &remark->blanks;
    bool are_wins = blanks->cell_count == 0 || blanks->cells[0] != blanks->cells[1];
    for (int index = 0; index < blanks->cell_count; index++) {
        are_wins = are_wins && oracle_wins_at(&remark->after, blanks->cells[index], remark->me) &&
                   lights(remark, blanks->cells[index], remark->me);
    }
    return are_wins && oracle_forks(remark->before, remark->move, remark->me);
}

/** Tells whether the side to move loses on the next move, whatever it does. */
static bool is_helpless(const TttBoard *board) {
    const TttMark waiting = ttt_mark_other(board->turn);
    const TttCellList moves = ttt_board_legal_moves(board);
    bool loses = moves.count > 0;
    for (int index = 0; index < moves.count && loses; index++) {
        const TttBoard next = oracle_with(board, moves.cells[index], board->turn);
        loses = oracle_threat_count(&next, waiting) > 0;
    }
    return loses;
}

/** From the block on the cell, each move of the main line threatens, up to one with no answer. */
static bool starts_run(const Remark *remark, int cell) {
    bool goes_on = remark->line_length > 0 && forces_block(remark, cell);
    for (int plies = 2; plies <= remark->line_length && goes_on; plies += 2) {
        const TttBoard blocked = follow_line(remark, plies - 1);
        const TttBoard board = follow_line(remark, plies);
        const int last = remark->line[plies - 1];
        goes_on = oracle_threat_count(&board, remark->me) > 0 &&
                  oracle_threat_count(&blocked, remark->me) == 0;
        if (goes_on && (remark->blanks.cell_count < 2 || remark->blanks.cells[1] == last) &&
            is_helpless(&board)) {
            return true;
        }
    }
    return false;
}

/** The move threatens, and wins by force. */
static bool starts_attack(const Remark *remark) {
    const Blanks *blanks = &remark->blanks;
    const int width = remark->before->rules.width;
    const int next = remark->line_length > 1 ? remark->line[1] : TTT_NO_CELL;
    const bool goes_on =
        (blanks->next_row == ANYWHERE || (next >= 0 && blanks->next_row == next / width)) &&
        (blanks->next_column == ANYWHERE || (next >= 0 && blanks->next_column == next % width));
    return makes_threat(remark) && forces_win(remark) && goes_on;
}

/** The cell is the move's own. */
static bool is_the_move(const Remark *remark, int cell) {
    return cell == remark->move;
}

/** The cell is the main line's reply to the move. */
static bool is_first_reply(const Remark *remark, int cell) {
    return remark->line_length > 0 && remark->line[0] == cell;
}

/** The cell is the move's own, and part of a three or a four in a direction that is meant. */
static bool threatens_along(const Remark *remark, int cell) {
    bool threatens = false;
    for (TttDirection direction = TTT_ACROSS; direction <= TTT_RISING && cell == remark->move;
         direction++) {
        threatens = threatens || ((remark->blanks.directions >> direction & 1U) != 0 &&
                                  oracle_run(&remark->after, cell, direction) != NO_RUN);
    }
    return threatens;
}

/** The main line's last move but two is on the cell, and gives a second win behind the first. */
static bool ends_with_fork(const Remark *remark, int cell) {
    enum { PLIES_FROM_FORK = 3 };
    const int fork = remark->line_length - PLIES_FROM_FORK;
    if (fork < 0 || remark->line[fork] != cell || !line_is_won(remark)) {
        return false;
    }
    const TttBoard board = follow_line(remark, fork + 1);
    const int threats = oracle_threat_count(&board, remark->me);
    return (threats > 1 || (threats == 1 && board.rules.game == TTT_GAME_GRAVITY)) &&
           is_helpless(&board);
}

/** The move is on the cell of the reply that the review has found. */
static bool takes_reply(const Remark *remark) {
    return remark->move == remark->reading->move->reply;
}

/** The main line after the move played has a move on this cell. */
static bool cuts_line(const Remark *remark) {
    const TttReviewedMove *played = remark->reading->move;
    bool is_used = false;
    for (int index = 0; index < played->variation.length; index++) {
        is_used |= played->variation.moves[index] == remark->move;
    }
    return is_used && played->after.value == TTT_LOSS;
}

/** No legal move lies on more open lines. */
static bool has_most_lines(const Remark *remark) {
    const TttCellList moves = ttt_board_legal_moves(remark->before);
    const int own = oracle_open_lines(remark->before, remark->move);
    bool has_most = true;
    for (int index = 0; index < moves.count && has_most; index++) {
        has_most = oracle_open_lines(remark->before, moves.cells[index]) <= own;
    }
    return has_most;
}

/** The move lies on more open lines than the other, and the numbers count them. */
static bool has_more_lines(const Remark *remark) {
    const int own = oracle_open_lines(remark->before, remark->move);
    const int other = oracle_open_lines(remark->before, remark->other);
    return own > other &&
           (remark->blanks.number_count == 0 ||
            (remark->blanks.numbers[0] == own && remark->blanks.numbers[1] == other));
}

/** The better move lies on more open lines. */
static bool has_fewer_lines(const Remark *remark) {
    const int own = oracle_open_lines(remark->before, remark->move);
    const int other = oracle_open_lines(remark->before, remark->other);
    return own < other &&
           (remark->blanks.number_count == 0 ||
            (remark->blanks.numbers[0] == own && remark->blanks.numbers[1] == other));
}

/** The move joins another of the mover's marks in an open line. */
static bool builds(const Remark *remark) {
    return most_marks(remark, &remark->after, remark->move, remark->me) > 1 &&
           lights(remark, remark->move, remark->me);
}

/** The other player had a mark in the open line named, which went through the move. */
static bool hinders(const Remark *remark) {
    return most_marks(remark, remark->before, remark->move, remark->he) > 0 &&
           can_mean(remark, remark->move) && lights(remark, remark->move, remark->he);
}

/** The move does both. */
static bool does_both(const Remark *remark) {
    return builds(remark) && hinders(remark);
}

/** The mover has a mark on the cell, and the move shares an open line with none. */
static bool stands_alone(const Remark *remark, int cell) {
    return remark->before->cells[cell] == remark->me &&
           most_marks(remark, &remark->after, remark->move, remark->me) <= 1;
}

/** The threat is simply blocked, and the better move makes another. */
static bool threatens_badly(const Remark *remark, int cell) {
    const Remark better = other_move(remark);
    return is_simply_blocked(remark, cell) && makes_threat(&better);
}

/** The block on the cell joins a mark of the blocker's in an open line. */
static bool helps_blocker(const Remark *remark, int cell) {
    if (!is_simply_blocked(remark, cell)) {
        return false;
    }
    const TttBoard blocked = oracle_with(&remark->after, cell, remark->he);
    return most_marks(remark, &blocked, cell, remark->he) > 1 && lights(remark, cell, remark->he);
}

/** The block is the reply with which the review's proof of a loss starts. */
static bool delays_loss(const Remark *remark, int cell) {
    const TttReviewedMove *move = remark->reading->move;
    return is_simply_blocked(remark, cell) && move->after.value == TTT_LOSS && move->reply == cell;
}

/** The better move is also the best reply. */
static bool leaves_key_cell(const Remark *remark) {
    return remark->other == remark->reading->move->reply;
}

/** There are marks far from the move, at most one near it, and it threatens nothing. */
static bool strays(const Remark *remark) {
    const int width = remark->before->rules.width;
    int near = 0;
    int far = 0;
    for (int cell = 0; cell < ttt_rules_cell_count(remark->before->rules); cell++) {
        const bool is_near = abs(cell % width - remark->move % width) <= NEARBY &&
                             abs(cell / width - remark->move / width) <= NEARBY;
        near += remark->before->cells[cell] != TTT_EMPTY && is_near;
        far += remark->before->cells[cell] != TTT_EMPTY && !is_near;
    }
    return near <= 1 && far > 0 && !makes_threat(remark) &&
           !oracle_wins_at(remark->before, remark->move, remark->he);
}

const Wording LINE_WORDINGS[] = {
    {TTT_TOPIC_QUIET, ITSELF, "Quiet move.", .holds = is_quiet},
    {TTT_TOPIC_WINS, ITSELF, "Wins.", "MOVE completes the line ALONG.", .holds = completes},
    {TTT_TOPIC_BLOCKS, ITSELF, "A block.", "MOVE stops HE from winning ALONG.", .holds = blocks},
    {TTT_TOPIC_BLOCKS_IN_TIME, ITSELF, "Blocks in time.",
     "MOVE blocks the winning line just in time.", .holds = blocks},
    {TTT_TOPIC_MISSES_BLOCK, FLAW, "Misses the block.",
     "HE was about to win ALONG, and MOVE does not stop that.", .at = leaves_win},
    {TTT_TOPIC_MISSES_BLOCK, FLAW, NULL, "HE was about to win ALONG, and ME played MOVE.",
     .at = leaves_win},
    {TTT_TOPIC_THREATENS, ITSELF, "A threat.",
     "MOVE threatens to win at CELL, so the reply is forced.", .at = forces_block},
    {TTT_TOPIC_DODGES_FORK, ITSELF, "Gains time.",
     "MOVE forces a block at CELL, which leaves HE no time for a fork.", .at = dodges_fork},
    {TTT_TOPIC_STOPS_FORK, ITSELF, "Stops a fork.", "MOVE takes away HE's fork at CELL.",
     .at = stops_fork},
    {TTT_TOPIC_PREPARES_FORK, ITSELF, "Prepares a fork.", "MOVE prepares a fork at CELL.",
     .at = prepares_fork},
    {TTT_TOPIC_TAKES_KEY_CELL, ITSELF, "Gets there first.",
     "MOVE takes the cell on which that attack would start.", .holds = takes_reply},
    {TTT_TOPIC_CUTS_ATTACK, ITSELF, "Cuts the attack.",
     "MOVE takes a cell that the main line of that attack goes through.", .holds = cuts_line},
    {TTT_TOPIC_HAS_MOST_LINES, ITSELF, "Well placed.",
     "MOVE lies on as many open lines as any playable cell.", .holds = has_most_lines},
    {TTT_TOPIC_HAS_MORE_LINES, ITSELF, "More open lines.",
     "MOVE lies on more open lines: NUMBER against NUMBER.", .holds = has_more_lines},
    {TTT_TOPIC_HAS_FEWER_LINES, FLAW, "Fewer open lines.",
     "MOVE lies on few open lines: NUMBER, where a better cell has NUMBER.",
     .holds = has_fewer_lines},
    {TTT_TOPIC_DOES_BOTH, ITSELF, "Builds and hinders.",
     "MOVE does two jobs: it builds one line and spoils another.", .holds = does_both},
    {TTT_TOPIC_BUILDS, ITSELF, "Builds a line.", "MOVE adds a mark to a line that is still open.",
     .holds = builds},
    {TTT_TOPIC_HINDERS, ITSELF, "Spoils a line.", "MOVE spoils HE's line ALONG.", .holds = hinders},
    {TTT_TOPIC_FORK, ITSELF, "A fork.", "MOVE threatens to win at both CELL and CELL.",
     .holds = forks},
    {TTT_TOPIC_ALLOWS_FORK, LETS_PLAY, "Allows a fork.",
     "MOVE lets HE make a fork PLACE, with two ways to win.", .holds = forks},
    {TTT_TOPIC_MISSES_FORK, COULD_HAVE, "Misses a fork.",
     "ME could have made a fork, with two ways to win, but played MOVE.", .holds = forks},
    {TTT_TOPIC_RUN, ITSELF, "Attacks.",
     "MOVE forces a block at CELL, and the threats go on until CELL, which cannot be stopped.",
     .at = starts_run},
    {TTT_TOPIC_ALLOWS_RUN, LETS_PLAY, "Allows an attack.",
     "MOVE lets HE win with one threat after another, starting PLACE.", .at = starts_run},
    {TTT_TOPIC_MISSES_RUN, COULD_HAVE, "Misses an attack.",
     "ME could have won with one threat after another, but played MOVE.", .at = starts_run},
    {TTT_TOPIC_ATTACK, ITSELF, "Attacks.",
     "MOVE makes a threat, and after the reply at CELL the winning attack goes on NEXT.",
     starts_attack, is_first_reply},
    {TTT_TOPIC_ALLOWS_ATTACK, LETS, "Allows an attack.",
     "MOVE lets HE win by force, with a threat PLACE and then a move NEXT.", starts_attack,
     is_the_move},
    {TTT_TOPIC_MISSES_ATTACK, COULD_HAVE, "Misses an attack.",
     "ME could have started a winning attack with a threat ALONG, but played MOVE.", starts_attack,
     threatens_along},
    {TTT_TOPIC_LATER_FORK, ITSELF, "Keeps the win.",
     "MOVE starts a main line that ends with a double threat at CELL.", forces_win, ends_with_fork},
    {TTT_TOPIC_ALLOWS_LATER_FORK, LETS, "Allows a win.",
     "MOVE lets HE force a win, which in the main line ends with a double threat PLACE.",
     forces_win, ends_with_fork},
    {TTT_TOPIC_MISSES_LATER_FORK, COULD_HAVE, "Misses a win.",
     "ME could have forced a win that ends with a double threat in the main line, but played MOVE.",
     forces_win, ends_with_fork},
    {TTT_TOPIC_WASTES_THREAT, FLAW, "Wastes a threat.",
     "MOVE uses up a threat too early: HE can simply block PLACE.", .at = is_simply_blocked},
    {TTT_TOPIC_THREATENS_BADLY, FLAW, "The wrong threat.",
     "MOVE is the wrong threat to make: HE can simply block PLACE.", .at = threatens_badly},
    {TTT_TOPIC_DELAYS_LOSS, FLAW, "Only a delay.",
     "MOVE only delays things: HE can block PLACE, and then force a win.", .at = delays_loss},
    {TTT_TOPIC_FORCES_HELP, FLAW, "Helps the blocker.",
     "MOVE can be blocked PLACE, and that builds HE's own line.", .at = helps_blocker},
    {TTT_TOPIC_STRAYS, ITSELF, "Too far away.",
     "MOVE is far from the marks that are deciding the game.", .holds = strays},
    {TTT_TOPIC_LEAVES_KEY_CELL, FLAW, "Concedes a cell.",
     "MOVE leaves HE a cell that both sides want, PLACE.", .holds = leaves_key_cell},
    {TTT_TOPIC_STANDS_ALONE, FLAW, "Builds nothing.",
     "MOVE shares no open line with ME's other marks.", .at = stands_alone},
    {0},
};
