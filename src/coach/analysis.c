/* Squares each round of the engine's analysis with what is proven, and keeps what it proves. */
#include "ttt/coach/analysis.h"

#include "search.h"

/** One analysis, between its rounds. */
typedef struct {
    TttProofs *proofs;
    const TttBoard *board;
    TttCellList moves;
    bool is_searched[TTT_MAX_CELLS]; /**< The moves that the engine chooses among. */
    TttMoveValues proven;            /**< Holds no estimates. It serves even without a memory. */
    TttAnalysis shown;
    TttAnalysisListener *listen;
    void *context;
} Analyst;

/** Notes a move's proof, unless one as short is known. */
static void note_proof(Analyst *analyst, int cell, TttVerdict verdict) {
    TttMoveValues *proven = &analyst->proven;
    if (!proven->is_rated[cell] || verdict.plies < proven->of[cell].plies) {
        proven->of[cell] = verdict;
        proven->is_rated[cell] = true;
    }
}

/** Remembers what a proven line says of the position after its move, with a win's best defence. */
static void remember_line(const Analyst *analyst, const TttJudgement *line) {
    const TttVerdict move = line->verdict;
    const TttBoard after = ttt_board_after(analyst->board, line->best);
    const bool has_defence = move.value == TTT_WIN && line->variation_length > 1;
    if (after.status == TTT_PLAYING) {
        const TttProofEntry entry = {.verdict =
                                         move.value == TTT_DRAW ? move : ttt_verdict_after(move),
                                     .best = has_defence ? line->variation[1] : TTT_NO_CELL};
        ttt_proofs_remember(analyst->proofs, &after, entry);
    }
}

/** Takes in a round's proofs: of its lines, and of the position as a whole. */
static void learn(Analyst *analyst, const TttAnalysis *round) {
    int proven_count = 0;
    for (int index = 0; index < round->line_count; index++) {
        const TttJudgement *line = &round->lines[index];
        if (line->verdict.value != TTT_UNKNOWN) {
            note_proof(analyst, line->best, line->verdict);
            remember_line(analyst, line);
            proven_count++;
        }
    }
    // One of the lines is the best of all that were searched, but the round does not say which.
    const TttJudgement *first = &round->lines[0];
    const bool is_settled = proven_count > 0 && proven_count == round->line_count;
    for (int index = 0; index < analyst->moves.count; index++) {
        const int cell = analyst->moves.cells[index];
        if (is_settled && first->verdict.value == TTT_LOSS && analyst->is_searched[cell]) {
            note_proof(analyst, cell, first->verdict);
        }
    }
    if (is_settled || first->verdict.value == TTT_WIN) {
        // A move that was left out of the search may lose more slowly than those that were in it.
        const int slowest = ttt_ratings_best(analyst->board, &analyst->proven);
        const bool is_outlasted =
            first->verdict.value == TTT_LOSS && !analyst->is_searched[slowest];
        const TttProofEntry entry = {.verdict = is_outlasted ? analyst->proven.of[slowest]
                                                             : first->verdict,
                                     .best = is_outlasted ? slowest : first->best};
        ttt_proofs_remember(analyst->proofs, analyst->board, entry);
    }
}

/** Returns the line that starts with a move, or NULL. */
static const TttJudgement *line_of(const TttAnalysis *analysis, int cell) {
    for (int index = 0; index < analysis->line_count; index++) {
        if (analysis->lines[index].best == cell) {
            return &analysis->lines[index];
        }
    }
    return NULL;
}

/** Returns a proven move's line: as it was last shown, or else as far as the memory has it. */
static TttJudgement proven_line(const Analyst *analyst, int cell) {
    const TttJudgement *shown = line_of(&analyst->shown, cell);
    TttJudgement line = {.best = cell, .verdict = analyst->proven.of[cell]};
    if (shown != NULL && shown->verdict.value == line.verdict.value &&
        shown->verdict.plies == line.verdict.plies) {
        return *shown;
    }
    const int plies = line.verdict.plies;
    const int most = plies > 0 && plies < TTT_MAX_VARIATION ? plies : TTT_MAX_VARIATION;
    TttBoard board = *analyst->board;
    int next = cell;
    while (line.variation_length < most && ttt_board_play(&board, next)) {
        line.variation[line.variation_length++] = (int16_t)next;
        const TttProofEntry entry = board.status == TTT_PLAYING
                                        ? ttt_proofs_recall(analyst->proofs, &board)
                                        : (TttProofEntry){0};
        next = entry.verdict.value != TTT_UNKNOWN ? entry.best : TTT_NO_CELL;
    }
    return line;
}

/** Ranks a line's verdict. A proven draw comes before an estimate that is level. */
static int rank_of(TttVerdict verdict) {
    return 2 * ttt_verdict_rank(verdict) + (verdict.value != TTT_UNKNOWN ? 1 : 0);
}

/** Puts a line after those that are at least as good. The worst of too many is dropped. */
static void insert_line(TttAnalysis *analysis, const TttJudgement *line) {
    int place = analysis->line_count;
    analysis->line_count += place < TTT_ANALYSIS_LINES ? 1 : 0;
    for (; place > 0 && rank_of(analysis->lines[place - 1].verdict) < rank_of(line->verdict);
         place--) {
        if (place < TTT_ANALYSIS_LINES) {
            analysis->lines[place] = analysis->lines[place - 1];
        }
    }
    if (place < TTT_ANALYSIS_LINES) {
        analysis->lines[place] = *line;
    }
}

/** Adds the engine's lines, each with what is proven of it. No move of a drawn position can win. */
static void add_searched(const Analyst *analyst, const TttAnalysis *round, TttAnalysis *merged) {
    const bool is_drawn = ttt_proofs_verdict(analyst->proofs, analyst->board).value == TTT_DRAW;
    for (int index = 0; index < round->line_count; index++) {
        TttJudgement line = round->lines[index];
        const TttVerdict known = analyst->proven.of[line.best];
        if (known.value != line.verdict.value || known.plies != line.verdict.plies) {
            line = proven_line(analyst, line.best);
        } else if (is_drawn && line.verdict.estimate > 0) {
            line.verdict.estimate = 0;
        }
        insert_line(merged, &line);
    }
}

/** Adds the other moves that are proven to win or to draw. */
static void add_safe(const Analyst *analyst, const TttAnalysis *round, TttAnalysis *merged) {
    for (int index = 0; index < analyst->moves.count; index++) {
        const int cell = analyst->moves.cells[index];
        const TttValue value = analyst->proven.of[cell].value;
        if ((value == TTT_WIN || value == TTT_DRAW) && line_of(round, cell) == NULL) {
            const TttJudgement line = proven_line(analyst, cell);
            insert_line(merged, &line);
        }
    }
}

/** Adds the moves that were left out of the search for losing, as far as they are good enough. */
static void add_losing(const Analyst *analyst, TttAnalysis *merged) {
    for (int index = 0; index < analyst->moves.count; index++) {
        const int cell = analyst->moves.cells[index];
        if (!analyst->is_searched[cell]) {
            const TttJudgement line = proven_line(analyst, cell);
            insert_line(merged, &line);
        }
    }
}

/** Adds a lost position's best defence. Most other moves have only the position's own bound. */
static void add_defence(const Analyst *analyst, TttAnalysis *merged) {
    const TttProofEntry entry = ttt_proofs_recall(analyst->proofs, analyst->board);
    const int cell = entry.verdict.value == TTT_LOSS
                         ? entry.best
                         : ttt_ratings_best(analyst->board, &analyst->proven);
    const TttJudgement line = proven_line(analyst, cell);
    insert_line(merged, &line);
}

/** Shows a round, which before the search is an empty one, together with all that is proven. */
static void show_round(void *context, const TttAnalysis *round) {
    Analyst *analyst = context;
    learn(analyst, round);
    ttt_ratings_recall(analyst->proofs, analyst->board, &analyst->proven);
    const bool is_lost = ttt_ratings_verdict(analyst->board, &analyst->proven).value == TTT_LOSS;
    TttAnalysis merged = {
        .depth = round->depth, .nodes = round->nodes, .is_final = round->is_final};
    add_searched(analyst, round, &merged);
    add_safe(analyst, round, &merged);
    if (round->line_count > 0) {
        add_losing(analyst, &merged);
    } else if (is_lost) {
        add_defence(analyst, &merged);
    }
    // Another thread may have refuted all of the engine's lines, which says nothing of the rest.
    if (!is_lost && merged.lines[0].verdict.value == TTT_LOSS) {
        merged.line_count = 0;
    }
    const bool is_news = merged.line_count > 0 || analyst->shown.line_count > 0;
    analyst->shown = merged;
    if (is_news && analyst->listen != NULL) {
        analyst->listen(analyst->context, &analyst->shown);
    }
}

TttAnalysis ttt_coach_analyze(TttCoach coach, const TttBoard *board, const TttLimits *limits,
                              TttAnalysisListener *listen, void *context) {
    if (board->status != TTT_PLAYING) {
        return (TttAnalysis){0};
    }
    Analyst analyst = {.proofs = coach.proofs,
                       .board = board,
                       .moves = ttt_board_legal_moves(board),
                       .listen = listen,
                       .context = context};
    show_round(&analyst, &(TttAnalysis){0});
    // A move that is known to lose is worth no search, unless all do.
    const bool is_lost = ttt_ratings_verdict(board, &analyst.proven).value == TTT_LOSS;
    for (int index = 0; index < analyst.moves.count; index++) {
        const int cell = analyst.moves.cells[index];
        analyst.is_searched[cell] = is_lost || !ttt_is_rated_as(&analyst.proven, cell, TTT_LOSS);
    }
    ttt_engine_analyze(coach.engine, board, analyst.is_searched, limits, show_round, &analyst);
    return analyst.shown;
}
