/* Puts a move into words: what it does on the board, then what is proven of it. */
#pragma once

#include "tactics.h"
#include "ttt/coach/hint.h"
#include "ttt/core/cell.h"

/** A move that is being spoken of, and what it leaves on the board. */
typedef struct {
    const TttBoard *before;
    TttBoard after;
    int cell;
    TttMark mark;
    TttMark rival_mark;
    TttCellName name;
    const char *player;
    const char *rival;
    TttLine blocked;    /**< The line that the rival would have completed on this cell, if any. */
    TttThreats threats; /**< Where the player can win next. */
    TttThreats dangers; /**< Where the rival can win next. */
} TttTopic;

/** Returns the names, or the marks if the names are alike, as when the computer plays itself. */
TttNames ttt_names_told_apart(TttNames names);

/** Looks at a legal move. The topic refers to `board` and to the names. */
void ttt_topic_init(TttTopic *topic, const TttBoard *board, int cell, TttNames names);

/** Returns the name of any cell on the topic's board. */
TttCellName ttt_topic_cell(const TttTopic *topic, int cell);

/** Empties a reason. */
void ttt_reason_clear(TttReason *reason);

/** Adds a whole sentence to a reason. */
void ttt_reason_say(TttReason *reason, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

/** Lights the line that `mark` would complete on a cell. */
void ttt_reason_light_win(TttReason *reason, const TttBoard *board, int cell, TttMark mark);

/** Lights the lines that `mark` would threaten to complete by playing a cell. */
void ttt_reason_light_fork(TttReason *reason, const TttBoard *board, int cell, TttMark mark);

/** Says in one sentence what a move does. Returns whether that settles it, with nothing to add. */
bool ttt_reason_say_deed(TttReason *reason, const TttTopic *topic);

/** Says in one sentence what is proven of the game after a move; nothing if nothing is. */
void ttt_reason_say_outlook(TttReason *reason, const TttTopic *topic, TttVerdict verdict);
