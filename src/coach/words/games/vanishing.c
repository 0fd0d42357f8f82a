/* Vanishing: a line is only as good as its oldest mark, and a cell that empties can be won on. */
#include "ttt/core/vanishing.h"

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

/** Speaks of a win on the cell that the rival's next move must empty. Returns whether there is. */
static bool say_ambush(TttReason *reason, const TttMoveFacts *facts) {
    const int doomed = ttt_vanishing_next_to_go(&facts->after, facts->rival_mark);
    const TttBoard next =
        ttt_board_after(&facts->after, ttt_board_legal_moves(&facts->after).cells[0]);
    if (doomed == TTT_NO_CELL || next.status != TTT_PLAYING ||
        !ttt_board_wins_at(&next, doomed, facts->mark)) {
        return false;
    }
    // TRANSLATORS: Vanishing. A cell, the opponent, the cell of their oldest mark, and the player.
    ttt_reason_say(
        reason, _("%s cannot be stopped: %s's mark on %s vanishes next, and %s wins there."),
        facts->name.text, facts->rival, ttt_facts_cell(facts, doomed).text, facts->player);
    ttt_reason_light_win(reason, &next, doomed, facts->mark);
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
    if (gone == TTT_NO_CELL || facts->is_brief) {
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

const TttCoachGame TTT_COACH_VANISHING = {
    .say_ending = say_ending,
    .say_tactic = say_tactic,
    .say_quiet = say_quiet,
    .threats_persist = true,
};
