/* Finding a puzzle: in careless games, or on a small board among all positions. */
#include "ttt/coach/puzzle.h"

#include "allowance.h"
#include "sparring.h"
#include "tactics.h"

enum {
    FORK_PLIES = 3, /**< A win in two is a fork, which takes no search to see. */
    MOST_GAMES = 20000,
    GAMES_BEFORE_CENSUS = 1000,
    MOST_TAKEBACKS = 12,    /**< In one game, when a move allows too quick a win. */
    CENSUS_MOST_CELLS = 16, /**< Larger boards have too many positions to visit. */
    GLANCE_NODES = 1000,    /**< Positions are plenty, so one that is hard to prove is dropped. */
    PROOF_NODES = 20000,
};

/** How a position compares with the puzzle that is wanted. */
typedef enum { FITS, TOO_QUICK, NO_WIN, TOO_HARD } Fit;

/** One search for a puzzle. */
typedef struct {
    TttEngine *engine;
    TttAllowance allowance;
    int plies; /**< The length of the win that is wanted. */
    TttRandom random;
    TttBoard board;
    bool has_gaps; /**< The census left some position unproven. */
} Search;

/** Asks whether the side to move wins within some plies. */
static TttAnswer wins_within(const Search *search, int plies, uint64_t nodes) {
    const TttBoard *board = &search->board;
    if (plies <= 1) {
        return plies == 1 && ttt_tactics_threats(board, board->turn).count > 0 ? TTT_YES : TTT_NO;
    }
    if (plies == FORK_PLIES) {
        return ttt_tactics_threats(board, board->turn).count > 0 ||
                       ttt_tactics_find_fork(board, board->turn) != TTT_NO_CELL
                   ? TTT_YES
                   : TTT_NO;
    }
    TttLimits limits = ttt_allowance_share(&search->allowance, 1, 1);
    limits.nodes = nodes;
    limits.threads = 1;
    return ttt_engine_wins_within(search->engine, board, board->turn, plies, &limits);
}

/** Measures the position on the search's board, with some nodes to find out if it wins at all. */
static Fit measure(const Search *search, uint64_t nodes) {
    const TttAnswer in_time = wins_within(search, search->plies, nodes);
    if (in_time != TTT_YES) {
        return in_time == TTT_NO ? NO_WIN : TOO_HARD;
    }
    const TttAnswer sooner = wins_within(search, search->plies - 2, PROOF_NODES);
    if (sooner == TTT_UNDECIDED) {
        return TOO_HARD;
    }
    return sooner == TTT_YES ? TOO_QUICK : FITS;
}

/** Tells whether the game on the search's board is on, with room for the win that is wanted. */
static bool has_room(const Search *search) {
    return search->board.status == TTT_PLAYING &&
           ttt_board_free_count(&search->board) >= search->plies;
}

/** Plays one careless game, and stops it on a puzzle if it passes through one. */
static bool spar(Search *search) {
    TttBoard *board = &search->board;
    ttt_board_rewind(board, 0);
    int takebacks = 0;
    while (has_room(search) && takebacks < MOST_TAKEBACKS &&
           !ttt_allowance_is_spent(&search->allowance)) {

        ttt_board_play(board, ttt_sparring_move(board, (search->plies + 1) / 2, &search->random));
        const Fit fit = has_room(search) ? measure(search, GLANCE_NODES) : NO_WIN;
        if (fit == FITS) {
            return true;
        }
        if (fit == TOO_QUICK) {
            ttt_board_rewind(board, board->move_count - 1 - ttt_random_below(&search->random, 2));
            takebacks++;
        }
    }
    return false;
}

/**
 * Visits every position that extends the search's board, and stops on a puzzle. Each side's marks
 * are placed in reading order, so no position comes twice.
 */
static bool take_census(Search *search) {
    TttBoard *board = &search->board;
    if (!has_room(search)) {
        return false;
    }
    if (ttt_allowance_is_spent(&search->allowance)) {
        search->has_gaps = true;
        return false;
    }
    const Fit fit = measure(search, PROOF_NODES);
    search->has_gaps = search->has_gaps || fit == TOO_HARD;
    bool is_found = fit == FITS;
    const int first = board->move_count >= 2 ? board->moves[board->move_count - 2] + 1 : 0;
    for (int cell = first; cell < ttt_rules_cell_count(board->rules) && !is_found; cell++) {
        if (ttt_board_play(board, cell)) {
            is_found = take_census(search);
            ttt_board_rewind(board, board->move_count - (is_found ? 0 : 1));
        }
    }
    return is_found;
}

/** Tells whether lines neither cross nor overlap. Then no move forks, and no win is forced. */
static bool has_no_forks(TttRules rules) {
    return rules.line == ttt_rules_longest_line(rules) && rules.width != rules.height;
}

/** Tells whether the census reaches every position: in its order, no run can be too long to win. */
static bool census_is_complete(TttRules rules) {
    return !rules.exact || rules.line == ttt_rules_longest_line(rules);
}

/** Plays careless games until one has a puzzle, or the tries or the time run out. */
static bool find_by_sparring(Search *search, int games) {
    for (int game = 0; game < games && !ttt_allowance_is_spent(&search->allowance); game++) {
        if (spar(search)) {
            return true;
        }
    }
    return false;
}

TttPuzzle ttt_puzzle_find(TttEngine *engine, TttRules rules, int win_in, const TttLimits *limits) {
    if (win_in < 1 || (win_in > 1 && has_no_forks(rules))) {
        return (TttPuzzle){.outcome = TTT_PUZZLE_IMPOSSIBLE};
    }
    Search search = {.engine = engine,
                     .allowance = ttt_allowance_start(limits),
                     .plies = 2 * win_in - 1,
                     .random = {limits->seed}};
    ttt_board_init(&search.board, rules);
    const bool is_small = ttt_rules_cell_count(rules) <= CENSUS_MOST_CELLS;
    bool is_found = find_by_sparring(&search, is_small ? GAMES_BEFORE_CENSUS : MOST_GAMES);
    // The census would always find the same puzzle, so it is the last resort.
    const bool needs_census = !is_found && is_small;
    if (needs_census) {
        ttt_board_rewind(&search.board, 0);
        is_found = take_census(&search);
    }
    if (is_found) {
        return (TttPuzzle){.outcome = TTT_PUZZLE_FOUND, .board = search.board};
    }
    const bool is_proven = needs_census && !search.has_gaps && census_is_complete(rules);
    return (TttPuzzle){.outcome = is_proven ? TTT_PUZZLE_IMPOSSIBLE : TTT_PUZZLE_NOT_FOUND};
}
