#include "layout.h"

#include <string.h>

#include "../live_lines.h"

/** A duel while it is being filled in. */
typedef struct {
    TttLayout *layout;
    TttDuel *duel;
    TttGoals *goals;
    int8_t spot_of[TTT_MAX_CELLS];
    int spot_count;
    bool is_too_large;
} Builder;

/** Returns an empty cell as a set, giving it the next spot if it has none. */
static TttCells admit(Builder *builder, int cell) {
    if (builder->spot_of[cell] == TTT_NO_SPOT) {
        if (builder->spot_count == TTT_SPOTS) {
            builder->is_too_large = true;
            return 0;
        }
        builder->layout->cell_at[builder->spot_count] = (int16_t)cell;
        builder->spot_of[cell] = (int8_t)builder->spot_count++;
    }
    const TttCells cells = ttt_cells_of(builder->spot_of[cell]);
    builder->duel->empty |= cells;
    return cells;
}

/** Adds a live line as a goal, if it can be completed in time. */
static void add_goal(void *context, const TttLiveLine *line) {
    Builder *builder = context;
    if (builder->is_too_large || line->missing_count > builder->duel->moves_left) {
        return;
    }
    if (builder->goals->count == TTT_MAX_GOALS) {
        builder->is_too_large = true;
        return;
    }
    TttGoal goal = {.size = line->missing_count};
    for (int i = 0; i < line->missing_count; i++) {
        goal.need |= admit(builder, line->missing[i]);
    }
    for (int i = 0; i < line->spoiler_count; i++) {
        goal.spoil |= admit(builder, line->spoilers[i]);
    }
    builder->goals->of[builder->goals->count++] = goal;
}

/** On a small board a cell keeps its number, so that what one call learns serves the next. */
static void lay_out_whole(Builder *builder, const TttBoard *board) {
    builder->spot_count = ttt_rules_cell_count(board->rules);
    builder->duel->symmetries = ttt_symmetries_of(board);
    for (int cell = 0; cell < builder->spot_count; cell++) {
        builder->spot_of[cell] = (int8_t)cell;
        builder->layout->cell_at[cell] = (int16_t)cell;
        for (int mirror = 1; mirror < TTT_MIRROR_COUNT; mirror++) {
            if ((builder->duel->symmetries >> mirror & 1U) != 0) {
                builder->layout->mirrored[mirror][cell] =
                    (uint8_t)ttt_symmetry_image(board->rules, mirror, cell);
            }
        }
    }
}

bool ttt_layout_pose(TttLayout *layout, const TttBoard *board, TttMark attacker, int moves,
                     TttDuel *duel) {
    const int cell_count = ttt_rules_cell_count(board->rules);
    Builder builder = {.layout = layout, .duel = duel};
    memset(builder.spot_of, TTT_NO_SPOT, sizeof builder.spot_of);
    duel->turn = board->turn == attacker ? TTT_ATTACKER : TTT_DEFENDER;
    duel->moves_left = moves;
    duel->empty = 0;
    duel->symmetries = 0;
    if (cell_count <= TTT_SPOTS) {
        lay_out_whole(&builder, board);
    }
    for (TttRole role = TTT_ATTACKER; role <= TTT_DEFENDER && !builder.is_too_large; role++) {
        builder.goals = &duel->goals[role];
        builder.goals->count = 0;
        ttt_live_lines_visit(board, role == TTT_ATTACKER ? attacker : ttt_mark_other(attacker),
                             add_goal, &builder);
    }
    if (builder.is_too_large) {
        return false;
    }
    ttt_duel_tidy(duel);
    // Where a mark can hurt, the cells that are in no goal count too: they are ways to pass.
    for (int cell = 0; cell < cell_count && duel->can_spoil; cell++) {
        if (board->cells[cell] == TTT_EMPTY) {
            admit(&builder, cell);
        }
    }
    return !builder.is_too_large;
}

unsigned ttt_layout_fixing(const TttLayout *layout, unsigned symmetries, int spot) {
    unsigned fixing = 0;
    for (unsigned left = symmetries; left != 0; left &= left - 1) {
        const int mirror = __builtin_ctz(left);
        fixing |= layout->mirrored[mirror][spot] == spot ? 1U << mirror : 0;
    }
    return fixing;
}

TttCells ttt_layout_images(const TttLayout *layout, unsigned symmetries, int spot) {
    TttCells images = 0;
    for (unsigned left = symmetries; left != 0; left &= left - 1) {
        images |= ttt_cells_of(layout->mirrored[__builtin_ctz(left)][spot]);
    }
    return images;
}
