/* Misère: a line loses, so the game is about who runs out of safe cells. */
#include "../forks.h"
#include "games.h"

static const TttSmallBoard SMALL_BOARDS[] = {
    {.width = 3, .height = 3, .line = 3, .longest = 4},
    {.width = 4, .height = 3, .line = 4, .longest = 3},
    {.width = 5, .height = 3, .line = 5, .longest = 4},
};

/** Counts the empty cells on which a player would complete no line. */
static int count_safe_cells(const TttBoard *board, TttMark mark) {
    int count = 0;
    for (int cell = 0; cell < ttt_rules_cell_count(board->rules); cell++) {
        count += board->cells[cell] == TTT_EMPTY &&
                 ttt_board_line_through(board, cell, mark).length == 0;
    }
    return count;
}

/** Speaks of a line, which loses, or of a full board. */
static void say_ending(TttReason *reason, const TttMoveFacts *facts) {
    if (facts->after.status == TTT_TIE) {
        ttt_forks_say_ending(reason, facts);
        return;
    }
    // TRANSLATORS: Misère. A cell, then the player who plays it.
    ttt_reason_say(reason, _("%s completes a line, so %s loses the game."), facts->name.text,
                   facts->player);
    ttt_reason_light(reason, ttt_board_winning_line(&facts->after), facts->mark);
}

/** Speaks of a move that leaves the rival nothing but lines to complete. */
static TttSaid say_tactic(TttReason *reason, const TttMoveFacts *facts) {
    if (count_safe_cells(&facts->after, facts->rival_mark) > 0) {
        return TTT_SAID_NOTHING;
    }
    // TRANSLATORS: Misère. A cell, then the opponent.
    ttt_reason_say(reason, _("%s leaves %s no safe cell: every move completes a line."),
                   facts->name.text, facts->rival);
    const TttCellList moves = ttt_board_legal_moves(&facts->after);
    for (int index = 0; index < moves.count; index++) {
        ttt_reason_light_win(reason, &facts->after, moves.cells[index], facts->rival_mark);
    }
    return TTT_SAID_ALL;
}

/** Speaks of the mirror strategy, and of the safe cells that each player has left. */
static void say_quiet(TttReason *reason, const TttMoveFacts *facts) {
    const int opposite = ttt_rules_cell_count(facts->after.rules) - 1 - facts->cell;
    if (opposite == facts->cell) {
        // TRANSLATORS: Misère. A cell.
        ttt_reason_say(reason, _("%s takes the centre, the one cell with no mirror image."),
                       facts->name.text);
    } else if (opposite == ttt_board_last_move(&facts->before)) {
        // TRANSLATORS: Misère. A cell, then the opponent.
        ttt_reason_say(reason, _("%s mirrors %s's last move through the centre."), facts->name.text,
                       facts->rival);
    }
    if (facts->is_brief) {
        return;
    }
    const int own = count_safe_cells(&facts->after, facts->mark);
    // TRANSLATORS: Misère. A cell, the player, their safe cells, the opponent, and theirs.
    ttt_reason_say(reason,
                   ngettext("After %s, %s has %d safe cell, and %s has %d.",
                            "After %s, %s has %d safe cells, and %s has %d.", (unsigned long)own),
                   facts->name.text, facts->player, own, facts->rival,
                   count_safe_cells(&facts->after, facts->rival_mark));
    reason->terms |= TTT_TERM_SAFE_CELL;
}

/** Speaks of the safe cells that a move costs the player, besides its own. */
static TttSaid say_flaw(TttReason *reason, const TttMoveFacts *facts) {
    for (int cell = 0; cell < ttt_rules_cell_count(facts->after.rules); cell++) {
        if (facts->after.cells[cell] == TTT_EMPTY &&
            ttt_board_line_through(&facts->after, cell, facts->mark).length > 0 &&
            ttt_board_line_through(&facts->before, cell, facts->mark).length == 0) {
            // TRANSLATORS: Misère. A cell, the player, and another cell.
            ttt_reason_say(reason, _("%s costs %s a safe cell: %s would now complete a line."),
                           facts->name.text, facts->player, ttt_facts_cell(facts, cell).text);
            ttt_reason_light_win(reason, &facts->after, cell, facts->mark);
            reason->terms |= TTT_TERM_SAFE_CELL;
            return TTT_SAID_SOME;
        }
    }
    return TTT_SAID_NOTHING;
}

const TttCoachGame TTT_COACH_MISERE = {
    .say_ending = say_ending,
    .say_tactic = say_tactic,
    .say_quiet = say_quiet,
    .say_flaw = say_flaw,
    .small_boards = SMALL_BOARDS,
    .small_board_count = TTT_COUNT(SMALL_BOARDS),
    .loser_moves_last = true,
};
