/* Sentences about the fours and threes that a move makes, blocks, leaves, prevents or prepares. */
#include "fours.h"

#include "../patterns.h"
#include "forks.h"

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

static const char *const BLOCKS[TTT_PATTERN_COUNT] = {
    // TRANSLATORS: five in a row. A cell, then the opponent.
    [TTT_PATTERN_FOUR] = N_("%s blocks %s's four."),
    // TRANSLATORS: five in a row. A cell, then the opponent.
    [TTT_PATTERN_BROKEN_THREE] = N_("%s blocks %s's broken three."),
    // TRANSLATORS: five in a row. A cell, then the opponent.
    [TTT_PATTERN_OPEN_THREE] = N_("%s blocks %s's open three."),
};

static const char *const PREVENTS[TTT_PATTERN_COUNT] = {
    // TRANSLATORS: five in a row. A cell, the opponent, and a cell.
    [TTT_PATTERN_OPEN_THREE] = N_("%s defends early: otherwise %s makes an open three at %s."),
    // TRANSLATORS: five in a row. A cell, the opponent, and a cell.
    [TTT_PATTERN_DOUBLE_THREE] = N_("%s defends early: otherwise %s makes a double three at %s."),
    // TRANSLATORS: five in a row. A cell, the opponent, and a cell.
    [TTT_PATTERN_FOUR_THREE] = N_("%s defends early: otherwise %s makes a four-three at %s."),
    // TRANSLATORS: five in a row. A cell, the opponent, and a cell.
    [TTT_PATTERN_DOUBLE_FOUR] = N_("%s defends early: otherwise %s makes a double four at %s."),
};

static const char *const PREPARES[TTT_PATTERN_COUNT] = {
    // TRANSLATORS: five in a row. Two cells.
    [TTT_PATTERN_OPEN_THREE] = N_("%s prepares an open three at %s."),
    // TRANSLATORS: five in a row. Two cells.
    [TTT_PATTERN_DOUBLE_THREE] = N_("%s prepares a double three at %s."),
    // TRANSLATORS: five in a row. Two cells.
    [TTT_PATTERN_FOUR_THREE] = N_("%s prepares a four-three at %s."),
    // TRANSLATORS: five in a row. Two cells.
    [TTT_PATTERN_DOUBLE_FOUR] = N_("%s prepares a double four at %s."),
};

/** Tells whether the game's line is five, so that the players' own terms fit. */
static bool is_five(const TttMoveFacts *facts) {
    return facts->after.rules.line == TTT_FIVE;
}

/** Lights a pattern's lines, and notes its term. */
static void light_pattern(TttReason *reason, const TttMoveFacts *facts, TttPattern pattern,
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
    if (is_five(facts)) {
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
    if (is_five(facts)) {
        ttt_reason_say(reason, _(MAKES[made.kind]), facts->name.text, facts->rival,
                       ttt_facts_cell(facts, made.keys[0]).text,
                       ttt_facts_cell(facts, made.keys[1]).text);
    } else {
        say_made_in_numbers(reason, facts, made);
    }
    light_pattern(reason, facts, made, facts->mark);
}

/** Speaks of the four or the three that a move blocks. Returns whether there is one. */
static bool say_blocked(TttReason *reason, const TttMoveFacts *facts) {
    const char *name = facts->name.text;
    const int line = facts->after.rules.line;
    const TttPattern four = {.kind = TTT_PATTERN_FOUR, .line_count = 1, .lines = {facts->blocked}};
    const bool is_four = facts->blocked.length > 0;
    const TttPattern blocked =
        is_four ? four : ttt_pattern_blocked_three(&facts->before, facts->cell);
    if (blocked.kind == TTT_NO_PATTERN) {
        return false;
    }
    if (is_five(facts)) {
        ttt_reason_say(reason, _(BLOCKS[blocked.kind]), name, facts->rival);
    } else if (is_four) {
        // TRANSLATORS: a cell, the opponent, and a number of marks.
        ttt_reason_say(reason, _("%s blocks %s's line of %d."), name, facts->rival, line - 1);
    } else {
        // TRANSLATORS: a cell, the opponent, and a number of marks.
        ttt_reason_say(reason, _("%s blocks %s's open line of %d."), name, facts->rival, line - 2);
    }
    light_pattern(reason, facts, blocked, facts->rival_mark);
    return true;
}

/** Speaks of a win by continuous fours (VCF), if the sequel is one. Returns whether it is. */
static bool say_run_of_fours(TttReason *reason, const TttMoveFacts *facts, TttPattern made) {
    TttBoard board = {0};
    // A four-three and its open four have a name of their own.
    if (ttt_pattern_run(facts, &board) <= (made.kind == TTT_PATTERN_FOUR_THREE ? 2 : 0)) {
        return false;
    }
    const int last = ttt_board_last_move(&board);
    if (is_five(facts)) {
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
    const TttPattern made = ttt_pattern_made(&facts->before, facts->cell, facts->mark);
    const bool has_two_fours = made.kind >= TTT_PATTERN_DOUBLE_FOUR;
    if (facts->after.rules.line == TTT_MIN_LINE || facts->rival_threats.count > 0 ||
        (has_two_fours && !is_five(facts))) {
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
    if (!is_five(facts)) {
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

/** Names the pattern that the move prepares or prevents, if any. Returns whether there is one. */
static bool say_prospect(TttReason *reason, const TttMoveFacts *facts, TttProspect prospect) {
    const TttPatternKind kind = prospect.pattern.kind;
    if (kind == TTT_NO_PATTERN) {
        return false;
    }
    const TttCellName cell = ttt_facts_cell(facts, prospect.cell);
    if (prospect.owner == facts->mark) {
        // TRANSLATORS: two cells.
        const char *in_general = _("%s prepares an attack along two lines at once, at %s.");
        ttt_reason_say(reason, is_five(facts) ? _(PREPARES[kind]) : in_general, facts->name.text,
                       cell.text);
    } else {
        const char *in_general =
            // TRANSLATORS: a cell, the opponent, and a cell.
            _("%s defends early: otherwise %s attacks along two lines at once, at %s.");
        ttt_reason_say(reason, is_five(facts) ? _(PREVENTS[kind]) : in_general, facts->name.text,
                       facts->rival, cell.text);
    }
    light_pattern(reason, facts, prospect.pattern, prospect.owner);
    return true;
}

/** Speaks of a prospect only if it is a double threat or a forced win. Returns whether it is. */
static bool say_strong_prospect(TttReason *reason, const TttMoveFacts *facts,
                                TttProspect prospect) {
    if (prospect.pattern.kind >= TTT_PATTERN_DOUBLE_THREE) {
        return say_prospect(reason, facts, prospect);
    }
    if (prospect.searched.wins) {
        const char *format =
            prospect.owner == facts->mark
                // TRANSLATORS: a cell, the player, and another cell.
                ? _("%s makes a hidden threat: left alone, %s could force a win, starting with %s.")
                // TRANSLATORS: a cell, the opponent, and a cell.
                : _("%s answers a hidden threat: left alone, %s could force a win, starting "
                    "with %s.");
        ttt_reason_say(reason, format, facts->name.text, facts->names.of[prospect.owner],
                       ttt_facts_cell(facts, prospect.searched.cell).text);
    }
    return prospect.searched.wins;
}

/** Speaks of three marks in a line that cannot become an open four. Returns whether there are. */
static bool say_closed_three(TttReason *reason, const TttMoveFacts *facts) {
    const TttLineRoom room = ttt_tactics_room(&facts->after, facts->cell, facts->mark);
    if (!is_five(facts) || room.marks != 3) {
        return false;
    }
    // TRANSLATORS: five in a row. A cell. A closed three cannot become an open four: OXXX__.
    ttt_reason_say(reason,
                   _("%s makes a closed three: no threat yet, but one more mark makes a four."),
                   facts->name.text);
    ttt_reason_light(reason, room.fullest, facts->mark);
    reason->terms |= TTT_TERM_FOUR;
    return true;
}

void ttt_fours_say_quiet(TttReason *reason, const TttMoveFacts *facts) {
    if (facts->after.rules.line == TTT_MIN_LINE) {
        ttt_forks_say_quiet(reason, facts);
        return;
    }
    const TttProspect prevented = ttt_pattern_prospect(facts, facts->rival_mark);
    const TttProspect prepared = ttt_pattern_prospect(facts, facts->mark);
    const bool defends = say_strong_prospect(reason, facts, prevented);
    if (say_strong_prospect(reason, facts, prepared) || defends) {
        return;
    }
    const bool hinders = say_prospect(reason, facts, prevented);
    if (!say_prospect(reason, facts, prepared) && !hinders && !say_closed_three(reason, facts)) {
        ttt_forks_say_quiet(reason, facts);
    }
}
