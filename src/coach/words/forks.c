/* Sentences about blocks, threats, forks and room for lines. */
#include "forks.h"

/** What people call a line. Each has sentences of its own, since languages inflect the word. */
typedef enum { ROW, COLUMN, DIAGONAL, SHAPE_COUNT } Shape;

static const char *const COMPLETES[SHAPE_COUNT] = {
    // TRANSLATORS: a cell, then the player who plays it.
    [ROW] = N_("%s completes %s's row and wins the game."),
    // TRANSLATORS: a cell, then the player who plays it.
    [COLUMN] = N_("%s completes %s's column and wins the game."),
    // TRANSLATORS: a cell, then the player who plays it.
    [DIAGONAL] = N_("%s completes %s's diagonal and wins the game."),
};

static const char *const BLOCKS[SHAPE_COUNT] = {
    // TRANSLATORS: a cell, then the opponent.
    [ROW] = N_("%s blocks %s's row just in time."),
    // TRANSLATORS: a cell, then the opponent.
    [COLUMN] = N_("%s blocks %s's column just in time."),
    // TRANSLATORS: a cell, then the opponent.
    [DIAGONAL] = N_("%s blocks %s's diagonal just in time."),
};

static const char *const BLOCKS_IN_VAIN[SHAPE_COUNT] = {
    // TRANSLATORS: a cell, the opponent, the opponent again, and another cell.
    [ROW] = N_("%s blocks %s's row, but %s can still win at %s."),
    // TRANSLATORS: a cell, the opponent, the opponent again, and another cell.
    [COLUMN] = N_("%s blocks %s's column, but %s can still win at %s."),
    // TRANSLATORS: a cell, the opponent, the opponent again, and another cell.
    [DIAGONAL] = N_("%s blocks %s's diagonal, but %s can still win at %s."),
};

static const char *const BLOCKS_AND_FORKS[SHAPE_COUNT] = {
    // TRANSLATORS: a cell, the opponent, and two cells that would win.
    [ROW] = N_("%s blocks %s's row and makes two threats, %s and %s."),
    // TRANSLATORS: a cell, the opponent, and two cells that would win.
    [COLUMN] = N_("%s blocks %s's column and makes two threats, %s and %s."),
    // TRANSLATORS: a cell, the opponent, and two cells that would win.
    [DIAGONAL] = N_("%s blocks %s's diagonal and makes two threats, %s and %s."),
};

/** Returns what people call a line. */
static Shape shape_of(TttLine line) {
    if (line.direction == TTT_ACROSS) {
        return ROW;
    }
    return line.direction == TTT_DOWN ? COLUMN : DIAGONAL;
}

void ttt_forks_say_ending(TttReason *reason, const TttMoveFacts *facts) {
    const TttLine won = ttt_board_winning_line(&facts->after);
    if (won.length > 0) {
        ttt_reason_say(reason, _(COMPLETES[shape_of(won)]), facts->name.text, facts->player);
        ttt_reason_light(reason, won, facts->mark);
    } else {
        ttt_reason_say(reason, _("%s is the last free cell, so the game ends in a tie."),
                       facts->name.text);
    }
}

/** Speaks of a move after which the rival can win at once. */
static TttSaid say_danger(TttReason *reason, const TttMoveFacts *facts) {
    const int danger = facts->rival_threats.cells[0];
    if (facts->blocked.length > 0) {
        ttt_reason_say(reason, _(BLOCKS_IN_VAIN[shape_of(facts->blocked)]), facts->name.text,
                       facts->rival, facts->rival, ttt_facts_cell(facts, danger).text);
        ttt_reason_light(reason, facts->blocked, facts->rival_mark);
    } else {
        // TRANSLATORS: a cell, the opponent, and another cell.
        ttt_reason_say(reason, _("%s leaves %s free to win at %s."), facts->name.text, facts->rival,
                       ttt_facts_cell(facts, danger).text);
    }
    ttt_reason_light_win(reason, &facts->after, danger, facts->rival_mark);
    return TTT_SAID_ALL;
}

/** Speaks of a move that leaves two threats or more. */
static void say_fork(TttReason *reason, const TttMoveFacts *facts) {
    const TttCellName first = ttt_facts_cell(facts, facts->threats.cells[0]);
    const TttCellName second = ttt_facts_cell(facts, facts->threats.cells[1]);
    if (facts->threats.count > TTT_FORK_THREATS) {
        // TRANSLATORS: a cell, the player who plays it, and three cells.
        ttt_reason_say(reason, _("%s is a fork: %s can win next at %s, %s or %s."),
                       facts->name.text, facts->player, first.text, second.text,
                       ttt_facts_cell(facts, facts->threats.cells[2]).text);
    } else if (facts->blocked.length > 0) {
        ttt_reason_say(reason, _(BLOCKS_AND_FORKS[shape_of(facts->blocked)]), facts->name.text,
                       facts->rival, first.text, second.text);
        ttt_reason_light(reason, facts->blocked, facts->rival_mark);
    } else {
        // TRANSLATORS: a cell, the player who plays it, and two cells.
        ttt_reason_say(reason, _("%s is a fork: it gives %s two ways to win, %s and %s."),
                       facts->name.text, facts->player, first.text, second.text);
    }
    // TRANSLATORS: the opponent can block only one of the threats just named.
    ttt_reason_say(reason, _("%s can stop only one."), facts->rival);
    ttt_reason_light_threats(reason, &facts->before, facts->cell, facts->mark);
}

/** Speaks of a move that makes one threat, and of the fork that may follow the block. */
static void say_threat(TttReason *reason, const TttMoveFacts *facts) {
    const int threat = facts->threats.cells[0];
    TttBoard blocked = facts->after;
    ttt_board_replay(&blocked, threat);
    const int fork = ttt_tactics_find_fork(&blocked, facts->mark);
    ttt_reason_light_threats(reason, &facts->before, facts->cell, facts->mark);
    if (fork == TTT_NO_CELL) {
        // TRANSLATORS: a cell, the player, another cell, and the opponent.
        ttt_reason_say(
            reason, _("%s is a threat: %s could win next at %s, so %s must block there."),
            facts->name.text, facts->player, ttt_facts_cell(facts, threat).text, facts->rival);
        return;
    }
    // TRANSLATORS: a cell, the opponent, a cell, the player, and a cell.
    ttt_reason_say(reason, _("%s makes %s block at %s, and then %s has a fork at %s."),
                   facts->name.text, facts->rival, ttt_facts_cell(facts, threat).text,
                   facts->player, ttt_facts_cell(facts, fork).text);
    ttt_reason_light_threats(reason, &blocked, fork, facts->mark);
    reason->terms |= TTT_TERM_FORK;
}

TttSaid ttt_forks_say_tactic(TttReason *reason, const TttMoveFacts *facts) {
    if (facts->rival_threats.count > 0) {
        return say_danger(reason, facts);
    }
    if (facts->threats.count >= TTT_FORK_THREATS) {
        say_fork(reason, facts);
        return TTT_SAID_ALL;
    }
    if (facts->blocked.length > 0) {
        ttt_reason_say(reason, _(BLOCKS[shape_of(facts->blocked)]), facts->name.text, facts->rival);
        ttt_reason_light(reason, facts->blocked, facts->rival_mark);
    } else if (facts->threats.count > 0) {
        say_threat(reason, facts);
    } else {
        return TTT_SAID_NOTHING;
    }
    return TTT_SAID_SOME;
}

void ttt_forks_say_room(TttReason *reason, const TttMoveFacts *facts) {
    const TttLineRoom own = ttt_tactics_room(&facts->after, facts->cell, facts->mark);
    const TttLineRoom spoiled = ttt_tactics_room(&facts->before, facts->cell, facts->rival_mark);
    const char *name = facts->name.text;
    if (own.marks > 1 && own.marks > spoiled.marks) {
        // TRANSLATORS: a cell, the player, the marks in the line so far, and the marks that win.
        ttt_reason_say(reason, _("%s builds a line for %s: %d of its %d cells are filled."), name,
                       facts->player, own.marks, own.fullest.length);
        ttt_reason_light(reason, own.fullest, facts->mark);
    } else if (spoiled.marks > 0) {
        // TRANSLATORS: a cell, then the opponent.
        ttt_reason_say(reason, _("%s gets in the way of a line that %s has started."), name,
                       facts->rival);
        ttt_reason_light(reason, spoiled.fullest, facts->rival_mark);
    } else if (own.direction_count > 0) {
        // TRANSLATORS: a cell, the player, and a number from 1 to 4.
        ttt_reason_say(reason,
                       ngettext("%s gives %s room for a line in %d direction.",
                                "%s gives %s room for a line in %d directions.",
                                (unsigned long)own.direction_count),
                       name, facts->player, own.direction_count);
        for (int index = 0; index < own.direction_count; index++) {
            ttt_reason_light(reason, own.lines[index], facts->mark);
        }
    } else {
        // TRANSLATORS: a cell, then the player.
        ttt_reason_say(reason, _("%s is a waiting move: %s has no room for a line there."), name,
                       facts->player);
    }
}

void ttt_forks_say_quiet(TttReason *reason, const TttMoveFacts *facts) {
    if (ttt_tactics_forks_at(&facts->before, facts->cell, facts->rival_mark)) {
        // TRANSLATORS: a cell, then the opponent.
        ttt_reason_say(reason, _("%s takes the cell where %s could get two ways to win, a fork."),
                       facts->name.text, facts->rival);
        ttt_reason_light_threats(reason, &facts->before, facts->cell, facts->rival_mark);
        return;
    }
    const int fork = ttt_tactics_find_fork(&facts->after, facts->mark);
    if (fork != TTT_NO_CELL && !ttt_tactics_forks_at(&facts->before, fork, facts->mark)) {
        // TRANSLATORS: a cell, the player, and another cell.
        ttt_reason_say(reason, _("%s gets %s ready for a fork at %s, with two ways to win."),
                       facts->name.text, facts->player, ttt_facts_cell(facts, fork).text);
        ttt_reason_light_threats(reason, &facts->after, fork, facts->mark);
        return;
    }
    ttt_forks_say_room(reason, facts);
}

TttSaid ttt_forks_say_flaw(TttReason *reason, const TttMoveFacts *facts) {
    const int fork = ttt_tactics_find_fork(&facts->after, facts->rival_mark);
    if (fork == TTT_NO_CELL) {
        return TTT_SAID_NOTHING;
    }
    const TttBoard forked = ttt_board_after(&facts->after, fork);
    const TttThreats threats = ttt_tactics_threats(&forked, facts->rival_mark);
    // TRANSLATORS: a cell, the opponent, the opponent's reply, and two cells that would win.
    ttt_reason_say(reason, _("%s lets %s make a fork at %s, with two ways to win: %s and %s."),
                   facts->name.text, facts->rival, ttt_facts_cell(facts, fork).text,
                   ttt_facts_cell(facts, threats.cells[0]).text,
                   ttt_facts_cell(facts, threats.cells[1]).text);
    ttt_reason_light_threats(reason, &facts->after, fork, facts->rival_mark);
    return TTT_SAID_ALL;
}
