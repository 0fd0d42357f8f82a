/* One player's clock, as it stands on their card. */
#pragma once

#include "kit/gui.h"
#include "ttt/session/situation.h"

/** Tells whether so little is left of a clock's time that its player should hurry. */
bool clock_face_is_low(TttTimeControl control, int left_ms);

/** Returns the width of a clock with some size of type. It stays the same while the clock runs. */
float clock_face_width(const Gui *gui, int left_ms, float size);

/** Draws a player's clock in a rectangle of that width: filled while it runs, with "!" if low. */
void clock_face_draw(Gui *gui, TttRect rect, const TttClockView *clock, TttTimeControl control,
                     TttMark mark, float size);
