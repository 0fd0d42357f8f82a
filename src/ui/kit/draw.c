/* Shapes, given in layout units and added to the scene in whole pixels. */
#include "kit/draw.h"

#include <math.h>

/** A mark's stroke, as a share of its size; and the least that still reads, in pixels. */
static const float MARK_STROKE = 0.135F;
static const float THINNEST_MARK = 1.8F;
/** An X that is as wide as an O looks wider. */
static const float CROSS_SHARE = 0.92F;

static const float DASH = 9;
static const float TICK_ARM_SHARE = 0.15F;

float draw_snap(const Gui *gui, float length) {
    return roundf(length * gui->scale) / gui->scale;
}

TttRect draw_in_pixels(const Gui *gui, TttRect rect) {
    const float left = roundf(rect.x * gui->scale);
    const float top = roundf(rect.y * gui->scale);
    return (TttRect){left, top, roundf((rect.x + rect.width) * gui->scale) - left,
                     roundf((rect.y + rect.height) * gui->scale) - top};
}

void draw_shape(Gui *gui, TttShape shape, const char *text) {
    if (gui->is_drawing && shape.color.alpha > 0) {
        shape.clip = draw_in_pixels(gui, gui->clip);
        ttt_scene_add(&gui->frame.scene, shape, text);
    }
}

/** Adds a box or its outline. */
static void draw_rounded(Gui *gui, TttShape shape, TttRect rect, float radius) {
    shape.rect = draw_in_pixels(gui, rect);
    shape.radius = clamp(radius * gui->scale, 0, fminf(shape.rect.width, shape.rect.height) / 2);
    if (shape.rect.width > 0 && shape.rect.height > 0) {
        draw_shape(gui, shape, NULL);
    }
}

void draw_box(Gui *gui, TttRect rect, float radius, TttColor color) {
    draw_rounded(gui, (TttShape){.kind = TTT_SHAPE_BOX, .color = color}, rect, radius);
}

void draw_frame(Gui *gui, TttRect rect, float radius, float thickness, TttColor color) {
    const float pixels = fmaxf(roundf(thickness * gui->scale), 1);
    draw_rounded(gui, (TttShape){.kind = TTT_SHAPE_FRAME, .color = color, .thickness = pixels},
                 rect, radius);
}

void draw_dashed_frame(Gui *gui, TttRect rect, float radius, float thickness, TttColor color) {
    // The whole frame is drawn once through a window on each corner, and on each dash.
    const TttRect clip = gui->clip;
    const float corner = fmaxf(radius, DASH);
    const int steps = 2 * (int)((rect.width - 2 * corner) / (2 * DASH)) + 1;
    const TttRect inner = rect_inset(rect, corner, corner);
    for (int index = 0; index < 4; index++) {
        const float x = index % 2 == 0 ? rect.x : inner.x + inner.width;
        const float y = index < 2 ? rect.y : inner.y + inner.height;
        gui->clip = rect_overlap(clip, (TttRect){x, y, corner, corner});
        draw_frame(gui, rect, radius, thickness, color);
    }
    for (int step = 1; step < steps; step += 2) {
        const TttRect column = rect_column(inner, step, steps, 0);
        const TttRect row = rect_row(inner, step, steps, 0);
        gui->clip = rect_overlap(clip, rect_inset(column, 0, -corner));
        draw_frame(gui, rect, radius, thickness, color);
        gui->clip = rect_overlap(clip, rect_inset(row, -corner, 0));
        draw_frame(gui, rect, radius, thickness, color);
    }
    gui->clip = clip;
}

void draw_surface(Gui *gui, TttRect rect, float radius, TttColor color) {
    draw_box(gui, rect, radius, color);
    draw_frame(gui, rect, radius, HAIRLINE, gui->theme->outline);
}

void draw_dot(Gui *gui, Point centre, float diameter, TttColor color) {
    const float size = draw_snap(gui, diameter);
    draw_box(gui, rect_around(centre, size, size), size, color);
}

void draw_line(Gui *gui, Point start, Point end, float thickness, TttColor color) {
    const float scale = gui->scale;
    const TttRect span = {start.x * scale, start.y * scale, (end.x - start.x) * scale,
                          (end.y - start.y) * scale};
    draw_shape(
        gui,
        (TttShape){
            .kind = TTT_SHAPE_LINE, .rect = span, .color = color, .thickness = thickness * scale},
        NULL);
}

void draw_mark_in(Gui *gui, Point centre, float size, TttMark mark, TttColor color,
                  float progress) {
    // With an even width in an odd cell, or the reverse, the mark would sit half a pixel off.
    const Point middle = {roundf(2 * centre.x * gui->scale) / 2,
                          roundf(2 * centre.y * gui->scale) / 2};
    const float wanted = size * gui->scale * (mark == TTT_X ? CROSS_SHARE : 1);
    const float left = roundf(middle.x - wanted / 2);
    const float side = fmaxf(2 * (middle.x - left), 1);
    draw_shape(gui,
               (TttShape){.kind = mark == TTT_X ? TTT_SHAPE_CROSS : TTT_SHAPE_RING,
                          .rect = {left, roundf(middle.y - side / 2), side, side},
                          .color = color,
                          .thickness = fmaxf(size * gui->scale * MARK_STROKE, THINNEST_MARK),
                          .progress = progress},
               NULL);
}

void draw_mark(Gui *gui, Point centre, float size, TttMark mark) {
    draw_mark_in(gui, centre, size, mark, gui->theme->marks[mark], 1);
}

void draw_tick(Gui *gui, Point centre, float diameter) {
    const float arm = diameter * TICK_ARM_SHARE;
    const Point foot = {centre.x - arm / 2, centre.y + arm};
    draw_dot(gui, centre, diameter, gui->theme->good);
    draw_line(gui, (Point){foot.x - arm, foot.y - arm}, foot, diameter * MARK_STROKE,
              gui->theme->on_accent);
    draw_line(gui, foot, (Point){foot.x + 2 * arm, foot.y - 2 * arm}, diameter * MARK_STROKE,
              gui->theme->on_accent);
}

void draw_bar(Gui *gui, TttRect rect, int done, int total) {
    draw_surface(gui, rect, rect.height, gui->theme->hovered);
    rect.width = clamp(rect.width * (float)done / fmaxf((float)total, 1), rect.height, rect.width);
    draw_box(gui, rect, rect.height, gui->theme->accent);
}

void draw_focus_ring(Gui *gui, Control control, TttRect rect, float radius) {
    if (control.is_focused && gui->focus.is_shown) {
        draw_frame(gui, rect_inset(rect, -SMALL_GAP, -SMALL_GAP), radius + SMALL_GAP, STROKE,
                   gui->theme->text);
    }
}
