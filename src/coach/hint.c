/* Finds a hint, names its idea, and gives its reason. */
#include "ttt/coach/hint.h"

#include <string.h>

#include "search.h"
#include "ttt/core/system.h"
#include "words/explain.h"

enum {
    MOVE_PERCENT = 90,   /**< The rest looks at the other moves. */
    VALUES_PERCENT = 75, /**< When every move is to be judged, that comes first. */
    LINE_PERCENT = 300,  /**< Each of the winner's moves takes a search, though most are quick. */
};

const char *ttt_idea_tag(TttIdea idea) {
    static const char *const tags[] = {
        [TTT_IDEA_WIN] = "win",
        [TTT_IDEA_BLOCK] = "block",
        [TTT_IDEA_FORK] = "fork",
        [TTT_IDEA_FORCED_WIN] = "forced_win",
        [TTT_IDEA_ONLY_MOVE] = "only_move",
        [TTT_IDEA_HOLDS_DRAW] = "holds_draw",
        [TTT_IDEA_RESISTS] = "resists",
        [TTT_IDEA_JUDGEMENT] = "judgement",
        [TTT_IDEA_LEVEL_OFFER] = "level_offer",
        [TTT_IDEA_CHOICE] = "choice",
    };
    return tags[idea];
}

/** Returns the first idea that is true of a move, leaving aside whether it is the only one. */
static TttIdea idea_of(const TttMoveFacts *facts, TttValue value) {
    static const TttIdea by_value[] = {
        [TTT_UNKNOWN] = TTT_IDEA_JUDGEMENT,
        [TTT_WIN] = TTT_IDEA_FORCED_WIN,
        [TTT_DRAW] = TTT_IDEA_HOLDS_DRAW,
        [TTT_LOSS] = TTT_IDEA_RESISTS,
    };
    if (ttt_board_winner(&facts->after) == facts->mark) {
        return TTT_IDEA_WIN;
    }
    if (facts->blocked.length > 0) {
        return TTT_IDEA_BLOCK;
    }
    const bool forks = facts->threats.count >= TTT_FORK_THREATS &&
                       ttt_coach_game(facts->after.rules)->threats_persist;
    return forks ? TTT_IDEA_FORK : by_value[value];
}

/** Tells whether an idea gives way to "only move", should all the other moves lose. */
static bool may_be_only_move(TttIdea idea, const TttBoard *board) {
    return (idea == TTT_IDEA_HOLDS_DRAW || idea == TTT_IDEA_JUDGEMENT) &&
           ttt_board_legal_moves(board).count > 1;
}

/** Tries to prove that every move but `best` loses, and gives up at the first that resists. */
static bool prove_others_lose(TttCoachSearch *search, const TttBoard *board, int best) {
    const TttCellList moves = ttt_board_legal_moves(board);
    const uint64_t nodes = search->limits.nodes;
    const uint64_t most_nodes = nodes > 0 ? nodes / (uint64_t)moves.count + 1 : UINT64_MAX;
    bool all_lose = true;
    for (int index = 0; index < moves.count && all_lose; index++) {
        const TttBoard after = ttt_board_after(board, moves.cells[index]);
        all_lose = moves.cells[index] == best ||
                   (ttt_budget_remains(&search->budget) &&
                    ttt_coach_wins_within(search, &after, after.turn, ttt_board_moves_left(&after),
                                          most_nodes) == TTT_YES);
    }
    return all_lose;
}

/** Tells whether the values show that every move but `best` loses, and do not show that it does. */
static bool shows_only_move(const TttBoard *board, int best, const TttMoveValues *values) {
    for (int cell = 0; cell < ttt_rules_cell_count(board->rules); cell++) {
        const bool loses = ttt_is_rated_as(values, cell, TTT_LOSS);
        if (ttt_board_can_play(board, cell) && loses == (cell == best)) {
            return false;
        }
    }
    return true;
}

/** Says that a threat keeps the rival from a fork, if it does. Returns whether it said so. */
static bool say_fork_is_dodged(TttReason *reason, const TttMoveFacts *facts) {
    const bool threatens =
        facts->threats.count > 0 && ttt_coach_game(facts->after.rules)->threats_persist;
    const int fork =
        threatens ? ttt_tactics_find_fork(&facts->before, facts->rival_mark) : TTT_NO_CELL;
    if (fork == TTT_NO_CELL || fork == facts->cell || fork == facts->threats.cells[0]) {
        return false;
    }
    // TRANSLATORS: the opponent, then a cell.
    ttt_reason_say(reason, _("That leaves %s no time for a fork at %s."), facts->rival,
                   ttt_facts_cell(facts, fork).text);
    ttt_reason_light_threats(reason, &facts->before, fork, facts->rival_mark);
    reason->terms |= TTT_TERM_FORK;
    return true;
}

/** Says what a move does, then why. What is `known` of the position may not be proven of it. */
static void give_reason(TttHint *hint, TttMoveFacts *facts, TttVerdict known, TttTrap trap) {
    const TttValue value = hint->judgement.verdict.value;
    const bool is_forced_block =
        hint->idea == TTT_IDEA_BLOCK && ttt_coach_game(facts->after.rules)->threats_persist;
    TttReason *reason = &hint->reason;
    if (value == TTT_WIN && hint->line.length > 0) {
        facts->sequel = hint->line.moves + 1;
        facts->sequel_length = hint->line.length - 1;
    }
    if (ttt_explain_move(reason, facts) == TTT_SAID_ALL) {
        return;
    }
    if (known.value == TTT_WIN &&
        ttt_verdict_rank(hint->judgement.verdict) < ttt_verdict_rank(known)) {
        // TRANSLATORS: the player.
        ttt_reason_say(reason, _("%s has a sure way to win, and this looks like it."),
                       facts->player);
    } else if (hint->idea == TTT_IDEA_ONLY_MOVE) {
        ttt_reason_say(reason, _("After any other move, %s has a sure way to win."), facts->rival);
    } else if (is_forced_block && value != TTT_WIN && value != TTT_LOSS) {
        ttt_reason_say(reason, _("Otherwise %s wins there on the next move."), facts->rival);
    } else if (hint->idea != TTT_IDEA_HOLDS_DRAW || !say_fork_is_dodged(reason, facts)) {
        ttt_explain_outlook(reason, facts, hint->judgement.verdict);
        ttt_explain_trap(reason, trap);
    }
}

/** Starts a hint from a judgement, and from the facts about its move. */
static void begin_hint(TttHint *hint, const TttMoveFacts *facts, const TttJudgement *judgement) {
    const TttValue value = judgement->verdict.value;
    *hint = (TttHint){.cell = judgement->best,
                      .idea = idea_of(facts, value),
                      .judgement = *judgement,
                      .line = {.verdict = judgement->verdict}};
    if (value == TTT_WIN || value == TTT_LOSS) {
        hint->line.length = hint->judgement.variation_length;
        memcpy(hint->line.moves, hint->judgement.variation,
               (size_t)hint->line.length * sizeof *hint->line.moves);
    }
}

void ttt_hint_explain(const TttBoard *board, const TttJudgement *judgement, TttNames names,
                      TttHint *hint) {
    TttMoveFacts facts = ttt_facts_of(board, judgement->best, names);
    begin_hint(hint, &facts, judgement);
    give_reason(hint, &facts, judgement->verdict, (TttTrap){0});
}

/** Plays a hint's line to its end, if the engine's variation stops short of that. */
static void complete_line(TttCoachSearch *search, const TttMoveFacts *facts, TttHint *hint) {
    TttProvenLine *line = &hint->line;
    TttBoard end = facts->before;
    for (int index = 0; index < line->length; index++) {
        ttt_board_play(&end, line->moves[index]);
    }
    if (end.status == TTT_PLAYING) {
        const TttProvenLine rest = ttt_coach_play_out(search, &facts->after);
        for (int index = 0; index < rest.length && index + 1 < TTT_MAX_VARIATION; index++) {
            line->moves[index + 1] = rest.moves[index];
            line->length = index + 2;
        }
        memcpy(hint->judgement.variation, line->moves, sizeof line->moves);
        hint->judgement.variation_length = line->length;
    }
}

/** Searches for what will explain a judgement's move, and explains it. `values` may be NULL. */
static void finish_hint(TttCoachSearch *search, const TttLimits *limits,
                        const TttMoveValues *values, TttMoveFacts *facts, TttHint *hint) {
    const TttBoard *board = &facts->before;
    const TttValue value = hint->judgement.verdict.value;
    const TttVerdict known = ttt_proofs_verdict(search->coach.proofs, board);
    const bool is_only_move = may_be_only_move(hint->idea, board) &&
                              (values != NULL ? shows_only_move(board, hint->cell, values)
                                              : prove_others_lose(search, board, hint->cell));
    TttTrap trap = {0};
    if (value == TTT_UNKNOWN) {
        facts->purpose = ttt_purpose_find(search->coach.engine, board, hint->cell, limits);
    } else if (value != TTT_DRAW) {
        complete_line(search, facts, hint);
    } else if (hint->idea == TTT_IDEA_HOLDS_DRAW && facts->threats.count == 0) {
        trap = ttt_trap_measure(search, board, hint->cell);
    }
    hint->idea = is_only_move ? TTT_IDEA_ONLY_MOVE : hint->idea;
    give_reason(hint, facts, known, trap);
}

/** Prefers a review's move to a plain search's, since the review has seen how the game went on. */
static void prefer_review(TttProofs *proofs, const TttBoard *board, TttJudgement *judgement) {
    const TttProofEntry entry = ttt_proofs_recall(proofs, board);
    if (judgement->verdict.value == TTT_UNKNOWN && entry.is_reviewed) {
        if (ttt_proofs_move(proofs, board, entry.best).value != TTT_LOSS) {
            ttt_judgement_overrule(judgement, entry.best);
        }
        judgement->verdict = entry.verdict;
    }
}

void ttt_coach_hint(TttCoach coach, const TttBoard *board, const TttLimits *limits, TttNames names,
                    TttMoveValues *values, TttHint *hint) {
    const int64_t start_ms = ttt_system_now_ms();
    TttCoachSearch search =
        ttt_coach_start_search(coach, limits, TTT_PERCENT - TTT_PURPOSE_PERCENT);
    TttJudgement judgement = {0};
    if (values != NULL) {
        ttt_coach_judge_moves(&search, board, VALUES_PERCENT, values, NULL, NULL);
        judgement = ttt_coach_judge(&search, board, TTT_PERCENT);
        ttt_ratings_reconcile(board, values, &judgement);
        judgement.nodes += values->nodes;
    } else {
        judgement = ttt_coach_judge(&search, board, MOVE_PERCENT);
        prefer_review(coach.proofs, board, &judgement);
    }
    TttMoveFacts facts = ttt_facts_of(board, judgement.best, names);
    begin_hint(hint, &facts, &judgement);
    finish_hint(&search, limits, values, &facts, hint);
    hint->judgement.ms = (int)(ttt_system_now_ms() - start_ms);
}

TttProvenLine ttt_coach_show_win(TttCoach coach, const TttBoard *board, const TttLimits *limits) {
    TttProvenLine line = {.verdict = ttt_proofs_verdict(coach.proofs, board)};
    if (board->status == TTT_PLAYING && line.verdict.value == TTT_UNKNOWN) {
        TttCoachSearch search = ttt_coach_start_search(coach, limits, TTT_PERCENT);
        line.verdict = ttt_coach_judge(&search, board, TTT_PERCENT).verdict;
    }
    if (line.verdict.value == TTT_WIN || line.verdict.value == TTT_LOSS) {
        TttCoachSearch search = ttt_coach_start_search(coach, limits, LINE_PERCENT);
        line = ttt_coach_play_out(&search, board);
        line.verdict = ttt_proofs_verdict(coach.proofs, board);
    }
    return line;
}
