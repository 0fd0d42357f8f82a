/* Time controls as text, and the arithmetic of a clock. */
#include "ttt/record/clock.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "ttt/core/number.h"
#include "ttt/core/reader.h"
#include "ttt/core/system.h"

enum {
    SECONDS_PER_MINUTE = 60,
    MINUTES_PER_HOUR = 60,
    MS_PER_MINUTE = SECONDS_PER_MINUTE * TTT_MS_PER_SECOND,
    MOST_BASE_MS = TTT_MOST_CLOCK_MINUTES * MS_PER_MINUTE,
    MOST_INCREMENT_MS = TTT_MOST_INCREMENT_SECONDS * TTT_MS_PER_SECOND,
};

bool ttt_time_control_is_on(TttTimeControl control) {
    return control.base_ms > 0;
}

bool ttt_time_control_is_valid(TttTimeControl control) {
    const int most_increment_ms = ttt_time_control_is_on(control) ? MOST_INCREMENT_MS : 0;
    return control.base_ms >= 0 && control.base_ms <= MOST_BASE_MS && control.increment_ms >= 0 &&
           control.increment_ms <= most_increment_ms;
}

/** Reads a count of some unit, with a decimal point or comma, as milliseconds. */
static bool parse_duration(char *text, int unit_ms, int *ms) {
    char *digits = ttt_reader_trim(text);
    char *comma = strchr(digits, ',');
    if (comma != NULL) {
        *comma = '.';
    }
    char *end = NULL;
    *ms = (int)lround(fmin(fabs(strtod(digits, &end)) * unit_ms, MOST_BASE_MS + 1));
    return end != digits && *end == '\0' && digits[strspn(digits, "0123456789.")] == '\0';
}

bool ttt_time_control_parse(const char *text, TttTimeControl *control, TttText *why) {
    TttText minutes = ttt_text("%s", text);
    char *plus = strchr(minutes.text, '+');
    TttTimeControl read = {0};
    if (plus != NULL) {
        *plus = '\0';
    }
    if (!parse_duration(minutes.text, MS_PER_MINUTE, &read.base_ms) ||
        (plus != NULL && !parse_duration(plus + 1, TTT_MS_PER_SECOND, &read.increment_ms))) {
        *why = ttt_text(_("“%s” is not a clock. Give each side's minutes, and the seconds that a "
                          "move adds, as in 3+2."),
                        ttt_text_safe(text, TTT_QUOTE_LENGTH).text);
        return false;
    }
    if (!ttt_time_control_is_on(read) || !ttt_time_control_is_valid(read)) {
        *why = ttt_text(_("A clock has more than 0 and at most %d minutes, and a move adds at most "
                          "%d seconds."),
                        TTT_MOST_CLOCK_MINUTES, TTT_MOST_INCREMENT_SECONDS);
        return false;
    }
    *control = read;
    return true;
}

TttText ttt_time_control_format(TttTimeControl control) {
    return ttt_text("%.8g+%g", control.base_ms / (double)MS_PER_MINUTE,
                    control.increment_ms / (double)TTT_MS_PER_SECOND);
}

/** Returns a time in seconds, of which a part counts as a whole. */
static int whole_seconds(int ms) {
    return (ms + TTT_MS_PER_SECOND - 1) / TTT_MS_PER_SECOND;
}

TttText ttt_time_control_label(TttTimeControl control) {
    if (!ttt_time_control_is_on(control)) {
        return ttt_text("%s", _("No clock"));
    }
    const int minutes = control.base_ms / MS_PER_MINUTE;
    const int seconds = whole_seconds(control.base_ms);
    const int added = whole_seconds(control.increment_ms);
    const TttText base =
        control.base_ms % MS_PER_MINUTE == 0
            ? ttt_text(ngettext("%d minute each", "%d minutes each", minutes), minutes)
            : ttt_text(ngettext("%d second each", "%d seconds each", seconds), seconds);
    // TRANSLATORS: %s is a clock's time, such as "3 minutes each".
    const char *format = ngettext("%s, and %d second a move", "%s, and %d seconds a move", added);
    return added > 0 ? ttt_text(format, base.text, added) : base;
}

int ttt_time_control_most_ms(TttTimeControl control) {
    return control.base_ms + TTT_MAX_CELLS * control.increment_ms;
}

void ttt_clock_init(TttClock *clock, TttTimeControl control) {
    *clock = (TttClock){.control = control, .left_ms = {control.base_ms, control.base_ms}};
    for (int index = 0; index < TTT_MAX_CELLS; index++) {
        clock->after_ms[index] = control.base_ms;
    }
}

void ttt_clock_charge(TttClock *clock, TttMark mark, int64_t spent_ms) {
    clock->left_ms[mark] -= ttt_clamp(spent_ms, 0, clock->left_ms[mark]);
}

TttText ttt_clock_face(int left_ms) {
    const int seconds = whole_seconds(left_ms);
    const int minutes = seconds / SECONDS_PER_MINUTE;
    return minutes < MINUTES_PER_HOUR
               ? ttt_text("%d:%02d", minutes, seconds % SECONDS_PER_MINUTE)
               : ttt_text("%d:%02d:%02d", minutes / MINUTES_PER_HOUR, minutes % MINUTES_PER_HOUR,
                          seconds % SECONDS_PER_MINUTE);
}

int ttt_clock_face_lasts_ms(int left_ms) {
    return left_ms - (whole_seconds(left_ms) - 1) * TTT_MS_PER_SECOND;
}
