/* Finds the motifs of lines on the board. Nothing here searches. */
#include "lines.h"

#include <stdlib.h>

#include "../patterns.h"
#include "ttt/core/game.h"

enum { NEIGHBOURHOOD = 2, MOST_NEIGHBOURS = 1 };

/** Tells whether the line is long enough for threes. */
static bool has_threes(const TttMoveFacts *facts) {
    return facts->before.rules.line > TTT_MIN_LINE;
}

TttMotif ttt_lines_fork(const TttMoveFacts *facts) {
    if (facts->threats.count < TTT_FORK_THREATS) {
        return (TttMotif){0};
    }
    TttMotif fork = ttt_motif_threats(TTT_TOPIC_FORK, &facts->before, facts->cell, facts->mark);
    fork.cells[0] = facts->threats.cells[0];
    fork.cells[1] = facts->threats.cells[1];
    return fork;
}

/** Tells whether either player could still win by the line that starts some steps from a cell. */
static bool is_open_line(const TttBoard *board, int cell, TttDirection direction, int start) {
    const int length = board->rules.line;
    const bool may_overrun = ttt_rules_run_wins(board->rules, length + 1);
    bool is_barred[TTT_PLAYER_COUNT] = {false, false};
    for (int steps = -1; steps <= length; steps++) {
        const int next = ttt_board_step(board, cell, direction, start + steps);
        const bool is_inside = steps >= 0 && steps < length;
        if (next == TTT_NO_CELL && is_inside) {
            return false;
        }
        const TttMark mark = next != TTT_NO_CELL ? (TttMark)board->cells[next] : TTT_EMPTY;
        if (mark != TTT_EMPTY && (is_inside || !may_overrun)) {
            is_barred[is_inside ? ttt_mark_other(mark) : mark] = true;
        }
    }
    return !is_barred[TTT_X] || !is_barred[TTT_O];
}

/** Counts such lines through a cell. */
static int count_open_lines(const TttBoard *board, int cell) {
    int count = 0;
    for (TttDirection direction = TTT_ACROSS; direction <= TTT_RISING; direction++) {
        for (int start = 1 - board->rules.line; start <= 0; start++) {
            count += is_open_line(board, cell, direction, start);
        }
    }
    return count;
}

/** Tells whether no legal move lies on more open lines, and some move on fewer. */
static bool has_most_lines(const TttMoveFacts *facts) {
    const TttCellList moves = ttt_board_legal_moves(&facts->before);
    const int own = count_open_lines(&facts->before, facts->cell);
    bool beats_one = false;
    for (int index = 0; index < moves.count; index++) {
        const int other = count_open_lines(&facts->before, moves.cells[index]);
        if (other > own) {
            return false;
        }
        beats_one = beats_one || other < own;
    }
    return beats_one;
}

/** Finds the lines that a quiet move builds or spoils, or else its room. */
static TttMotif find_groundwork(const TttMoveFacts *facts) {
    const TttLineRoom own = ttt_tactics_room(&facts->after, facts->cell, facts->mark);
    const TttLineRoom spoiled = ttt_tactics_room(&facts->before, facts->cell, facts->rival_mark);
    if (own.marks > 1) {
        TttMotif motif = ttt_motif_along(spoiled.marks > 0 ? TTT_TOPIC_DOES_BOTH : TTT_TOPIC_BUILDS,
                                         facts->cell, own.fullest, facts->mark);
        ttt_reason_light(&motif.lit, spoiled.fullest, facts->rival_mark);
        return motif;
    }
    if (spoiled.marks > 0) {
        return ttt_motif_along(TTT_TOPIC_HINDERS, facts->cell, spoiled.fullest, facts->rival_mark);
    }
    return ttt_motif_at(has_most_lines(facts) ? TTT_TOPIC_HAS_MOST_LINES : TTT_TOPIC_QUIET,
                        facts->cell);
}

/** Returns the motif of a move's one threat. */
static TttMotif threat_of(TttTopic topic, const TttMoveFacts *facts) {
    TttMotif motif = ttt_motif_threats(topic, &facts->before, facts->cell, facts->mark);
    motif.cells[0] = facts->threats.cells[0];
    return motif;
}

TttMotif ttt_lines_merit(const TttMoveFacts *facts) {
    if (facts->blocked.length > 0) {
        return ttt_motif_along(TTT_TOPIC_BLOCKS, facts->cell, facts->blocked, facts->rival_mark);
    }
    const int danger = ttt_tactics_forks_at(&facts->before, facts->cell, facts->rival_mark)
                           ? facts->cell
                           : ttt_tactics_find_fork(&facts->before, facts->rival_mark);
    if (facts->threats.count > 0) {
        const bool dodges =
            danger != TTT_NO_CELL && danger != facts->cell &&
            !ttt_tactics_forks_at(&facts->after, facts->threats.cells[0], facts->rival_mark);
        return threat_of(dodges ? TTT_TOPIC_DODGES_FORK : TTT_TOPIC_THREATENS, facts);
    }
    if (danger != TTT_NO_CELL &&
        ttt_tactics_find_fork(&facts->after, facts->rival_mark) == TTT_NO_CELL) {
        return ttt_motif_threats(TTT_TOPIC_STOPS_FORK, &facts->before, danger, facts->rival_mark);
    }
    const int fork = ttt_tactics_find_fork(&facts->after, facts->mark);
    if (fork != TTT_NO_CELL && !ttt_tactics_forks_at(&facts->before, fork, facts->mark)) {
        return ttt_motif_threats(TTT_TOPIC_PREPARES_FORK, &facts->after, fork, facts->mark);
    }
    return find_groundwork(facts);
}

bool ttt_lines_is_parried(const TttMoveFacts *facts, int block) {
    const TttBoard blocked = ttt_board_after(&facts->after, block);
    const bool has_free_cells = !ttt_game_drops_marks(blocked.rules.game);
    bool is_parried = ttt_tactics_threats(&blocked, facts->mark).count == 0;
    for (TttDirection direction = TTT_ACROSS;
         direction <= TTT_RISING && has_free_cells && has_threes(facts); direction++) {
        is_parried = is_parried && ttt_pattern_three_along(&blocked, facts->cell, direction).kind ==
                                       TTT_NO_PATTERN;
    }
    return is_parried;
}

/** Says what is wrong with a threat, if a block on a cell ends it. Its lines are in `threat`. */
static TttMotif blame_threat(const TttContrast *contrast, TttMotif threat, int block,
                             bool has_other) {
    const TttMoveFacts *played = &contrast->played;
    if (!ttt_lines_is_parried(played, block)) {
        return (TttMotif){0};
    }
    const TttBoard blocked = ttt_board_after(&played->after, block);
    const TttLineRoom built = ttt_tactics_room(&blocked, block, played->rival_mark);
    threat.place = block;
    if (built.marks > 1 && built.marks >= blocked.rules.line - 2) {
        ttt_reason_light(&threat.lit, built.fullest, played->rival_mark);
        return ttt_motif_as(TTT_TOPIC_FORCES_HELP, threat);
    }
    return ttt_motif_as(has_other ? TTT_TOPIC_THREATENS_BADLY : TTT_TOPIC_WASTES_THREAT, threat);
}

TttMotif ttt_lines_waste(const TttContrast *contrast) {
    const TttMoveFacts *played = &contrast->played;
    const int block = played->threats.cells[0];
    if (played->threats.count != 1 || played->blocked.length > 0 ||
        !ttt_board_can_play(&played->after, block)) {
        return (TttMotif){0};
    }
    return blame_threat(contrast, threat_of(TTT_TOPIC_THREATENS, played), block,
                        contrast->better.threats.count > 0);
}

TttMotif ttt_lines_more_room(const TttContrast *contrast) {
    const TttBoard *board = &contrast->played.before;
    const int more = count_open_lines(board, contrast->better.cell);
    const int fewer = count_open_lines(board, contrast->played.cell);
    return (TttMotif){more > fewer ? TTT_TOPIC_HAS_MORE_LINES : TTT_NO_TOPIC,
                      .numbers = {more, fewer}};
}

TttMotif ttt_lines_weakness(const TttContrast *contrast) {
    const TttMoveFacts *played = &contrast->played;
    const TttMoveFacts *better = &contrast->better;
    const TttMotif more = ttt_lines_more_room(contrast);
    // Twice the lines is a plainer cause than any other.
    if (contrast->has_reply && contrast->reply.cell == better->cell &&
        more.numbers[0] < 2 * more.numbers[1]) {
        const TttLineRoom room =
            ttt_tactics_room(&contrast->reply.after, better->cell, played->rival_mark);
        return ttt_motif_along(TTT_TOPIC_LEAVES_KEY_CELL, better->cell, room.fullest,
                               played->rival_mark);
    }
    // It takes a third more lines to be the cause of anything.
    if (more.topic != TTT_NO_TOPIC && 3 * more.numbers[0] >= 4 * more.numbers[1]) {
        TttMotif motif = ttt_motif_as(TTT_TOPIC_HAS_FEWER_LINES, more);
        const TttLineRoom room = ttt_tactics_room(&played->before, played->cell, played->mark);
        for (int index = 0; index < room.direction_count; index++) {
            ttt_reason_light(&motif.lit, room.lines[index], played->mark);
        }
        return motif;
    }
    const bool is_alone = ttt_tactics_room(&played->after, played->cell, played->mark).marks <= 1 &&
                          ttt_tactics_room(&better->after, better->cell, better->mark).marks > 1;
    return is_alone ? ttt_motif_at(TTT_TOPIC_STANDS_ALONE, played->cell) : (TttMotif){0};
}

/** Returns how many king's moves lie between two cells. */
static int distance(TttRules rules, int first, int second) {
    const int across = abs(first % rules.width - second % rules.width);
    const int down = abs(first / rules.width - second / rules.width);
    return across > down ? across : down;
}

/** Counts the marks within some steps of a cell. */
static int count_within(const TttBoard *board, int cell, int steps) {
    int count = 0;
    for (int other = 0; other < ttt_rules_cell_count(board->rules); other++) {
        count += board->cells[other] != TTT_EMPTY && distance(board->rules, cell, other) <= steps;
    }
    return count;
}

bool ttt_lines_is_astray(const TttBoard *board, int cell, int better) {
    const int neighbours = count_within(board, cell, NEIGHBOURHOOD);
    return distance(board->rules, cell, better) >= board->rules.line &&
           neighbours <= MOST_NEIGHBOURS && count_within(board, cell, TTT_MAX_SIDE) > neighbours &&
           count_within(board, better, NEIGHBOURHOOD) > 0 &&
           ttt_pattern_made(board, cell, board->turn).kind == TTT_NO_PATTERN &&
           ttt_pattern_blocked_three(board, cell).kind == TTT_NO_PATTERN;
}

// Where any free cell may be played

/** Tells whether it is five, so that the players' own terms fit. */
static bool is_five(const TttMoveFacts *facts) {
    return facts->before.rules.line == TTT_FIVE;
}

/** Returns the motif of a pattern that its owner makes on a cell; none for no pattern. */
static TttMotif motif_of(TttTopic topic, int cell, TttPattern pattern, TttMark owner) {
    TttMotif motif = {.place = cell, .cells = {pattern.keys[0], pattern.keys[1]}};
    motif.topic = pattern.kind != TTT_NO_PATTERN ? topic : TTT_NO_TOPIC;
    for (int index = 0; index < pattern.line_count; index++) {
        ttt_reason_light(&motif.lit, pattern.lines[index], owner);
    }
    return motif;
}

/** Returns the motif of the pattern that a move makes. */
static TttMotif made_by(TttTopic topic, const TttMoveFacts *facts) {
    const TttPattern made = has_threes(facts)
                                ? ttt_pattern_made(&facts->before, facts->cell, facts->mark)
                                : (TttPattern){0};
    return motif_of(topic, facts->cell, made, facts->mark);
}

/** Returns it only if it must be answered: the rival has no threat that would come first. */
static TttMotif initiative_of(TttTopic topic, const TttMoveFacts *facts) {
    const TttMotif made = made_by(topic, facts);
    const bool is_first =
        made.topic != TTT_NO_TOPIC && facts->rival_threats.count == 0 &&
        (facts->threats.count > 0 ||
         ttt_pattern_find_three(&facts->after, facts->rival_mark).kind == TTT_NO_PATTERN);
    return is_first ? made : (TttMotif){0};
}

TttMotif ttt_lines_free_attack(const TttMoveFacts *facts) {
    const TttPattern made = ttt_pattern_made(&facts->before, facts->cell, facts->mark);
    if (made.kind == TTT_PATTERN_OPEN_FOUR && is_five(facts)) {
        return made_by(TTT_TOPIC_OPEN_FOUR, facts);
    }
    if (made.kind == TTT_PATTERN_FOUR_THREE && facts->threats.count == 1) {
        return made_by(is_five(facts) ? TTT_TOPIC_FOUR_THREE : TTT_TOPIC_TWO_LINES, facts);
    }
    if (made.kind == TTT_PATTERN_DOUBLE_THREE && facts->threats.count == 0) {
        return made_by(is_five(facts) ? TTT_TOPIC_DOUBLE_THREE : TTT_TOPIC_TWO_LINES, facts);
    }
    return ttt_lines_fork(facts);
}

TttMotif ttt_lines_free_plan(const TttMoveFacts *facts) {
    if (facts->sequel_length < 2) {
        return (TttMotif){0};
    }
    TttMotif motif = made_by(TTT_TOPIC_ATTACK, facts);
    motif.cells[0] = facts->sequel[0];
    motif.cells[1] = facts->sequel[1];
    return motif;
}

/** Finds the double attack or the forced win that a quiet move gives, or takes from, an owner. */
static TttMotif find_strong_prospect(const TttMoveFacts *facts, TttMark owner) {
    const bool is_own = owner == facts->mark;
    const TttProspect prospect = ttt_pattern_prospect(facts, owner);
    const TttBoard *without = is_own ? &facts->before : &facts->after;
    if (ttt_pattern_is_crossing(prospect.pattern) &&
        !ttt_pattern_is_crossing(ttt_pattern_made(without, prospect.cell, owner))) {
        TttMotif motif = motif_of(is_own ? TTT_TOPIC_PREPARES_DOUBLE : TTT_TOPIC_STOPS_DOUBLE,
                                  facts->cell, prospect.pattern, owner);
        motif.cells[0] = prospect.cell;
        return motif;
    }
    TttBoard with = is_own ? facts->after : facts->before;
    if (!prospect.searched.wins || !ttt_board_place(&with, prospect.searched.cell, owner)) {
        return (TttMotif){0};
    }
    TttMotif motif =
        ttt_motif_at(is_own ? TTT_TOPIC_PREPARES_HIDDEN : TTT_TOPIC_STOPS_HIDDEN, facts->cell);
    motif.cells[0] = prospect.searched.cell;
    ttt_reason_light(&motif.lit, ttt_tactics_room(&with, motif.cells[0], owner).fullest, owner);
    return motif;
}

/** Finds the open three that it gives or takes in the same way. */
static TttMotif find_weak_prospect(const TttMoveFacts *facts, TttMark owner) {
    const TttProspect prospect = ttt_pattern_prospect(facts, owner);
    if (prospect.pattern.kind != TTT_PATTERN_OPEN_THREE) {
        return (TttMotif){0};
    }
    TttMotif motif =
        motif_of(owner == facts->mark ? TTT_TOPIC_PREPARES_THREE : TTT_TOPIC_STOPS_THREE,
                 facts->cell, prospect.pattern, owner);
    motif.cells[0] = prospect.cell;
    return motif;
}

/** Finds what a move is for that neither makes nor blocks a three or a four. */
static TttMotif find_purpose(const TttMoveFacts *facts) {
    TttMotif motif = find_strong_prospect(facts, facts->rival_mark);
    motif = motif.topic != TTT_NO_TOPIC ? motif : find_strong_prospect(facts, facts->mark);
    motif = motif.topic != TTT_NO_TOPIC ? motif : find_weak_prospect(facts, facts->rival_mark);
    motif = motif.topic != TTT_NO_TOPIC ? motif : find_weak_prospect(facts, facts->mark);
    return motif.topic != TTT_NO_TOPIC ? motif : find_groundwork(facts);
}

TttMotif ttt_lines_free_merit(const TttMoveFacts *facts) {
    if (!has_threes(facts) || facts->blocked.length > 0) {
        return ttt_lines_merit(facts);
    }
    const TttPattern blocked = ttt_pattern_blocked_three(&facts->before, facts->cell);
    TttMotif made = made_by(is_five(facts) ? TTT_TOPIC_THREE : TTT_TOPIC_OPEN_LINE, facts);
    if (blocked.kind != TTT_NO_PATTERN &&
        initiative_of(TTT_TOPIC_COUNTERS, facts).topic != TTT_NO_TOPIC) {
        ttt_reason_light(&made.lit, blocked.lines[0], facts->rival_mark);
        return ttt_motif_as(TTT_TOPIC_COUNTERS, made);
    }
    if (facts->threats.count > 0) {
        return threat_of(is_five(facts) ? TTT_TOPIC_FOUR : TTT_TOPIC_THREATENS, facts);
    }
    if (blocked.kind != TTT_NO_PATTERN) {
        return is_five(facts)
                   ? motif_of(TTT_TOPIC_BLOCKS_THREE, facts->cell, blocked, facts->rival_mark)
                   : ttt_lines_merit(facts);
    }
    return made.topic != TTT_NO_TOPIC ? made : find_purpose(facts);
}

/** Finds a three or a four that only gets blocked, or the wrong block of a three. */
static TttMotif find_misplaced_tactic(const TttContrast *contrast) {
    const TttMoveFacts *played = &contrast->played;
    const TttPattern blocked = ttt_pattern_blocked_three(&played->before, played->cell);
    if (blocked.kind != TTT_NO_PATTERN) {
        const TttPattern other = ttt_pattern_blocked_three(&played->before, contrast->better.cell);
        const bool is_same =
            other.kind != TTT_NO_PATTERN && other.lines[0].direction == blocked.lines[0].direction;
        return motif_of(is_same ? TTT_TOPIC_BLOCKS_BADLY : TTT_NO_TOPIC, played->cell, blocked,
                        played->rival_mark);
    }
    const TttMotif threat = made_by(TTT_TOPIC_THREATENS, played);
    const int reply = contrast->has_reply ? contrast->reply.cell : TTT_NO_CELL;
    const int block = played->threats.count == 1 ? played->threats.cells[0] : reply;
    const bool is_blocked =
        ttt_board_can_play(&played->after, block) && played->blocked.length == 0 &&
        (played->threats.count == 1 ||
         ttt_pattern_blocked_three(&played->after, block).kind != TTT_NO_PATTERN);
    // Beside a three, a four is not the wrong threat, but one that is spent too early.
    const bool has_other = made_by(TTT_TOPIC_THREATENS, &contrast->better).topic != TTT_NO_TOPIC &&
                           contrast->better.threats.count >= played->threats.count;
    return is_blocked ? blame_threat(contrast, threat, block, has_other) : (TttMotif){0};
}

/** Finds the attack that a quiet move gives the other side time for, or fails to make. */
static TttMotif find_lost_time(const TttContrast *contrast) {
    const TttMoveFacts *played = &contrast->played;
    const TttMoveFacts *better = &contrast->better;
    const TttMoveFacts *reply = &contrast->reply;
    TttMotif motif =
        contrast->has_reply ? initiative_of(TTT_TOPIC_ALLOWS_THREAT, reply) : (TttMotif){0};
    const bool is_quiet = made_by(TTT_TOPIC_THREE, played).topic == TTT_NO_TOPIC;
    if (motif.topic == TTT_NO_TOPIC && is_quiet) {
        motif = initiative_of(TTT_TOPIC_MISSES_THREAT, better);
    }
    if (motif.topic == TTT_NO_TOPIC && contrast->has_reply) {
        motif =
            ttt_motif_as(TTT_TOPIC_ALLOWS_PREPARATION, find_strong_prospect(reply, reply->mark));
    }
    if (motif.topic == TTT_NO_TOPIC && is_quiet && !played->purpose.prepares.wins &&
        ttt_pattern_prospect(played, played->mark).pattern.kind < TTT_PATTERN_DOUBLE_THREE) {
        motif =
            ttt_motif_as(TTT_TOPIC_MISSES_PREPARATION, find_strong_prospect(better, better->mark));
    }
    return motif;
}

/** Finds the open three that a quiet move leaves the other side, or fails to prepare. */
static TttMotif find_lost_three(const TttContrast *contrast) {
    const TttMoveFacts *played = &contrast->played;
    const TttMoveFacts *reply = &contrast->reply;
    const TttMotif stopped = find_weak_prospect(&contrast->better, played->rival_mark);
    if (stopped.topic != TTT_NO_TOPIC && ttt_board_can_play(&played->after, stopped.cells[0])) {
        const TttMoveFacts next = ttt_facts_of(&played->after, stopped.cells[0], played->names);
        const TttMotif three = initiative_of(TTT_TOPIC_ALLOWS_THREAT, &next);
        if (three.topic != TTT_NO_TOPIC) {
            return three;
        }
    }
    const TttMotif missed = find_weak_prospect(&contrast->better, played->mark);
    if (missed.topic != TTT_NO_TOPIC &&
        ttt_pattern_prospect(played, played->mark).pattern.kind == TTT_NO_PATTERN) {
        return ttt_motif_as(TTT_TOPIC_MISSES_TWO, missed);
    }
    return contrast->has_reply
               ? ttt_motif_as(TTT_TOPIC_ALLOWS_TWO, find_weak_prospect(reply, reply->mark))
               : (TttMotif){0};
}

TttMotif ttt_lines_free_flaw(const TttContrast *contrast) {
    const TttMoveFacts *played = &contrast->played;
    if (ttt_lines_is_astray(&played->before, played->cell, contrast->better.cell)) {
        return ttt_motif_at(TTT_TOPIC_STRAYS, played->cell);
    }
    if (!has_threes(played)) {
        const TttMotif waste = ttt_lines_waste(contrast);
        return waste.topic != TTT_NO_TOPIC ? waste : ttt_lines_weakness(contrast);
    }
    TttMotif motif = find_misplaced_tactic(contrast);
    motif = motif.topic != TTT_NO_TOPIC ? motif : find_lost_time(contrast);
    motif = motif.topic != TTT_NO_TOPIC ? motif : ttt_lines_weakness(contrast);
    return motif.topic != TTT_NO_TOPIC || !is_five(played) ? motif : find_lost_three(contrast);
}

TttMotif ttt_lines_free_remedy(const TttContrast *contrast, TttTopic fault) {
    // That it blocks too does not say why it is the better block.
    const bool only_blocks = fault == TTT_TOPIC_BLOCKS_BADLY &&
                             made_by(TTT_TOPIC_THREE, &contrast->better).topic == TTT_NO_TOPIC;
    const TttMotif purpose = only_blocks ? find_purpose(&contrast->better) : (TttMotif){0};
    return purpose.topic != TTT_TOPIC_QUIET && purpose.topic != TTT_TOPIC_HINDERS ? purpose
                                                                                  : (TttMotif){0};
}
