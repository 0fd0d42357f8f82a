/* The colours, by the part that they play. */
#include "kit/theme.h"

#define RGB(hex)                                                                                   \
    { (hex) >> 16, ((hex) >> 8) & 0xFF, (hex)&0xFF, 0xFF }

static const Theme LIGHT = {
    .background = RGB(0xF3F2ED),
    .card = RGB(0xFFFFFF),
    .control = RGB(0xE6E4DA),
    .hovered = RGB(0xDCD9CC),
    .rule = RGB(0xC4C1B4),
    .grid = RGB(0xBDBAAB),
    .lit = RGB(0xFFFFFF),
    .text = RGB(0x1D2230),
    .muted = RGB(0x535A6B),
    .quiet = RGB(0xA3A49F),
    .accent = RGB(0x075EAD),
    .on_accent = RGB(0xFFFFFF),
    .good = RGB(0x0F673F),
    .danger = RGB(0xB01E30),
    .marks = {RGB(0x0B6FC8), RGB(0xC25700)},
    .mark_texts = {RGB(0x075EAD), RGB(0x984500)},
    .faint = 0.38F,
};

static const Theme DARK = {
    .background = RGB(0x14171F),
    .card = RGB(0x1E232E),
    .control = RGB(0x282E3D),
    .hovered = RGB(0x333A4D),
    .rule = RGB(0x414A60),
    .grid = RGB(0x4C566F),
    .lit = RGB(0x364058),
    .text = RGB(0xEEF1F7),
    .muted = RGB(0xA3ACBE),
    .quiet = RGB(0x5D6579),
    .accent = RGB(0x5CC2FF),
    .on_accent = RGB(0x10131A),
    .good = RGB(0x62D9A3),
    .danger = RGB(0xFF8F96),
    .marks = {RGB(0x5CC2FF), RGB(0xFFB454)},
    .mark_texts = {RGB(0x5CC2FF), RGB(0xFFB454)},
    .faint = 0.38F,
};

static const Theme CONTRAST = {
    .background = RGB(0x000000),
    .card = RGB(0x000000),
    .control = RGB(0x000000),
    .hovered = RGB(0x303030),
    .outline = RGB(0xD0D0D0),
    .rule = RGB(0xD0D0D0),
    .grid = RGB(0x858585),
    .lit = RGB(0x282828),
    .text = RGB(0xFFFFFF),
    .muted = RGB(0xE8E8E8),
    .quiet = RGB(0x858585),
    .accent = RGB(0x4FE3FF),
    .on_accent = RGB(0x000000),
    .good = RGB(0x6BFF9E),
    .danger = RGB(0xFF9E9E),
    .marks = {RGB(0x4FE3FF), RGB(0xFFE03D)},
    .mark_texts = {RGB(0x4FE3FF), RGB(0xFFE03D)},
    .faint = 0.5F,
};

const Theme *theme_for(TttThemeChoice choice, bool system_is_dark) {
    if (choice == TTT_THEME_CONTRAST) {
        return &CONTRAST;
    }
    return choice == TTT_THEME_DARK || (choice == TTT_THEME_SYSTEM && system_is_dark) ? &DARK
                                                                                      : &LIGHT;
}

TttColor color_faded(TttColor color, float share) {
    color.alpha = (uint8_t)((float)color.alpha * share);
    return color;
}

/** Returns the value a share of the way from one to another. */
static uint8_t mix(uint8_t from, uint8_t to, float share) {
    return (uint8_t)((float)from + (float)(to - from) * share);
}

TttColor color_mixed(TttColor from, TttColor to, float share) {
    return (TttColor){mix(from.red, to.red, share), mix(from.green, to.green, share),
                      mix(from.blue, to.blue, share), mix(from.alpha, to.alpha, share)};
}
