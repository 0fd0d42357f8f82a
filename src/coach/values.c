/* The value of every move, as a player is shown it, and the traps that the drawing moves set. */
#include "ttt/coach/values.h"

#include "search.h"
#include "words/explain.h"

/** The rest is for counting traps. Only proven draws have any, and a proof ends a search early. */
enum { VALUES_PERCENT = 95 };

/** Where the values found so far are passed on to. */
typedef struct {
    TttProofs *proofs;
    const TttBoard *board;
    TttValuesListener *listen;
    void *context;
} ValuesRelay;

/** Drops the estimates if a move is proven to win: none of them could rank first. */
static void drop_estimates_beside_win(const TttBoard *board, TttMoveValues *values) {
    const int best = ttt_ratings_best(board, values);
    if (best == TTT_NO_CELL || !ttt_is_rated_as(values, best, TTT_WIN)) {
        return;
    }
    for (int cell = 0; cell < ttt_rules_cell_count(board->rules); cell++) {
        if (ttt_is_rated_as(values, cell, TTT_UNKNOWN)) {
            values->is_rated[cell] = false;
            values->of[cell] = (TttVerdict){0};
        }
    }
}

/** Passes the values so far on, with all that is remembered. */
static void relay_values(void *context, const TttMoveValues *found) {
    const ValuesRelay *relay = context;
    TttMoveValues values = *found;
    ttt_ratings_recall(relay->proofs, relay->board, &values);
    drop_estimates_beside_win(relay->board, &values);
    relay->listen(relay->context, &values);
}

/** Measures the trap of each drawing move, if a draw is the most that is proven. */
static void measure_traps(TttCoachSearch *search, const TttBoard *board,
                          const TttMoveValues *values, TttTraps *traps) {
    const TttCellList moves = ttt_board_legal_moves(board);
    const bool is_won = moves.count > 0 && ttt_ratings_verdict(board, values).value == TTT_WIN;
    for (int index = 0; index < moves.count && !is_won; index++) {
        const int cell = moves.cells[index];
        if (ttt_is_rated_as(values, cell, TTT_DRAW)) {
            traps->of[cell] = ttt_trap_measure(search, board, cell);
        }
    }
}

void ttt_coach_values(TttCoach coach, const TttBoard *board, const TttLimits *limits,
                      TttMoveValues *values, TttTraps *traps, TttValuesListener *listen,
                      void *context) {
    TttCoachSearch search = ttt_coach_start_search(coach, limits, TTT_PERCENT);
    ValuesRelay relay = {
        .proofs = coach.proofs, .board = board, .listen = listen, .context = context};
    ttt_coach_judge_moves(&search, board, VALUES_PERCENT, values,
                          listen != NULL ? relay_values : NULL, &relay);
    drop_estimates_beside_win(board, values);
    if (traps != NULL) {
        *traps = (TttTraps){0};
        measure_traps(&search, board, values, traps);
    }
}

TttText ttt_verdict_label(TttVerdict verdict) {
    const int moves = ttt_verdict_winner_moves(verdict);
    if (verdict.value == TTT_WIN) {
        // TRANSLATORS: a number of the winner's own moves.
        return ttt_text(ngettext("Win in %d", "Win in %d", (unsigned long)moves), moves);
    }
    if (verdict.value == TTT_LOSS && moves > 0) {
        return ttt_text(ngettext("Loss in %d", "Loss in %d", (unsigned long)moves), moves);
    }
    if (verdict.value == TTT_LOSS) {
        // TRANSLATORS: said of a move that completes a line, where a line loses.
        return ttt_text("%s", _("Loses at once"));
    }
    return ttt_text("%s", verdict.value == TTT_DRAW ? _("Tie") : "");
}

TttText ttt_verdict_worth(TttVerdict verdict) {
    if (verdict.value != TTT_UNKNOWN) {
        return ttt_verdict_label(verdict);
    }
    // TRANSLATORS: a chance of winning, in per cent.
    return ttt_text(_("%d%%"), ttt_verdict_chance(verdict, TTT_PERCENT));
}

TttText ttt_trap_label(TttTrap trap) {
    if (trap.losing == 0) {
        return (TttText){0};
    }
    // TRANSLATORS: a label on a move. The replies that lose, then all the replies.
    return ttt_text(
        ngettext("%d of %d replies loses", "%d of %d replies lose", (unsigned long)trap.losing),
        trap.losing, trap.replies);
}

TttReason ttt_values_explain(const TttBoard *board, int cell, const TttMoveValues *values,
                             const TttTraps *traps, TttNames names) {
    const TttMoveFacts facts = ttt_facts_of(board, cell, names);
    TttReason reason = {0};
    const bool is_rated = values != NULL && values->is_rated[cell];
    const TttVerdict verdict = is_rated ? values->of[cell] : (TttVerdict){0};
    if (verdict.value == TTT_LOSS) {
        ttt_explain_loss(&reason, &facts, verdict);
    } else if (ttt_explain_move(&reason, &facts) != TTT_SAID_ALL && is_rated) {
        ttt_explain_outlook(&reason, &facts, verdict);
        ttt_explain_trap(&reason, traps != NULL ? traps->of[cell] : (TttTrap){0});
    }
    return reason;
}
