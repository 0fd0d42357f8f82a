#include "tables.h"

#include <stdlib.h>

#include "ttt/core/random.h"

/** Returns where the cell at a column and row lies on the tracks. */
static TttTrackIndex index_at(TttRules rules, int x, int y) {
    const int first_falling = rules.height + rules.width;
    const int first_rising = 2 * first_falling - 1;
    return (TttTrackIndex){.track = {(uint8_t)y, (uint8_t)(rules.height + x),
                                     (uint8_t)(first_falling + x + rules.height - 1 - y),
                                     (uint8_t)(first_rising + x + y)},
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

/** Works out a player's pattern at a place on a track. */
static TttLinePattern pattern_of(const TttTables *tables, TttMark mark, uint32_t usable,
                                 uint32_t own, int place) {
    return tables->has_fouls && mark == TTT_X
               ? ttt_pattern_with_fouls(tables->rules, usable, own, place)
               : ttt_pattern_at(tables->rules, usable, own, place);
}

/** Fills the pattern table, for every arrangement of the cells within reach of an empty one. */
static void fill_patterns(TttTables *tables) {
    const uint32_t centre = 1U << tables->reach;
    const uint32_t count = 2 * centre * centre;
    for (uint32_t bits = 1; bits < count; bits++) {
        const uint32_t packed = (bits & (centre - 1)) | (bits >> 1 & -centre);
        for (int digit = 2 * tables->reach - 1; digit >= 0; digit--) {
            tables->ternary[bits] = (uint16_t)(3 * tables->ternary[bits] + (packed >> digit & 1));
        }
    }
    for (uint32_t usable = centre; usable < count; usable = (usable + 1) | centre) {
        uint32_t own = 0;
        do {
            const int index = tables->ternary[usable] + tables->ternary[own];
            const TttLinePattern of_o = pattern_of(tables, TTT_O, usable, own, tables->reach);
            tables->patterns[TTT_O][index] = (uint8_t)of_o;
            tables->patterns[TTT_X][index] =
                (uint8_t)(tables->has_fouls ? pattern_of(tables, TTT_X, usable, own, tables->reach)
                                            : of_o);
            // This steps through the subsets of the usable cells.
            own = (own - (usable ^ centre)) & (usable ^ centre);
        } while (own != 0);
    }
}

TttTables *ttt_tables_create(TttRules rules) {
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
        tables->indices[cell] = index_at(rules, cell % rules.width, cell / rules.width);
        tables->offsets[cell] =
            (int16_t)(cell / rules.width * TTT_OFFSET_STRIDE + cell % rules.width);
    }
    tables->track_count = tables->indices[tables->cell_count - 1].track[TTT_RISING] + 1;
    draw_zobrist_keys(tables);
    for (unsigned patterns = 0; patterns < sizeof tables->threats; patterns++) {
        tables->threats[patterns] = ttt_pattern_threats(patterns);
    }
    if (tables->reach <= TTT_LONGEST_TABLED_REACH) {
        fill_patterns(tables);
    }
    return tables;
}

TttPatternPair ttt_tables_classify(const TttTables *tables, uint32_t for_x, uint32_t for_o,
                                   int place) {
    const TttLinePattern of_x = pattern_of(tables, TTT_X, for_x, for_x & ~for_o, place);
    const TttLinePattern of_o = pattern_of(tables, TTT_O, for_o, for_o & ~for_x, place);
    return (TttPatternPair)(of_x | of_o << TTT_PATTERN_BITS);
}
