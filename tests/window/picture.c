#include "picture.h"

#include <stdlib.h>

Picture *picture_create(void) {
    Picture *picture = calloc(1, sizeof *picture);
    if (picture == NULL) {
        abort();
    }
    picture->painter.text_cache = ttt_text_cache_create();
    assert_non_null(picture->painter.text_cache);
    return picture;
}

void picture_destroy(Picture *picture) {
    ttt_text_cache_destroy(picture->painter.text_cache);
    ttt_damage_reset(&picture->painter.damage);
    ttt_scene_destroy(&picture->scene);
    free(picture);
}

void picture_paint(Picture *picture) {
    const TttCanvas canvas = {picture->pixels, PICTURE_WIDTH, PICTURE_HEIGHT, PICTURE_WIDTH};
    ttt_painter_paint(&picture->painter, &canvas, &picture->scene);
}

void picture_show(Picture *picture, TttShape shape, const char *text) {
    shape.color = (TttColor){255, 255, 255, shape.color.alpha > 0 ? shape.color.alpha : 255};
    shape.clip = shape.clip.width > 0 ? shape.clip : (TttRect){0, 0, PICTURE_WIDTH, PICTURE_HEIGHT};
    ttt_scene_clear(&picture->scene, (TttColor){0, 0, 0, 255});
    ttt_scene_add(&picture->scene, shape, text);
    picture_paint(picture);
}

int picture_at(const Picture *picture, int x, int y) {
    return (int)(picture->pixels[y * PICTURE_WIDTH + x] & 255);
}

float picture_ink(const Picture *picture) {
    int sum = 0;
    for (int i = 0; i < TTT_COUNT(picture->pixels); i++) {
        sum += picture_at(picture, i, 0);
    }
    return (float)sum / 255;
}

TttArea picture_ink_bounds(const Picture *picture) {
    SDL_Rect ink = {0};
    for (int i = 0; i < TTT_COUNT(picture->pixels); i++) {
        const SDL_Rect pixel = {i % PICTURE_WIDTH, i / PICTURE_WIDTH, 1, 1};
        if (picture_at(picture, pixel.x, pixel.y) >= 128) {
            SDL_UnionRect(&ink, &pixel, &ink);
        }
    }
    return (TttArea){ink.x, ink.y, ink.w, ink.h};
}
