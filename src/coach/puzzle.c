/* A puzzle is found by playing casual games, and stopping at a position that is proven to be a win
 * of the right length. It is defended and solved by asking the same of each move. */
#include "ttt/coach/puzzle.h"

#include "search.h"
#include "ttt/engine/casual.h"
#include "words/explain.h"

enum {
    MOST_GAMES = 20000,
    MOST_TAKEBACKS = 12, /**< In one game, when a move allows too quick a win. */
    FIRST_NODES = 1000,  /**< Positions are plenty, so one that is hard to prove is dropped. */
    SELECTIVE_NODES = 1000,
    PROOF_NODES = 20000,
    SMALL_BOARD_CELLS = 20,
    GUESS_PERCENT = 15, /**< The engine's own choice is only the first move to be tried. */
    DAYS_PER_WEEK = 7,
    FIRST_WEEKDAY = 3,       /**< Counted from Monday: 1 January 1970 was a Thursday. */
    DAILY_MEMORY = 16 << 20, /**< A search's course depends on its tables' size, so it is fixed. */
};

/* For today's puzzle six games take turns, and the weekday sets the length. Within 35 days a game
 * comes back with the same length only six days later, and then the other side is to move. So no
 * puzzle can repeat within a month. */
static const int DAILY_LENGTHS[DAYS_PER_WEEK] = {2, 2, 3, 3, 4, 4, 5};

static const TttRules DAILY_GAMES[] = {
    {.width = 5, .height = 5, .line = 4},
    {.width = 7, .height = 6, .line = 4, .game = TTT_GAME_GRAVITY},
    {.width = 3, .height = 3, .line = 3, .game = TTT_GAME_VANISHING},
    {.width = 15, .height = 15, .line = 5},
    {.width = 4, .height = 4, .line = 3, .game = TTT_GAME_MISERE},
    {.width = 9, .height = 9, .line = 3, .game = TTT_GAME_ULTIMATE},
};

/** How a position compares with the puzzle that is wanted. */
typedef enum { FITS, TOO_QUICK, NO_USE } Fit;

/** One search for a puzzle. */
typedef struct {
    TttPuzzleRequest request;
    TttCoachSearch search;
    int plies;
    TttRandom random;
    TttBoard board;
    int next; /**< The next move of a win that is still too long, or TTT_NO_CELL. */
} Generator;

/** Returns the plies that a win in some moves takes, from the solver's turn. */
static int plies_of(TttRules rules, int win_in) {
    return 2 * win_in - (ttt_coach_game(rules)->loser_moves_last ? 0 : 1);
}

int ttt_puzzle_longest(TttRules rules) {
    const TttCoachGame *game = ttt_coach_game(rules);
    for (int index = 0; index < game->small_board_count; index++) {
        const TttSmallBoard *row = &game->small_boards[index];
        const bool has_size = (row->width == rules.width && row->height == rules.height) ||
                              (row->width == rules.height && row->height == rules.width);
        if (has_size && row->line == rules.line && (rules.exact || !row->exact)) {
            return row->longest;
        }
    }
    return game->longest_puzzle != NULL ? game->longest_puzzle(rules) : TTT_PUZZLE_MOST_MOVES;
}

/** Tells whether the side to move has a real choice to make. */
static bool has_choice(Generator *generator) {
    const TttBoard *board = &generator->board;
    if (ttt_tactics_threats(board, ttt_mark_other(board->turn)).count > 0) {
        return false;
    }
    const TttCellList moves = ttt_board_legal_moves(board);
    int wrong = 0;
    for (int index = 0; index < moves.count && wrong < 2; index++) {
        const TttBoard after = ttt_board_after(board, moves.cells[index]);
        wrong += ttt_coach_wins_within(&generator->search, &after, board->turn,
                                       generator->plies - 1, FIRST_NODES) != TTT_YES;
    }
    return wrong == 2;
}

/** Tells whether the side to move is proven to win in time. A longer win is followed from here. */
static bool wins_in_time(Generator *generator) {
    const TttBoard *board = &generator->board;
    const TttAnswer answer = ttt_coach_wins_within(&generator->search, board, board->turn,
                                                   generator->plies, FIRST_NODES);
    if (answer != TTT_UNDECIDED) {
        return answer == TTT_YES;
    }
    // On a large board the selective search finds wins that the exhaustive one cannot reach.
    const TttLimits limits = {.nodes = SELECTIVE_NODES, .level = TTT_BEST};
    const TttJudgement found = ttt_engine_judge(generator->search.coach.engine, board, &limits);
    const TttValue value = found.verdict.value;
    generator->next = value == TTT_WIN || value == TTT_LOSS ? found.best : TTT_NO_CELL;
    return value == TTT_WIN && found.verdict.plies <= generator->plies;
}

/** Measures the position on the generator's board. */
static Fit measure(Generator *generator) {
    const TttBoard *board = &generator->board;
    TttCoachSearch *search = &generator->search;
    if (board->status != TTT_PLAYING) {
        return TOO_QUICK;
    }
    if (!wins_in_time(generator)) {
        return NO_USE;
    }
    const TttAnswer sooner =
        ttt_coach_wins_within(search, board, board->turn, generator->plies - 2, PROOF_NODES);
    if (sooner != TTT_NO) {
        return sooner == TTT_YES ? TOO_QUICK : NO_USE;
    }
    const bool is_wanted = generator->request.solver != ttt_mark_other(board->turn) &&
                           (!generator->request.needs_choice || has_choice(generator));
    return is_wanted ? FITS : TOO_QUICK;
}

/** Chooses a move. In a small game casual players vary too little, so some moves are random. */
static int choose_move(Generator *generator) {
    const TttBoard *board = &generator->board;
    if (generator->next != TTT_NO_CELL) {
        return generator->next;
    }
    if ((ttt_rules_cell_count(board->rules) <= SMALL_BOARD_CELLS ||
         board->rules.line == TTT_MIN_LINE) &&
        ttt_random_below(&generator->random, 2) == 0) {
        const TttCellList moves = ttt_board_legal_moves(board);
        return moves.cells[ttt_random_below(&generator->random, moves.count)];
    }
    return ttt_casual_move(board, TTT_EASY, &generator->random);
}

/** Plays one casual game, and stops it on a puzzle if it passes through one. */
static bool play_game(Generator *generator) {
    TttBoard *board = &generator->board;
    ttt_board_rewind(board, 0);
    generator->next = TTT_NO_CELL;
    int takebacks = 0;
    while (ttt_board_moves_left(board) > generator->plies && takebacks < MOST_TAKEBACKS &&
           ttt_budget_remains(&generator->search.budget)) {
        ttt_board_play(board, choose_move(generator));
        generator->next = TTT_NO_CELL;
        const Fit fit = measure(generator);
        if (fit == FITS) {
            return true;
        }
        if (fit == TOO_QUICK) {
            ttt_board_rewind(board,
                             board->move_count - 1 - ttt_random_below(&generator->random, 2));
            generator->next = TTT_NO_CELL;
            takebacks++;
        }
    }
    return false;
}

TttPuzzle ttt_puzzle_find(TttEngine *engine, TttPuzzleRequest request, const TttLimits *limits) {
    if (request.win_in < 1 || (request.win_in > ttt_puzzle_longest(request.rules) &&
                               ttt_puzzle_longest(request.rules) < TTT_PUZZLE_MOST_MOVES)) {
        return (TttPuzzle){.outcome = TTT_PUZZLE_IMPOSSIBLE};
    }
    const TttLimits by_time = {.time_ms = limits->time_ms, .stop = limits->stop};
    Generator generator = {
        .request = request,
        .search = ttt_coach_start_search((TttCoach){.engine = engine}, &by_time, TTT_PERCENT),
        .plies = plies_of(request.rules, request.win_in),
        .random = {limits->seed}};
    request.rules.opening = TTT_OPENING_FREE;
    ttt_board_init(&generator.board, request.rules);
    for (int game = 0; game < MOST_GAMES && ttt_budget_remains(&generator.search.budget); game++) {
        if (play_game(&generator)) {
            return (TttPuzzle){.outcome = TTT_PUZZLE_FOUND, .board = generator.board};
        }
    }
    return (TttPuzzle){.outcome = TTT_PUZZLE_NOT_FOUND};
}

/**
 * Tries every move, from `first` on, and asks whether `solver` then wins within some plies. Returns
 * the first with the `wanted` answer, or TTT_NO_CELL. A defence settles for an undecided move.
 */
static int find_move(TttCoachSearch *search, const TttBoard *board, int first, TttMark solver,
                     int plies, TttAnswer wanted) {
    const int cell_count = ttt_rules_cell_count(board->rules);
    int undecided = TTT_NO_CELL;
    for (int turn = 0; turn < cell_count && ttt_budget_remains(&search->budget); turn++) {
        const int cell = (first + turn) % cell_count;
        TttBoard after = *board;
        if (ttt_board_play(&after, cell)) {
            const TttAnswer wins = ttt_coach_wins_within(search, &after, solver, plies, UINT64_MAX);
            if (wins == wanted) {
                return cell;
            }
            undecided = wins == TTT_UNDECIDED && undecided == TTT_NO_CELL ? cell : undecided;
        }
    }
    return wanted == TTT_NO ? undecided : TTT_NO_CELL;
}

TttDefence ttt_puzzle_defend(TttEngine *engine, const TttBoard *board, int moves_left,
                             const TttLimits *limits) {
    TttCoachSearch search =
        ttt_coach_start_search((TttCoach){.engine = engine}, limits, TTT_PERCENT);
    const int plies = plies_of(board->rules, moves_left);
    const TttMark solver = ttt_mark_other(board->turn);
    TttDefence defence = {.wins_in_time =
                              ttt_coach_wins_within(&search, board, solver, plies + 1, UINT64_MAX)};
    const TttJudgement guess = ttt_coach_judge(&search, board, GUESS_PERCENT);
    defence.cell = guess.best;
    if (defence.wins_in_time != TTT_UNDECIDED) {
        // A right move is made to take all its time, and a wrong one more than it has.
        const int denied = defence.wins_in_time == TTT_YES ? plies - 2 : plies;
        const int cell = find_move(&search, board, guess.best, solver, denied, TTT_NO);
        defence.cell = cell != TTT_NO_CELL ? cell : guess.best;
    }
    if (defence.wins_in_time == TTT_NO && defence.cell == guess.best) {
        defence.verdict = guess.verdict;
    }
    return defence;
}

TttReason ttt_puzzle_refutation(const TttBoard *board, const TttDefence *defence, TttNames names) {
    const TttMoveFacts facts = ttt_facts_of(board, defence->cell, names);
    const TttCellName wrong = ttt_facts_cell(&facts, ttt_board_last_move(board));
    const char *format = NULL;
    if (defence->verdict.value == TTT_WIN) {
        // TRANSLATORS: the solver's wrong move in a puzzle, the opponent, and the reply.
        format = _("%s even loses: %s answers with %s.");
    } else if (defence->verdict.value == TTT_DRAW) {
        // TRANSLATORS: the solver's wrong move in a puzzle, the opponent, and the reply.
        format = _("%s lets the win slip: %s holds on for a tie with %s.");
    } else {
        // TRANSLATORS: the solver's wrong move in a puzzle, the opponent, and the reply.
        format = _("%s does not win in time: %s answers with %s.");
    }
    TttReason reason = {0};
    ttt_reason_say(&reason, format, wrong.text, facts.player, facts.name.text);
    if (facts.rival_threats.count == 0) {
        ttt_explain_tactic(&reason, &facts);
    }
    return reason;
}

TttJudgement ttt_puzzle_solve(TttEngine *engine, const TttBoard *board, int moves_left,
                              const TttLimits *limits) {
    TttCoachSearch search =
        ttt_coach_start_search((TttCoach){.engine = engine}, limits, TTT_PERCENT);
    TttJudgement judgement = ttt_coach_judge(&search, board, GUESS_PERCENT);
    const int plies = plies_of(board->rules, moves_left);
    if (judgement.verdict.value != TTT_WIN || judgement.verdict.plies > plies) {
        const int cell = find_move(&search, board, judgement.best, board->turn, plies - 1, TTT_YES);
        if (cell != TTT_NO_CELL) {
            judgement = (TttJudgement){.verdict = ttt_verdict_proven(TTT_WIN, plies)};
            ttt_judgement_overrule(&judgement, cell);
        }
    }
    return judgement;
}

/** Returns a day's place in a cycle, before 1970 too. */
static int place_in(int day, int cycle) {
    return (day % cycle + cycle) % cycle;
}

TttDailyPlan ttt_daily_plan(int day) {
    const int weekday = (place_in(day, DAYS_PER_WEEK) + FIRST_WEEKDAY) % DAYS_PER_WEEK;
    return (TttDailyPlan){.rules = DAILY_GAMES[place_in(day, TTT_COUNT(DAILY_GAMES))],
                          .win_in = DAILY_LENGTHS[weekday]};
}

TttPuzzle ttt_daily_puzzle(int day, const atomic_bool *stop) {
    TttEngine *engine = ttt_engine_create(DAILY_MEMORY);
    if (engine == NULL) {
        return (TttPuzzle){.outcome = TTT_PUZZLE_NOT_FOUND};
    }
    const TttDailyPlan plan = ttt_daily_plan(day);
    const bool is_even_round = place_in(day, 2 * TTT_COUNT(DAILY_GAMES)) < TTT_COUNT(DAILY_GAMES);
    const TttMark solver = is_even_round ? TTT_X : TTT_O;
    // Sunday's length is nobody else's, and its puzzles are the hardest to find.
    const bool is_sunday = plan.win_in == DAILY_LENGTHS[DAYS_PER_WEEK - 1];
    const TttPuzzleRequest request = {.rules = plan.rules,
                                      .win_in = plan.win_in,
                                      .solver = is_sunday ? TTT_EMPTY : solver,
                                      .needs_choice = true};
    const TttLimits limits = {.seed = (uint64_t)(int64_t)day, .stop = stop};
    const TttPuzzle puzzle = ttt_puzzle_find(engine, request, &limits);
    ttt_engine_destroy(engine);
    return puzzle;
}
