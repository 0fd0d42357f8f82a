/* Sentences about the fours and threes that a move makes, blocks or leaves. */
#include "fours.h"

#include "forks.h"

enum { FIVE = 5 };

static const char *const MAKES[TTT_PATTERN_COUNT] = {
    // TRANSLATORS: five in a row. A cell, the opponent, and another cell.
    [TTT_PATTERN_FOUR] = N_("%s makes a four, so %s must block at %s."),
    // TRANSLATORS: five in a row. A cell. A broken three is X_XX.
    [TTT_PATTERN_BROKEN_THREE] = N_("%s makes a broken three."),
    // TRANSLATORS: five in a row. A cell. An open three is _XXX_.
    [TTT_PATTERN_OPEN_THREE] = N_("%s makes an open three."),
    // TRANSLATORS: five in a row. A cell.
    [TTT_PATTERN_DOUBLE_THREE] = N_("%s makes a double three."),
    [TTT_PATTERN_FOUR_THREE] =
        // TRANSLATORS: five in a row. A cell, the opponent, and another cell.
    N_("%s makes a four-three: %s must block the four at %s, which leaves the three."),
    // TRANSLATORS: five in a row. A cell, the opponent, and two more cells.
    [TTT_PATTERN_DOUBLE_FOUR] = N_("%s makes a double four: %s cannot block both %s and %s."),
    // TRANSLATORS: five in a row. A cell, the opponent, and two more cells.
    [TTT_PATTERN_OPEN_FOUR] = N_("%s makes an open four: %s cannot block both %s and %s."),
};

bool ttt_fours_have_names(const TttMoveFacts *facts) {
    return facts->after.rules.line == FIVE;
}

void ttt_fours_show(TttReason *reason, const TttMoveFacts *facts, TttPattern pattern,
                    TttMark owner) {
    static const TttTerm terms[TTT_PATTERN_COUNT] = {
        [TTT_PATTERN_FOUR] = TTT_TERM_FOUR,
        [TTT_PATTERN_BROKEN_THREE] = TTT_TERM_BROKEN_THREE,
        [TTT_PATTERN_OPEN_THREE] = TTT_TERM_OPEN_THREE,
        [TTT_PATTERN_DOUBLE_THREE] = TTT_TERM_DOUBLE_THREE,
        [TTT_PATTERN_FOUR_THREE] = TTT_TERM_FOUR_THREE,
        [TTT_PATTERN_DOUBLE_FOUR] = TTT_TERM_DOUBLE_FOUR,
        [TTT_PATTERN_OPEN_FOUR] = TTT_TERM_OPEN_FOUR,
    };
    for (int index = 0; index < pattern.line_count; index++) {
        ttt_reason_light(reason, pattern.lines[index], owner);
    }
    if (ttt_fours_have_names(facts)) {
        reason->terms |= terms[pattern.kind];
    } else if (pattern.kind > TTT_PATTERN_FOUR && pattern.kind < TTT_PATTERN_DOUBLE_FOUR) {
        reason->terms |= TTT_TERM_OPEN_LINE;
    }
}

/** Says in numbers what a move makes, short of two threats. */
static void say_made_in_numbers(TttReason *reason, const TttMoveFacts *facts, TttPattern made) {
    const char *name = facts->name.text;
    const int four = facts->after.rules.line - 1;
    if (made.kind == TTT_PATTERN_FOUR) {
        // TRANSLATORS: a cell, a number of marks, the opponent, and another cell.
        ttt_reason_say(reason, _("%s makes a line of %d, so %s must block at %s."), name, four,
                       facts->rival, ttt_facts_cell(facts, made.keys[0]).text);
    } else if (made.kind == TTT_PATTERN_FOUR_THREE) {
        // TRANSLATORS: a cell, then two numbers of marks.
        ttt_reason_say(reason, _("%s makes a line of %d and an open line of %d at once."), name,
                       four, four - 1);
    } else if (made.kind == TTT_PATTERN_DOUBLE_THREE) {
        // TRANSLATORS: a cell, then a number of marks.
        ttt_reason_say(reason, _("%s makes two open lines of %d at once."), name, four - 1);
    } else {
        // TRANSLATORS: a cell, then a number of marks.
        ttt_reason_say(reason, _("%s makes an open line of %d."), name, four - 1);
    }
}

/** Says what a move makes. */
static void say_made(TttReason *reason, const TttMoveFacts *facts, TttPattern made) {
    if (ttt_fours_have_names(facts)) {
        ttt_reason_say(reason, _(MAKES[made.kind]), facts->name.text, facts->rival,
                       ttt_facts_cell(facts, made.keys[0]).text,
                       ttt_facts_cell(facts, made.keys[1]).text);
    } else {
        say_made_in_numbers(reason, facts, made);
    }
    ttt_fours_show(reason, facts, made, facts->mark);
}

/** Speaks of the four that a move blocks. */
static void say_four_blocked(TttReason *reason, const TttMoveFacts *facts) {
    if (ttt_fours_have_names(facts)) {
        // TRANSLATORS: five in a row. A cell, then the opponent.
        ttt_reason_say(reason, _("%s blocks %s's four."), facts->name.text, facts->rival);
    } else {
        // TRANSLATORS: a cell, the opponent, and a number of marks.
        ttt_reason_say(reason, _("%s blocks %s's line of %d."), facts->name.text, facts->rival,
                       facts->after.rules.line - 1);
    }
    const TttPattern four = {.kind = TTT_PATTERN_FOUR, .line_count = 1, .lines = {facts->blocked}};
    ttt_fours_show(reason, facts, four, facts->rival_mark);
}

/** Speaks of the four or the three that a move blocks. Returns whether there is one. */
static bool say_blocked(TttReason *reason, const TttMoveFacts *facts) {
    if (facts->blocked.length > 0) {
        say_four_blocked(reason, facts);
        return true;
    }
    const TttPattern three = ttt_pattern_blocked_three(facts->before, facts->cell);
    if (three.kind == TTT_NO_PATTERN) {
        return false;
    }
    if (!ttt_fours_have_names(facts)) {
        // TRANSLATORS: a cell, the opponent, and a number of marks.
        ttt_reason_say(reason, _("%s blocks %s's open line of %d."), facts->name.text, facts->rival,
                       facts->after.rules.line - 2);
    } else if (three.kind == TTT_PATTERN_OPEN_THREE) {
        // TRANSLATORS: five in a row. A cell, then the opponent.
        ttt_reason_say(reason, _("%s blocks %s's open three."), facts->name.text, facts->rival);
    } else {
        // TRANSLATORS: five in a row. A cell, then the opponent.
        ttt_reason_say(reason, _("%s blocks %s's broken three."), facts->name.text, facts->rival);
    }
    ttt_fours_show(reason, facts, three, facts->rival_mark);
    return true;
}

/** Tells whether the side to move has one threat to block, may block it, and cannot win instead. */
static bool must_block(const TttBoard *board, int cell) {
    const TttThreats threats = ttt_tactics_threats(board, ttt_mark_other(board->turn));
    return threats.count == 1 && threats.cells[0] == cell && ttt_board_can_play(board, cell) &&
           ttt_tactics_threats(board, board->turn).count == 0;
}

/** Tells whether the side to move cannot stop a win on the next move. */
static bool is_helpless(const TttBoard *board) {
    const TttThreats threats = ttt_tactics_threats(board, ttt_mark_other(board->turn));
    return threats.count > 0 && ttt_tactics_threats(board, board->turn).count == 0 &&
           (threats.count > 1 || !ttt_board_can_play(board, threats.cells[0]));
}

/** Speaks of a win by continuous fours (VCF), if the sequel is one. Returns whether it is. */
static bool say_run_of_fours(TttReason *reason, const TttMoveFacts *facts, TttPattern made) {
    TttBoard board = facts->after;
    int plies = 0;
    while (plies + 1 < facts->sequel_length && must_block(&board, facts->sequel[plies])) {
        ttt_board_play(&board, facts->sequel[plies++]);
        ttt_board_play(&board, facts->sequel[plies++]);
    }
    // A four-three and its open four have a name of their own.
    if (plies <= (made.kind == TTT_PATTERN_FOUR_THREE ? 2 : 0) || !is_helpless(&board)) {
        return false;
    }
    const int last = ttt_board_last_move(&board);
    if (ttt_fours_have_names(facts)) {
        // TRANSLATORS: five in a row. A cell, the opponent, and another cell.
        ttt_reason_say(reason,
                       _("%s starts a run of fours: %s must block each one, and cannot stop the "
                         "last, at %s."),
                       facts->name.text, facts->rival, ttt_facts_cell(facts, last).text);
        reason->terms |= TTT_TERM_RUN_OF_FOURS;
    } else {
        // TRANSLATORS: a cell, the opponent, and another cell.
        ttt_reason_say(reason,
                       _("%s starts a run of threats: %s must block each one, and cannot stop the "
                         "last, at %s."),
                       facts->name.text, facts->rival, ttt_facts_cell(facts, last).text);
    }
    ttt_reason_light_win(reason, &facts->after, facts->threats.cells[0], facts->mark);
    ttt_board_undo(&board);
    ttt_reason_light_threats(reason, &board, last, facts->mark);
    return true;
}

TttSaid ttt_fours_say_tactic(TttReason *reason, const TttMoveFacts *facts) {
    const TttPattern made = ttt_pattern_made(facts->before, facts->cell, facts->mark);
    const bool has_two_fours = made.kind >= TTT_PATTERN_DOUBLE_FOUR;
    if (facts->rival_threats.count > 0 || (has_two_fours && !ttt_fours_have_names(facts))) {
        return ttt_forks_say_tactic(reason, facts);
    }
    const bool blocks = say_blocked(reason, facts);
    if (made.kind == TTT_NO_PATTERN) {
        return blocks ? TTT_SAID_SOME : TTT_SAID_NOTHING;
    }
    if (!say_run_of_fours(reason, facts, made)) {
        say_made(reason, facts, made);
    }
    return has_two_fours ? TTT_SAID_ALL : TTT_SAID_SOME;
}

TttSaid ttt_fours_say_flaw(TttReason *reason, const TttMoveFacts *facts) {
    if (!ttt_fours_have_names(facts)) {
        return ttt_forks_say_flaw(reason, facts);
    }
    const TttPattern three = ttt_pattern_find_three(&facts->after, facts->rival_mark);
    if (three.kind == TTT_NO_PATTERN || facts->threats.count > 0) {
        return TTT_SAID_NOTHING;
    }
    // TRANSLATORS: five in a row. A cell, the opponent, and another cell.
    ttt_reason_say(reason, _("%s leaves %s a three, which becomes an open four at %s and wins."),
                   facts->name.text, facts->rival, ttt_facts_cell(facts, three.keys[0]).text);
    ttt_reason_light(reason, three.lines[0], facts->rival_mark);
    reason->terms |= TTT_TERM_OPEN_FOUR;
    return TTT_SAID_ALL;
}
