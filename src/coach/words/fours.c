/* The fours and threes that a move makes, blocks, leaves, prevents or prepares. They are found by
 * trying moves on the board, so that no forbidden move is counted on. */
#include "fours.h"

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

/** What a quiet move gives the player, or takes from the rival. */
typedef struct {
    TttMark owner;
    TttNullMoveResult searched;
    int cell;
    TttPattern pattern; /**< What the owner could make on `cell`. */
} Prospect;

/** Tells whether `mark` would win on a cell by a run in this direction, and not only in another. */
static bool wins_along(const TttBoard *board, int cell, TttMark mark, TttLine run) {
    return run.length >= board->rules.line && ttt_board_wins_at(board, cell, mark) &&
           (run.length == board->rules.line ||
            ttt_board_line_through(board, cell, mark).direction == run.direction);
}

/** Returns the fours that the mark on `cell` is part of in one direction. */
static TttPattern fours_along(const TttBoard *board, int cell, TttDirection direction) {
    const TttMark mark = (TttMark)board->cells[cell];
    TttPattern found = {0};
    for (int way = -1; way <= 1; way += 2) {
        const int gap = ttt_tactics_past_run(board, cell, direction, way);
        const TttLine five =
            gap != TTT_NO_CELL ? ttt_grid_run(board, gap, mark, direction) : (TttLine){0};
        if (wins_along(board, gap, mark, five)) {
            found.keys[found.line_count] = gap;
            found.lines[found.line_count++] = five;
        }
    }
    if (found.line_count == 2) {
        const bool is_straight =
            ttt_grid_run(board, cell, mark, direction).length == board->rules.line - 1;
        found.kind = is_straight ? TTT_PATTERN_OPEN_FOUR : TTT_PATTERN_DOUBLE_FOUR;
    } else if (found.line_count == 1) {
        found.kind = TTT_PATTERN_FOUR;
    }
    return found;
}

/** Returns the three that a move on `gap` would turn into an open four through `cell`, if any. */
static TttPattern three_by(const TttBoard *board, int cell, int gap, TttDirection direction) {
    const TttMark mark = (TttMark)board->cells[cell];
    const TttLine four = ttt_grid_run(board, gap, mark, direction);
    if (four.length != board->rules.line - 1) {
        return (TttPattern){0};
    }
    TttBoard extended = *board;
    if (!ttt_board_place(&extended, gap, mark) || extended.status != TTT_PLAYING ||
        fours_along(&extended, cell, direction).kind != TTT_PATTERN_OPEN_FOUR) {
        return (TttPattern){0};
    }
    const bool is_broken = gap != four.first && gap != four.last;
    return (TttPattern){.kind = is_broken ? TTT_PATTERN_BROKEN_THREE : TTT_PATTERN_OPEN_THREE,
                        .keys = {gap},
                        .line_count = 1,
                        .lines = {is_broken ? four : ttt_grid_run(board, cell, mark, direction)}};
}

TttPattern ttt_fours_three_along(const TttBoard *board, int cell, TttDirection direction) {
    TttPattern three = {0};
    for (int way = -1; way <= 1 && three.kind == TTT_NO_PATTERN; way += 2) {
        const int gap = ttt_tactics_past_run(board, cell, direction, way);
        three = gap != TTT_NO_CELL ? three_by(board, cell, gap, direction) : three;
    }
    const bool is_four =
        three.kind != TTT_NO_PATTERN && fours_along(board, cell, direction).kind != TTT_NO_PATTERN;
    return is_four ? (TttPattern){0} : three;
}

/** Returns the pattern that two single lines make together. The first is the one to be blocked. */
static TttPattern combine(TttPatternKind kind, TttPattern first, TttPattern second) {
    return (TttPattern){.kind = kind,
                        .keys = {first.keys[0], second.keys[0]},
                        .line_count = 2,
                        .lines = {first.lines[0], second.lines[0]}};
}

/** Adds one direction's pattern to those of its own sort that were found before. */
static TttPattern add(TttPattern found, TttPattern next, TttPatternKind double_kind) {
    if (found.line_count == 1 && next.line_count == 1) {
        return combine(double_kind, found, next);
    }
    return next.kind > found.kind ? next : found;
}

/** Returns the pattern that `mark` would make on a cell; none if that move is illegal or wins. */
static TttPattern pattern_made(const TttBoard *board, int cell, TttMark mark) {
    TttBoard after = *board;
    TttPattern fours = {0};
    TttPattern threes = {0};
    if (!ttt_board_place(&after, cell, mark) || after.status != TTT_PLAYING) {
        return fours;
    }
    for (TttDirection direction = TTT_ACROSS; direction <= TTT_RISING; direction++) {
        fours = add(fours, fours_along(&after, cell, direction), TTT_PATTERN_DOUBLE_FOUR);
        threes =
            add(threes, ttt_fours_three_along(&after, cell, direction), TTT_PATTERN_DOUBLE_THREE);
    }
    if (fours.kind == TTT_PATTERN_FOUR && threes.kind != TTT_NO_PATTERN) {
        return combine(TTT_PATTERN_FOUR_THREE, fours, threes);
    }
    return fours.kind != TTT_NO_PATTERN ? fours : threes;
}

/** Returns the first of a player's threes, if there is any. */
static TttPattern find_three(const TttBoard *board, TttMark mark) {
    for (int cell = 0; cell < ttt_rules_cell_count(board->rules); cell++) {
        for (TttDirection direction = TTT_ACROSS;
             direction <= TTT_RISING && board->cells[cell] == mark; direction++) {
            const TttPattern three = ttt_fours_three_along(board, cell, direction);
            if (three.kind != TTT_NO_PATTERN) {
                return three;
            }
        }
    }
    return (TttPattern){0};
}

/** Returns a three of the opponent's that a legal move puts an end to, if there is any. */
static TttPattern blocked_three(const TttBoard *board, int cell) {
    const TttBoard after = ttt_board_after(board, cell);
    for (TttDirection direction = TTT_ACROSS; direction <= TTT_RISING; direction++) {
        // A block lies next to one of the three's marks, or one cell further out.
        for (int steps = -2; steps <= 2; steps++) {
            const int neighbour = ttt_board_step(board, cell, direction, steps);
            const TttPattern three =
                neighbour != TTT_NO_CELL && board->cells[neighbour] == after.turn
                    ? ttt_fours_three_along(board, neighbour, direction)
                    : (TttPattern){0};
            if (three.kind != TTT_NO_PATTERN &&
                ttt_fours_three_along(&after, neighbour, direction).kind == TTT_NO_PATTERN) {
                return three;
            }
        }
    }
    return (TttPattern){0};
}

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
    const TttPattern blocked = is_four ? four : blocked_three(&facts->before, facts->cell);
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

/** Tells whether the side to move has one threat to block, on a cell that it may play. */
static bool must_block(const TttBoard *board, int cell) {
    const TttThreats threats = ttt_tactics_to_block(board);
    return threats.count == 1 && threats.cells[0] == cell && ttt_board_can_play(board, cell);
}

/** Tells whether the side to move cannot stop a win on the next move. */
static bool is_helpless(const TttBoard *board) {
    const TttThreats threats = ttt_tactics_to_block(board);
    return threats.count > 0 && !must_block(board, threats.cells[0]);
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
    const TttPattern made = pattern_made(&facts->before, facts->cell, facts->mark);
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
    const TttPattern three = find_three(&facts->after, facts->rival_mark);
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

/** Returns the pattern on a cell that a quiet move gives the player, or takes from the rival. */
static TttPattern change_at(const TttMoveFacts *facts, int cell, TttMark mark) {
    const TttBoard *with = mark == facts->mark ? &facts->after : &facts->before;
    const TttBoard *without = mark == facts->mark ? &facts->before : &facts->after;
    const TttPattern pattern = pattern_made(with, cell, mark);
    // Other lengths of line have words only for an attack along two lines.
    const bool has_words =
        is_five(facts)
            ? PREPARES[pattern.kind] != NULL
            : pattern.line_count == 2 && pattern.lines[0].direction != pattern.lines[1].direction;
    const bool is_changed = has_words && pattern_made(without, cell, mark).kind < pattern.kind;
    return is_changed ? pattern : (TttPattern){0};
}

/** Finds the strongest such pattern in line with the move; among equals, the one searched for. */
static Prospect find_prospect(const TttMoveFacts *facts, TttMark owner,
                              TttNullMoveResult searched) {
    const int reach = facts->after.rules.line - 1;
    const int first = searched.is_known ? searched.cell : facts->cell;
    Prospect best = {owner, searched, first, change_at(facts, first, owner)};
    for (TttDirection direction = TTT_ACROSS; direction <= TTT_RISING; direction++) {
        for (int steps = -reach; steps <= reach; steps++) {
            const int cell = ttt_board_step(&facts->after, facts->cell, direction, steps);
            const Prospect next = {owner, searched, cell, change_at(facts, cell, owner)};
            best = next.pattern.kind > best.pattern.kind ? next : best;
        }
    }
    return best;
}

/** Names the pattern that the move prepares or prevents, if any. Returns whether there is one. */
static bool say_prospect(TttReason *reason, const TttMoveFacts *facts, Prospect prospect) {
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
static bool say_strong_prospect(TttReason *reason, const TttMoveFacts *facts, Prospect prospect) {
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
    const Prospect prevented = find_prospect(facts, facts->rival_mark, facts->purpose.prevents);
    const Prospect prepared = find_prospect(facts, facts->mark, facts->purpose.prepares);
    if (facts->is_brief && say_strong_prospect(reason, facts, prepared)) {
        return;
    }
    const bool defends = say_strong_prospect(reason, facts, prevented);
    if (say_strong_prospect(reason, facts, prepared) || defends) {
        return;
    }
    const bool hinders = say_prospect(reason, facts, prevented);
    if (!say_prospect(reason, facts, prepared) && !hinders && !say_closed_three(reason, facts)) {
        ttt_forks_say_quiet(reason, facts);
    }
}
