/* Ultimate: what a move does in its small board, and where it sends the opponent. */
#include "ttt/core/ultimate.h"

#include "games.h"

/** Returns the line inside one small board that `mark` would complete on an empty cell, if any. */
static TttLine small_line(const TttBoard *board, int cell, TttMark mark) {
    TttBoard alone = *board;
    for (int other = 0; other < ttt_rules_cell_count(board->rules); other++) {
        if (ttt_ultimate_board_of(other) != ttt_ultimate_board_of(cell)) {
            alone.cells[other] = TTT_EMPTY;
        }
    }
    return ttt_board_straight_line(&alone, alone.rules, cell, mark);
}

/** Returns a cell on which `mark` would win a small board, or TTT_NO_CELL. */
static int winning_square(const TttBoard *board, int small_board, TttMark mark) {
    for (int square = 0; square < TTT_ULTIMATE_BOARDS; square++) {
        const int cell = ttt_ultimate_cell(small_board, square);
        if (board->cells[cell] == TTT_EMPTY && ttt_ultimate_takes_board(board, cell, mark)) {
            return cell;
        }
    }
    return TTT_NO_CELL;
}

/** Speaks of three boards in a line, or of the last board to close. */
static void say_ending(TttReason *reason, const TttMoveFacts *facts) {
    if (facts->after.status == TTT_TIE) {
        // TRANSLATORS: Ultimate. A cell.
        ttt_reason_say(reason, _("%s closes the last open board, so the game ends in a tie."),
                       facts->name.text);
        return;
    }
    // TRANSLATORS: Ultimate. A cell, then the player who plays it.
    ttt_reason_say(reason, _("%s gives %s three small boards in a line, and wins the game."),
                   facts->name.text, facts->player);
    ttt_reason_light(reason, ttt_board_winning_line(&facts->after), facts->mark);
}

/** Speaks of a free choice of board, or a board to win, that a move hands the rival. */
static TttSaid say_gift(TttReason *reason, const TttMoveFacts *facts) {
    const int target = ttt_ultimate_target(&facts->after);
    if (target == TTT_ANY_BOARD) {
        // TRANSLATORS: Ultimate. A cell, the opponent, and the opponent again.
        ttt_reason_say(reason, _("%s sends %s to a closed board, so %s may play in any open one."),
                       facts->name.text, facts->rival, facts->rival);
        return TTT_SAID_SOME;
    }
    const int cell = winning_square(&facts->after, target, facts->rival_mark);
    if (cell == TTT_NO_CELL) {
        return TTT_SAID_NOTHING;
    }
    // TRANSLATORS: Ultimate. A cell, the opponent, the opponent again, and another cell.
    ttt_reason_say(reason, _("%s sends %s to a board that %s can win at %s."), facts->name.text,
                   facts->rival, facts->rival, ttt_facts_cell(facts, cell).text);
    ttt_reason_light(reason, small_line(&facts->after, cell, facts->rival_mark), facts->rival_mark);
    return TTT_SAID_SOME;
}

/** Says where a move sends the rival. */
static void say_target(TttReason *reason, const TttMoveFacts *facts) {
    if (say_gift(reason, facts) == TTT_SAID_NOTHING) {
        // TRANSLATORS: Ultimate. A cell, then the opponent.
        ttt_reason_say(reason, _("%s sends %s to a board where nothing can be won on that move."),
                       facts->name.text, facts->rival);
    }
}

/** Speaks of the small board that a move wins, saves or threatens. Returns whether it does. */
static bool say_small_board(TttReason *reason, const TttMoveFacts *facts) {
    const int home = ttt_ultimate_board_of(facts->cell);
    const TttLine won = small_line(&facts->before, facts->cell, facts->mark);
    const TttLine blocked = small_line(&facts->before, facts->cell, facts->rival_mark);
    const int next = winning_square(&facts->after, home, facts->mark);
    if (won.length > 0) {
        // TRANSLATORS: Ultimate. A cell, then the player who plays it.
        ttt_reason_say(reason, _("%s wins its small board for %s."), facts->name.text,
                       facts->player);
        ttt_reason_light(reason, won, facts->mark);
    } else if (blocked.length > 0) {
        // TRANSLATORS: Ultimate. A cell, then the opponent.
        ttt_reason_say(reason, _("%s blocks %s's line in its small board."), facts->name.text,
                       facts->rival);
        ttt_reason_light(reason, blocked, facts->rival_mark);
    } else if (next != TTT_NO_CELL) {
        // TRANSLATORS: Ultimate. A cell, the player, and another cell.
        ttt_reason_say(reason, _("After %s, %s needs only %s to win that small board."),
                       facts->name.text, facts->player, ttt_facts_cell(facts, next).text);
        ttt_reason_light(reason, small_line(&facts->after, next, facts->mark), facts->mark);
    } else {
        return false;
    }
    return true;
}

/** Speaks of a move that gives the game away, or that matters in its small board. */
static TttSaid say_tactic(TttReason *reason, const TttMoveFacts *facts) {
    if (facts->rival_threats.count > 0) {
        const int danger = facts->rival_threats.cells[0];
        // TRANSLATORS: Ultimate. A cell, the opponent, and another cell.
        ttt_reason_say(reason, _("%s lets %s win a third small board in a line, at %s."),
                       facts->name.text, facts->rival, ttt_facts_cell(facts, danger).text);
        ttt_reason_light_win(reason, &facts->after, danger, facts->rival_mark);
        return TTT_SAID_ALL;
    }
    if (!say_small_board(reason, facts)) {
        return TTT_SAID_NOTHING;
    }
    if (!facts->is_brief) {
        say_target(reason, facts);
    }
    return TTT_SAID_SOME;
}

const TttCoachGame TTT_COACH_ULTIMATE = {
    .say_ending = say_ending,
    .say_tactic = say_tactic,
    .say_quiet = say_target,
    .say_flaw = say_gift,
};
