/* The computer as a player: what it means to do, whether it is held back, and when it acts. */
#pragma once

#include "worker.h"

/** The computer's side of a session. */
typedef struct {
    TttWorker *worker; /**< It finds the plans, and judges the exercises. */
    TttPlan plan;
    bool is_paced;
    bool is_paused;        /**< In the game; an exercise goes on regardless. */
    bool is_stepping;      /**< Though paused, it may make one move. */
    int64_t turn_began_ms; /**< TTT_NEVER until time advances after a change on the board. */
} TttComputer;

/** Drops the plan and the search for one, because the board has changed. */
void ttt_computer_forget(TttComputer *computer);

/** Holds the computer back, and drops what it meant to do. */
void ttt_computer_pause(TttComputer *computer);

/** Tells whether it has no plan, and is not looking for one. */
bool ttt_computer_is_idle(const TttComputer *computer);

/** Returns when its next action is due, or TTT_NEVER. A watched game goes more slowly. */
int64_t ttt_computer_due_ms(TttComputer *computer, bool is_watched, int64_t now_ms);

/** Takes the first action off a plan. */
TttAction ttt_plan_take(TttPlan *plan);
