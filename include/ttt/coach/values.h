/* The value of every move, and the traps that the drawing moves set. */
#pragma once

#include "ttt/coach/hint.h"

/** The trap that each move sets, by cell. */
typedef struct {
    TttTrap of[TTT_MAX_CELLS];
} TttTraps;

/**
 * Judges every move within the limits as a whole, and counts the traps. Beside a proven win no
 * move gets a mere estimate. `traps` and `listen` may be NULL.
 */
void ttt_coach_values(TttCoach coach, const TttBoard *board, const TttLimits *limits,
                      TttMoveValues *values, TttTraps *traps, TttValuesListener *listen,
                      void *context);

/** Returns a label such as "Win in 3" or "Tie", or an empty text if nothing is proven. */
TttText ttt_verdict_label(TttVerdict verdict);

/** Returns that label, or else the chance, such as "62%". */
TttText ttt_verdict_worth(TttVerdict verdict);

/** Returns a label such as "7 of 8 replies lose", or an empty text if no reply does. */
TttText ttt_trap_label(TttTrap trap);

/** Says what a legal move does and is worth. `values` and `traps` may be NULL. Does not search. */
TttReason ttt_values_explain(const TttBoard *board, int cell, const TttMoveValues *values,
                             const TttTraps *traps, TttNames names);
