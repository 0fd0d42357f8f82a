/* Each game offers motifs, and of those that are true of a fault the plainest is chosen. */
#include "find.h"

#include "../patterns.h"
#include "../words/explain.h"
#include "lines.h"
#include "phrases.h"

/** Finds the pattern with which a move wins by force, or all but does. */
static TttMotif find_attack(const TttMoveFacts *facts) {
    const bool is_in_time = facts->after.status == TTT_PLAYING && facts->rival_threats.count == 0;
    return is_in_time ? ttt_coach_game(facts->after.rules)->find_attack(facts) : (TttMotif){0};
}

/** Finds the run of threats that a move's sequel is. */
static TttMotif find_run(const TttMoveFacts *facts) {
    TttBoard end = {0};
    if (!ttt_coach_game(facts->after.rules)->threats_persist || ttt_pattern_run(facts, &end) == 0) {
        return (TttMotif){0};
    }
    TttMotif run = ttt_motif_threats(TTT_TOPIC_RUN, &facts->before, facts->cell, facts->mark);
    run.cells[0] = ttt_board_last_move(&end);
    run.cells[1] = facts->sequel[0];
    ttt_board_undo(&end);
    ttt_reason_light_threats(&run.lit, &end, run.cells[0], facts->mark);
    return run;
}

/** Finds the double threat with which a move's sequel ends. */
static TttMotif find_later_fork(const TttMoveFacts *facts) {
    enum { PLIES_FROM_FORK = 3 };
    TttBoard board = ttt_motif_play_out(facts);
    if (board.status == TTT_PLAYING || facts->sequel_length <= PLIES_FROM_FORK ||
        !ttt_coach_game(board.rules)->threats_persist) {
        return (TttMotif){0};
    }
    const int cell = board.moves[board.move_count - PLIES_FROM_FORK];
    ttt_board_rewind(&board, board.move_count - PLIES_FROM_FORK);
    const TttMoveFacts last = ttt_facts_of(&board, cell, facts->names);
    TttMotif motif = find_attack(&last);
    const bool is_double = last.threats.count >= TTT_FORK_THREATS || motif.topic == TTT_TOPIC_STACK;
    motif.cells[0] = motif.place = cell;
    return ttt_motif_as(is_double ? TTT_TOPIC_LATER_FORK : TTT_NO_TOPIC, motif);
}

/** Finds how a move attacks: by a pattern, or else by what its sequel comes to. */
static TttMotif find_way_to_win(const TttMoveFacts *facts) {
    const TttCoachGame *game = ttt_coach_game(facts->after.rules);
    TttMotif motif = find_attack(facts);
    if (facts->sequel == NULL || facts->after.status != TTT_PLAYING) {
        return motif;
    }
    const TttMotif plan = game->find_plan != NULL ? game->find_plan(facts) : (TttMotif){0};
    // A run of threats that ends in a trap is told by the trap.
    const bool is_trap = plan.topic == TTT_TOPIC_LATER_TRAP;
    motif = motif.topic != TTT_NO_TOPIC || is_trap ? motif : find_run(facts);
    motif = motif.topic != TTT_NO_TOPIC ? motif : plan;
    return motif.topic != TTT_NO_TOPIC ? motif : find_later_fork(facts);
}

/** Finds what a move does. Only a better move, whose point must be shown, is told by a far end. */
static TttMotif find_merit(const TttMoveFacts *facts, bool is_better) {
    if (facts->after.status != TTT_PLAYING) {
        const TttMark winner = ttt_board_winner(&facts->after);
        const TttTopic win =
            facts->after.rules.game == TTT_GAME_ULTIMATE ? TTT_TOPIC_WINS_BOARDS : TTT_TOPIC_WINS;
        const TttTopic other = winner == TTT_EMPTY ? TTT_TOPIC_TIES : TTT_TOPIC_LOSES;
        return ttt_motif_along(winner == facts->mark ? win : other, facts->cell,
                               ttt_board_winning_line(&facts->after), facts->mark);
    }
    if (facts->rival_threats.count > 0) {
        const int danger = facts->rival_threats.cells[0];
        return ttt_motif_along(TTT_TOPIC_HELPLESS, danger,
                               ttt_board_line_through(&facts->after, danger, facts->rival_mark),
                               facts->rival_mark);
    }
    const TttMotif attack = find_way_to_win(facts);
    const TttMotif merit = ttt_coach_game(facts->after.rules)->find_merit(facts);
    const TttSight sight = ttt_topic_moral(ttt_topic_missing(attack.topic))->sight;
    const bool is_slight = ttt_topic_moral(merit.topic)->worth <= TTT_WORTH_SLIGHT;
    const TttSight furthest = is_slight ? TTT_REMOTE : TTT_FAR_OFF;
    const bool is_telling =
        sight <= (is_better ? furthest : TTT_IN_SIGHT) || attack.topic == TTT_TOPIC_LATER_TRAP;
    return is_telling ? attack : merit;
}

/** Finds a fault that decides the game on the next move. */
static TttMotif find_sudden_fault(const TttContrast *contrast) {
    const TttMoveFacts *played = &contrast->played;
    const TttMoveFacts *better = &contrast->better;
    const TttCoachGame *game = ttt_coach_game(played->before.rules);
    if (ttt_board_winner(&better->after) == better->mark) {
        return ttt_motif_along(TTT_TOPIC_MISSES_WIN, better->cell,
                               ttt_board_winning_line(&better->after), better->mark);
    }
    if (better->blocked.length > 0 && game->threats_persist &&
        played->after.status == TTT_PLAYING &&
        ttt_board_wins_at(&played->after, better->cell, played->rival_mark)) {
        return ttt_motif_along(TTT_TOPIC_MISSES_BLOCK, better->cell, better->blocked,
                               played->rival_mark);
    }
    return game->find_gift != NULL ? game->find_gift(contrast) : (TttMotif){0};
}

/** Returns the plainer of two faults; of equals, the first. */
static TttMotif plainer(TttMotif first, TttMotif second) {
    return ttt_topic_moral(second.topic)->sight < ttt_topic_moral(first.topic)->sight ? second
                                                                                      : first;
}

/** Returns what can be said of any fault. */
static TttMotif plain_verdict(const TttContrast *contrast, const TttReviewedMove *move) {
    TttMotif motif = ttt_motif_at(TTT_TOPIC_LOWERS_CHANCES, contrast->played.cell);
    motif.numbers[0] = ttt_verdict_chance(move->before, TTT_PERCENT);
    motif.numbers[1] = ttt_verdict_chance(move->after, TTT_PERCENT);
    if (move->after.value == TTT_LOSS) {
        motif.topic = TTT_TOPIC_ALLOWS_WIN;
    } else if (move->before.value == TTT_WIN) {
        motif.topic = TTT_TOPIC_MISSES_LONG_WIN;
    }
    return motif;
}

/** Finds the better move's attack, unless the move that was played makes one of that kind too. */
static TttMotif find_missed_attack(const TttContrast *contrast) {
    const TttMotif missed = find_way_to_win(&contrast->better);
    const TttTopic made = find_attack(&contrast->played).topic;
    const bool is_made =
        made == missed.topic ||
        (made != TTT_NO_TOPIC && contrast->played.threats.count >= TTT_FORK_THREATS);
    return ttt_motif_as(is_made ? TTT_NO_TOPIC : ttt_topic_missing(missed.topic), missed);
}

/** Finds a move's own flaw. A threat whose block starts a proven win is more than a waste. */
static TttMotif find_flaw(const TttContrast *contrast, const TttReviewedMove *move) {
    const TttMotif flaw = ttt_coach_game(contrast->played.before.rules)->find_flaw(contrast);
    const bool is_parried =
        flaw.topic == TTT_TOPIC_WASTES_THREAT || flaw.topic == TTT_TOPIC_THREATENS_BADLY;
    return is_parried && move->after.value == TTT_LOSS && move->reply == flaw.place
               ? ttt_motif_as(TTT_TOPIC_DELAYS_LOSS, flaw)
               : flaw;
}

/** Finds what a move allowed or missed. Between two that are as plain, the shorter counts. */
static TttMotif find_fault(const TttContrast *contrast, const TttReviewedMove *move) {
    const TttMotif sudden = find_sudden_fault(contrast);
    if (sudden.topic != TTT_NO_TOPIC) {
        return sudden;
    }
    TttMotif allowed = contrast->has_reply ? find_way_to_win(&contrast->reply) : (TttMotif){0};
    const TttMotif missed = find_missed_attack(contrast);
    allowed.topic = ttt_topic_allowing(allowed.topic);
    // Where both are far off, the answer is the player's own attack, so that is the one to tell.
    const bool is_miss_first =
        move->before.value == TTT_WIN &&
        (move->after.value != TTT_LOSS || move->before.plies < move->after.plies ||
         ttt_topic_moral(allowed.topic)->sight >= TTT_FAR_OFF);
    const TttMotif attack = is_miss_first ? plainer(missed, allowed) : plainer(allowed, missed);
    const TttMotif flaw = find_flaw(contrast, move);
    const bool is_cause = ttt_topic_moral(flaw.topic)->is_cause;
    const TttMotif fault = is_cause ? plainer(flaw, attack) : plainer(attack, flaw);
    return fault.topic != TTT_NO_TOPIC ? fault : plain_verdict(contrast, move);
}

/** Finds that the better move takes a cell of the attack that the reply starts. */
static TttMotif find_obstacle(const TttContrast *contrast) {
    const TttMoveFacts *reply = &contrast->reply;
    const int cell = contrast->better.cell;
    bool is_used = false;
    for (int index = 0; index < reply->sequel_length; index++) {
        is_used = is_used || reply->sequel[index] == cell;
    }
    // Where marks drop, vanish or name a board, a cell is not the same cell some moves later.
    if (is_used && ttt_coach_game(reply->before.rules)->allows_null_move) {
        return ttt_motif_at(TTT_TOPIC_CUTS_ATTACK, cell);
    }
    return reply->cell == cell ? ttt_motif_at(TTT_TOPIC_TAKES_KEY_CELL, cell) : (TttMotif){0};
}

/** Finds why a better move that makes and blocks nothing is better: the fault's other side. */
static TttMotif find_quiet_remedy(const TttContrast *contrast, TttTopic fault, TttTopic merit) {
    const TttRules rules = contrast->played.before.rules;
    const TttMotif room =
        ttt_coach_game(rules)->threats_persist ? ttt_lines_more_room(contrast) : (TttMotif){0};
    const bool is_allowing = contrast->has_reply && ttt_topic_is_allowing(fault);
    // Where lines are short, one more of them counts for much.
    if (room.topic != TTT_NO_TOPIC &&
        (merit == TTT_TOPIC_QUIET || (is_allowing && rules.line == TTT_MIN_LINE))) {
        return room;
    }
    return is_allowing ? find_obstacle(contrast) : (TttMotif){0};
}

/** Finds why the better move is better. */
static TttMotif find_remedy(const TttContrast *contrast, TttTopic fault) {
    const TttCoachGame *game = ttt_coach_game(contrast->played.before.rules);
    const TttMotif merit = find_merit(&contrast->better, true);
    TttMotif remedy =
        game->find_remedy != NULL ? game->find_remedy(contrast, fault) : (TttMotif){0};
    if (fault == TTT_TOPIC_MISSES_BLOCK && merit.topic == TTT_TOPIC_BLOCKS) {
        remedy = ttt_motif_as(TTT_TOPIC_BLOCKS_IN_TIME, merit);
    } else if (merit.topic == TTT_TOPIC_STOPS_HIDDEN && fault == TTT_TOPIC_ALLOWS_ATTACK) {
        remedy = find_obstacle(contrast);
    } else if (remedy.topic == TTT_NO_TOPIC &&
               ttt_topic_moral(merit.topic)->worth <= TTT_WORTH_SLIGHT) {
        remedy = find_quiet_remedy(contrast, fault, merit.topic);
    }
    // The move that was played has stopped a three on its own cell just as well.
    const bool is_shared =
        merit.topic == TTT_TOPIC_STOPS_THREE && merit.cells[0] == contrast->played.cell;
    return remedy.topic != TTT_NO_TOPIC || is_shared ? remedy : merit;
}

/** Gives a move the play that proves its win. A stored line may end in anything, and is dropped. */
static void set_sequel(TttMoveFacts *facts, const int16_t *moves, int length) {
    facts->sequel = moves;
    facts->sequel_length = length;
    const TttBoard end = ttt_motif_play_out(facts);
    if (end.status != TTT_PLAYING && ttt_board_winner(&end) != facts->mark) {
        facts->sequel = NULL;
        facts->sequel_length = 0;
    }
}

/** Does so if a proven win starts with that move. */
static void add_sequel(TttMoveFacts *facts, const TttProvenLine *win) {
    if (win->length > 0 && win->moves[0] == facts->cell) {
        set_sequel(facts, win->moves + 1, win->length - 1);
    }
}

/** Looks at the better move and the reply. */
static void add_alternatives(TttContrast *contrast, const TttReviewedMove *move) {
    const TttMoveFacts *played = &contrast->played;
    contrast->better = ttt_facts_of(&played->before, move->better, played->names);
    contrast->better.purpose = move->better_purpose;
    if (move->before.value == TTT_WIN && !move->is_better_unproven) {
        add_sequel(&contrast->better, &move->missed);
    }
    contrast->has_reply = ttt_board_can_play(&played->after, move->reply);
    if (contrast->has_reply) {
        contrast->reply = ttt_facts_of(&played->after, move->reply, played->names);
        contrast->reply.purpose = move->reply_purpose;
    }
    if (contrast->has_reply && move->after.value == TTT_LOSS) {
        add_sequel(&contrast->reply, &move->variation);
    }
}

/** Returns what one of Swap2's marks leaves. Only the last of an offer settles that. */
static TttMotif weigh_offer(const TttBoard *game, const TttReviewedMove *move) {
    const bool is_last = ttt_swap2_ends_offer(game->move_count);
    const TttTopic verdict =
        ttt_grade_is_blame(move->grade) ? TTT_TOPIC_OFFERS_LOPSIDED : TTT_TOPIC_OFFERS_LEVEL;
    const int for_x = ttt_verdict_chance(move->after, TTT_PERCENT);
    return (TttMotif){is_last ? verdict : TTT_TOPIC_OFFERS,
                      .numbers = {for_x, TTT_PERCENT - for_x}};
}

TttMotifs ttt_motifs_find(const TttBoard *game, const TttReviewedMove *move, TttNames names) {
    const TttBoard before = ttt_board_before(game);
    TttMotifs motifs = {.moves.played = ttt_facts_of(&before, ttt_board_last_move(game), names)};
    TttMoveFacts *played = &motifs.moves.played;
    played->purpose = move->purpose;
    if (move->is_offer && ttt_grade_is_blame(move->grade)) {
        motifs.fault = weigh_offer(game, move);
    } else if (move->is_offer) {
        motifs.merit = weigh_offer(game, move);
    } else if (ttt_grade_has_fault(move)) {
        add_alternatives(&motifs.moves, move);
        motifs.fault = find_fault(&motifs.moves, move);
        motifs.merit = find_remedy(&motifs.moves, motifs.fault.topic);
    } else if (move->is_astray) {
        motifs.fault = ttt_motif_at(TTT_TOPIC_STRAYS, played->cell);
    } else {
        if (move->after.value == TTT_WIN) {
            set_sequel(played, move->variation.moves, move->variation.length);
        }
        motifs.merit = find_merit(played, false);
    }
    return motifs;
}

TttTopics ttt_motifs_topics(const TttBoard *game, const TttReviewedMove *move) {
    const TttMotifs motifs = ttt_motifs_find(game, move, (TttNames){.of = {"X", "O"}});
    const TttSlip slip =
        ttt_grade_has_fault(move) ? ttt_topic_moral(motifs.fault.topic)->slip : TTT_NO_SLIP;
    return (TttTopics){(uint8_t)motifs.fault.topic, (uint8_t)motifs.merit.topic, slip};
}

/** Returns the few words that name a better move. */
static const char *better_format(const TttReviewedMove *move) {
    // TRANSLATORS: a cell, here and in the next four. Keep each to three words if you can.
    static const char *const by_value[] = {[TTT_UNKNOWN] = N_("%s looks better."),
                                           [TTT_WIN] = N_("%s would win."),
                                           [TTT_DRAW] = N_("%s would hold."),
                                           [TTT_LOSS] = N_("%s resists longer.")};
    if (move->is_offer) {
        return _("%s looks fairer.");
    }
    if (move->grade >= TTT_MOVE_SEEMS_TOO_LATE) {
        return _(by_value[TTT_LOSS]);
    }
    const TttValue value = move->is_better_unproven ? TTT_UNKNOWN : move->before.value;
    return _(by_value[move->topics.fault == TTT_TOPIC_MISSES_WIN ? TTT_WIN : value]);
}

void ttt_motifs_say_better(TttReason *reason, const TttMotifs *motifs, const TttReviewedMove *move,
                           bool is_brief) {
    ttt_reason_say(reason, better_format(move),
                   ttt_facts_cell(&motifs->moves.played, move->better).text);
    if (!move->is_offer) {
        ttt_phrase_say(reason, &motifs->moves.better, &motifs->merit,
                       (TttVoice){.is_brief = is_brief, .is_sequel = true});
    }
}
