/* Solves every position of every small board by plain minimax, and checks that the coach offers
 * exactly the lengths of puzzle that the board has. Usage: coach-lengths MOST_CELLS, up to 16. */
#include <stdio.h>
#include <stdlib.h>

#include "ttt/coach/puzzle.h"
#include "ttt/core/game.h"
#include "ttt/core/number.h"

enum {
    MOST_CELLS = 16,
    MOST_SIDE = MOST_CELLS / TTT_MIN_SIDE,
    WON = 30,    /**< The score of a won game. Each ply on the way there takes 1 off. */
    OFFSET = 50, /**< Makes every stored score positive, so that 0 is none. */
};

/** All positions of one board. */
typedef struct {
    TttBoard board;
    uint8_t *scores; /**< By the cells, read as a number in base 3. */
    int longest;     /**< The longest forced win, in the winner's moves. */
} Census;

/** Returns the score for the side to move. This is the search's own recursion. */
static int solve(Census *census, size_t key) {
    TttBoard *board = &census->board;
    if (board->status != TTT_PLAYING) {
        const int score = ttt_board_winner(board) == board->turn ? WON : -WON;
        return board->status == TTT_TIE ? 0 : score;
    }
    if (census->scores[key] != 0) {
        return census->scores[key] - OFFSET;
    }
    int best = -WON;
    size_t digit = (size_t)board->turn + 1;
    for (int cell = 0; cell < ttt_rules_cell_count(board->rules); cell++, digit *= 3) {
        if (ttt_board_play(board, cell)) {
            const int reply = solve(census, key + digit);
            const int score = (reply > 0) - (reply < 0) - reply;
            best = score > best ? score : best;
            ttt_board_undo(board);
        }
    }
    const int moves = best > 0 ? (WON - best + 1) / 2 : 0;
    census->longest = moves > census->longest ? moves : census->longest;
    census->scores[key] = (uint8_t)(best + OFFSET);
    return best;
}

/** Reports on one board. Returns whether the coach knows its longest puzzle. */
static bool check(TttRules rules) {
    size_t count = 1;
    for (int cell = 0; cell < ttt_rules_cell_count(rules); cell++) {
        count *= 3;
    }
    Census census = {.scores = calloc(count, 1)};
    if (census.scores == NULL) {
        return false;
    }
    ttt_board_init(&census.board, rules);
    solve(&census, 0);
    free(census.scores);
    const int offered = ttt_puzzle_longest(rules);
    printf("%s %dx%d, line %d%s: the longest win takes %d, and %d is offered\n",
           ttt_game_tag(rules.game), rules.width, rules.height, rules.line,
           rules.exact ? " exactly" : "", census.longest, offered);
    return offered ==
           (census.longest < TTT_PUZZLE_MOST_MOVES ? census.longest : TTT_PUZZLE_MOST_MOVES);
}

/** Checks a board with every line and game that it can have. Returns the number of faults. */
static int check_size(int width, int height) {
    int faults = 0;
    for (int game = 0; game < TTT_GAME_COUNT; game++) {
        for (int line = TTT_MIN_LINE; line <= MOST_SIDE; line++) {
            TttRules rules = {.width = width, .height = height, .line = line, .game = game};
            if (ttt_game_is_resizable(rules.game) && ttt_rules_are_valid(rules)) {
                faults += !check(rules);
                rules.exact = line < ttt_rules_longest_line(rules);
                faults += rules.exact && ttt_rules_are_valid(rules) && !check(rules);
            }
        }
    }
    return faults;
}

/** Checks every board up to a size. */
int main(int count, char **arguments) {
    int64_t most = 0;
    if (count != 2 || !ttt_number_parse(arguments[1], 1, MOST_CELLS, &most)) {
        (void)fputs("usage: coach-lengths MOST_CELLS\n", stderr);
        return EXIT_FAILURE;
    }
    int faults = 0;
    for (int width = TTT_MIN_SIDE; width <= MOST_SIDE; width++) {
        for (int height = TTT_MIN_SIDE; width * height <= (int)most; height++) {
            faults += check_size(width, height);
        }
    }
    return faults == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
