/* Layout by cutting: a screen takes strips off a rectangle until it is used up. */
#pragma once

#include "ttt/core/number.h"
#include "ttt/ui/scene.h"

/* The sizes that all screens share, in layout units: pixels of a 960×720 window. */
static const float HAIRLINE = 1;
static const float STROKE = 2;
static const float SMALL_GAP = 4;
static const float GAP = 8;
static const float TIGHT_MARGIN = 12;
static const float PADDING = 14;
static const float MARGIN = 24;
static const float RADIUS = 10;
static const float CARD_RADIUS = 18;
static const float BAR_HEIGHT = 8;
static const float CAPTION_HEIGHT = 26;
static const float CONTROL_HEIGHT = 44; /**< The least that a finger can hit. */
static const float HEADING_HEIGHT = 52;
static const float FORM_WIDTH = 570;
static const float WIDE_PAGE_WIDTH = 780;

/** The height of a column that no content can use up. */
static const float GUI_ENDLESS = 100000;

static const float TYPE_SMALL = 13; /**< Only for a word or a number that labels a picture. */
static const float TYPE_CAPTION = 15;
static const float TYPE_BODY = 16;
static const float TYPE_FIELD = 19;
static const float TYPE_HEADING = 27;

/** A place, in layout units. */
typedef struct {
    float x;
    float y;
} Point;

/** Takes a strip off the top of `rect`, and returns it. */
TttRect cut_top(TttRect *rect, float height);

/** Takes a strip off the bottom of `rect`, and returns it. */
TttRect cut_bottom(TttRect *rect, float height);

/** Takes a strip off the left of `rect`, and returns it. */
TttRect cut_left(TttRect *rect, float width);

/** Takes a strip off the right of `rect`, and returns it. */
TttRect cut_right(TttRect *rect, float width);

/** Returns one of `count` equal columns with `gap` between them. */
TttRect rect_column(TttRect rect, int index, int count, float gap);

/** Returns one of `count` equal rows with `gap` between them. */
TttRect rect_row(TttRect rect, int index, int count, float gap);

/** Returns a rectangle moved in from its sides, and from its top and bottom. */
TttRect rect_inset(TttRect rect, float sides, float ends);

/** Returns a rectangle of the given size around a point. */
TttRect rect_around(Point centre, float width, float height);

/** Returns the largest square in the middle of a rectangle. */
TttRect rect_square(TttRect rect);

/** Returns the part of a rectangle that `shares` describes, in shares of its width and height. */
TttRect rect_part(TttRect rect, TttRect shares);

/** Returns what two rectangles share. */
TttRect rect_overlap(TttRect first, TttRect second);

/** Returns a rectangle's centre. */
Point rect_centre(TttRect rect);

/** Tells whether a point is inside. Of two rectangles that touch, only one holds the edge. */
bool rect_holds(TttRect rect, Point point);

/** Returns the nearest value from `least` to `most`; `least` if they are the wrong way round. */
float clamp(float value, float least, float most);

/** Divides a row among parts: equally if each then gets the width it wants, else in proportion. */
void rect_divide(TttRect row, float gap, const float *wanted, int count, TttRect *parts);
