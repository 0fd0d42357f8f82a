/* Vanishing: a line is only as good as its oldest mark, and a cell that empties can be won on. */
#include "ttt/core/vanishing.h"

#include "../../motifs/lines.h"
#include "../forks.h"
#include "games.h"

/** Speaks of a line, or of the last move that the rules allow. */
static void say_ending(TttReason *reason, const TttMoveFacts *facts) {
    if (facts->after.status == TTT_TIE) {
        // TRANSLATORS: Vanishing. A cell.
        ttt_reason_say(reason, _("%s is the last move allowed, so the game ends in a tie."),
                       facts->name.text);
    } else {
        ttt_forks_say_ending(reason, facts);
    }
}

/** Finds a win on the cell that the rival's next move must empty. */
static TttMotif find_ambush(const TttMoveFacts *facts) {
    const int doomed = ttt_vanishing_next_to_go(&facts->after, facts->rival_mark);
    const TttBoard next =
        ttt_board_after(&facts->after, ttt_board_legal_moves(&facts->after).cells[0]);
    if (doomed == TTT_NO_CELL || next.status != TTT_PLAYING ||
        !ttt_board_wins_at(&next, doomed, facts->mark)) {
        return (TttMotif){0};
    }
    return ttt_motif_along(TTT_TOPIC_AMBUSH, doomed,
                           ttt_board_line_through(&next, doomed, facts->mark), facts->mark);
}

/** Speaks of such a win. Returns whether there is one. */
static bool say_ambush(TttReason *reason, const TttMoveFacts *facts) {
    const TttMotif ambush = find_ambush(facts);
    if (ambush.topic == TTT_NO_TOPIC) {
        return false;
    }
    // TRANSLATORS: Vanishing. A cell, the opponent, the cell of their oldest mark, and the player.
    ttt_reason_say(
        reason, _("%s cannot be stopped: %s's mark on %s vanishes next, and %s wins there."),
        facts->name.text, facts->rival, ttt_facts_cell(facts, ambush.place).text, facts->player);
    ttt_reason_light(reason, ambush.lit.lines[0].line, facts->mark);
    return true;
}

/** Speaks of a win on a cell that empties, for either side, or else of threats and blocks. */
static TttSaid say_tactic(TttReason *reason, const TttMoveFacts *facts) {
    const int gone = ttt_vanishing_next_to_go(&facts->before, facts->mark);
    if (gone != TTT_NO_CELL && ttt_board_wins_at(&facts->after, gone, facts->rival_mark)) {
        // TRANSLATORS: Vanishing. A cell, the cell of the player's oldest mark, and the opponent.
        ttt_reason_say(reason, _("With %s the mark on %s vanishes, and %s can win there."),
                       facts->name.text, ttt_facts_cell(facts, gone).text, facts->rival);
        ttt_reason_light_win(reason, &facts->after, gone, facts->rival_mark);
        return TTT_SAID_ALL;
    }
    if (facts->rival_threats.count == 0 && say_ambush(reason, facts)) {
        return TTT_SAID_ALL;
    }
    return ttt_forks_say_tactic(reason, facts);
}

/** Speaks of two marks in a line of which one is about to go. Returns whether a player has such. */
static bool say_false_threat(TttReason *reason, const TttMoveFacts *facts, TttMark mark) {
    const int doomed = ttt_vanishing_next_to_go(&facts->after, mark);
    const TttLineRoom room =
        doomed != TTT_NO_CELL ? ttt_tactics_room(&facts->after, doomed, mark) : (TttLineRoom){0};
    if (room.marks < 2) {
        return false;
    }
    // TRANSLATORS: Vanishing. A player, then the cell of that player's oldest mark.
    ttt_reason_say(reason,
                   _("%s has two in a line, but %s vanishes next, so that line is no threat."),
                   facts->names.of[mark], ttt_facts_cell(facts, doomed).text);
    ttt_reason_light(reason, room.fullest, mark);
    return true;
}

/** Speaks of the mark that a move takes away, and of a line that only looks like a threat. */
static void say_quiet(TttReason *reason, const TttMoveFacts *facts) {
    const int gone = ttt_vanishing_next_to_go(&facts->before, facts->mark);
    if (gone == TTT_NO_CELL) {
        ttt_forks_say_room(reason, facts);
    } else {
        // TRANSLATORS: Vanishing. A cell, the player, and another cell.
        ttt_reason_say(reason, _("With %s, %s's oldest mark, on %s, vanishes."), facts->name.text,
                       facts->player, ttt_facts_cell(facts, gone).text);
    }
    if (!say_false_threat(reason, facts, facts->rival_mark)) {
        say_false_threat(reason, facts, facts->mark);
    }
}

/** Finds a win on a cell that empties, or a fork. */
static TttMotif find_attack(const TttMoveFacts *facts) {
    const TttMotif ambush = find_ambush(facts);
    return ambush.topic != TTT_NO_TOPIC ? ambush : ttt_lines_fork(facts);
}

/** Finds the win on a cell that empties with which a sequel ends. */
static TttMotif find_plan(const TttMoveFacts *facts) {
    TttBoard board = ttt_motif_play_out(facts);
    const int last = ttt_board_last_move(&board);
    const TttLine line = ttt_board_winning_line(&board);
    if (line.length == 0 || facts->sequel_length < 2) {
        return (TttMotif){0};
    }
    ttt_board_rewind(&board, board.move_count - 2);
    return board.cells[last] == facts->rival_mark
               ? ttt_motif_along(TTT_TOPIC_LATER_AMBUSH, last, line, facts->mark)
               : (TttMotif){0};
}

/** Finds the block of a line that was about to lose a mark, or else a flaw of any game of lines. */
static TttMotif find_flaw(const TttContrast *contrast) {
    const TttMoveFacts *played = &contrast->played;
    const int doomed = ttt_vanishing_next_to_go(&played->before, played->rival_mark);
    const TttLine line = ttt_board_straight_line(&played->before, played->before.rules,
                                                 played->cell, played->rival_mark);
    if (played->blocked.length == 0 && line.length > 0 && doomed != TTT_NO_CELL) {
        return ttt_motif_along(TTT_TOPIC_BLOCKS_NEEDLESSLY, doomed, line, played->rival_mark);
    }
    return ttt_lines_weakness(contrast);
}

const TttCoachGame TTT_COACH_VANISHING = {
    .say_ending = say_ending,
    .say_tactic = say_tactic,
    .say_quiet = say_quiet,
    .find_attack = find_attack,
    .find_plan = find_plan,
    .find_merit = ttt_lines_merit,
    .find_flaw = find_flaw,
    .threats_persist = true,
    .review_nodes_per_ms = 400,
};
