/* Blends pixels, and draws smooth boxes, strokes and marks from the distance to their edge. */
#include "canvas.h"

#include <math.h>

enum { ALPHA_SHIFT = 24, RED_SHIFT = 16, CHANNEL_BITS = 8, FULL_WEIGHT = 256 };

/** Every other channel of a pixel: one multiplication scales two of them. */
static const uint32_t TWO_CHANNELS = 0x00FF00FFU;
static const uint32_t TWO_HALVES = 0x00800080U;
static const float FULL_TURN = 6.2831853F;

/** A place, or the step from one place to another. */
typedef struct {
    float x;
    float y;
} Vector;

/** The middle line of a stroke. */
typedef struct {
    Vector start;
    Vector step;
    float inverse_square; /**< One over the squared length; 0 for a dot. */
} Segment;

/** A shape with everything worked out that does not depend on the pixel. */
typedef struct {
    TttShapeKind kind;
    Vector centre;
    Vector core;  /**< Half a box's size, without its corners. */
    float radius; /**< Of a box's corners, or of a ring's middle line. */
    float half_thickness;
    Segment strokes[2];
    float progress;
    Vector tip;   /**< Where an unfinished ring ends, from its centre. */
    TttArea flat; /**< Within its columns, the distance is the same all along a row. */
} Figure;

/** Returns the larger number. Unlike fmaxf, this compiles to one instruction. */
static float larger(float one, float other) {
    return one > other ? one : other;
}

/** Returns the smaller number. */
static float smaller(float one, float other) {
    return one < other ? one : other;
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
    for (int y = area.y; y < area.y + area.h; y++) {
        fill(ttt_canvas_row(canvas, y) + area.x, area.w, ttt_canvas_pixel(color));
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

/** Lays a colour over `count` pixels, each covered by `coverage` parts of TTT_OPAQUE. */
static void blend(uint32_t *pixels, int count, TttColor color, int coverage) {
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
    const TttArea shown = ttt_area_overlap(area, (TttArea){x, y, mask->width, mask->height});
    for (int row = shown.y; row < shown.y + shown.h; row++) {
        const uint8_t *coverage = mask->coverage + (ptrdiff_t)(row - y) * mask->width;
        uint32_t *pixels = ttt_canvas_row(canvas, row);
        for (int column = shown.x; column < shown.x + shown.w; column++) {
            if (coverage[column - x] != 0) {
                blend(pixels + column, 1, color, coverage[column - x]);
            }
        }
    }
}

/** Returns the nearest number from 0 to 1. */
static float saturate(float value) {
    return smaller(larger(value, 0), 1);
}

/** Returns the length of a step. */
static float length(float x, float y) {
    return sqrtf(x * x + y * y);
}

/** Returns the segment that goes a `part` of a step from `start`. */
static Segment segment_of(Vector start, Vector step, float part) {
    const Vector taken = {step.x * part, step.y * part};
    const float square = taken.x * taken.x + taken.y * taken.y;
    return (Segment){start, taken, square > 0 ? 1 / square : 0};
}

/** Works out a box or a frame. */
static void prepare_box(Figure *figure, const TttShape *shape) {
    const TttRect rect = shape->rect;
    figure->radius = smaller(larger(shape->radius, 0), smaller(rect.width, rect.height) / 2);
    figure->core = (Vector){rect.width / 2 - figure->radius, rect.height / 2 - figure->radius};
    const float margin = larger(figure->radius, shape->thickness) + 1;
    figure->flat = ttt_area_around((TttRect){rect.x + margin, 0, rect.width - 2 * margin, 0});
}

/** Works out an X: the falling stroke takes the first half of its progress. */
static void prepare_cross(Figure *figure, const TttShape *shape) {
    const Vector size = {shape->rect.width - shape->thickness,
                         shape->rect.height - shape->thickness};
    const Vector left = {figure->centre.x - size.x / 2, figure->centre.y - size.y / 2};
    const Vector right = {left.x + size.x, left.y};
    const float strokes = 2 * figure->progress;
    figure->strokes[0] = segment_of(left, size, saturate(strokes));
    figure->strokes[1] = strokes > 1 ? segment_of(right, (Vector){-size.x, size.y}, strokes - 1)
                                     : figure->strokes[0];
}

/** Works out an O. */
static void prepare_ring(Figure *figure, const TttShape *shape) {
    const float angle = FULL_TURN * figure->progress;
    figure->radius = (smaller(shape->rect.width, shape->rect.height) - shape->thickness) / 2;
    figure->tip = (Vector){figure->radius * sinf(angle), -figure->radius * cosf(angle)};
}

/** Works out any shape. */
static Figure prepare(const TttShape *shape) {
    const TttRect rect = shape->rect;
    Figure figure = {
        .kind = shape->kind,
        .centre = {rect.x + rect.width / 2, rect.y + rect.height / 2},
        .half_thickness = shape->thickness / 2,
        .progress = saturate(shape->progress),
    };
    if (shape->kind == TTT_SHAPE_LINE) {
        figure.strokes[0] =
            segment_of((Vector){rect.x, rect.y}, (Vector){rect.width, rect.height}, 1);
    } else if (shape->kind == TTT_SHAPE_CROSS) {
        prepare_cross(&figure, shape);
    } else if (shape->kind == TTT_SHAPE_RING) {
        prepare_ring(&figure, shape);
    } else {
        prepare_box(&figure, shape);
    }
    return figure;
}

/** Returns the distance to a rounded box's edge, negative inside. */
static float box_distance(const Figure *figure, Vector place) {
    const float x = fabsf(place.x - figure->centre.x) - figure->core.x;
    const float y = fabsf(place.y - figure->centre.y) - figure->core.y;
    return (x > 0 && y > 0 ? length(x, y) : larger(x, y)) - figure->radius;
}

/** Returns the square of the distance to a segment. */
static float segment_square(const Segment *segment, Vector place) {
    const float x = place.x - segment->start.x;
    const float y = place.y - segment->start.y;
    const float along =
        saturate((x * segment->step.x + y * segment->step.y) * segment->inverse_square);
    const Vector away = {x - along * segment->step.x, y - along * segment->step.y};
    return away.x * away.x + away.y * away.y;
}

/** Returns the distance to as much of a ring's middle line as is drawn. */
static float arc_distance(const Figure *figure, Vector place) {
    const float x = place.x - figure->centre.x;
    const float y = place.y - figure->centre.y;
    const bool is_after_top = x >= 0;
    const bool is_before_tip = x * figure->tip.y - y * figure->tip.x >= 0;
    const bool is_beside_arc =
        figure->progress > 0.5F ? is_after_top || is_before_tip : is_after_top && is_before_tip;
    if (figure->progress >= 1 || is_beside_arc) {
        return fabsf(length(x, y) - figure->radius);
    }
    return smaller(length(x, y + figure->radius), length(x - figure->tip.x, y - figure->tip.y));
}

/** Returns the distance to a figure's edge, negative inside. */
static float distance(const Figure *figure, Vector place) {
    const float half = figure->half_thickness;
    switch (figure->kind) {
    case TTT_SHAPE_FRAME:
        return fabsf(box_distance(figure, place) + half) - half;
    case TTT_SHAPE_LINE:
        return sqrtf(segment_square(&figure->strokes[0], place)) - half;
    case TTT_SHAPE_CROSS:
        return sqrtf(smaller(segment_square(&figure->strokes[0], place),
                             segment_square(&figure->strokes[1], place))) -
               half;
    case TTT_SHAPE_RING:
        return arc_distance(figure, place) - half;
    default:
        return box_distance(figure, place);
    }
}

/**
 * Draws part of a row. A pixel that is N from the edge has N neighbours like itself, so only the
 * pixels near the edge are worked out one by one.
 */
static void draw_row(uint32_t *pixels, TttArea area, int y, const Figure *figure, TttColor color) {
    const int end = area.x + area.w;
    const int flat_end = figure->flat.x + figure->flat.w;
    int x = area.x;
    while (x < end) {
        const float away = distance(figure, (Vector){(float)x + 0.5F, (float)y + 0.5F});
        const bool is_flat = x >= figure->flat.x && x < flat_end;
        const float alike = is_flat ? (float)(flat_end - x) : fabsf(away) + 0.5F;
        const int count = (int)smaller(larger(alike, 1), (float)(end - x));
        if (away < 0.5F) {
            blend(pixels + x, count, color,
                  (int)(saturate(0.5F - away) * (float)TTT_OPAQUE + 0.5F));
        }
        x += count;
    }
}

void ttt_canvas_draw(const TttCanvas *canvas, TttArea area, const TttShape *shape) {
    const Figure figure = prepare(shape);
    for (int y = area.y; y < area.y + area.h; y++) {
        draw_row(ttt_canvas_row(canvas, y), area, y, &figure, shape->color);
    }
}
