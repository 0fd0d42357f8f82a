/* Four in a row: every move opens the cell on top of it. */
#include "../forks.h"
#include "games.h"
#include "ttt/coach/puzzle.h"

/** Returns the cell on top of a legal move if `mark` would then win there, else TTT_NO_CELL. */
static int win_on_top(const TttBoard *board, int cell, TttMark mark) {
    const TttBoard after = ttt_tactics_after(board, cell);
    const int top = ttt_board_step(board, cell, TTT_DOWN, -1);
    const bool wins =
        top != TTT_NO_CELL && after.status == TTT_PLAYING && ttt_board_wins_at(&after, top, mark);
    return wins ? top : TTT_NO_CELL;
}

/** Speaks of a threat whose block opens a second one. Returns whether the move makes such. */
static bool say_stacked_threats(TttReason *reason, const TttTopic *topic) {
    const int block = topic->threats.cells[0];
    const int top = topic->threats.count == 1 && topic->dangers.count == 0
                        ? win_on_top(&topic->after, block, topic->mark)
                        : TTT_NO_CELL;
    if (top == TTT_NO_CELL) {
        return false;
    }
    // TRANSLATORS: Four in a row. A cell, the opponent, a cell, the player, and a cell.
    ttt_reason_say(reason, _("%s makes %s block at %s, and then %s wins on top of that, at %s."),
                   topic->name.text, topic->rival, ttt_topic_cell(topic, block).text, topic->player,
                   ttt_topic_cell(topic, top).text);
    ttt_reason_light_win(reason, &topic->after, block, topic->mark);
    ttt_reason_light_win(reason, &topic->after, top, topic->mark);
    return true;
}

/** Speaks of a win on top of a move or of its block, or else of threats and blocks. */
static TttSaid say_tactic(TttReason *reason, const TttTopic *topic) {
    const int top = win_on_top(topic->before, topic->cell, topic->rival_mark);
    if (top != TTT_NO_CELL) {
        // TRANSLATORS: Four in a row. A cell, the opponent, and the cell above the first.
        ttt_reason_say(reason, _("%s lets %s win on top of it, at %s."), topic->name.text,
                       topic->rival, ttt_topic_cell(topic, top).text);
        ttt_reason_light_win(reason, &topic->after, top, topic->rival_mark);
        return TTT_SAID_ALL;
    }
    return say_stacked_threats(reason, topic) ? TTT_SAID_ALL : ttt_forks_say_tactic(reason, topic);
}

/** Speaks of a winning cell that a move makes higher up a column. Returns whether it does. */
static bool say_waiting_threat(TttReason *reason, const TttTopic *topic) {
    for (int cell = ttt_rules_cell_count(topic->after.rules) - 1; cell >= 0; cell--) {
        if (topic->after.cells[cell] == TTT_EMPTY && !ttt_board_can_play(&topic->after, cell) &&
            ttt_board_line_through(&topic->after, cell, topic->mark).length > 0 &&
            ttt_board_line_through(topic->before, cell, topic->mark).length == 0) {
            // TRANSLATORS: Four in a row. A cell, the player, and another cell.
            ttt_reason_say(reason,
                           _("%s gives %s a winning cell at %s, for when that column has filled "
                             "up to it."),
                           topic->name.text, topic->player, ttt_topic_cell(topic, cell).text);
            ttt_reason_light_win(reason, &topic->after, cell, topic->mark);
            return true;
        }
    }
    return false;
}

/** Warns of another move that would have let the rival win on top of it, if there is one. */
static void say_cell_to_avoid(TttReason *reason, const TttTopic *topic) {
    const TttCellList moves = ttt_board_legal_moves(topic->before);
    for (int index = 0; index < moves.count; index++) {
        const int top = win_on_top(topic->before, moves.cells[index], topic->rival_mark);
        if (top != TTT_NO_CELL) {
            // TRANSLATORS: Four in a row. "It" is the move just spoken of. A cell, the opponent.
            ttt_reason_say(reason, _("It keeps away from %s, which would let %s win on top of it."),
                           ttt_topic_cell(topic, moves.cells[index]).text, topic->rival);
            ttt_reason_light_win(reason, topic->before, top, topic->rival_mark);
            return;
        }
    }
}

/** Speaks of what a quiet move builds, and of the column that it leaves alone. */
static void say_quiet(TttReason *reason, const TttTopic *topic) {
    if (!say_waiting_threat(reason, topic)) {
        ttt_forks_say_quiet(reason, topic);
    }
    say_cell_to_avoid(reason, topic);
}

/** Where lines fit only down the columns, every threat can be blocked. 3×3 fills up too soon. */
static int longest_puzzle(TttRules rules) {
    if (rules.line > rules.width) {
        return 1;
    }
    return rules.width == TTT_MIN_SIDE && rules.height == TTT_MIN_SIDE ? 4 : TTT_PUZZLE_MOST_MOVES;
}

const TttPhrasebook TTT_GRAVITY_PHRASES = {
    .say_ending = ttt_forks_say_ending,
    .say_tactic = say_tactic,
    .say_quiet = say_quiet,
    .say_flaw = ttt_forks_say_flaw,
    .longest_puzzle = longest_puzzle,
    .threats_persist = true,
};
