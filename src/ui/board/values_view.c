/* Every move's value, written on the board. Proofs are tinted; estimates are only outlined. */
#include "board/values_view.h"

#include <math.h>

#include "kit/draw.h"
#include "kit/label.h"

enum { MOST_CANDIDATES = 3 };

static const float BADGE_TINT = 0.1F;
static const float SYMBOL_SHARE = 0.26F;
static const float TIGHT_SYMBOL_SHARE = 0.5F;
static const float WORDS_SHARE = 0.16F;
static const float TRAP_SHARE = 0.11F;
static const float LEAST_TRAP_PITCH = 88;

/** Tells whether a cell has an estimate, but no proof. */
static bool is_estimated(const TttBoard *board, const TttMoveValues *values, int cell) {
    return ttt_board_can_play(board, cell) && values->is_rated[cell] &&
           values->of[cell].value == TTT_UNKNOWN;
}

/** Returns a cell's place, from 1, among the few best estimates; or 0. */
static int candidate_rank(const TttBoard *board, const TttMoveValues *values, int cell) {
    if (!is_estimated(board, values, cell)) {
        return 0;
    }
    const int count = ttt_rules_cell_count(board->rules);
    int rank = 1;
    for (int other = 0; other < count && rank <= MOST_CANDIDATES; other++) {
        const int lead = values->of[other].estimate - values->of[cell].estimate;
        if (is_estimated(board, values, other) && (lead > 0 || (lead == 0 && other < cell))) {
            rank++;
        }
    }
    return rank <= MOST_CANDIDATES ? rank : 0;
}

TttText values_view_describe(const TttBoard *board, const TttMoveValues *values, int cell) {
    if (values->is_rated[cell] && values->of[cell].value != TTT_UNKNOWN) {
        return ttt_verdict_label(values->of[cell]);
    }
    const int rank = candidate_rank(board, values, cell);
    // TRANSLATORS: the computer's first, second or third guess at the best move.
    return rank > 0 ? ttt_text(_("Guess no. %d"), rank) : (TttText){0};
}

/** Returns a value as a symbol, with its number unless the cell spells that out. */
static TttText symbol_of(TttVerdict verdict, int rank, bool has_words) {
    if (verdict.value == TTT_UNKNOWN) {
        return has_words ? ttt_text("?") : ttt_text("%d?", rank);
    }
    if (verdict.value == TTT_DRAW) {
        return ttt_text("=");
    }
    const char *arrow = verdict.value == TTT_WIN ? "↑" : "↓";
    const int moves = ttt_verdict_winner_moves(verdict);
    return has_words || moves == 0 ? ttt_text("%s", arrow) : ttt_text("%s%d", arrow, moves);
}

/** Draws one cell's value. */
static void draw_value(Gui *gui, const Grid *grid, int cell, TttVerdict verdict, int rank,
                       const char *words) {
    const Theme *theme = gui->theme;
    const TttColor colors[] = {[TTT_UNKNOWN] = theme->text,
                               [TTT_WIN] = theme->good,
                               [TTT_DRAW] = theme->text,
                               [TTT_LOSS] = theme->danger};
    const TttRect rect = grid_cell(grid, cell);
    Ink ink = {.color = colors[verdict.value], .is_bold = rank == 0, .align = ALIGN_CENTRE};
    if (rank > 0) {
        draw_frame(gui, rect, grid_radius(grid), HAIRLINE, theme->muted);
    } else if (verdict.value != TTT_DRAW) {
        draw_box(gui, rect, grid_radius(grid), color_faded(ink.color, BADGE_TINT));
    }
    const bool has_words = grid_is_roomy(grid);
    const TttText symbol = symbol_of(verdict, rank, has_words);
    ink.size = (has_words ? grid->pitch * SYMBOL_SHARE
                          : fminf(grid->pitch * TIGHT_SYMBOL_SHARE, TYPE_FIELD)) /
               gui->text_scale;
    TttRect room = has_words ? rect_inset(rect, SMALL_GAP, rect.height / 5) : rect;
    label_draw(gui, cut_top(&room, has_words ? room.height * 3 / 5 : room.height), symbol.text,
               ink);
    if (has_words) {
        ink.size = fminf(grid->pitch * WORDS_SHARE, TYPE_BODY);
        label_draw(gui, (TttRect){room.x, room.y - room.height / 5, room.width, room.height}, words,
                   ink);
    }
}

/** Writes the trap that a tying move sets at the foot of its cell, if there is room for it. */
static void draw_trap(Gui *gui, const Grid *grid, int cell, const char *label) {
    const float size = fminf(grid->pitch * TRAP_SHARE, TYPE_CAPTION) / gui->text_scale;
    if (grid->pitch >= LEAST_TRAP_PITCH) {
        label_draw(gui, rect_inset(rect_row(grid_cell(grid, cell), 2, 3, 0), SMALL_GAP, SMALL_GAP),
                   label, ink_aligned(ink_plain(size, gui->theme->good), ALIGN_CENTRE));
    }
}

void values_view_draw(Gui *gui, const BoardView *view, const TttMoveValues *values,
                      const TttTraps *traps) {
    const TttBoard *board = view->board;
    const Grid *grid = &view->grid;
    for (int cell = 0; cell < ttt_rules_cell_count(board->rules) && gui->is_drawing; cell++) {
        if (!ttt_board_can_play(board, cell) || !values->is_rated[cell]) {
            continue;
        }
        const int rank = candidate_rank(board, values, cell);
        if (rank > 0 || values->of[cell].value != TTT_UNKNOWN) {
            const TttText trap = traps != NULL ? ttt_trap_label(traps->of[cell]) : (TttText){0};
            const TttText worth = values_view_describe(board, values, cell);
            draw_value(gui, grid, cell, values->of[cell], rank, worth.text);
            draw_trap(gui, grid, cell, trap.text);
        }
    }
}

const char *values_view_legend(void) {
    return _("↑ wins and ↓ loses within that many moves, and = ties: all proven. A question mark "
             "is only a guess.");
}
