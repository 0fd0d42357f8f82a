/* Misère: a line loses, so the game is about who runs out of safe cells. */
#include "../../small_boards.h"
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
static void say_ending(TttReason *reason, const TttTopic *topic) {
    if (topic->after.status == TTT_TIE) {
        ttt_forks_say_ending(reason, topic);
        return;
    }
    // TRANSLATORS: Misère. A cell, then the player who plays it.
    ttt_reason_say(reason, _("%s completes a line, so %s loses the game."), topic->name.text,
                   topic->player);
    ttt_reason_light(reason, ttt_board_winning_line(&topic->after), topic->mark);
}

/** Speaks of a move that leaves the rival nothing but lines to complete. */
static TttSaid say_tactic(TttReason *reason, const TttTopic *topic) {
    if (count_safe_cells(&topic->after, topic->rival_mark) > 0) {
        return TTT_SAID_NOTHING;
    }
    // TRANSLATORS: Misère. A cell, then the opponent.
    ttt_reason_say(reason, _("%s leaves %s no safe cell: every move completes a line."),
                   topic->name.text, topic->rival);
    const TttCellList moves = ttt_board_legal_moves(&topic->after);
    for (int index = 0; index < moves.count; index++) {
        ttt_reason_light_win(reason, &topic->after, moves.cells[index], topic->rival_mark);
    }
    return TTT_SAID_ALL;
}

/** Speaks of the mirror strategy, and of the safe cells that each player has left. */
static void say_quiet(TttReason *reason, const TttTopic *topic) {
    const int opposite = ttt_rules_cell_count(topic->after.rules) - 1 - topic->cell;
    if (opposite == topic->cell) {
        // TRANSLATORS: Misère. A cell.
        ttt_reason_say(reason, _("%s takes the centre, the one cell with no mirror image."),
                       topic->name.text);
    } else if (opposite == ttt_board_last_move(topic->before)) {
        // TRANSLATORS: Misère. A cell, then the opponent.
        ttt_reason_say(reason, _("%s mirrors %s's last move through the centre."), topic->name.text,
                       topic->rival);
    }
    if (topic->is_aside) {
        return;
    }
    const int own = count_safe_cells(&topic->after, topic->mark);
    // TRANSLATORS: Misère. A cell, the player, their safe cells, the opponent, and theirs.
    ttt_reason_say(reason,
                   ngettext("After %s, %s has %d safe cell, and %s has %d.",
                            "After %s, %s has %d safe cells, and %s has %d.", (unsigned long)own),
                   topic->name.text, topic->player, own, topic->rival,
                   count_safe_cells(&topic->after, topic->rival_mark));
    reason->terms |= TTT_TERM_SAFE_CELL;
}

/** Speaks of the safe cells that a move costs the player, besides its own. */
static TttSaid say_flaw(TttReason *reason, const TttTopic *topic) {
    for (int cell = 0; cell < ttt_rules_cell_count(topic->after.rules); cell++) {
        if (topic->after.cells[cell] == TTT_EMPTY &&
            ttt_board_line_through(&topic->after, cell, topic->mark).length > 0 &&
            ttt_board_line_through(topic->before, cell, topic->mark).length == 0) {
            // TRANSLATORS: Misère. A cell, the player, and another cell.
            ttt_reason_say(reason, _("%s costs %s a safe cell: %s would now complete a line."),
                           topic->name.text, topic->player, ttt_topic_cell(topic, cell).text);
            ttt_reason_light_win(reason, &topic->after, cell, topic->mark);
            reason->terms |= TTT_TERM_SAFE_CELL;
            return TTT_SAID_SOME;
        }
    }
    return TTT_SAID_NOTHING;
}

/** Looks a board up among the small ones. */
static int longest_puzzle(TttRules rules) {
    return ttt_small_board_longest(SMALL_BOARDS, TTT_COUNT(SMALL_BOARDS), rules);
}

const TttPhrasebook TTT_MISERE_PHRASES = {
    .say_ending = say_ending,
    .say_tactic = say_tactic,
    .say_quiet = say_quiet,
    .say_flaw = say_flaw,
    .longest_puzzle = longest_puzzle,
    .loser_moves_last = true,
};
