#include "atlas.h"

#include <stdlib.h>

#include "ttt/core/random.h"

enum {
    LONGEST_TABLED_REACH = 5,
    FIRST_COLUMN = TTT_MAX_SIDE,
    MIDDLE_FALLING = FIRST_COLUMN + 2 * TTT_MAX_SIDE - 1,
    FIRST_RISING = MIDDLE_FALLING + TTT_MAX_SIDE,
};

/** Returns the site of the cell at a column and row. */
static TttSite site_at(int x, int y) {
    return (TttSite){.track = {(uint8_t)y, (uint8_t)(FIRST_COLUMN + x),
                               (uint8_t)(MIDDLE_FALLING + x - y), (uint8_t)(FIRST_RISING + x + y)},
                     .place = {(uint8_t)x, (uint8_t)y, (uint8_t)x, (uint8_t)x}};
}

/** Draws the hash keys. They differ with the rules, so that one cache serves every board. */
static void draw_keys(TttAtlas *atlas) {
    const int base = TTT_MAX_SIDE + 1;
    const TttRules rules = atlas->rules;
    const int number = ((rules.width * base + rules.height) * base + rules.line) * 2 + rules.exact;
    TttRandom random = {.state = (uint64_t)number};
    atlas->rules_key = ttt_random_next(&random);
    atlas->turn_key = ttt_random_next(&random);
    for (int cell = 0; cell < atlas->cell_count; cell++) {
        atlas->keys[TTT_X][cell] = ttt_random_next(&random);
        atlas->keys[TTT_O][cell] = ttt_random_next(&random);
    }
}

/** Makes the empty table of shapes, or returns NULL if it would be too large. */
static atomic_uchar *create_known_pairs(int reach, size_t memory) {
    if (reach > LONGEST_TABLED_REACH) {
        return NULL;
    }
    const size_t count = (size_t)1 << (TTT_PLAYER_COUNT * (2 * reach + 1));
    return count <= memory ? calloc(count, sizeof(atomic_uchar)) : NULL;
}

TttAtlas *ttt_atlas_create(TttRules rules, size_t memory) {
    TttAtlas *atlas = calloc(1, sizeof *atlas);
    if (atlas == NULL) {
        return NULL;
    }
    atlas->rules = rules;
    atlas->cell_count = ttt_rules_cell_count(rules);
    atlas->reach = rules.exact ? rules.line : rules.line - 1;
    atlas->steps[TTT_ACROSS] = 1;
    atlas->steps[TTT_DOWN] = rules.width;
    atlas->steps[TTT_FALLING] = 1 + rules.width;
    atlas->steps[TTT_RISING] = 1 - rules.width;
    for (int cell = 0; cell < atlas->cell_count; cell++) {
        atlas->sites[cell] = site_at(cell % rules.width, cell / rules.width);
    }
    draw_keys(atlas);
    for (unsigned shapes = 0; shapes < sizeof atlas->threats; shapes++) {
        atlas->threats[shapes] = ttt_shape_threats(shapes);
    }
    atlas->known_pairs = create_known_pairs(atlas->reach, memory);
    return atlas;
}

void ttt_atlas_destroy(TttAtlas *atlas) {
    if (atlas != NULL) {
        free(atlas->known_pairs);
        free(atlas);
    }
}

TttShapePair ttt_atlas_classify(const TttAtlas *atlas, uint32_t for_x, uint32_t for_o, int place) {
    const TttLineShape of_x = ttt_shape_at(atlas->rules, for_x, for_x & ~for_o, place);
    const TttLineShape of_o = ttt_shape_at(atlas->rules, for_o, for_o & ~for_x, place);
    return (TttShapePair)(of_x | of_o << TTT_SHAPE_BITS);
}
