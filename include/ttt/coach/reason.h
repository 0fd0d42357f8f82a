/* A reason: whole sentences, the lines that they speak of, and the terms that they use. */
#pragma once

#include "ttt/core/board.h"
#include "ttt/core/name.h"

enum { TTT_REASON_MOST_LINES = 6 };

/** A line that a sentence speaks of, and whose it is. */
typedef struct {
    TttLine line;
    TttMark owner;
} TttLitLine;

/** A few sentences, with the lines to light up beside them. */
typedef struct {
    TttText sentence;
    int line_count;
    TttLitLine lines[TTT_REASON_MOST_LINES];
    unsigned terms; /**< A bit for each term, such as "open three", that the sentences use. */
} TttReason;

/** The terms that are explained the first time. Each is a bit of TttReason.terms. */
typedef enum {
    TTT_TERM_FORK = 1 << 0,
    TTT_TERM_FOUR = 1 << 1,
    TTT_TERM_OPEN_FOUR = 1 << 2,
    TTT_TERM_DOUBLE_FOUR = 1 << 3,
    TTT_TERM_OPEN_THREE = 1 << 4,
    TTT_TERM_BROKEN_THREE = 1 << 5,
    TTT_TERM_DOUBLE_THREE = 1 << 6,
    TTT_TERM_FOUR_THREE = 1 << 7,
    TTT_TERM_RUN_OF_FOURS = 1 << 8,
    TTT_TERM_OPEN_LINE = 1 << 9,
    TTT_TERM_SAFE_CELL = 1 << 10,
    TTT_TERM_PARITY = 1 << 11,
    TTT_TERM_ZUGZWANG = 1 << 12,
    TTT_TERM_FREE_MOVE = 1 << 13,
} TttTerm;

/** Adds a whole sentence to a reason. */
void ttt_reason_say(TttReason *reason, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

/** Lights a line, unless it is lit already or there is no room for it. */
void ttt_reason_light(TttReason *reason, TttLine line, TttMark owner);

/** Lights the line that `mark` would complete on a cell. */
void ttt_reason_light_win(TttReason *reason, const TttBoard *board, int cell, TttMark mark);

/** Lights the lines that `mark` would threaten to complete by playing a cell. */
void ttt_reason_light_threats(TttReason *reason, const TttBoard *board, int cell, TttMark mark);

/** Adds all of a second reason, unless there is no room to light its lines. */
void ttt_reason_append(TttReason *reason, const TttReason *more);

/**
 * Returns a sentence for each of a reason's `terms` that is not among those `known`, saying what it
 * means. Once that has been shown, the caller adds `terms` to the known ones with `|`.
 */
TttText ttt_terms_explain(TttRules rules, unsigned terms, unsigned known);
