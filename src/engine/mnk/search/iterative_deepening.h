/* Iterative deepening: searches the root one ply deeper each time, until a limit or a proof. */
#pragma once

#include "search_thread.h"

/** Searches the task's position, and leaves the result in the thread's `choice`. */
void ttt_iterative_deepening(TttSearchThread *thread);

/** Fills in the judgement's principal variation, from the transposition table. */
void ttt_extract_pv(TttSearchThread *thread, TttJudgement *judgement);
