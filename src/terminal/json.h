/* The parts of an answer to --analyze. Each is a JSON object on one line, to be given to free(),
 * or NULL if memory has run out. */
#pragma once

#include "ttt/coach/hint.h"

/** Writes what can be seen on a board: its size, its line, the moves and the status. */
char *ttt_json_position(const TttBoard *board);

/** Writes what a search has found. `values` and `hint` may each be NULL. */
char *ttt_json_findings(const TttBoard *board, const TttJudgement *found,
                        const TttMoveValues *values, const TttHint *hint);

/** Writes why a position is refused. */
char *ttt_json_error(const char *why);
