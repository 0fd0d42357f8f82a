/* Keeps the windows' counts up to date, move by move. */
#include "windows.h"

#include <assert.h>
#include <string.h>

#include "ttt/core/random.h"

/** The weight of an open window that lacks no mark, one mark, two or three. */
static const int WEIGHTS_BY_LACK[] = {64, 24, 10, 3};
static const int STEPS_X[TTT_DIRECTION_COUNT] = {1, 0, 1, -1};
static const int STEPS_Y[TTT_DIRECTION_COUNT] = {0, 1, 1, 1};
static const uint64_t TURN_KEY = UINT64_C(0xD1B54A32D192ED03);

/** Adds a window to the tally of a player for whom it is open (`sign` 1), or takes it out (-1). */
static inline void tally(TttWindows *position, TttWindow window, int mark, int sign) {
    if (window.marks[1 - mark] != 0) {
        return;
    }
    TttWindowTally *side = &position->of[mark];
    side->danger += sign * ((int64_t)1 << window.marks[mark]);
    side->potential += sign * position->weights[window.marks[mark]];
    if (window.marks[mark] == position->rules.line - 1) {
        uint8_t *threats = &side->threats[window.empty_sum];
        side->threat_count -= *threats != 0 ? 1 : 0;
        *threats = (uint8_t)(*threats + sign);
        side->threat_count += *threats != 0 ? 1 : 0;
    }
}

/** Puts a mark on a cell (`sign` 1), or takes it off (-1). */
static inline void change(TttWindows *position, int cell, TttMark mark, int sign) {
    for (int direction = 0; direction < TTT_DIRECTION_COUNT; direction++) {
        const TttWindowRun run = position->runs[cell][direction];
        for (int i = 0; i < run.count; i++) {
            TttWindow *window = &position->windows[run.first + i * position->strides[direction]];
            TttWindow with_mark = *window;
            TttWindow without = *window;
            window->marks[mark] = (uint8_t)(window->marks[mark] + sign);
            window->empty_sum = (uint16_t)(window->empty_sum - sign * cell);
            *(sign > 0 ? &with_mark : &without) = *window;
            tally(position, without, TTT_X, -sign);
            tally(position, without, TTT_O, -sign);
            tally(position, with_mark, (int)mark, sign);
        }
    }
    uint8_t *column_count = &position->column_counts[cell % position->rules.width];
    *column_count = (uint8_t)(*column_count + sign);
    position->cells[cell] = (uint8_t)(sign > 0 ? mark : TTT_EMPTY);
    position->empty_count -= sign;
    position->key ^= position->cell_keys[cell][mark];
}

/** Adds the empty window that starts at a cell, if it fits on the board. */
static void add_window(TttWindows *position, int first, int direction) {
    const TttRules rules = position->rules;
    const int last_x = first % rules.width + (rules.line - 1) * STEPS_X[direction];
    const int last_y = first / rules.width + (rules.line - 1) * STEPS_Y[direction];
    if (ttt_rules_cell_at(rules, last_x, last_y) == TTT_NO_CELL) {
        return;
    }
    const int number = direction * position->cell_count + first;
    TttWindow *window = &position->windows[number];
    *window = (TttWindow){0};
    for (int i = 0; i < rules.line; i++) {
        const int cell = first + i * position->strides[direction];
        TttWindowRun *run = &position->runs[cell][direction];
        run->first = (int16_t)(run->count == 0 ? number : run->first);
        run->count++;
        window->empty_sum = (uint16_t)(window->empty_sum + cell);
    }
    position->of[TTT_X].danger++;
    position->of[TTT_O].danger++;
}

/** Sets up an empty board. */
static void clear(TttWindows *position, TttRules rules) {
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
            add_window(position, cell, direction);
        }
    }
}

void ttt_windows_init(TttWindows *position, const TttBoard *board) {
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

void ttt_windows_play(TttWindows *position, int cell) {
    change(position, cell, position->turn, 1);
    position->turn = ttt_windows_opponent(position);
    position->key ^= TURN_KEY;
}

void ttt_windows_undo(TttWindows *position, int cell) {
    position->turn = ttt_windows_opponent(position);
    position->key ^= TURN_KEY;
    change(position, cell, position->turn, -1);
}

int ttt_windows_gain(const TttWindows *position, int cell, TttMark mark) {
    int gain = 0;
    for (int direction = 0; direction < TTT_DIRECTION_COUNT; direction++) {
        const TttWindowRun run = position->runs[cell][direction];
        for (int i = 0; i < run.count; i++) {
            const uint8_t *marks =
                position->windows[run.first + i * position->strides[direction]].marks;
            const int step = position->weights[marks[mark] + 1] - position->weights[marks[mark]];
            gain += marks[1 - mark] == 0 ? step : 0;
        }
    }
    return gain;
}
