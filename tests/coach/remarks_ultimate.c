/* What a review's sentences about Ultimate claim. */
#include "remark.h"
#include "ttt/core/ultimate.h"

enum { SIDE = 9, SMALL_SIDE = 3, MIDDLE = 4 };

/** Returns the small board that a move on a cell points to. */
static int pointed_to(int cell) {
    return cell / SIDE % SMALL_SIDE * SMALL_SIDE + cell % SMALL_SIDE;
}

/** Tells whether the last move has pointed to a board in which no move can be made. */
static bool has_free_move(const TttBoard *board) {
    const TttCellList moves = ttt_board_legal_moves(board);
    bool is_closed = moves.count > 0;
    for (int index = 0; index < moves.count; index++) {
        is_closed &= oracle_home_of(moves.cells[index]) != pointed_to(ttt_board_last_move(board));
    }
    return is_closed;
}

/** Tells whether the side to move has a free move, or can win a small board. */
static bool has_gift(const TttBoard *board) {
    const TttCellList moves = ttt_board_legal_moves(board);
    bool has_any = has_free_move(board);
    for (int index = 0; index < moves.count && !has_any; index++) {
        has_any = oracle_takes_board(board, moves.cells[index], board->turn);
    }
    return has_any;
}

/** Tells whether the side to move can win the game. */
static bool has_win(const TttBoard *board) {
    return oracle_threat_count(board, board->turn) > 0;
}

/** Tells whether there are replies, and each of them leaves the mover something. */
static bool do_all_replies_give(const Remark *remark, bool (*has)(const TttBoard *board)) {
    const TttCellList replies = ttt_board_legal_moves(&remark->after);
    bool do_all = replies.count > 0;
    for (int index = 0; index < replies.count && do_all; index++) {
        const TttBoard next = oracle_with(&remark->after, replies.cells[index], remark->he);
        do_all = has(&next);
    }
    return do_all;
}

/** Every reply lets the mover win the game. */
static bool squeezes(const Remark *remark) {
    return do_all_replies_give(remark, has_win);
}

/** Every reply gives a small board or a free move. */
static bool corners(const Remark *remark) {
    return do_all_replies_give(remark, has_gift);
}

/** The main line ends with the mover's win on the cell. */
static bool ends_in_board(const Remark *remark, int cell) {
    return remark->line_length > 0 && remark->line[remark->line_length - 1] == cell &&
           line_is_won(remark);
}

/** The move wins its small board. */
static bool takes_board(const Remark *remark) {
    return oracle_takes_board(remark->before, remark->move, remark->me) &&
           lights(remark, remark->move, remark->me);
}

/** The move wins its small board, and with it the game. */
static bool wins_game(const Remark *remark) {
    return oracle_takes_board(remark->before, remark->move, remark->me) &&
           ttt_board_winner(&remark->after) == remark->me;
}

/** The other player would have won the small board there. */
static bool saves_board(const Remark *remark) {
    return oracle_takes_board(remark->before, remark->move, remark->he) &&
           lights(remark, remark->move, remark->he);
}

/** The move blocks, and leaves the other player no other cell that wins its small board. */
static bool saves_whole_board(const Remark *remark) {
    bool is_saved = saves_board(remark);
    for (int cell = 0; cell < SIDE * SIDE && is_saved; cell++) {
        is_saved = oracle_home_of(cell) != oracle_home_of(remark->move) ||
                   !oracle_takes_board(&remark->after, cell, remark->he);
    }
    return is_saved;
}

/** Tells whether a player has a line in a small board. */
static bool owns(const TttBoard *board, int small_board, TttMark mark) {
    return ttt_ultimate_status(board, small_board) == ttt_status_won_by(mark);
}

/** Tells whether a small board lies in an open line with one that a player has won. */
static bool lines_up(const TttBoard *board, int small_board, TttMark mark) {
    static const int lines[][SMALL_SIDE] = {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6},
                                            {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}};
    bool is_lined = false;
    for (int line = 0; line < TTT_COUNT(lines); line++) {
        int found = 0;
        int owned = 0;
        int open = 0;
        for (int place = 0; place < SMALL_SIDE; place++) {
            const int other = lines[line][place];
            found += other == small_board;
            owned += owns(board, other, mark);
            open += ttt_ultimate_status(board, other) == TTT_PLAYING;
        }
        is_lined = is_lined || (found == 1 && owned > 0 && owned + open == SMALL_SIDE);
    }
    return is_lined;
}

/** The move wins a small board that lines up with another of the mover's. */
static bool takes_lined_board(const Remark *remark) {
    return takes_board(remark) &&
           lines_up(remark->before, oracle_home_of(remark->move), remark->me);
}

/** The move has made the cell one that wins its small board, which is still open. */
static bool threatens_board(const Remark *remark, int cell) {
    return oracle_home_of(cell) == oracle_home_of(remark->move) &&
           oracle_takes_board(&remark->after, cell, remark->me) &&
           !oracle_takes_board(remark->before, cell, remark->me) &&
           !oracle_takes_board(remark->before, remark->move, remark->me) &&
           lights(remark, cell, remark->me);
}

/** The reply must be made in the cell's board. */
static bool sends_to(const Remark *remark, int cell) {
    return oracle_home_of(cell) == pointed_to(remark->move) &&
           ttt_board_can_play(&remark->after, cell);
}

/** No reply wins that board. */
static bool sends_safely(const Remark *remark, int cell) {
    return sends_to(remark, cell) && !has_gift(&remark->after);
}

/** Nor does any reply block a line there, or leave one to be completed. */
static bool sends_idly(const Remark *remark, int cell) {
    const TttCellList replies = ttt_board_legal_moves(&remark->after);
    bool is_idle = sends_safely(remark, cell);
    for (int index = 0; index < replies.count && is_idle; index++) {
        const TttBoard next = oracle_with(&remark->after, replies.cells[index], remark->he);
        is_idle = !oracle_takes_board(&remark->after, replies.cells[index], remark->me);
        for (int other = 0; other < replies.count; other++) {
            is_idle = is_idle && !oracle_takes_board(&next, replies.cells[other], remark->he);
        }
    }
    return is_idle;
}

/** The reply must be made in the cell's board, can win it, and makes no line of boards by that. */
static bool gives_lone_board(const Remark *remark, int cell) {
    return sends_to(remark, cell) && oracle_takes_board(&remark->after, cell, remark->he) &&
           !lines_up(&remark->after, oracle_home_of(cell), remark->he);
}

/** The move points to a closed board, and a reply wins the game. */
static bool gives_game_freely(const Remark *remark) {
    return has_free_move(&remark->after) && has_win(&remark->after);
}

/** The move points to a closed board. */
static bool gives_free_move(const Remark *remark) {
    return has_free_move(&remark->after);
}

/** The move before has sent the mover to this board. */
static bool was_sent(const Remark *remark) {
    return oracle_home_of(remark->move) == pointed_to(ttt_board_last_move(remark->before));
}

/** The mover was sent here, and wins the board. */
static bool is_given_board(const Remark *remark) {
    return was_sent(remark) && takes_board(remark);
}

/** The mover was sent here, and blocks. */
static bool is_given_block(const Remark *remark) {
    return was_sent(remark) && saves_board(remark);
}

/** The mover was sent to the centre board. */
static bool is_given_centre(const Remark *remark) {
    return was_sent(remark) && oracle_home_of(remark->move) == MIDDLE;
}

/** The move is in the middle of its small board. */
static bool takes_middle(const Remark *remark) {
    return pointed_to(remark->move) == MIDDLE;
}

/** The move could have blocked on the cell, and the other player can still win that board there. */
static bool leaves_board(const Remark *remark, int cell) {
    const bool is_closed = oracle_home_of(cell) == oracle_home_of(remark->move) &&
                           oracle_takes_board(remark->before, remark->move, remark->me);
    return ttt_board_can_play(remark->before, cell) && !is_closed &&
           oracle_takes_board(&remark->after, cell, remark->he) && lights(remark, cell, remark->he);
}

const Wording ULTIMATE_WORDINGS[] = {
    {TTT_TOPIC_SQUEEZE, ITSELF, "Unstoppable.",
     "MOVE leaves only replies that open the way to a third board in a line.", .holds = squeezes},
    {TTT_TOPIC_ALLOWS_SQUEEZE, LETS_PLAY, "Allows a win.",
     "MOVE lets HE play PLACE, after which every move opens the way to a third board in a line.",
     .holds = squeezes},
    {TTT_TOPIC_MISSES_SQUEEZE, COULD_HAVE, "Misses a win.",
     "ME could have left only replies that give the game away, but played MOVE.",
     .holds = squeezes},
    {TTT_TOPIC_THIRD_BOARD, ITSELF, "Keeps the win.",
     "MOVE leads, in the main line, to a third board in a line: the BOARD one.", forces_win,
     ends_in_board},
    {TTT_TOPIC_ALLOWS_THIRD_BOARD, LETS, "Allows a win.",
     "MOVE lets HE force a line of three boards, which the main line completes in the BOARD one.",
     forces_win, ends_in_board},
    {TTT_TOPIC_MISSES_THIRD_BOARD, COULD_HAVE, "Misses a win.",
     "ME could have forced a line of three boards, but played MOVE.", .holds = forces_win},
    {TTT_TOPIC_WINS_BOARDS, ITSELF, "Wins.", "MOVE takes a third small board in a line, and wins.",
     .holds = wins_game},
    {TTT_TOPIC_GIVES_GAME, LETS_PLAY, "Allows a win.",
     "MOVE lets HE play where a third small board in a line can be won.", .holds = wins_game},
    {TTT_TOPIC_TAKES_BOARD, ITSELF, "Wins a board.", "MOVE wins its small board.",
     .holds = takes_board},
    {TTT_TOPIC_MISSES_BOARD, COULD_HAVE, "Misses a board.",
     "ME could have won a small board, but played MOVE.", .holds = takes_board},
    {TTT_TOPIC_GIVES_BOARD, LETS_PLAY, "Gives a board.",
     "MOVE sends HE to the BOARD board, to win it PLACE.", .holds = is_given_board},
    {TTT_TOPIC_SAVES_BOARD, ITSELF, "A block.",
     "MOVE blocks HE's line, and saves that small board for now.", .holds = saves_whole_board},
    {TTT_TOPIC_LEAVES_BOARD, FLAW, "Misses a block.",
     "MOVE leaves HE's line in the BOARD board unblocked.", .at = leaves_board},
    {TTT_TOPIC_GIVES_BLOCK, LETS_PLAY, "Allows a block.",
     "MOVE sends HE to the BOARD board, just in time to block PLACE.", .holds = is_given_block},
    {TTT_TOPIC_CORNERS, ITSELF, "Tightens the grip.",
     "MOVE leaves only replies that give away a small board or a free move.", .holds = corners},
    {TTT_TOPIC_ALLOWS_CORNER, LETS_PLAY, "Allows a squeeze.",
     "MOVE lets HE play PLACE, after which every move gives away a small board or a free move.",
     .holds = corners},
    {TTT_TOPIC_MISSES_CORNER, COULD_HAVE, "Misses a squeeze.",
     "ME could have left only replies that give away a small board or a free move, but played "
     "MOVE.",
     .holds = corners},
    {TTT_TOPIC_THREATENS_BOARD, ITSELF, "Builds a line.",
     "MOVE threatens to win its small board at CELL.", .at = threatens_board},
    {TTT_TOPIC_MISSES_LINE, COULD_HAVE, "Builds nothing.",
     "ME could have made two in a line in a small board, but played MOVE.", .at = threatens_board},
    {TTT_TOPIC_GIVES_LINE, LETS_PLAY, "Allows a threat.",
     "MOVE sends HE to the BOARD board, to get two in a line there.", was_sent, threatens_board},
    {TTT_TOPIC_SENDS_SAFELY, ITSELF, "Safe.",
     "MOVE sends HE to the BOARD board, where no reply completes a line.", .at = sends_safely},
    {TTT_TOPIC_SENDS_IDLY, ITSELF, "Safe.",
     "MOVE sends HE to the BOARD board, where no reply threatens or blocks anything.",
     .at = sends_idly},
    {TTT_TOPIC_GIVES_FREE_MOVE, FLAW, "Gives free choice.",
     "MOVE points to a closed board, which gives HE a free move.", .holds = gives_free_move},
    {TTT_TOPIC_GIVES_CENTRE, LETS_PLAY, "Gives the centre.",
     "MOVE sends HE to the centre board, which lies on more lines than any other.",
     .holds = is_given_centre},
    {TTT_TOPIC_GIVES_MIDDLE, LETS_PLAY, "Gives a middle.",
     "MOVE lets HE take the middle cell of the BOARD board.", .holds = takes_middle},
    {TTT_TOPIC_GIVES_GAME_FREELY, FLAW, "Allows a win.",
     "MOVE points to a closed board, which gives HE a free move that wins the game.",
     .holds = gives_game_freely},
    {TTT_TOPIC_GIVES_LINED_BOARD, LETS_PLAY, "Gives a board.",
     "MOVE lets HE win the BOARD board, which lines up with a board that is won already.",
     .holds = takes_lined_board},
    {TTT_TOPIC_GIVES_LONE_BOARD, ITSELF, "Gives less.",
     "MOVE gives away only the BOARD board, which lines up with no such board.",
     .at = gives_lone_board},
    {TTT_TOPIC_TAKES_LINED_BOARD, ITSELF, "Lines up boards.",
     "MOVE wins a small board that lines up with one that is won already.",
     .holds = takes_lined_board},
    {TTT_TOPIC_TIES_DOWN, ITSELF, "No free move.",
     "MOVE keeps HE to the BOARD board, with no choice of another.", .at = sends_to},
    {TTT_TOPIC_LEAVES_GAME, LETS_PLAY, "Misses the block.",
     "MOVE leaves HE the BOARD board, which wins the game.", .holds = wins_game},
    {0},
};
