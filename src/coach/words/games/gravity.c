/* Four in a row: every move opens the cell on top of it. */
#include "../forks.h"
#include "games.h"

/** Returns the cell on top of a legal move if `mark` would then win there, else TTT_NO_CELL. */
static int win_on_top(const TttBoard *board, int cell, TttMark mark) {
    const TttBoard after = ttt_board_after(board, cell);
    const int top = ttt_board_step(board, cell, TTT_DOWN, -1);
    const bool wins =
        top != TTT_NO_CELL && after.status == TTT_PLAYING && ttt_board_wins_at(&after, top, mark);
    return wins ? top : TTT_NO_CELL;
}

/** Speaks of a threat whose block opens a second one. Returns whether the move makes such. */
static bool say_stacked_threats(TttReason *reason, const TttMoveFacts *facts) {
    const int block = facts->threats.cells[0];
    const int top = facts->threats.count == 1 && facts->rival_threats.count == 0
                        ? win_on_top(&facts->after, block, facts->mark)
                        : TTT_NO_CELL;
    if (top == TTT_NO_CELL) {
        return false;
    }
    // TRANSLATORS: Four in a row. A cell, the opponent, a cell, the player, and a cell.
    ttt_reason_say(reason, _("%s makes %s block at %s, and then %s wins on top of that, at %s."),
                   facts->name.text, facts->rival, ttt_facts_cell(facts, block).text, facts->player,
                   ttt_facts_cell(facts, top).text);
    ttt_reason_light_win(reason, &facts->after, block, facts->mark);
    ttt_reason_light_win(reason, &facts->after, top, facts->mark);
    return true;
}

/** Speaks of a win on top of a move or of its block, or else of threats and blocks. */
static TttSaid say_tactic(TttReason *reason, const TttMoveFacts *facts) {
    const int top = win_on_top(&facts->before, facts->cell, facts->rival_mark);
    if (top != TTT_NO_CELL) {
        // TRANSLATORS: Four in a row. A cell, the opponent, and the cell above the first.
        ttt_reason_say(reason, _("%s lets %s win on top of it, at %s."), facts->name.text,
                       facts->rival, ttt_facts_cell(facts, top).text);
        ttt_reason_light_win(reason, &facts->after, top, facts->rival_mark);
        return TTT_SAID_ALL;
    }
    return say_stacked_threats(reason, facts) ? TTT_SAID_ALL : ttt_forks_say_tactic(reason, facts);
}

/** Speaks of a winning cell that a move makes higher up a column. Returns whether it does. */
static bool say_waiting_threat(TttReason *reason, const TttMoveFacts *facts) {
    for (int cell = ttt_rules_cell_count(facts->after.rules) - 1; cell >= 0; cell--) {
        if (facts->after.cells[cell] == TTT_EMPTY && !ttt_board_can_play(&facts->after, cell) &&
            ttt_board_line_through(&facts->after, cell, facts->mark).length > 0 &&
            ttt_board_line_through(&facts->before, cell, facts->mark).length == 0) {
            // TRANSLATORS: Four in a row. A cell, the player, and another cell.
            ttt_reason_say(reason,
                           _("%s gives %s a winning cell at %s, for when that column has filled "
                             "up to it."),
                           facts->name.text, facts->player, ttt_facts_cell(facts, cell).text);
            ttt_reason_light_win(reason, &facts->after, cell, facts->mark);
            return true;
        }
    }
    return false;
}

/** Warns of another move that would have let the rival win on top of it, if there is one. */
static void say_cell_to_avoid(TttReason *reason, const TttMoveFacts *facts) {
    const TttCellList moves = ttt_board_legal_moves(&facts->before);
    for (int index = 0; index < moves.count; index++) {
        const int top = win_on_top(&facts->before, moves.cells[index], facts->rival_mark);
        if (top != TTT_NO_CELL) {
            // TRANSLATORS: Four in a row. "It" is the move just spoken of. A cell, the opponent.
            ttt_reason_say(reason, _("It keeps away from %s, which would let %s win on top of it."),
                           ttt_facts_cell(facts, moves.cells[index]).text, facts->rival);
            ttt_reason_light_win(reason, &facts->before, top, facts->rival_mark);
            return;
        }
    }
}

/** Speaks of what a quiet move builds, and of the column that it leaves alone. */
static void say_quiet(TttReason *reason, const TttMoveFacts *facts) {
    if (!say_waiting_threat(reason, facts)) {
        ttt_forks_say_quiet(reason, facts);
    }
    say_cell_to_avoid(reason, facts);
}

/** Where lines fit only down the columns, every threat can be blocked. 3×3 fills up too soon. */
static int longest_puzzle(TttRules rules) {
    if (rules.line > rules.width) {
        return 1;
    }
    return rules.width == TTT_MIN_SIDE && rules.height == TTT_MIN_SIDE ? 4 : TTT_PUZZLE_MOST_MOVES;
}

const TttCoachGame TTT_COACH_GRAVITY = {
    .say_ending = ttt_forks_say_ending,
    .say_tactic = say_tactic,
    .say_quiet = say_quiet,
    .say_flaw = ttt_forks_say_flaw,
    .longest_puzzle = longest_puzzle,
    .threats_persist = true,
};
