/* The colours, by the part that they play. */
#pragma once

#include "ttt/core/board.h"
#include "ttt/session/launch.h"
#include "ttt/ui/scene.h"

/** A palette. Every text colour meets WCAG AA on every surface. */
typedef struct {
    TttColor background;
    TttColor card;
    TttColor control; /**< Cells and buttons. */
    TttColor hovered;
    TttColor outline; /**< Around every surface; transparent unless surfaces look alike. */
    TttColor rule;    /**< Thin lines and the edges of fields. */
    TttColor grid;    /**< The lines of a large board. */
    TttColor lit;     /**< The part of a board that may be played. */
    TttColor text;
    TttColor muted;
    TttColor quiet; /**< Scroll bars, star points and empty dots. Never text. */
    TttColor accent;
    TttColor on_accent;
    TttColor good;
    TttColor danger;
    TttColor marks[TTT_PLAYER_COUNT];
    TttColor mark_texts[TTT_PLAYER_COUNT]; /**< Small letters need more contrast than a mark. */
    float faint; /**< How much is left of a mark that has faded, from 0 to 1. */
} Theme;

/** Returns the palette for a choice. */
const Theme *theme_for(TttThemeChoice choice, bool system_is_dark);

/** Returns a colour that covers only a share, from 0 to 1, of what lies under it. */
TttColor color_faded(TttColor color, float share);

/** Returns the colour a share of the way, from 0 to 1, from one to another. */
TttColor color_mixed(TttColor from, TttColor to, float share);
