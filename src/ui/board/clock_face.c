/* One player's clock, as it stands on their card. */
#include "board/clock_face.h"

#include <string.h>

#include "kit/draw.h"
#include "kit/label.h"

/** Time is low at this share of what a player began with, but within these bounds. */
enum { LOW_DIVISOR = 8, LEAST_LOW_MS = 10000, MOST_LOW_MS = 60000 };

bool clock_face_is_low(TttTimeControl control, int left_ms) {
    return left_ms <= ttt_clamp(control.base_ms / LOW_DIVISOR, LEAST_LOW_MS, MOST_LOW_MS);
}

/** Returns a clock's ink. It is large already, so it does not grow with the size of text. */
static Ink ink_of(const Gui *gui, float size, TttColor color) {
    return ink_aligned(ink_bold(size / gui->text_scale, color), ALIGN_CENTRE);
}

float clock_face_width(const Gui *gui, int left_ms, float size) {
    const char *widest =
        strlen(ttt_clock_face(left_ms).text) > strlen("00:00") ? "00:00:00" : "00:00";
    return label_whole_width(gui, widest, ink_of(gui, size, gui->theme->text)) + GAP;
}

void clock_face_draw(Gui *gui, TttRect rect, const TttClockView *clock, TttTimeControl control,
                     TttMark mark, float size) {
    const Theme *theme = gui->theme;
    const bool is_low = clock_face_is_low(control, clock->left_ms[mark]);
    const bool is_running = clock->running == mark;
    const TttColor color = is_low ? theme->danger : theme->text;
    const TttText face =
        ttt_text("%s%s", ttt_clock_face(clock->left_ms[mark]).text, is_low ? "!" : "");
    draw_box(gui, rect, GAP, is_running ? color : theme->background);
    label_draw_line(gui, rect, face.text, ink_of(gui, size, is_running ? theme->card : color));
}
