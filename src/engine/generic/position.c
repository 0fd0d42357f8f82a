#include "position.h"

#include <assert.h>
#include <string.h>

#include "ttt/core/random.h"

/** The weight of an open stretch that lacks no mark, one mark, two or three. */
static const int WEIGHTS_BY_LACK[] = {64, 24, 10, 3};
static const int STEPS_X[TTT_DIRECTION_COUNT] = {1, 0, 1, -1};
static const int STEPS_Y[TTT_DIRECTION_COUNT] = {0, 1, 1, 1};
static const uint64_t TURN_KEY = UINT64_C(0xD1B54A32D192ED03);

/** Adds a stretch to the sums of a player for whom it is open (`sign` 1), or takes it out (-1). */
static inline void count_in(TttGenericPosition *position, TttStretch stretch, int mark, int sign) {
    if (stretch.marks[1 - mark] != 0) {
        return;
    }
    TttStretchSums *side = &position->of[mark];
    side->danger += sign * ((int64_t)1 << stretch.marks[mark]);
    side->potential += sign * position->weights[stretch.marks[mark]];
    if (stretch.marks[mark] == position->rules.line - 1) {
        uint8_t *threats = &side->threats[stretch.empty_sum];
        side->threat_count -= *threats != 0 ? 1 : 0;
        *threats = (uint8_t)(*threats + sign);
        side->threat_count += *threats != 0 ? 1 : 0;
    }
}

/** Puts a mark on a cell (`sign` 1), or takes it off (-1). */
static inline void change(TttGenericPosition *position, int cell, TttMark mark, int sign) {
    for (int direction = 0; direction < TTT_DIRECTION_COUNT; direction++) {
        const TttStretchRun run = position->runs[cell][direction];
        for (int i = 0; i < run.count; i++) {
            TttStretch *stretch =
                &position->stretches[run.first + i * position->strides[direction]];
            TttStretch with_mark = *stretch;
            TttStretch without = *stretch;
            stretch->marks[mark] = (uint8_t)(stretch->marks[mark] + sign);
            stretch->empty_sum = (uint16_t)(stretch->empty_sum - sign * cell);
            *(sign > 0 ? &with_mark : &without) = *stretch;
            count_in(position, without, TTT_X, -sign);
            count_in(position, without, TTT_O, -sign);
            count_in(position, with_mark, (int)mark, sign);
        }
    }
    uint8_t *column_count = &position->column_counts[cell % position->rules.width];
    *column_count = (uint8_t)(*column_count + sign);
    position->cells[cell] = (uint8_t)(sign > 0 ? mark : TTT_EMPTY);
    position->empty_count -= sign;
    position->key ^= position->cell_keys[cell][mark];
}

/** Adds the empty stretch that starts at a cell, if it fits on the board. */
static void add_stretch(TttGenericPosition *position, int first, int direction) {
    const TttRules rules = position->rules;
    const int last_x = first % rules.width + (rules.line - 1) * STEPS_X[direction];
    const int last_y = first / rules.width + (rules.line - 1) * STEPS_Y[direction];
    if (ttt_rules_cell_at(rules, last_x, last_y) == TTT_NO_CELL) {
        return;
    }
    const int number = direction * position->cell_count + first;
    TttStretch *stretch = &position->stretches[number];
    *stretch = (TttStretch){0};
    for (int i = 0; i < rules.line; i++) {
        const int cell = first + i * position->strides[direction];
        TttStretchRun *run = &position->runs[cell][direction];
        run->first = (int16_t)(run->count == 0 ? number : run->first);
        run->count++;
        stretch->empty_sum = (uint16_t)(stretch->empty_sum + cell);
    }
    position->of[TTT_X].danger++;
    position->of[TTT_O].danger++;
}

/** Sets up an empty board. */
static void clear(TttGenericPosition *position, TttRules rules) {
    position->rules = rules;
    position->cell_count = ttt_rules_cell_count(rules);
    position->empty_count = position->cell_count;
    memset(position->cells, TTT_EMPTY, sizeof position->cells);
    memset(position->column_counts, 0, sizeof position->column_counts);
    memset(position->of, 0, sizeof position->of);
    memset(position->runs, 0, position->cell_count * sizeof position->runs[0]);
    position->weights[0] = 0;
    for (int marks = 1; marks <= rules.line; marks++) {
        const size_t lack = rules.line - marks;
        position->weights[marks] =
            lack < sizeof WEIGHTS_BY_LACK / sizeof(int) ? WEIGHTS_BY_LACK[lack] : 1;
    }
    for (int direction = 0; direction < TTT_DIRECTION_COUNT; direction++) {
        position->strides[direction] = STEPS_Y[direction] * rules.width + STEPS_X[direction];
        for (int cell = 0; cell < position->cell_count; cell++) {
            add_stretch(position, cell, direction);
        }
    }
}

void ttt_generic_load(TttGenericPosition *position, const TttBoard *board) {
    assert(!board->rules.exact);
    clear(position, board->rules);
    TttRandom random = {0};
    position->turn = board->turn;
    position->key = ttt_random_next(&random) ^ (board->turn == TTT_O ? TURN_KEY : 0);
    for (int cell = 0; cell < position->cell_count; cell++) {
        position->cell_keys[cell][TTT_X] = ttt_random_next(&random);
        position->cell_keys[cell][TTT_O] = ttt_random_next(&random);
        if (board->cells[cell] != TTT_EMPTY) {
            change(position, cell, (TttMark)board->cells[cell], 1);
        }
    }
}

void ttt_generic_play(TttGenericPosition *position, int cell) {
    change(position, cell, position->turn, 1);
    position->turn = ttt_generic_opponent(position);
    position->key ^= TURN_KEY;
}

void ttt_generic_undo(TttGenericPosition *position, int cell) {
    position->turn = ttt_generic_opponent(position);
    position->key ^= TURN_KEY;
    change(position, cell, position->turn, -1);
}

int ttt_generic_gain(const TttGenericPosition *position, int cell, TttMark mark) {
    int gain = 0;
    for (int direction = 0; direction < TTT_DIRECTION_COUNT; direction++) {
        const TttStretchRun run = position->runs[cell][direction];
        for (int i = 0; i < run.count; i++) {
            const uint8_t *marks =
                position->stretches[run.first + i * position->strides[direction]].marks;
            const int step = position->weights[marks[mark] + 1] - position->weights[marks[mark]];
            gain += marks[1 - mark] == 0 ? step : 0;
        }
    }
    return gain;
}
