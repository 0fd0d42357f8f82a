/* The sizes that all screens share, in layout units: pixels of a 960×720 window. */
#pragma once

static const float HAIRLINE = 1;
static const float STROKE = 2;
static const float SMALL_GAP = 4;
static const float GAP = 8;
static const float PADDING = 14;
static const float MARGIN = 24;
static const float RADIUS = 10;
static const float CARD_RADIUS = 18;
static const float CAPTION_HEIGHT = 26;
static const float SMALL_CONTROL_HEIGHT = 34;
static const float CONTROL_HEIGHT = 44;
static const float FIELD_HEIGHT = 50;
static const float HEADING_HEIGHT = 52;
static const float ICON_SIZE = 20;
static const float FORM_WIDTH = 570;
static const float WIDE_PAGE_WIDTH = 780;
static const float BARE_PAGE_WIDTH = 900;

/** The height of a column that no content can use up. */
static const float GUI_ENDLESS = 100000;

static const float TYPE_SMALL = 13;
static const float TYPE_CAPTION = 14;
static const float TYPE_OPTION = 15;
static const float TYPE_BODY = 16;
static const float TYPE_FIELD = 19;
static const float TYPE_HEADING = 27;
