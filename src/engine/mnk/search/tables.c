#include "tables.h"

#include <stdlib.h>

#include "ttt/core/random.h"

enum {
    LONGEST_TABLED_REACH = 5,
    FIRST_COLUMN = TTT_MAX_SIDE,
    MIDDLE_FALLING = FIRST_COLUMN + 2 * TTT_MAX_SIDE - 1,
    FIRST_RISING = MIDDLE_FALLING + TTT_MAX_SIDE,
};

/** Returns where the cell at a column and row lies on the tracks. */
static TttTrackIndex index_at(int x, int y) {
    return (TttTrackIndex){.track = {(uint8_t)y, (uint8_t)(FIRST_COLUMN + x),
                                     (uint8_t)(MIDDLE_FALLING + x - y),
                                     (uint8_t)(FIRST_RISING + x + y)},
                           .place = {(uint8_t)x, (uint8_t)y, (uint8_t)x, (uint8_t)x}};
}

/** Draws the Zobrist keys. They differ with the rules, so one transposition table serves all. */
static void draw_zobrist_keys(TttTables *tables) {
    const int base = TTT_MAX_SIDE + 1;
    const TttRules rules = tables->rules;
    const int size = (rules.width * base + rules.height) * base + rules.line;
    const uint64_t number = (uint64_t)rules.game << 32 | (size * 2 + (tables->reach == rules.line));
    TttRandom random = {.state = number};
    tables->rules_key = ttt_random_next(&random);
    tables->turn_key = ttt_random_next(&random);
    for (int cell = 0; cell < tables->cell_count; cell++) {
        tables->zobrist[TTT_X][cell] = ttt_random_next(&random);
        tables->zobrist[TTT_O][cell] = ttt_random_next(&random);
    }
}

/** Makes the empty table of patterns, or returns NULL if it would be too large. */
static atomic_uchar *create_pattern_table(int reach, size_t memory) {
    if (reach > LONGEST_TABLED_REACH) {
        return NULL;
    }
    const size_t count = (size_t)1 << (TTT_PLAYER_COUNT * (2 * reach + 1));
    return count <= memory ? calloc(count, sizeof(atomic_uchar)) : NULL;
}

TttTables *ttt_tables_create(TttRules rules, size_t memory) {
    TttTables *tables = calloc(1, sizeof *tables);
    if (tables == NULL) {
        return NULL;
    }
    tables->rules = rules;
    tables->has_fouls = rules.game == TTT_GAME_RENJU;
    tables->cell_count = ttt_rules_cell_count(rules);
    // Where an overline does not win, the cell just past a line matters too.
    const bool overline_wins = !tables->has_fouls && ttt_rules_run_wins(rules, rules.line + 1);
    tables->reach = overline_wins ? rules.line - 1 : rules.line;
    tables->steps[TTT_ACROSS] = 1;
    tables->steps[TTT_DOWN] = rules.width;
    tables->steps[TTT_FALLING] = 1 + rules.width;
    tables->steps[TTT_RISING] = 1 - rules.width;
    for (int cell = 0; cell < tables->cell_count; cell++) {
        tables->indices[cell] = index_at(cell % rules.width, cell / rules.width);
    }
    draw_zobrist_keys(tables);
    for (unsigned patterns = 0; patterns < sizeof tables->threats; patterns++) {
        tables->threats[patterns] = ttt_pattern_threats(patterns);
    }
    tables->pattern_table = create_pattern_table(tables->reach, memory);
    return tables;
}

void ttt_tables_destroy(TttTables *tables) {
    if (tables != NULL) {
        free(tables->pattern_table);
        free(tables);
    }
}

TttPatternPair ttt_tables_classify(const TttTables *tables, uint32_t for_x, uint32_t for_o,
                                   int place) {
    const TttPattern of_x =
        tables->has_fouls ? ttt_pattern_with_fouls(tables->rules, for_x, for_x & ~for_o, place)
                          : ttt_pattern_at(tables->rules, for_x, for_x & ~for_o, place);
    const TttPattern of_o = ttt_pattern_at(tables->rules, for_o, for_o & ~for_x, place);
    return (TttPatternPair)(of_x | of_o << TTT_PATTERN_BITS);
}
