/* Layout by cutting: a screen takes strips off a rectangle until it is used up. */
#include "kit/geometry.h"

#include <math.h>

TttRect cut_top(TttRect *rect, float height) {
    const TttRect strip = {rect->x, rect->y, rect->width, clamp(height, 0, rect->height)};
    rect->y += strip.height;
    rect->height -= strip.height;
    return strip;
}

TttRect cut_bottom(TttRect *rect, float height) {
    const float taken = clamp(height, 0, rect->height);
    rect->height -= taken;
    return (TttRect){rect->x, rect->y + rect->height, rect->width, taken};
}

TttRect cut_left(TttRect *rect, float width) {
    const TttRect strip = {rect->x, rect->y, clamp(width, 0, rect->width), rect->height};
    rect->x += strip.width;
    rect->width -= strip.width;
    return strip;
}

TttRect cut_right(TttRect *rect, float width) {
    const float taken = clamp(width, 0, rect->width);
    rect->width -= taken;
    return (TttRect){rect->x + rect->width, rect->y, taken, rect->height};
}

TttRect rect_column(TttRect rect, int index, int count, float gap) {
    const float pitch = (rect.width + gap) / (float)count;
    return (TttRect){rect.x + pitch * (float)index, rect.y, fmaxf(pitch - gap, 0), rect.height};
}

TttRect rect_row(TttRect rect, int index, int count, float gap) {
    const float pitch = (rect.height + gap) / (float)count;
    return (TttRect){rect.x, rect.y + pitch * (float)index, rect.width, fmaxf(pitch - gap, 0)};
}

TttRect rect_inset(TttRect rect, float sides, float ends) {
    return rect_around(rect_centre(rect), fmaxf(rect.width - 2 * sides, 0),
                       fmaxf(rect.height - 2 * ends, 0));
}

TttRect rect_around(Point centre, float width, float height) {
    return (TttRect){centre.x - width / 2, centre.y - height / 2, width, height};
}

TttRect rect_square(TttRect rect) {
    const float side = fminf(rect.width, rect.height);
    return rect_around(rect_centre(rect), side, side);
}

TttRect rect_part(TttRect rect, TttRect shares) {
    return (TttRect){rect.x + shares.x * rect.width, rect.y + shares.y * rect.height,
                     shares.width * rect.width, shares.height * rect.height};
}

TttRect rect_overlap(TttRect first, TttRect second) {
    const float left = fmaxf(first.x, second.x);
    const float top = fmaxf(first.y, second.y);
    const float right = fminf(first.x + first.width, second.x + second.width);
    const float bottom = fminf(first.y + first.height, second.y + second.height);
    return (TttRect){left, top, fmaxf(right - left, 0), fmaxf(bottom - top, 0)};
}

Point rect_centre(TttRect rect) {
    return (Point){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

bool rect_holds(TttRect rect, Point point) {
    return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y &&
           point.y < rect.y + rect.height;
}

float clamp(float value, float least, float most) {
    return fmaxf(least, fminf(value, most));
}

void rect_divide(TttRect row, float gap, const float *wanted, int count, TttRect *parts) {
    const float room = row.width - gap * (float)(count - 1);
    const float even = room / (float)count;
    float total = 0;
    float widest = 0;
    for (int index = 0; index < count; index++) {
        total += wanted[index];
        widest = fmaxf(widest, wanted[index]);
    }
    for (int index = 0; index < count; index++) {
        parts[index] = cut_left(&row, widest <= even ? even : wanted[index] * room / total);
        cut_left(&row, gap);
    }
}
