/* TM, OT, BL and WL are SGF's own, and count in seconds. */
#include "sgf_clock.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "ttt/core/system.h"
#include "ttt/record/timeline.h"

/** Returns milliseconds as seconds. */
static double seconds_of(int ms) {
    return ms / (double)TTT_MS_PER_SECOND;
}

/** Reads seconds as a time that a clock can have, and moves past them. A missing time is full. */
static int scan_time(const char **text, TttTimeControl control) {
    char *end = NULL;
    const double ms = strtod(*text, &end) * (double)TTT_MS_PER_SECOND;
    const bool is_time = end != *text && ms >= 0 && ms <= ttt_time_control_most_ms(control);
    *text = end;
    return is_time ? (int)lround(ms) : control.base_ms;
}

void ttt_sgf_clock_read(const char *value, TttClock *clock) {
    const char *times = value + strcspn(value, " ");
    TttTimeControl control = {0};
    TttText why = {0};
    if (ttt_time_control_parse(ttt_text("%.*s", (int)(times - value), value).text, &control,
                               &why)) {
        ttt_clock_init(clock, control);
        clock->left_ms[TTT_X] = scan_time(&times, control);
        clock->left_ms[TTT_O] = scan_time(&times, control);
    }
}

bool ttt_sgf_clock_take(const TttSgfScanner *scanner, int move_count, TttClock *clock) {
    if (!ttt_time_control_is_on(clock->control)) {
        return false;
    }
    const bool is_left = ttt_sgf_is(scanner, "BL") || ttt_sgf_is(scanner, "WL");
    if (is_left && move_count < TTT_MAX_CELLS) {
        const TttSgfValue value = ttt_sgf_value(scanner);
        const char *text = value.text;
        clock->after_ms[move_count] = scan_time(&text, clock->control);
    }
    return is_left || ttt_sgf_is(scanner, "TM") || ttt_sgf_is(scanner, "OT");
}

void ttt_sgf_clock_write(FILE *file, const TttClock *clock) {
    const TttTimeControl control = clock->control;
    if (!ttt_time_control_is_on(control)) {
        return;
    }
    (void)fprintf(file, "TM[%.9g]", seconds_of(control.base_ms));
    if (control.increment_ms > 0) {
        (void)fprintf(file, "OT[%.9g fischer]", seconds_of(control.increment_ms));
    }
    (void)fprintf(file, TTT_SGF_CLOCK "[%s %.9g %.9g]", ttt_time_control_format(control).text,
                  seconds_of(clock->left_ms[TTT_X]), seconds_of(clock->left_ms[TTT_O]));
}

void ttt_sgf_clock_write_move(FILE *file, const TttRecord *record, int index, const char *unused) {
    if (!ttt_time_control_is_on(record->clock.control) || strstr(unused, "BL[") != NULL ||
        strstr(unused, "WL[") != NULL) {
        return;
    }
    TttBoard before = record->board;
    ttt_board_rewind(&before, index);
    (void)fprintf(file, "%s[%.9g]", ttt_record_maker(record, &before) == TTT_X ? "BL" : "WL",
                  seconds_of(record->clock.after_ms[index]));
}
