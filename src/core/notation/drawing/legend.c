/* Tries each usual pair of marks on a board, and takes the first that accounts for every cell. */
#include "legend.h"

#include <stdlib.h>
#include <string.h>

/** The least board that red and yellow discs are dropped into. */
enum { LEAST_DISCS_SIDE = 4 };

/** The least side of a board with a frame of cells around it. */
enum { LEAST_FRAMED_SIDE = TTT_MIN_SIDE + 2 };

/** What stands for an empty cell on some boards, but only if nothing else does. */
enum {
    BACKGROUNDS = TTT_ONLY(ZERO) | TTT_ONLY(O) | TTT_ONLY(RING) | TTT_ONLY(WHITE) |
                  TTT_ONLY(BLACK) | TTT_ONLY(BLUE) | TTT_ONLY(GREEN) | TTT_ONLY(FILLER),
};

/** Two marks that are used together. */
typedef struct {
    TttSymbols marks[TTT_PLAYER_COUNT]; /**< With equal counts, the first moved first. */
    bool is_fixed;                      /**< The first is X even if the second began. */
} Pair;

static const Pair PAIRS[] = {
    {{TTT_ONLY(X), TTT_ONLY(O) | TTT_ONLY(RING)}, true},
    {{TTT_ONLY(X), TTT_ONLY(O) | TTT_ONLY(ZERO)}, true},
    {{TTT_ONLY(ONE), TTT_ONLY(TWO)}, false},
    {{TTT_ONLY(ONE), TTT_ONLY(MINUS_ONE)}, false},
    {{TTT_ONLY(BLACK), TTT_ONLY(WHITE) | TTT_ONLY(RING) | TTT_ONLY(O)}, true},
    {{TTT_ONLY(RED), TTT_ONLY(YELLOW)}, false},
    {{TTT_ONLY(RED), TTT_ONLY(BLUE)}, false},
    {{TTT_ONLY(RED), TTT_ONLY(BLACK)}, false},
    {{TTT_ONLY(RED), TTT_ONLY(GREEN)}, false},
};

/** How well a pair fits a board. */
typedef struct {
    const Pair *pair;
    int counts[TTT_PLAYER_COUNT];
    int stranger_count;
    const TttToken *stranger; /**< The first cell that it does not account for, or NULL. */
} Fit;

/** Returns the side whose mark a token is, or TTT_EMPTY. */
static TttMark side_of(const Pair *pair, const TttToken *token) {
    if (ttt_token_is(token, pair->marks[TTT_X])) {
        return TTT_X;
    }
    return ttt_token_is(token, pair->marks[TTT_O]) ? TTT_O : TTT_EMPTY;
}

/** Returns the number that a cell has when they count from `first`, from the top or the bottom. */
static int number_of(const TttTokenGrid *grid, int cell, int first, bool is_keypad) {
    const int row = is_keypad ? grid->height - 1 - cell / grid->width : cell / grid->width;
    return first + row * grid->width + cell % grid->width;
}

/** Empties the cells that show their own numbers, if all numbers but a mark "0" are such. */
static void clear_numbers(TttTokenGrid *grid, int first, bool is_keypad) {
    const TttTokenLine all = {.tokens = grid->cells, .count = grid->width * grid->height};
    bool is_numbered = ttt_tokens_count(&all, TTT_MARKS | TTT_ONLY(NUMBER)) > 0 &&
                       ttt_tokens_count(&all, TTT_NUMBERS & ~TTT_ONLY(ZERO)) > 0;
    for (int cell = 0; is_numbered && cell < all.count; cell++) {
        const int number = grid->cells[cell].number;
        is_numbered = number == 0 || number == number_of(grid, cell, first, is_keypad);
    }
    for (int cell = 0; is_numbered && cell < all.count; cell++) {
        TttToken *token = &grid->cells[cell];
        if (ttt_token_is(token, TTT_NUMBERS) &&
            token->number == number_of(grid, cell, first, is_keypad)) {
            token->symbol = TTT_SYMBOL_EMPTY;
        }
    }
}

/** Tells whether a cell could be a part of a frame, which says nothing of the empty cells. */
static bool is_on_rim(const TttTokenGrid *grid, int cell) {
    const int column = cell % grid->width;
    const int row = cell / grid->width;
    return grid->width >= LEAST_FRAMED_SIDE && grid->height >= LEAST_FRAMED_SIDE &&
           (column == 0 || column == grid->width - 1 || row == 0 || row == grid->height - 1);
}

/** Returns a cell that shows how an empty one looks beside a pair, or NULL. */
static const TttToken *find_background(const TttTokenGrid *grid, const Pair *pair) {
    int counts[TTT_SYMBOL_SPACE] = {0};
    const TttToken *commonest = NULL;
    for (int cell = 0; cell < grid->width * grid->height; cell++) {
        const TttToken *token = &grid->cells[cell];
        if (ttt_token_is(token, TTT_BLANKS)) {
            return token;
        }
        if (ttt_token_is(token, BACKGROUNDS) && side_of(pair, token) == TTT_EMPTY) {
            counts[token->symbol] += is_on_rim(grid, cell) ? 0 : 1;
            const bool leads =
                commonest == NULL || counts[token->symbol] > counts[commonest->symbol];
            commonest = leads ? token : commonest;
        }
    }
    return commonest;
}

/** Tells whether a token is an empty cell. "⚪" and "⬜" are both white, but only one can be. */
static bool is_empty(const TttToken *token, const TttToken *background) {
    if (background == NULL || ttt_token_is(background, TTT_BLANKS)) {
        return ttt_token_is(token, TTT_BLANKS);
    }
    int32_t characters[2] = {0};
    ttt_text_decode(token->text, &characters[0]);
    ttt_text_decode(background->text, &characters[1]);
    return token->symbol == background->symbol &&
           (token->symbol == TTT_SYMBOL_ZERO || characters[0] == characters[1]);
}

/** Tries a pair on a board. */
static Fit try_pair(const TttTokenGrid *grid, const Pair *pair) {
    const TttToken *background = find_background(grid, pair);
    Fit fit = {.pair = pair};
    for (int cell = 0; cell < grid->width * grid->height; cell++) {
        const TttToken *token = &grid->cells[cell];
        if (side_of(pair, token) != TTT_EMPTY) {
            fit.counts[side_of(pair, token)]++;
        } else if (!is_empty(token, background)) {
            fit.stranger = fit.stranger_count++ == 0 ? token : fit.stranger;
        }
    }
    return fit;
}

/** Tells whether two players who took turns can have made a fit's marks. */
static bool is_balanced(const Fit *fit) {
    return abs(fit->counts[TTT_X] - fit->counts[TTT_O]) <= 1;
}

/** Counts the cells that speak against a fit. If any do, a pair that both sides played is closer.
 */
static int count_faults(const Fit *fit) {
    const bool is_played = is_balanced(fit) && fit->counts[TTT_X] > 0 && fit->counts[TTT_O] > 0;
    return fit->stranger_count + (fit->stranger_count == 0 || is_played ? 0 : TTT_MAX_CELLS);
}

/** Returns the first pair that accounts for most cells. Where "0" can be two things, counts decide.
 */
static Fit choose_pair(const TttTokenGrid *grid) {
    Fit best = try_pair(grid, &PAIRS[0]);
    for (int index = 1; index < TTT_COUNT(PAIRS); index++) {
        const Fit fit = try_pair(grid, &PAIRS[index]);
        const bool is_likelier =
            !is_balanced(&best) && is_balanced(&fit) && fit.counts[TTT_X] + fit.counts[TTT_O] > 0;
        if (count_faults(&fit) < count_faults(&best) ||
            (count_faults(&fit) == count_faults(&best) && is_likelier)) {
            best = fit;
        }
    }
    return best;
}

/** Returns the side that a stated turn names, or TTT_EMPTY. X is also called black. */
static TttMark stated_side(const Pair *pair, const TttToken *turn) {
    static const Pair others = {{TTT_ONLY(X) | TTT_ONLY(BLACK), TTT_ONLY(O) | TTT_ONLY(WHITE)},
                                true};
    const TttMark side = side_of(pair, turn);
    return side == TTT_EMPTY && pair->is_fixed ? side_of(&others, turn) : side;
}

/** Returns a mark, or its opposite. */
static TttMark swapped(TttMark mark, bool swaps) {
    return swaps && mark != TTT_EMPTY ? ttt_mark_other(mark) : mark;
}

/** Tells whether a board is one of Four in a row, by its colours or by its size. */
static bool shows_discs(const TttTokenGrid *grid, const Pair *pair) {
    const TttRules usual = ttt_game_rules(TTT_GAME_GRAVITY);
    if (pair->marks[TTT_O] == TTT_ONLY(YELLOW)) {
        return grid->width >= LEAST_DISCS_SIDE && grid->height >= LEAST_DISCS_SIDE;
    }
    return !pair->is_fixed && grid->width == usual.width && grid->height == usual.height;
}

bool ttt_legend_read(TttTokenGrid *grid, const TttToken *turn, TttDiagram *diagram, TttText *note) {
    clear_numbers(grid, 1, false);
    clear_numbers(grid, 0, false);
    clear_numbers(grid, 1, true);
    const Fit fit = choose_pair(grid);
    if (fit.stranger != NULL) {
        *note = ttt_token_refusal(fit.stranger);
        return false;
    }
    const bool swaps = !fit.pair->is_fixed && fit.counts[TTT_O] == fit.counts[TTT_X] + 1;
    for (int cell = 0; cell < grid->width * grid->height; cell++) {
        diagram->cells[cell] = (uint8_t)swapped(side_of(fit.pair, &grid->cells[cell]), swaps);
    }
    diagram->width = grid->width;
    diagram->height = grid->height;
    diagram->counts_upwards = grid->counts_upwards;
    diagram->shows_discs = shows_discs(grid, fit.pair);
    diagram->turn = turn != NULL ? swapped(stated_side(fit.pair, turn), swaps) : TTT_EMPTY;
    if (swaps) {
        ttt_text_join(note, " ",
                      _("The side with one mark more moved first, so it is shown as X."));
    }
    if (turn != NULL && diagram->turn == TTT_EMPTY) {
        const TttText passed = ttt_text(
            _("“%s” is said to move, but is not a mark of this board, so the counts decide."),
            ttt_tokens_quote(turn->text, turn->text + turn->size).text);
        ttt_text_join(note, " ", passed.text);
    }
    return true;
}
