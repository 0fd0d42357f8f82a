/* The first step of a hint: where to look, and what for. */
#include "ttt/coach/nudge.h"

#include "ttt/core/number.h"
#include "ttt/core/random.h"

/** An area holds about a third of the legal moves, within these limits. */
enum { FEWEST_CANDIDATES = 2, MOST_CANDIDATES = 12, CANDIDATE_DIVISOR = 3, ATTEMPTS = 8 };

/** The columns and rows that a rectangle of cells takes in, both ends included. */
typedef struct {
    int left;
    int top;
    int right;
    int bottom;
} Bounds;

/** Counts the legal moves within bounds, and gives `tight` the least bounds that hold them all. */
static int count_inside(TttRules rules, const TttCellList *legal, Bounds bounds, Bounds *tight) {
    int count = 0;
    for (int index = 0; index < legal->count; index++) {
        const int column = legal->cells[index] % rules.width;
        const int row = legal->cells[index] / rules.width;
        if (column >= bounds.left && column <= bounds.right && row >= bounds.top &&
            row <= bounds.bottom) {
            *tight = (Bounds){ttt_clamp(tight->left, 0, column), ttt_clamp(tight->top, 0, row),
                              ttt_clamp(tight->right, column, rules.width),
                              ttt_clamp(tight->bottom, row, rules.height)};
            count++;
        }
    }
    return count;
}

/** Returns bounds with one more column or row, at a random end. They may leave the board. */
static Bounds grown(Bounds bounds, bool is_across, TttRandom *random) {
    const int back = (int)ttt_random_below(random, 2);
    if (is_across) {
        return (Bounds){bounds.left - back, bounds.top, bounds.right + 1 - back, bounds.bottom};
    }
    return (Bounds){bounds.left, bounds.top - back, bounds.right, bounds.bottom + 1 - back};
}

/** Grows bounds from a cell until they hold so many legal moves. Returns how many they do hold. */
static int grow_until(TttRules rules, const TttCellList *legal, int wanted, TttRandom *random,
                      Bounds *tight) {
    Bounds bounds = *tight;
    bool is_across = ttt_random_below(random, 2) == 0;
    int count = 1;
    for (; count < wanted && count < legal->count; is_across = !is_across) {
        bounds = grown(bounds, is_across, random);
        count = count_inside(rules, legal, bounds, tight);
    }
    return count;
}

TttCellRange ttt_nudge_area(const TttBoard *board, int cell) {
    if (cell == TTT_NO_CELL) {
        return (TttCellRange){TTT_NO_CELL, TTT_NO_CELL};
    }
    const TttRules rules = board->rules;
    const TttCellList legal = ttt_board_legal_moves(board);
    const int wanted =
        ttt_clamp(legal.count / CANDIDATE_DIVISOR, FEWEST_CANDIDATES, MOST_CANDIDATES);
    const Bounds start = {cell % rules.width, cell / rules.width, cell % rules.width,
                          cell / rules.width};
    TttRandom random = {(uint64_t)(board->move_count * TTT_MAX_CELLS + cell)};
    Bounds best = start;
    int fewest = legal.count;
    // One more row can bring many moves at once, so the area that overshoots least is taken.
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        Bounds tight = start;
        const int count = grow_until(rules, &legal, wanted, &random, &tight);
        best = count < fewest ? tight : best;
        fewest = count < fewest ? count : fewest;
    }
    return (TttCellRange){ttt_rules_cell_at(rules, best.left, best.top),
                          ttt_rules_cell_at(rules, best.right, best.bottom)};
}

TttText ttt_nudge_say(const TttBoard *board, const TttHint *hint) {
    static const char *const aims[] = {
        [TTT_IDEA_WIN] = N_("You can win right now."),
        [TTT_IDEA_BLOCK] = N_("There is a threat to stop."),
        [TTT_IDEA_FORK] = N_("You can make two threats at once."),
        [TTT_IDEA_FORCED_WIN] = N_("You can force a win."),
        [TTT_IDEA_ONLY_MOVE] = N_("Only one move is safe."),
        [TTT_IDEA_HOLDS_DRAW] = N_("You can hold a tie."),
        [TTT_IDEA_RESISTS] = N_("You can make it hard for the other side."),
        [TTT_IDEA_JUDGEMENT] = N_("There is a promising move."),
        [TTT_IDEA_LEVEL_OFFER] = N_("Try to leave neither side ahead."),
        [TTT_IDEA_CHOICE] = N_("See which side's marks work together better. O moves next."),
    };
    if (hint->cell == TTT_NO_CELL) {
        return ttt_text("%s", _(aims[hint->idea]));
    }
    const TttCellRange area = ttt_nudge_area(board, hint->cell);
    // TRANSLATORS: two cells, at opposite corners of a frame on the board.
    const TttText where = ttt_text(_("Look in the frame, from %s to %s."),
                                   ttt_cell_name(board->rules, area.first).text,
                                   ttt_cell_name(board->rules, area.last).text);
    return ttt_text("%s %s", _(aims[hint->idea]), where.text);
}
