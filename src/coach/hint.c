/* Finds a hint, names its idea, and gives its reason. */
#include "ttt/coach/hint.h"

#include <string.h>

#include "proofs.h"
#include "purpose.h"
#include "ratings.h"
#include "traps.h"
#include "ttt/core/system.h"
#include "words/account.h"

enum {
    MOVE_PERCENT = 90,   /**< The rest looks at the other moves. */
    VALUES_PERCENT = 75, /**< When every move is to be judged, that comes first. */
};

/** What further searches have found about a hint's move. */
typedef struct {
    bool is_only_move;
    bool misses_known_win; /**< The position has a proven win that is not proven of this move. */
    TttPurpose purpose;
    TttTrap trap;
} Background;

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
    };
    return tags[idea];
}

/** Returns the first idea that is true of a move, leaving aside whether it is the only one. */
static TttIdea idea_of(const TttTopic *topic, TttValue value) {
    static const TttIdea by_value[] = {
        [TTT_UNKNOWN] = TTT_IDEA_JUDGEMENT,
        [TTT_WIN] = TTT_IDEA_FORCED_WIN,
        [TTT_DRAW] = TTT_IDEA_HOLDS_DRAW,
        [TTT_LOSS] = TTT_IDEA_RESISTS,
    };
    if (ttt_board_winner(&topic->after) == topic->mark) {
        return TTT_IDEA_WIN;
    }
    if (topic->blocked.length > 0) {
        return TTT_IDEA_BLOCK;
    }
    const bool forks = topic->threats.count >= TTT_FORK_THREATS &&
                       ttt_phrasebook(topic->after.rules)->threats_persist;
    return forks ? TTT_IDEA_FORK : by_value[value];
}

/** Tells whether an idea gives way to "only move", should all the other moves lose. */
static bool may_be_only_move(TttIdea idea, const TttBoard *board) {
    return (idea == TTT_IDEA_HOLDS_DRAW || idea == TTT_IDEA_JUDGEMENT) &&
           ttt_board_legal_moves(board).count > 1;
}

/** Tries to prove that every move but `best` loses, and gives up at the first that resists. */
static bool prove_others_lose(TttInquiry *inquiry, const TttBoard *board, int best) {
    const TttCellList moves = ttt_board_legal_moves(board);
    const uint64_t nodes = inquiry->limits.nodes;
    const uint64_t most_nodes = nodes > 0 ? nodes / (uint64_t)moves.count + 1 : UINT64_MAX;
    bool all_lose = true;
    for (int index = 0; index < moves.count && all_lose; index++) {
        const TttBoard after = ttt_tactics_after(board, moves.cells[index]);
        all_lose = moves.cells[index] == best ||
                   (ttt_inquiry_goes_on(inquiry) &&
                    ttt_inquiry_wins_within(inquiry, &after, after.turn,
                                            ttt_board_moves_left(&after), most_nodes) == TTT_YES);
    }
    return all_lose;
}

/** Tells whether the values show that every move but `best` loses, and do not show that it does. */
static bool shows_only_move(const TttBoard *board, int best, const TttMoveValues *values) {
    for (int cell = 0; cell < ttt_rules_cell_count(board->rules); cell++) {
        const bool loses = ttt_ratings_show(values, cell, TTT_LOSS);
        if (ttt_board_can_play(board, cell) && loses == (cell == best)) {
            return false;
        }
    }
    return true;
}

/** Says that a threat keeps the rival from a fork, if it does. Returns whether it said so. */
static bool say_fork_is_dodged(TttReason *reason, const TttTopic *topic) {
    const bool threatens =
        topic->threats.count > 0 && ttt_phrasebook(topic->after.rules)->threats_persist;
    const int fork =
        threatens ? ttt_tactics_find_fork(topic->before, topic->rival_mark) : TTT_NO_CELL;
    if (fork == TTT_NO_CELL || fork == topic->cell || fork == topic->threats.cells[0]) {
        return false;
    }
    // TRANSLATORS: the opponent, then a cell.
    ttt_reason_say(reason, _("That leaves %s no time for a fork at %s."), topic->rival,
                   ttt_topic_cell(topic, fork).text);
    ttt_reason_light_threats(reason, topic->before, fork, topic->rival_mark);
    reason->terms |= TTT_TERM_FORK;
    return true;
}

/** Says why a move is the one to play, after what it does has been said. */
static void say_merit(TttHint *hint, const TttTopic *topic, const Background *background) {
    const TttValue value = hint->judgement.verdict.value;
    const bool is_forced_block =
        hint->idea == TTT_IDEA_BLOCK && ttt_phrasebook(topic->after.rules)->threats_persist;
    TttReason *reason = &hint->reason;
    if (background->misses_known_win) {
        // TRANSLATORS: the player.
        ttt_reason_say(reason, _("%s has a sure way to win, and this looks like it."),
                       topic->player);
    } else if (hint->idea == TTT_IDEA_ONLY_MOVE) {
        ttt_reason_say(reason, _("After any other move, %s has a sure way to win."), topic->rival);
    } else if (is_forced_block && value != TTT_WIN && value != TTT_LOSS) {
        ttt_reason_say(reason, _("Otherwise %s wins there on the next move."), topic->rival);
    } else if (hint->idea != TTT_IDEA_HOLDS_DRAW || !say_fork_is_dodged(reason, topic)) {
        ttt_account_outlook(reason, topic, hint->judgement.verdict);
        ttt_trap_say(reason, background->trap);
    }
}

/** Writes the reason for a hint that has its idea and its line. */
static void give_reason(TttHint *hint, TttTopic *topic, const Background *background) {
    hint->idea = background->is_only_move ? TTT_IDEA_ONLY_MOVE : hint->idea;
    topic->purpose = background->purpose;
    if (hint->line.verdict.value == TTT_WIN && hint->line.length > 0) {
        topic->sequel = hint->line.moves + 1;
        topic->sequel_length = hint->line.length - 1;
    }
    if (ttt_account_deed(&hint->reason, topic) != TTT_SAID_ALL) {
        say_merit(hint, topic, background);
    }
}

/** Starts a hint from a judgement, and looks at its move. */
static void begin_hint(TttHint *hint, TttTopic *topic, const TttBoard *board,
                       const TttJudgement *judgement, TttNames names) {
    ttt_topic_init(topic, board, judgement->best, names);
    const TttValue value = judgement->verdict.value;
    *hint = (TttHint){.cell = judgement->best,
                      .idea = idea_of(topic, value),
                      .judgement = *judgement,
                      .line = {.verdict = judgement->verdict}};
    while ((value == TTT_WIN || value == TTT_LOSS) &&
           hint->line.length < hint->judgement.variation_length) {
        hint->line.moves[hint->line.length] = hint->judgement.variation[hint->line.length];
        hint->line.length++;
    }
}

void ttt_hint_explain(const TttBoard *board, const TttJudgement *judgement,
                      const TttMoveValues *values, TttNames names, TttHint *hint) {
    TttTopic topic = {0};
    begin_hint(hint, &topic, board, judgement, names);
    const Background background = {.is_only_move = values != NULL &&
                                                   may_be_only_move(hint->idea, board) &&
                                                   shows_only_move(board, hint->cell, values)};
    give_reason(hint, &topic, &background);
}

/** Plays a hint's line to its end, if the engine's variation stops short of that. */
static void complete_line(TttInquiry *inquiry, const TttTopic *topic, TttHint *hint) {
    TttProvenLine *line = &hint->line;
    TttBoard end = *topic->before;
    for (int index = 0; index < line->length; index++) {
        ttt_board_play(&end, line->moves[index]);
    }
    if (end.status == TTT_PLAYING) {
        const TttProvenLine rest = ttt_inquiry_play_out(inquiry, &topic->after);
        for (int index = 0; index < rest.length && index + 1 < TTT_MAX_VARIATION; index++) {
            line->moves[index + 1] = rest.moves[index];
            line->length = index + 2;
        }
        memcpy(hint->judgement.variation, line->moves, sizeof line->moves);
        hint->judgement.variation_length = line->length;
    }
}

/** Searches for what will explain a judgement's move, and explains it. `values` may be NULL. */
static void finish_hint(TttInquiry *inquiry, const TttLimits *limits, const TttMoveValues *values,
                        TttTopic *topic, TttHint *hint) {
    const TttBoard *board = topic->before;
    const TttVerdict verdict = hint->judgement.verdict;
    const TttVerdict known = ttt_proofs_verdict(inquiry->coach.proofs, board);
    Background background = {.misses_known_win =
                                 known.value == TTT_WIN &&
                                 ttt_verdict_rank(verdict) < ttt_verdict_rank(known)};
    if (may_be_only_move(hint->idea, board)) {
        background.is_only_move = values != NULL ? shows_only_move(board, hint->cell, values)
                                                 : prove_others_lose(inquiry, board, hint->cell);
    }
    if (verdict.value == TTT_UNKNOWN) {
        background.purpose = ttt_purpose_find(inquiry->coach.engine, board, hint->cell, limits);
    } else if (verdict.value != TTT_DRAW) {
        complete_line(inquiry, topic, hint);
    } else if (hint->idea == TTT_IDEA_HOLDS_DRAW && topic->threats.count == 0) {
        background.trap = ttt_trap_measure(inquiry, board, hint->cell, TTT_PERCENT);
    }
    give_reason(hint, topic, &background);
}

/** Prefers a review's move to a plain search's, since the review has seen how the game went on. */
static void heed_review(TttProofs *proofs, const TttBoard *board, TttJudgement *judgement) {
    const TttProofEntry entry = ttt_proofs_recall(proofs, board);
    if (judgement->verdict.value == TTT_UNKNOWN && entry.is_reviewed) {
        const TttBoard after = ttt_tactics_after(board, entry.best);
        if (ttt_proofs_last_move(proofs, &after).value != TTT_LOSS) {
            ttt_judgement_overrule(judgement, entry.best);
        }
        judgement->verdict = entry.verdict;
    }
}

void ttt_coach_hint(TttCoach coach, const TttBoard *board, const TttLimits *limits, TttNames names,
                    TttHint *hint) {
    const int64_t start_ms = ttt_system_now_ms();
    TttInquiry inquiry = ttt_inquiry_start(coach, limits, TTT_PERCENT - TTT_PURPOSE_PERCENT);
    TttJudgement judgement = ttt_inquiry_judge(&inquiry, board, MOVE_PERCENT);
    heed_review(coach.proofs, board, &judgement);
    TttTopic topic = {0};
    begin_hint(hint, &topic, board, &judgement, names);
    finish_hint(&inquiry, limits, NULL, &topic, hint);
    hint->judgement.ms = (int)(ttt_system_now_ms() - start_ms);
}

void ttt_coach_hint_and_values(TttCoach coach, const TttBoard *board, const TttLimits *limits,
                               TttNames names, TttMoveValues *values, TttHint *hint) {
    const int64_t start_ms = ttt_system_now_ms();
    TttInquiry inquiry = ttt_inquiry_start(coach, limits, TTT_PERCENT - TTT_PURPOSE_PERCENT);
    ttt_inquiry_judge_moves(&inquiry, board, VALUES_PERCENT, values, NULL, NULL);
    TttJudgement judgement = ttt_inquiry_judge(&inquiry, board, TTT_PERCENT);
    ttt_ratings_reconcile(board, values, &judgement);
    judgement.nodes += values->nodes;
    TttTopic topic = {0};
    begin_hint(hint, &topic, board, &judgement, names);
    finish_hint(&inquiry, limits, values, &topic, hint);
    hint->judgement.ms = (int)(ttt_system_now_ms() - start_ms);
}
