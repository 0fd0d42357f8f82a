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

void ttt_forks_say_ending(TttReason *reason, const TttTopic *topic) {
    const TttLine won = ttt_board_winning_line(&topic->after);
    if (won.length > 0) {
        ttt_reason_say(reason, _(COMPLETES[shape_of(won)]), topic->name.text, topic->player);
        ttt_reason_light(reason, won, topic->mark);
    } else {
        ttt_reason_say(reason, _("%s is the last free cell, so the game ends in a tie."),
                       topic->name.text);
    }
}

TttSaid ttt_forks_say_danger(TttReason *reason, const TttTopic *topic) {
    const int danger = topic->dangers.cells[0];
    if (topic->blocked.length > 0) {
        ttt_reason_say(reason, _(BLOCKS_IN_VAIN[shape_of(topic->blocked)]), topic->name.text,
                       topic->rival, topic->rival, ttt_topic_cell(topic, danger).text);
        ttt_reason_light(reason, topic->blocked, topic->rival_mark);
    } else {
        // TRANSLATORS: a cell, the opponent, and another cell.
        ttt_reason_say(reason, _("%s leaves %s free to win at %s."), topic->name.text, topic->rival,
                       ttt_topic_cell(topic, danger).text);
    }
    ttt_reason_light_win(reason, &topic->after, danger, topic->rival_mark);
    return TTT_SAID_ALL;
}

/** Speaks of a move that leaves two threats or more. */
static void say_fork(TttReason *reason, const TttTopic *topic) {
    const TttCellName first = ttt_topic_cell(topic, topic->threats.cells[0]);
    const TttCellName second = ttt_topic_cell(topic, topic->threats.cells[1]);
    if (topic->threats.count > TTT_FORK_THREATS) {
        // TRANSLATORS: a cell, the player who plays it, and three cells.
        ttt_reason_say(reason, _("%s is a fork: %s can win next at %s, %s or %s."),
                       topic->name.text, topic->player, first.text, second.text,
                       ttt_topic_cell(topic, topic->threats.cells[2]).text);
    } else if (topic->blocked.length > 0) {
        ttt_reason_say(reason, _(BLOCKS_AND_FORKS[shape_of(topic->blocked)]), topic->name.text,
                       topic->rival, first.text, second.text);
        ttt_reason_light(reason, topic->blocked, topic->rival_mark);
    } else {
        // TRANSLATORS: a cell, the player who plays it, and two cells.
        ttt_reason_say(reason, _("%s is a fork: it gives %s two ways to win, %s and %s."),
                       topic->name.text, topic->player, first.text, second.text);
    }
    // TRANSLATORS: the opponent can block only one of the threats just named.
    ttt_reason_say(reason, _("%s can stop only one."), topic->rival);
    ttt_reason_light_threats(reason, topic->before, topic->cell, topic->mark);
}

/** Speaks of a move that makes one threat, and of the fork that may follow the block. */
static void say_threat(TttReason *reason, const TttTopic *topic) {
    const int threat = topic->threats.cells[0];
    TttBoard blocked = topic->after;
    ttt_board_replay(&blocked, threat);
    const int fork = ttt_tactics_find_fork(&blocked, topic->mark);
    ttt_reason_light_threats(reason, topic->before, topic->cell, topic->mark);
    if (fork == TTT_NO_CELL) {
        // TRANSLATORS: a cell, the player, another cell, and the opponent.
        ttt_reason_say(
            reason, _("%s is a threat: %s could win next at %s, so %s must block there."),
            topic->name.text, topic->player, ttt_topic_cell(topic, threat).text, topic->rival);
        return;
    }
    // TRANSLATORS: a cell, the opponent, a cell, the player, and a cell.
    ttt_reason_say(reason, _("%s makes %s block at %s, and then %s has a fork at %s."),
                   topic->name.text, topic->rival, ttt_topic_cell(topic, threat).text,
                   topic->player, ttt_topic_cell(topic, fork).text);
    ttt_reason_light_threats(reason, &blocked, fork, topic->mark);
    reason->terms |= TTT_TERM_FORK;
}

TttSaid ttt_forks_say_tactic(TttReason *reason, const TttTopic *topic) {
    if (topic->dangers.count > 0) {
        return ttt_forks_say_danger(reason, topic);
    }
    if (topic->threats.count >= TTT_FORK_THREATS) {
        say_fork(reason, topic);
        return TTT_SAID_ALL;
    }
    if (topic->blocked.length > 0) {
        ttt_reason_say(reason, _(BLOCKS[shape_of(topic->blocked)]), topic->name.text, topic->rival);
        ttt_reason_light(reason, topic->blocked, topic->rival_mark);
    } else if (topic->threats.count > 0) {
        say_threat(reason, topic);
    } else {
        return TTT_SAID_NOTHING;
    }
    return TTT_SAID_SOME;
}

void ttt_forks_say_room(TttReason *reason, const TttTopic *topic) {
    if (topic->is_aside) {
        return;
    }
    const TttRoom own = ttt_tactics_room(&topic->after, topic->cell, topic->mark);
    const TttRoom spoiled = ttt_tactics_room(topic->before, topic->cell, topic->rival_mark);
    const char *name = topic->name.text;
    if (own.marks > 1 && own.marks > spoiled.marks) {
        // TRANSLATORS: a cell, the player, the marks in the line so far, and the marks that win.
        ttt_reason_say(reason, _("%s builds a line for %s: %d of its %d cells are filled."), name,
                       topic->player, own.marks, own.fullest.length);
        ttt_reason_light(reason, own.fullest, topic->mark);
    } else if (spoiled.marks > 0) {
        // TRANSLATORS: a cell, then the opponent.
        ttt_reason_say(reason, _("%s gets in the way of a line that %s has started."), name,
                       topic->rival);
        ttt_reason_light(reason, spoiled.fullest, topic->rival_mark);
    } else if (own.direction_count > 0) {
        // TRANSLATORS: a cell, the player, and a number from 1 to 4.
        ttt_reason_say(reason,
                       ngettext("%s gives %s room for a line in %d direction.",
                                "%s gives %s room for a line in %d directions.",
                                (unsigned long)own.direction_count),
                       name, topic->player, own.direction_count);
        for (int index = 0; index < own.direction_count; index++) {
            ttt_reason_light(reason, own.lines[index], topic->mark);
        }
    } else {
        // TRANSLATORS: a cell, then the player.
        ttt_reason_say(reason, _("%s is a waiting move: %s has no room for a line there."), name,
                       topic->player);
    }
}

void ttt_forks_say_quiet(TttReason *reason, const TttTopic *topic) {
    if (ttt_tactics_forks_at(topic->before, topic->cell, topic->rival_mark)) {
        // TRANSLATORS: a cell, then the opponent.
        ttt_reason_say(reason, _("%s takes the cell where %s could get two ways to win, a fork."),
                       topic->name.text, topic->rival);
        ttt_reason_light_threats(reason, topic->before, topic->cell, topic->rival_mark);
        return;
    }
    const int fork = ttt_tactics_find_fork(&topic->after, topic->mark);
    if (fork != TTT_NO_CELL && !ttt_tactics_forks_at(topic->before, fork, topic->mark)) {
        // TRANSLATORS: a cell, the player, and another cell.
        ttt_reason_say(reason, _("%s gets %s ready for a fork at %s, with two ways to win."),
                       topic->name.text, topic->player, ttt_topic_cell(topic, fork).text);
        ttt_reason_light_threats(reason, &topic->after, fork, topic->mark);
        return;
    }
    ttt_forks_say_room(reason, topic);
}

TttSaid ttt_forks_say_flaw(TttReason *reason, const TttTopic *topic) {
    const int fork = ttt_tactics_find_fork(&topic->after, topic->rival_mark);
    if (fork == TTT_NO_CELL) {
        return TTT_SAID_NOTHING;
    }
    const TttBoard forked = ttt_tactics_after(&topic->after, fork);
    const TttThreats threats = ttt_tactics_threats(&forked, topic->rival_mark);
    // TRANSLATORS: a cell, the opponent, the opponent's reply, and two cells that would win.
    ttt_reason_say(reason, _("%s lets %s make a fork at %s, with two ways to win: %s and %s."),
                   topic->name.text, topic->rival, ttt_topic_cell(topic, fork).text,
                   ttt_topic_cell(topic, threats.cells[0]).text,
                   ttt_topic_cell(topic, threats.cells[1]).text);
    ttt_reason_light_threats(reason, &topic->after, fork, topic->rival_mark);
    return TTT_SAID_ALL;
}
