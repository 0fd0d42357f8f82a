/* Renju: the words of five in a row, and what X's forbidden cells change. */
#include "ttt/core/renju.h"

#include "../../motifs/lines.h"
#include "../../patterns.h"
#include "../forks.h"
#include "../fours.h"
#include "games.h"

/** Lights the lines that forbid a cell to X. */
static void light_foul(TttReason *reason, const TttBoard *board, int cell) {
    const TttFoul foul = ttt_renju_foul(board, cell);
    for (int index = 0; index < foul.line_count; index++) {
        ttt_reason_light(reason, foul.lines[index], TTT_X);
    }
}

/** Names the rule that forbids a cell to X. */
static void say_foul(TttReason *reason, const TttBoard *board, int cell) {
    static const char *const fouls[] = {
        // TRANSLATORS: renju. A cell.
        [TTT_OVERLINE] = N_("The rules forbid %s to X, as it makes six or more in a row."),
        // TRANSLATORS: renju. A cell.
        [TTT_DOUBLE_FOUR] = N_("The rules forbid %s to X, as it makes a double four."),
        // TRANSLATORS: renju. A cell.
        [TTT_DOUBLE_THREE] = N_("The rules forbid %s to X, as it makes a double three."),
    };
    ttt_reason_say(reason, _(fouls[ttt_renju_foul(board, cell).kind]),
                   ttt_cell_name(board->rules, cell).text);
    light_foul(reason, board, cell);
}

/** Speaks of a five, of a forbidden move in a record, or of a tie. */
static void say_ending(TttReason *reason, const TttMoveFacts *facts) {
    if (facts->after.is_forfeit) {
        say_foul(reason, &facts->before, facts->cell);
        // TRANSLATORS: renju. The opponent of a player who has made a forbidden move.
        ttt_reason_say(reason, _("That gives %s the game."), facts->rival);
    } else if (facts->after.status == TTT_TIE && ttt_board_free_count(&facts->after) > 0) {
        // TRANSLATORS: renju. A cell.
        ttt_reason_say(reason, _("%s leaves X only forbidden cells, so the game ends in a tie."),
                       facts->name.text);
    } else {
        ttt_forks_say_ending(reason, facts);
    }
}

/** Returns the cell of a lone four that the side to move may not block, or TTT_NO_CELL. */
static int forbidden_block(const TttBoard *board) {
    const TttThreats threats = ttt_tactics_to_block(board);
    const bool is_trapped = threats.count == 1 && !ttt_board_can_play(board, threats.cells[0]);
    return is_trapped ? threats.cells[0] : TTT_NO_CELL;
}

/** Follows a move's sequel until X has a four to block and may not, or else to its end. */
static TttBoard follow_to_trap(const TttMoveFacts *facts) {
    TttBoard board = facts->after;
    for (int index = 0; index < facts->sequel_length && forbidden_block(&board) == TTT_NO_CELL;
         index++) {
        ttt_board_play(&board, facts->sequel[index]);
    }
    return board;
}

/** Speaks of the forbidden cell onto which the sequel forces X, if it does. */
static void say_later_trap(TttReason *reason, const TttMoveFacts *facts) {
    const TttBoard board = follow_to_trap(facts);
    const int block = forbidden_block(&board);
    if (block != TTT_NO_CELL) {
        TttReason more = {0};
        // TRANSLATORS: renju. The opponent, then a cell.
        ttt_reason_say(&more,
                       _("In the main line %s ends up having to block at %s, which is forbidden "
                         "by then."),
                       facts->rival, ttt_facts_cell(facts, block).text);
        ttt_reason_light_win(&more, &board, block, facts->mark);
        light_foul(&more, &board, block);
        ttt_reason_append(reason, &more);
    }
}

/** Speaks of a four that X may not block, or else as in five in a row. */
static TttSaid say_tactic(TttReason *reason, const TttMoveFacts *facts) {
    const int block = forbidden_block(&facts->after);
    if (block == TTT_NO_CELL) {
        const TttSaid said = ttt_fours_say_tactic(reason, facts);
        const int danger = facts->rival_threats.cells[0];
        if (said == TTT_SAID_SOME) {
            say_later_trap(reason, facts);
        } else if (facts->rival_threats.count == 1 && !ttt_board_can_play(&facts->before, danger) &&
                   ttt_renju_foul(&facts->after, danger).kind != TTT_NO_FOUL) {
            say_foul(reason, &facts->after, danger);
        }
        return said;
    }
    // TRANSLATORS: renju. A cell, the opponent, and another cell.
    ttt_reason_say(reason, _("After %s, %s would have to block a four at %s, and may not."),
                   facts->name.text, facts->rival, ttt_facts_cell(facts, block).text);
    ttt_reason_light_win(reason, &facts->after, block, facts->mark);
    reason->terms |= TTT_TERM_FOUR;
    say_foul(reason, &facts->after, block);
    return TTT_SAID_ALL;
}

/** Speaks of a three through an X that only the forbidden cells keep from being a real one. */
static void say_false_three(TttReason *reason, const TttMoveFacts *facts, int cell) {
    TttBoard unbound = facts->after;
    unbound.rules.game = TTT_GAME_CLASSIC;
    unbound.rules.exact = true;
    for (TttDirection direction = TTT_ACROSS; direction <= TTT_RISING; direction++) {
        const TttPattern three = ttt_pattern_three_along(&unbound, cell, direction);
        if (three.kind != TTT_NO_PATTERN &&
            ttt_pattern_three_along(&facts->after, cell, direction).kind == TTT_NO_PATTERN &&
            ttt_renju_foul(&facts->after, three.keys[0]).kind != TTT_NO_FOUL) {
            TttReason more = {0};
            // TRANSLATORS: renju. The player who has X, then a cell.
            ttt_reason_say(&more,
                           _("%s has only a false three, which is no threat: its open four at %s "
                             "is forbidden."),
                           facts->names.of[TTT_X], ttt_facts_cell(facts, three.keys[0]).text);
            ttt_reason_light(&more, three.lines[0], TTT_X);
            ttt_reason_append(reason, &more);
            return;
        }
    }
}

/** Speaks of a quiet move, and of a false three that X's latest move has made. */
static void say_quiet(TttReason *reason, const TttMoveFacts *facts) {
    ttt_fours_say_quiet(reason, facts);
    const int latest = facts->mark == TTT_X ? facts->cell : ttt_board_last_move(&facts->before);
    if (latest != TTT_NO_CELL && facts->after.cells[latest] == TTT_X) {
        say_false_three(reason, facts, latest);
    }
    say_later_trap(reason, facts);
}

/** Finds the forbidden move that ends a record. */
static TttMotif find_gift(const TttContrast *contrast) {
    const TttMoveFacts *facts = &contrast->played;
    TttMotif motif = {0};
    if (facts->after.is_forfeit) {
        motif = ttt_motif_at(TTT_TOPIC_FOULS, facts->cell);
        light_foul(&motif.lit, &facts->before, facts->cell);
    }
    return motif;
}

/** Finds the forbidden cell onto which a move or its sequel forces X. */
static TttMotif find_trap(const TttMoveFacts *facts) {
    const TttBoard board = follow_to_trap(facts);
    const int block = forbidden_block(&board);
    TttMotif motif = {0};
    if (block != TTT_NO_CELL && facts->mark == TTT_O) {
        const bool is_ready = facts->after.cells[block] == TTT_EMPTY &&
                              ttt_renju_foul(&facts->after, block).kind != TTT_NO_FOUL;
        motif = ttt_motif_at(is_ready ? TTT_TOPIC_TRAP : TTT_TOPIC_LATER_TRAP, block);
        ttt_reason_light_win(&motif.lit, &board, block, TTT_O);
        light_foul(&motif.lit, &board, block);
    }
    return motif;
}

/** Finds a trap on a cell that is forbidden already, or else an attack as in five in a row. */
static TttMotif find_attack(const TttMoveFacts *facts) {
    const TttMotif trap = find_trap(facts);
    return trap.topic == TTT_TOPIC_TRAP ? trap : ttt_lines_free_attack(facts);
}

/** Finds a trap that the sequel has yet to build, or else the threat that starts it. */
static TttMotif find_plan(const TttMoveFacts *facts) {
    const TttMotif trap = find_trap(facts);
    return trap.topic != TTT_NO_TOPIC ? trap : ttt_lines_free_plan(facts);
}

/** Finds the cell that X's own move has made a trap of, or else a flaw as in five in a row. */
static TttMotif find_flaw(const TttContrast *contrast) {
    const TttMoveFacts *played = &contrast->played;
    const TttMotif trap = contrast->has_reply ? find_trap(&contrast->reply) : (TttMotif){0};
    const bool is_own_doing = trap.topic == TTT_TOPIC_TRAP &&
                              ttt_board_can_play(&played->before, trap.place) &&
                              ttt_renju_foul(&played->after, trap.place).kind != TTT_NO_FOUL;
    return is_own_doing ? ttt_motif_as(TTT_TOPIC_FORBIDS_CELL, trap)
                        : ttt_lines_free_flaw(contrast);
}

const TttCoachGame TTT_COACH_RENJU = {
    .say_ending = say_ending,
    .say_tactic = say_tactic,
    .say_quiet = say_quiet,
    .say_flaw = ttt_fours_say_flaw,
    .find_gift = find_gift,
    .find_attack = find_attack,
    .find_plan = find_plan,
    .find_merit = ttt_lines_free_merit,
    .find_flaw = find_flaw,
    .find_remedy = ttt_lines_free_remedy,
    .threats_persist = true,
    .allows_null_move = true,
    .review_nodes_per_ms = 400,
};
