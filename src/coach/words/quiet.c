/* Sentences about a quiet move, from the null-move search and from the patterns near the move. */
#include "quiet.h"

#include "forks.h"
#include "fours.h"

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

/** A pattern that a player could make on a cell. */
typedef struct {
    int cell;
    TttPattern pattern;
} Prospect;

/** Returns the pattern on a cell that a quiet move gives the player, or takes from the rival. */
static Prospect change_at(const TttMoveFacts *facts, int cell, TttMark mark) {
    const TttBoard *with = mark == facts->mark ? &facts->after : facts->before;
    const TttBoard *without = mark == facts->mark ? facts->before : &facts->after;
    const TttPattern pattern = ttt_pattern_made(with, cell, mark);
    // Other lengths of line have words only for an attack along two lines.
    const bool has_words =
        ttt_fours_have_names(facts)
            ? PREPARES[pattern.kind] != NULL
            : pattern.line_count == 2 && pattern.lines[0].direction != pattern.lines[1].direction;
    const bool is_changed = has_words && ttt_pattern_made(without, cell, mark).kind < pattern.kind;
    return is_changed ? (Prospect){.cell = cell, .pattern = pattern} : (Prospect){0};
}

/** Returns the strongest such pattern in line with the move; among equals, the one searched for. */
static Prospect strongest_change(const TttMoveFacts *facts, TttNullMoveResult searched,
                                 TttMark mark) {
    const int reach = facts->after.rules.line - 1;
    Prospect best = change_at(facts, searched.is_known ? searched.cell : facts->cell, mark);
    for (TttDirection direction = TTT_ACROSS; direction <= TTT_RISING; direction++) {
        for (int steps = -reach; steps <= reach; steps++) {
            const int cell = ttt_board_step(&facts->after, facts->cell, direction, steps);
            const Prospect next = change_at(facts, cell, mark);
            best = next.pattern.kind > best.pattern.kind ? next : best;
        }
    }
    return best;
}

/** Names a pattern that the move prevents. */
static void say_prevented(TttReason *reason, const TttMoveFacts *facts, Prospect prospect) {
    const char *format = _(PREVENTS[prospect.pattern.kind]);
    if (!ttt_fours_have_names(facts)) {
        // TRANSLATORS: a cell, the opponent, and a cell.
        format = _("%s defends early: otherwise %s attacks along two lines at once, at %s.");
    }
    ttt_reason_say(reason, format, facts->name.text, facts->rival,
                   ttt_facts_cell(facts, prospect.cell).text);
    ttt_fours_show(reason, facts, prospect.pattern, facts->rival_mark);
}

/** Names a pattern that the move prepares. */
static void say_prepared(TttReason *reason, const TttMoveFacts *facts, Prospect prospect) {
    const char *format = _(PREPARES[prospect.pattern.kind]);
    if (!ttt_fours_have_names(facts)) {
        // TRANSLATORS: two cells.
        format = _("%s prepares an attack along two lines at once, at %s.");
    }
    ttt_reason_say(reason, format, facts->name.text, ttt_facts_cell(facts, prospect.cell).text);
    ttt_fours_show(reason, facts, prospect.pattern, facts->mark);
}

/** Speaks of a double threat or a forced win that the move is played against, if there is one. */
static bool say_defence(TttReason *reason, const TttMoveFacts *facts, Prospect prevented) {
    const TttNullMoveResult threat = facts->purpose.prevents;
    if (prevented.pattern.kind >= TTT_PATTERN_DOUBLE_THREE) {
        say_prevented(reason, facts, prevented);
        return true;
    }
    if (threat.wins) {
        // TRANSLATORS: a cell, the opponent, and a cell.
        ttt_reason_say(reason,
                       _("%s answers a hidden threat: left alone, %s could force a win, starting "
                         "with %s."),
                       facts->name.text, facts->rival, ttt_facts_cell(facts, threat.cell).text);
    }
    return threat.wins;
}

/** Speaks of a double threat or a forced win that the move gets ready, if there is one. */
static bool say_attack(TttReason *reason, const TttMoveFacts *facts, Prospect prepared) {
    const TttNullMoveResult threat = facts->purpose.prepares;
    if (prepared.pattern.kind >= TTT_PATTERN_DOUBLE_THREE) {
        say_prepared(reason, facts, prepared);
        return true;
    }
    if (threat.wins) {
        // TRANSLATORS: a cell, the player, and another cell.
        ttt_reason_say(reason,
                       _("%s makes a hidden threat: left alone, %s could force a win, starting "
                         "with %s."),
                       facts->name.text, facts->player, ttt_facts_cell(facts, threat.cell).text);
    }
    return threat.wins;
}

/** Speaks of three marks in a line that cannot become an open four. Returns whether there are. */
static bool say_closed_three(TttReason *reason, const TttMoveFacts *facts) {
    const TttLineRoom room = ttt_tactics_room(&facts->after, facts->cell, facts->mark);
    if (!ttt_fours_have_names(facts) || room.marks != 3) {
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
    const Prospect prevented = strongest_change(facts, facts->purpose.prevents, facts->rival_mark);
    const Prospect prepared = strongest_change(facts, facts->purpose.prepares, facts->mark);
    if (facts->is_brief && say_attack(reason, facts, prepared)) {
        return;
    }
    const bool defends = say_defence(reason, facts, prevented);
    if (say_attack(reason, facts, prepared) || defends) {
        return;
    }
    if (prevented.pattern.kind != TTT_NO_PATTERN) {
        say_prevented(reason, facts, prevented);
    }
    if (prepared.pattern.kind != TTT_NO_PATTERN) {
        say_prepared(reason, facts, prepared);
    } else if (prevented.pattern.kind == TTT_NO_PATTERN && !say_closed_three(reason, facts)) {
        ttt_forks_say_quiet(reason, facts);
    }
}
