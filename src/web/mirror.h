/* Passes a scene on to JavaScript: its shapes to a canvas, and its outline to elements over that.
 */
#pragma once

#include "ttt/ui/ui.h"

/** What has been passed on, as hashes. Zero is nothing. */
typedef struct {
    uint64_t picture;
    uint64_t outline;
} TttMirror;

/** Passes on whichever of the two has changed. */
void ttt_mirror_show(TttMirror *mirror, const TttScene *scene, TttViewport viewport);
