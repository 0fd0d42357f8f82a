/* Plays casual games, and stops at a position that is proven to be a win of the right length. */
#include "puzzle_search.h"

#include "inquiry.h"
#include "ttt/engine/casual.h"
#include "words/account.h"

enum {
    MOST_GAMES = 20000,
    MOST_TAKEBACKS = 12, /**< In one game, when a move allows too quick a win. */
    FIRST_NODES = 1000,  /**< Positions are plenty, so one that is hard to prove is dropped. */
    SELECTIVE_NODES = 1000,
    PROOF_NODES = 20000,
    SMALL_BOARD_CELLS = 20,
};

/** How a position compares with the puzzle that is wanted. */
typedef enum { FITS, TOO_QUICK, NO_USE } Fit;

/** One search for a puzzle. */
typedef struct {
    TttPuzzleRequest request;
    TttInquiry inquiry;
    int plies;
    TttRandom random;
    TttBoard board;
    int next; /**< The next move of a win that is still too long, or TTT_NO_CELL. */
} Search;

int ttt_puzzle_plies(TttRules rules, int win_in) {
    return 2 * win_in - (ttt_phrasebook(rules)->loser_moves_last ? 0 : 1);
}

int ttt_puzzle_longest(TttRules rules) {
    const TttPhrasebook *book = ttt_phrasebook(rules);
    return book->longest_puzzle != NULL ? book->longest_puzzle(rules) : TTT_PUZZLE_MOST_MOVES;
}

/** Tells whether the side to move has a real choice to make. */
static bool has_choice(Search *search) {
    const TttBoard *board = &search->board;
    if (ttt_tactics_threats(board, ttt_mark_other(board->turn)).count > 0) {
        return false;
    }
    const TttCellList moves = ttt_board_legal_moves(board);
    int wrong = 0;
    for (int index = 0; index < moves.count && wrong < 2; index++) {
        const TttBoard after = ttt_tactics_after(board, moves.cells[index]);
        wrong += ttt_inquiry_wins_within(&search->inquiry, &after, board->turn, search->plies - 1,
                                         FIRST_NODES) != TTT_YES;
    }
    return wrong == 2;
}

/** Tells whether the side to move is proven to win in time. A longer win is followed from here. */
static bool wins_in_time(Search *search) {
    const TttBoard *board = &search->board;
    const TttAnswer answer =
        ttt_inquiry_wins_within(&search->inquiry, board, board->turn, search->plies, FIRST_NODES);
    if (answer != TTT_UNDECIDED) {
        return answer == TTT_YES;
    }
    // On a large board the selective search finds wins that the exhaustive one cannot reach.
    const TttLimits limits = {.nodes = SELECTIVE_NODES, .level = TTT_BEST};
    const TttJudgement found = ttt_engine_judge(search->inquiry.coach.engine, board, &limits);
    const TttValue value = found.verdict.value;
    search->next = value == TTT_WIN || value == TTT_LOSS ? found.best : TTT_NO_CELL;
    return value == TTT_WIN && found.verdict.plies <= search->plies;
}

/** Measures the position on the search's board. */
static Fit measure(Search *search) {
    const TttBoard *board = &search->board;
    TttInquiry *inquiry = &search->inquiry;
    if (board->status != TTT_PLAYING) {
        return TOO_QUICK;
    }
    if (!wins_in_time(search)) {
        return NO_USE;
    }
    const TttAnswer sooner =
        ttt_inquiry_wins_within(inquiry, board, board->turn, search->plies - 2, PROOF_NODES);
    if (sooner != TTT_NO) {
        return sooner == TTT_YES ? TOO_QUICK : NO_USE;
    }
    const bool is_wanted = search->request.solver != ttt_mark_other(board->turn) ||
                           search->request.solver == TTT_EMPTY;
    return is_wanted && (!search->request.is_choosy || has_choice(search)) ? FITS : TOO_QUICK;
}

/** Chooses a move. In a small game casual players vary too little, so some moves are random. */
static int choose_move(Search *search) {
    const TttBoard *board = &search->board;
    if (search->next != TTT_NO_CELL) {
        return search->next;
    }
    if ((ttt_rules_cell_count(board->rules) <= SMALL_BOARD_CELLS ||
         board->rules.line == TTT_MIN_LINE) &&
        ttt_random_below(&search->random, 2) == 0) {
        const TttCellList moves = ttt_board_legal_moves(board);
        return moves.cells[ttt_random_below(&search->random, moves.count)];
    }
    return ttt_casual_move(board, TTT_EASY, &search->random);
}

/** Plays one casual game, and stops it on a puzzle if it passes through one. */
static bool play_game(Search *search) {
    TttBoard *board = &search->board;
    ttt_board_rewind(board, 0);
    search->next = TTT_NO_CELL;
    int takebacks = 0;
    while (ttt_board_moves_left(board) > search->plies && takebacks < MOST_TAKEBACKS &&
           ttt_inquiry_goes_on(&search->inquiry)) {
        ttt_board_play(board, choose_move(search));
        search->next = TTT_NO_CELL;
        const Fit fit = measure(search);
        if (fit == FITS) {
            return true;
        }
        if (fit == TOO_QUICK) {
            ttt_board_rewind(board, board->move_count - 1 - ttt_random_below(&search->random, 2));
            search->next = TTT_NO_CELL;
            takebacks++;
        }
    }
    return false;
}

TttPuzzle ttt_puzzle_search(TttEngine *engine, TttPuzzleRequest request, const TttLimits *limits) {
    if (request.win_in < 1 || (request.win_in > ttt_puzzle_longest(request.rules) &&
                               ttt_puzzle_longest(request.rules) < TTT_PUZZLE_MOST_MOVES)) {
        return (TttPuzzle){.outcome = TTT_PUZZLE_IMPOSSIBLE};
    }
    const TttLimits by_time = {.time_ms = limits->time_ms, .stop = limits->stop};
    Search search = {.request = request,
                     .inquiry =
                         ttt_inquiry_start((TttCoach){.engine = engine}, &by_time, TTT_PERCENT),
                     .plies = ttt_puzzle_plies(request.rules, request.win_in),
                     .random = {limits->seed}};
    request.rules.opening = TTT_OPENING_FREE;
    ttt_board_init(&search.board, request.rules);
    for (int game = 0; game < MOST_GAMES && ttt_inquiry_goes_on(&search.inquiry); game++) {
        if (play_game(&search)) {
            return (TttPuzzle){.outcome = TTT_PUZZLE_FOUND, .board = search.board};
        }
    }
    return (TttPuzzle){.outcome = TTT_PUZZLE_NOT_FOUND};
}

TttPuzzle ttt_puzzle_find(TttEngine *engine, TttRules rules, int win_in, const TttLimits *limits) {
    const TttPuzzleRequest request = {.rules = rules, .win_in = win_in, .solver = TTT_EMPTY};
    return ttt_puzzle_search(engine, request, limits);
}
