#include "canvas.h"

#include <math.h>

enum { ALPHA_SHIFT = 24, RED_SHIFT = 16, CHANNEL_BITS = 8, FULL_WEIGHT = 256 };

/** Every other channel of a pixel: one multiplication scales two of them. */
static const uint32_t TWO_CHANNELS = 0x00FF00FFU;
static const uint32_t TWO_HALVES = 0x00800080U;
/** Beyond any screen, and well within an int. */
static const float FAR_AWAY = 1e6F;

/** Returns a whole coordinate as an int, however wild it is. */
static int to_int(float coordinate) {
    if (coordinate > -FAR_AWAY) {
        return (int)(coordinate < FAR_AWAY ? coordinate : FAR_AWAY);
    }
    return (int)-FAR_AWAY;
}

TttArea ttt_area_around(TttRect rect) {
    return (TttArea){to_int(floorf(rect.x)), to_int(floorf(rect.y)),
                     to_int(ceilf(rect.x + rect.width)), to_int(ceilf(rect.y + rect.height))};
}

TttArea ttt_area_overlap(TttArea one, TttArea other) {
    return (TttArea){
        .left = one.left > other.left ? one.left : other.left,
        .top = one.top > other.top ? one.top : other.top,
        .right = one.right < other.right ? one.right : other.right,
        .bottom = one.bottom < other.bottom ? one.bottom : other.bottom,
    };
}

bool ttt_area_is_empty(TttArea area) {
    return area.left >= area.right || area.top >= area.bottom;
}

uint32_t ttt_canvas_pixel(TttColor color) {
    return (uint32_t)color.alpha << ALPHA_SHIFT | (uint32_t)color.red << RED_SHIFT |
           (uint32_t)color.green << CHANNEL_BITS | color.blue;
}

uint32_t *ttt_canvas_row(const TttCanvas *canvas, int y) {
    return canvas->pixels + (ptrdiff_t)y * canvas->stride;
}

/** Sets `count` pixels. */
static void fill(uint32_t *pixels, int count, uint32_t pixel) {
    for (int i = 0; i < count; i++) {
        pixels[i] = pixel;
    }
}

void ttt_canvas_clear(const TttCanvas *canvas, TttArea area, TttColor color) {
    for (int y = area.top; y < area.bottom; y++) {
        fill(ttt_canvas_row(canvas, y) + area.left, area.right - area.left,
             ttt_canvas_pixel(color));
    }
}

/** Returns `weight` parts in FULL_WEIGHT of `over`, and the rest of `under`. */
static uint32_t mix(uint32_t under, uint32_t over, uint32_t weight) {
    const uint32_t rest = FULL_WEIGHT - weight;
    const uint32_t low = (under & TWO_CHANNELS) * rest + (over & TWO_CHANNELS) * weight;
    const uint32_t high = (under >> CHANNEL_BITS & TWO_CHANNELS) * rest +
                          (over >> CHANNEL_BITS & TWO_CHANNELS) * weight;
    return ((low + TWO_HALVES) >> CHANNEL_BITS & TWO_CHANNELS) |
           ((high + TWO_HALVES) & ~TWO_CHANNELS);
}

void ttt_canvas_blend(uint32_t *pixels, int count, TttColor color, int coverage) {
    const uint32_t weight =
        (uint32_t)coverage * color.alpha * FULL_WEIGHT / TTT_OPAQUE / TTT_OPAQUE;
    const uint32_t over = ttt_canvas_pixel(color) | (uint32_t)TTT_OPAQUE << ALPHA_SHIFT;
    if (weight == FULL_WEIGHT) {
        fill(pixels, count, over);
    } else if (weight > 0) {
        for (int i = 0; i < count; i++) {
            pixels[i] = mix(pixels[i], over, weight);
        }
    }
}

void ttt_canvas_stamp(const TttCanvas *canvas, TttArea area, const TttMask *mask, int x, int y,
                      TttColor color) {
    const TttArea shown =
        ttt_area_overlap(area, (TttArea){x, y, x + mask->width, y + mask->height});
    for (int row = shown.top; row < shown.bottom; row++) {
        const uint8_t *coverage = mask->coverage + (ptrdiff_t)(row - y) * mask->width;
        uint32_t *pixels = ttt_canvas_row(canvas, row);
        for (int column = shown.left; column < shown.right; column++) {
            if (coverage[column - x] != 0) {
                ttt_canvas_blend(pixels + column, 1, color, coverage[column - x]);
            }
        }
    }
}
