#include "ttt/coach/hint.h"

#include "allowance.h"
#include "reason.h"
#include "values.h"

/** The search for the move gets seven eighths of the limits; the rest looks at the other moves. */
enum { MOVE_PARTS = 7, ALL_PARTS = 8 };

/** When every move is to be judged, that gets six eighths, and comes first. */
enum { VALUES_PARTS = 6 };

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
    return topic->threats.count >= TTT_FORK_THREATS ? TTT_IDEA_FORK : by_value[value];
}

/** Tells whether an idea gives way to "only move", should all the other moves lose. */
static bool may_be_only_move(TttIdea idea, const TttBoard *board) {
    return (idea == TTT_IDEA_HOLDS_DRAW || idea == TTT_IDEA_JUDGEMENT) &&
           ttt_board_free_count(board) > 1;
}

/** Tries to prove that every move but `best` loses, and gives up at the first that resists. */
static bool prove_others_lose(TttEngine *engine, const TttBoard *board, int best,
                              const TttAllowance *allowance) {
    const int others = ttt_board_free_count(board) - 1;
    TttBoard trial = *board;
    bool all_lose = true;
    for (int cell = 0; cell < ttt_rules_cell_count(board->rules) && all_lose; cell++) {
        if (cell != best && ttt_board_play(&trial, cell)) {
            const TttLimits limits = ttt_allowance_rest(allowance, ALL_PARTS * others);
            all_lose =
                trial.status == TTT_PLAYING && !ttt_allowance_is_spent(allowance) &&
                ttt_engine_wins_within(engine, &trial, trial.turn, others, &limits) == TTT_YES;
            ttt_board_undo(&trial);
        }
    }
    return all_lose;
}

/** Tells whether the values show that every move but `best` loses, and do not show that it does. */
static bool shows_only_move(const TttBoard *board, int best, const TttMoveValues *values) {
    for (int cell = 0; cell < ttt_rules_cell_count(board->rules); cell++) {
        const bool loses = ttt_values_show(values, cell, TTT_LOSS);
        if (board->cells[cell] == TTT_EMPTY && loses == (cell == best)) {
            return false;
        }
    }
    return true;
}

/** Says that a threat keeps the rival from a fork, if it does. Returns whether it said so. */
static bool say_fork_is_dodged(TttReason *reason, const TttTopic *topic) {
    const int fork = topic->threats.count > 0
                         ? ttt_tactics_find_fork(topic->before, topic->rival_mark)
                         : TTT_NO_CELL;
    if (fork == TTT_NO_CELL || fork == topic->cell || fork == topic->threats.cells[0]) {
        return false;
    }
    // TRANSLATORS: the opponent, then a cell.
    ttt_reason_say(reason, _("That leaves %s no time for a fork at %s."), topic->rival,
                   ttt_topic_cell(topic, fork).text);
    ttt_reason_light_fork(reason, topic->before, fork, topic->rival_mark);
    return true;
}

/** Writes the reason for a hint that has its idea. */
static void give_reason(TttHint *hint, const TttTopic *topic) {
    const TttValue value = hint->judgement.verdict.value;
    TttReason *reason = &hint->reason;
    ttt_reason_clear(reason);
    if (ttt_reason_say_deed(reason, topic)) {
        return;
    }
    if (hint->idea == TTT_IDEA_ONLY_MOVE) {
        ttt_reason_say(reason, _("After any other move, %s has a sure way to win."), topic->rival);
    } else if (hint->idea == TTT_IDEA_JUDGEMENT) {
        ttt_reason_say(reason, "%s", _("It looks like the best move, but that is a guess."));
    } else if (hint->idea == TTT_IDEA_BLOCK && value != TTT_WIN && value != TTT_LOSS) {
        ttt_reason_say(reason, _("Otherwise %s wins there on the next move."), topic->rival);
    } else if (hint->idea != TTT_IDEA_HOLDS_DRAW || !say_fork_is_dodged(reason, topic)) {
        ttt_reason_say_outlook(reason, topic, hint->judgement.verdict);
    }
}

/** Starts a hint from a judgement, and looks at its move. */
static void begin_hint(TttHint *hint, TttTopic *topic, const TttBoard *board,
                       const TttJudgement *judgement, TttNames names) {
    ttt_topic_init(topic, board, judgement->best, names);
    hint->cell = judgement->best;
    hint->idea = idea_of(topic, judgement->verdict.value);
    hint->judgement = *judgement;
}

void ttt_hint_explain(const TttBoard *board, const TttJudgement *judgement,
                      const TttMoveValues *values, TttNames names, TttHint *hint) {
    TttTopic topic = {0};
    begin_hint(hint, &topic, board, judgement, names);
    if (values != NULL && may_be_only_move(hint->idea, board) &&
        shows_only_move(board, hint->cell, values)) {
        hint->idea = TTT_IDEA_ONLY_MOVE;
    }
    give_reason(hint, &topic);
}

void ttt_hint_find(TttEngine *engine, const TttBoard *board, const TttLimits *limits,
                   TttNames names, TttHint *hint) {
    const TttAllowance allowance = ttt_allowance_start(limits);
    const TttLimits for_move = ttt_allowance_share(&allowance, MOVE_PARTS, ALL_PARTS);
    const TttJudgement judgement = ttt_engine_judge(engine, board, &for_move);
    TttTopic topic = {0};
    begin_hint(hint, &topic, board, &judgement, names);
    if (may_be_only_move(hint->idea, board) &&
        prove_others_lose(engine, board, hint->cell, &allowance)) {
        hint->idea = TTT_IDEA_ONLY_MOVE;
    }
    give_reason(hint, &topic);
    hint->judgement.ms = ttt_allowance_elapsed_ms(&allowance);
}

void ttt_hint_find_all(TttEngine *engine, const TttBoard *board, const TttLimits *limits,
                       TttNames names, TttMoveValues *values, TttHint *hint) {
    const TttAllowance allowance = ttt_allowance_start(limits);
    const TttLimits for_values = ttt_allowance_share(&allowance, VALUES_PARTS, ALL_PARTS);
    ttt_engine_judge_moves(engine, board, &for_values, values, NULL, NULL);
    const TttLimits for_move =
        ttt_allowance_rest(&allowance, ALL_PARTS / (ALL_PARTS - VALUES_PARTS));
    TttJudgement judgement = ttt_engine_judge(engine, board, &for_move);
    ttt_values_reconcile(board, values, &judgement);
    judgement.nodes += values->nodes;
    judgement.ms = ttt_allowance_elapsed_ms(&allowance);
    ttt_hint_explain(board, &judgement, values, names, hint);
}
