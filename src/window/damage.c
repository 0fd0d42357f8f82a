#include "damage.h"

#include <stdlib.h>

#include "hash.h"

enum { TILE_SIDE = 64 };

/** Makes the tiles for a canvas. Returns false when memory runs out. */
static bool make_tiles(TttDamage *damage, int width, int height) {
    ttt_damage_reset(damage);
    damage->columns = (width + TILE_SIDE - 1) / TILE_SIDE;
    damage->rows = (height + TILE_SIDE - 1) / TILE_SIDE;
    const size_t count = (size_t)damage->columns * damage->rows;
    damage->shown = calloc(count, sizeof *damage->shown);
    damage->coming = calloc(count, sizeof *damage->coming);
    damage->areas = calloc(count, sizeof *damage->areas);
    if (damage->shown == NULL || damage->coming == NULL || damage->areas == NULL) {
        ttt_damage_reset(damage);
        return false;
    }
    damage->width = width;
    damage->height = height;
    return true;
}

bool ttt_damage_begin(TttDamage *damage, int width, int height, uint64_t background) {
    damage->area_count = 0;
    if ((width != damage->width || height != damage->height) &&
        !make_tiles(damage, width, height)) {
        return false;
    }
    for (int i = 0; i < damage->columns * damage->rows; i++) {
        damage->coming[i] = ttt_hash_mix(0, background);
    }
    return true;
}

void ttt_damage_add(TttDamage *damage, TttArea area, uint64_t hash) {
    for (int row = area.top / TILE_SIDE; row * TILE_SIDE < area.bottom; row++) {
        for (int column = area.left / TILE_SIDE; column * TILE_SIDE < area.right; column++) {
            uint64_t *tile = &damage->coming[row * damage->columns + column];
            *tile = ttt_hash_mix(*tile, hash);
        }
    }
}

/** Lists a tile, as part of the area to its left if that is listed too. */
static void list_tile(TttDamage *damage, int x, int y) {
    const TttArea tile = ttt_area_overlap((TttArea){x, y, x + TILE_SIDE, y + TILE_SIDE},
                                          (TttArea){0, 0, damage->width, damage->height});
    const int last = damage->area_count - 1;
    if (last >= 0 && damage->areas[last].top == y && damage->areas[last].right == x) {
        damage->areas[last].right = tile.right;
    } else {
        damage->areas[damage->area_count++] = tile;
    }
}

void ttt_damage_finish(TttDamage *damage) {
    for (int i = 0; i < damage->columns * damage->rows; i++) {
        if (damage->coming[i] != damage->shown[i]) {
            damage->shown[i] = damage->coming[i];
            list_tile(damage, i % damage->columns * TILE_SIDE, i / damage->columns * TILE_SIDE);
        }
    }
}

void ttt_damage_reset(TttDamage *damage) {
    free(damage->shown);
    free(damage->coming);
    free(damage->areas);
    *damage = (TttDamage){0};
}
