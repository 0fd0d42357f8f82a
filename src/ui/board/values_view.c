#include "board/values_view.h"

#include <math.h>

#include "kit/draw.h"
#include "kit/label.h"

enum { MOST_CANDIDATES = 3 };

static const float BADGE_TINT = 0.1F;
static const float SYMBOL_SHARE = 0.26F;
static const float TIGHT_SYMBOL_SHARE = 0.5F;
static const float WORDS_SHARE = 0.16F;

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
    const TttVerdict verdict = values->of[cell];
    const int moves = ttt_verdict_winner_moves(verdict);
    switch (values->is_rated[cell] ? verdict.value : TTT_UNKNOWN) {
    case TTT_WIN:
        return ttt_text(ngettext("Win in %d", "Win in %d", moves), moves);
    case TTT_LOSS:
        return ttt_text(ngettext("Loss in %d", "Loss in %d", moves), moves);
    case TTT_DRAW:
        return ttt_text("%s", _("Draw"));
    case TTT_UNKNOWN:
        break;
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
    return has_words ? ttt_text("%s", arrow)
                     : ttt_text("%s%d", arrow, ttt_verdict_winner_moves(verdict));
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
    label_draw(gui, has_words ? rect_row(rect, 1, 3, -MARGIN / 2) : rect, symbol.text, ink);
    if (has_words) {
        ink.size = fminf(grid->pitch * WORDS_SHARE, TYPE_BODY);
        label_draw(gui, rect_inset(rect_row(rect, 2, 3, -MARGIN), SMALL_GAP, SMALL_GAP), words,
                   ink);
    }
}

void values_view_draw(Gui *gui, const Grid *grid, const TttBoard *board,
                      const TttMoveValues *values) {
    for (int cell = 0; cell < ttt_rules_cell_count(board->rules) && gui->is_drawing; cell++) {
        if (!ttt_board_can_play(board, cell) || !values->is_rated[cell]) {
            continue;
        }
        const int rank = candidate_rank(board, values, cell);
        if (rank > 0 || values->of[cell].value != TTT_UNKNOWN) {
            draw_value(gui, grid, cell, values->of[cell], rank,
                       values_view_describe(board, values, cell).text);
        }
    }
}

const char *values_view_legend(void) {
    return _("↑ wins and ↓ loses within that many moves, and = draws: all proven. A question mark "
             "is only a guess.");
}
