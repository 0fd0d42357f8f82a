#include "reason.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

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

TttNames ttt_names_told_apart(TttNames names) {
    return strcmp(names.of[TTT_X], names.of[TTT_O]) == 0 ? (TttNames){{"X", "O"}} : names;
}

void ttt_topic_init(TttTopic *topic, const TttBoard *board, int cell, TttNames names) {
    names = ttt_names_told_apart(names);
    topic->before = board;
    topic->after = *board;
    ttt_board_play(&topic->after, cell);
    topic->cell = cell;
    topic->mark = board->turn;
    topic->rival_mark = ttt_mark_other(board->turn);
    topic->name = ttt_cell_name(board->rules, cell);
    topic->player = names.of[topic->mark];
    topic->rival = names.of[topic->rival_mark];
    topic->blocked = ttt_board_line_through(board, cell, topic->rival_mark);
    const bool goes_on = topic->after.status == TTT_PLAYING;
    const TttThreats none = {0};
    topic->threats = goes_on ? ttt_tactics_threats(&topic->after, topic->mark) : none;
    topic->dangers = goes_on ? ttt_tactics_threats(&topic->after, topic->rival_mark) : none;
}

TttCellName ttt_topic_cell(const TttTopic *topic, int cell) {
    return ttt_cell_name(topic->before->rules, cell);
}

void ttt_reason_clear(TttReason *reason) {
    reason->sentence.text[0] = '\0';
    reason->line_count = 0;
}

void ttt_reason_say(TttReason *reason, const char *format, ...) {
    char *text = reason->sentence.text;
    size_t used = strlen(text);
    if (used > 0 && used + 1 < TTT_TEXT_SIZE) {
        text[used++] = ' ';
    }
    // One byte more than is kept shows whether the cut falls inside a character.
    char sentence[TTT_TEXT_SIZE + 1] = "";
    va_list arguments; // NOLINT(cppcoreguidelines-init-variables): va_start does it
    va_start(arguments, format);
    (void)vsnprintf(sentence, sizeof sentence, format, arguments);
    va_end(arguments);
    ttt_text_copy(text + used, TTT_TEXT_SIZE - used, sentence);
}

/** Lights a line, if there is room for one more. */
static void light(TttReason *reason, TttLine line, TttMark owner) {
    if (line.length > 0 && reason->line_count < TTT_HINT_MOST_LINES) {
        reason->lines[reason->line_count++] = (TttLitLine){.line = line, .owner = owner};
    }
}

void ttt_reason_light_win(TttReason *reason, const TttBoard *board, int cell, TttMark mark) {
    light(reason, ttt_board_line_through(board, cell, mark), mark);
}

/** Lights the lines that a player's threats would complete. */
static void light_threats(TttReason *reason, const TttBoard *board, TttThreats threats,
                          TttMark mark) {
    for (int index = 0; index < threats.count; index++) {
        ttt_reason_light_win(reason, board, threats.cells[index], mark);
    }
}

void ttt_reason_light_fork(TttReason *reason, const TttBoard *board, int cell, TttMark mark) {
    TttBoard forked = *board;
    ttt_board_place(&forked, cell, mark);
    light_threats(reason, &forked, ttt_tactics_threats_from(&forked, cell), mark);
}

/** Speaks of a move that ends the game. */
static void say_ending(TttReason *reason, const TttTopic *topic) {
    const TttLine won = ttt_board_winning_line(&topic->after);
    if (won.length > 0) {
        ttt_reason_say(reason, _(COMPLETES[shape_of(won)]), topic->name.text, topic->player);
        light(reason, won, topic->mark);
    } else {
        ttt_reason_say(reason, _("%s is the last free cell, so the game ends in a tie."),
                       topic->name.text);
    }
}

/** Speaks of a move after which the rival can win at once. */
static void say_danger(TttReason *reason, const TttTopic *topic) {
    const int danger = topic->dangers.cells[0];
    if (topic->blocked.length > 0) {
        ttt_reason_say(reason, _(BLOCKS_IN_VAIN[shape_of(topic->blocked)]), topic->name.text,
                       topic->rival, topic->rival, ttt_topic_cell(topic, danger).text);
        light(reason, topic->blocked, topic->rival_mark);
    } else {
        // TRANSLATORS: a cell, the opponent, and another cell.
        ttt_reason_say(reason, _("%s leaves %s free to win at %s."), topic->name.text, topic->rival,
                       ttt_topic_cell(topic, danger).text);
    }
    ttt_reason_light_win(reason, &topic->after, danger, topic->rival_mark);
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
        light(reason, topic->blocked, topic->rival_mark);
    } else {
        // TRANSLATORS: a cell, the player who plays it, and two cells.
        ttt_reason_say(reason, _("%s is a fork: it gives %s two ways to win, %s and %s."),
                       topic->name.text, topic->player, first.text, second.text);
    }
    // TRANSLATORS: the opponent can block only one of the threats just named.
    ttt_reason_say(reason, _("%s can stop only one."), topic->rival);
    light_threats(reason, &topic->after, topic->threats, topic->mark);
}

/** Speaks of a move that makes one threat, and of the fork that may follow the block. */
static void say_threat(TttReason *reason, const TttTopic *topic) {
    const int threat = topic->threats.cells[0];
    const TttBoard blocked = ttt_tactics_after(&topic->after, threat);
    const int fork = ttt_tactics_find_fork(&blocked, topic->mark);
    light_threats(reason, &topic->after, topic->threats, topic->mark);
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
    ttt_reason_light_fork(reason, &blocked, fork, topic->mark);
}

/** Speaks of a move with no tactics in it, by the lines that it adds to or spoils. */
static void say_room(TttReason *reason, const TttTopic *topic) {
    const TttRoom own = ttt_tactics_room(&topic->after, topic->cell, topic->mark);
    const TttRoom spoiled = ttt_tactics_room(topic->before, topic->cell, topic->rival_mark);
    const char *name = topic->name.text;
    if (own.marks > 1 && own.marks > spoiled.marks) {
        // TRANSLATORS: a cell, the player, the marks in the line so far, and the marks that win.
        ttt_reason_say(reason, _("%s builds a line for %s: %d of its %d cells are filled."), name,
                       topic->player, own.marks, own.fullest.length);
        light(reason, own.fullest, topic->mark);
    } else if (spoiled.marks > 0) {
        // TRANSLATORS: a cell, then the opponent.
        ttt_reason_say(reason, _("%s gets in the way of a line that %s has started."), name,
                       topic->rival);
        light(reason, spoiled.fullest, topic->rival_mark);
    } else if (own.direction_count > 0) {
        // TRANSLATORS: a cell, the player, and a number from 1 to 4.
        ttt_reason_say(reason,
                       ngettext("%s gives %s room for a line in %d direction.",
                                "%s gives %s room for a line in %d directions.",
                                (unsigned long)own.direction_count),
                       name, topic->player, own.direction_count);
        for (int index = 0; index < own.direction_count; index++) {
            light(reason, own.lines[index], topic->mark);
        }
    } else {
        // TRANSLATORS: a cell, then the player.
        ttt_reason_say(reason, _("%s is a waiting move: %s has no room for a line there."), name,
                       topic->player);
    }
}

/** Speaks of a move that neither blocks nor threatens. */
static void say_quiet(TttReason *reason, const TttTopic *topic) {
    if (ttt_tactics_forks_at(topic->before, topic->cell, topic->rival_mark)) {
        // TRANSLATORS: a cell, then the opponent.
        ttt_reason_say(reason, _("%s takes the cell where %s could get two ways to win, a fork."),
                       topic->name.text, topic->rival);
        ttt_reason_light_fork(reason, topic->before, topic->cell, topic->rival_mark);
        return;
    }
    const int fork = ttt_tactics_find_fork(&topic->after, topic->mark);
    if (fork != TTT_NO_CELL && !ttt_tactics_forks_at(topic->before, fork, topic->mark)) {
        // TRANSLATORS: a cell, the player, and another cell.
        ttt_reason_say(reason, _("%s gets %s ready for a fork at %s, with two ways to win."),
                       topic->name.text, topic->player, ttt_topic_cell(topic, fork).text);
        ttt_reason_light_fork(reason, &topic->after, fork, topic->mark);
        return;
    }
    say_room(reason, topic);
}

bool ttt_reason_say_deed(TttReason *reason, const TttTopic *topic) {
    if (topic->after.status != TTT_PLAYING) {
        say_ending(reason, topic);
        return true;
    }
    if (topic->dangers.count > 0) {
        say_danger(reason, topic);
        return true;
    }
    if (topic->threats.count >= TTT_FORK_THREATS) {
        say_fork(reason, topic);
        return true;
    }
    if (topic->blocked.length > 0) {
        ttt_reason_say(reason, _(BLOCKS[shape_of(topic->blocked)]), topic->name.text, topic->rival);
        light(reason, topic->blocked, topic->rival_mark);
    } else if (topic->threats.count > 0) {
        say_threat(reason, topic);
    } else {
        say_quiet(reason, topic);
    }
    return false;
}

void ttt_reason_say_outlook(TttReason *reason, const TttTopic *topic, TttVerdict verdict) {
    if (verdict.value == TTT_WIN) {
        const int moves = ttt_verdict_winner_moves(verdict);
        // TRANSLATORS: the player, a number of the player's own moves, and the opponent.
        ttt_reason_say(reason,
                       ngettext("This way %s can win within %d move, whatever %s does.",
                                "This way %s can win within %d moves, whatever %s does.",
                                (unsigned long)moves),
                       topic->player, moves, topic->rival);
    } else if (verdict.value == TTT_DRAW) {
        ttt_reason_say(reason, "%s", _("If nobody makes a mistake, the game ends in a tie."));
    } else if (verdict.value == TTT_LOSS) {
        // TRANSLATORS: the opponent, then the player.
        ttt_reason_say(reason, _("%s still has a sure way to win, so %s must hope for a mistake."),
                       topic->rival, topic->player);
    }
}
