/* Passes a scene on to JavaScript: its shapes to a canvas, and its outline to elements over that.
 */
#pragma once

#include "ttt/ui/damage.h"

/** What has been passed on. Zero is nothing. */
typedef struct {
    TttDamage damage;
    uint64_t outline; /**< A hash. */
} TttMirror;

/** Paints what has changed of a scene. */
void ttt_mirror_paint(TttMirror *mirror, const TttScene *scene, int width, int height);

/** Passes its outline on, if that has changed. */
void ttt_mirror_outline(TttMirror *mirror, const TttScene *scene, float density);
