/* Four in a row: every move opens the cell on top of it. */
#include "../../motifs/lines.h"
#include "../forks.h"
#include "games.h"

/** Returns the cell on top of a legal move if `mark` would then win there, else TTT_NO_CELL. */
static int win_on_top(const TttBoard *board, int cell, TttMark mark) {
    const TttBoard after = ttt_board_after(board, cell);
    const int top = ttt_board_step(board, cell, TTT_DOWN, -1);
    const bool wins =
        top != TTT_NO_CELL && after.status == TTT_PLAYING && ttt_board_wins_at(&after, top, mark);
    return wins ? top : TTT_NO_CELL;
}

/** Returns the cell on top of a move's one threat if the player would win there too; or none. */
static int stacked_threat(const TttMoveFacts *facts) {
    return facts->threats.count == 1 && facts->rival_threats.count == 0
               ? win_on_top(&facts->after, facts->threats.cells[0], facts->mark)
               : TTT_NO_CELL;
}

/** Speaks of a threat whose block opens a second one. Returns whether the move makes such. */
static bool say_stacked_threats(TttReason *reason, const TttMoveFacts *facts) {
    const int block = facts->threats.cells[0];
    const int top = stacked_threat(facts);
    if (top == TTT_NO_CELL) {
        return false;
    }
    // TRANSLATORS: Four in a row. A cell, the opponent, a cell, the player, and a cell.
    ttt_reason_say(reason, _("%s makes %s block at %s, and then %s wins on top of that, at %s."),
                   facts->name.text, facts->rival, ttt_facts_cell(facts, block).text, facts->player,
                   ttt_facts_cell(facts, top).text);
    ttt_reason_light_win(reason, &facts->after, block, facts->mark);
    ttt_reason_light_win(reason, &facts->after, top, facts->mark);
    return true;
}

/** Speaks of a win on top of a move or of its block, or else of threats and blocks. */
static TttSaid say_tactic(TttReason *reason, const TttMoveFacts *facts) {
    const int top = win_on_top(&facts->before, facts->cell, facts->rival_mark);
    if (top != TTT_NO_CELL) {
        // TRANSLATORS: Four in a row. A cell, the opponent, and the cell above the first.
        ttt_reason_say(reason, _("%s lets %s win on top of it, at %s."), facts->name.text,
                       facts->rival, ttt_facts_cell(facts, top).text);
        ttt_reason_light_win(reason, &facts->after, top, facts->rival_mark);
        return TTT_SAID_ALL;
    }
    return say_stacked_threats(reason, facts) ? TTT_SAID_ALL : ttt_forks_say_tactic(reason, facts);
}

/** Returns the lowest cell, out of reach as yet, on which a move gives `mark` a win; or none. */
static int new_waiting_threat(const TttBoard *before, const TttBoard *after, TttMark mark) {
    for (int cell = ttt_rules_cell_count(after->rules) - 1; cell >= 0; cell--) {
        if (after->cells[cell] == TTT_EMPTY && !ttt_board_can_play(after, cell) &&
            ttt_board_line_through(after, cell, mark).length > 0 &&
            ttt_board_line_through(before, cell, mark).length == 0) {
            return cell;
        }
    }
    return TTT_NO_CELL;
}

/** Speaks of a winning cell that a move makes higher up a column. Returns whether it does. */
static bool say_waiting_threat(TttReason *reason, const TttMoveFacts *facts) {
    const int cell = new_waiting_threat(&facts->before, &facts->after, facts->mark);
    if (cell != TTT_NO_CELL) {
        // TRANSLATORS: Four in a row. A cell, the player, and another cell.
        ttt_reason_say(reason,
                       _("%s gives %s a winning cell at %s, for when that column has filled "
                         "up to it."),
                       facts->name.text, facts->player, ttt_facts_cell(facts, cell).text);
        ttt_reason_light_win(reason, &facts->after, cell, facts->mark);
    }
    return cell != TTT_NO_CELL;
}

/** Warns of another move that would have let the rival win on top of it, if there is one. */
static void say_cell_to_avoid(TttReason *reason, const TttMoveFacts *facts) {
    const TttCellList moves = ttt_board_legal_moves(&facts->before);
    for (int index = 0; index < moves.count; index++) {
        const int top = win_on_top(&facts->before, moves.cells[index], facts->rival_mark);
        if (top != TTT_NO_CELL) {
            // TRANSLATORS: Four in a row. "It" is the move just spoken of. A cell, the opponent.
            ttt_reason_say(reason, _("It keeps away from %s, which would let %s win on top of it."),
                           ttt_facts_cell(facts, moves.cells[index]).text, facts->rival);
            ttt_reason_light_win(reason, &facts->before, top, facts->rival_mark);
            return;
        }
    }
}

/** Speaks of what a quiet move builds, and of the column that it leaves alone. */
static void say_quiet(TttReason *reason, const TttMoveFacts *facts) {
    if (!say_waiting_threat(reason, facts)) {
        ttt_forks_say_quiet(reason, facts);
    }
    say_cell_to_avoid(reason, facts);
}

/** Where lines fit only down the columns, every threat can be blocked. 3×3 fills up too soon. */
static int longest_puzzle(TttRules rules) {
    if (rules.line > rules.width) {
        return 1;
    }
    return rules.width == TTT_MIN_SIDE && rules.height == TTT_MIN_SIDE ? 4 : TTT_PUZZLE_MOST_MOVES;
}

/** Returns the motif of a cell on which `mark` would win; none for no cell. */
static TttMotif win_at(TttTopic topic, const TttBoard *board, int cell, TttMark mark) {
    return cell != TTT_NO_CELL
               ? ttt_motif_along(topic, cell, ttt_board_line_through(board, cell, mark), mark)
               : (TttMotif){0};
}

/** Finds the rival's win on top of a move. */
static TttMotif find_gift(const TttContrast *contrast) {
    const TttMoveFacts *facts = &contrast->played;
    const int top = win_on_top(&facts->before, facts->cell, facts->rival_mark);
    return win_at(TTT_TOPIC_GIVES_TOP, &facts->after, top, facts->rival_mark);
}

/** Tells whether the other side would win on a cell further down a column, and so comes first. */
static bool is_undercut(const TttBoard *board, int cell, TttMark mark) {
    bool is_found = false;
    for (int below = cell + board->rules.width; below < ttt_rules_cell_count(board->rules);
         below += board->rules.width) {
        is_found =
            is_found || (board->cells[below] == TTT_EMPTY &&
                         ttt_board_line_through(board, below, ttt_mark_other(mark)).length > 0);
    }
    return is_found;
}

/** Finds a waiting threat on a row that falls to its maker as a board of even height fills up. */
static TttMotif find_parity_threat(const TttBoard *before, int cell, TttMark mark) {
    TttBoard after = *before;
    const TttRules rules = before->rules;
    if (rules.height % 2 != 0 || ttt_board_is_set_up(before) ||
        !ttt_board_place(&after, cell, mark) || after.status != TTT_PLAYING) {
        return (TttMotif){0};
    }
    const int threat = new_waiting_threat(before, &after, mark);
    if (threat == TTT_NO_CELL || is_undercut(&after, threat, mark)) {
        return (TttMotif){0};
    }
    const int row = rules.height - threat / rules.width;
    const bool is_odd = row % 2 == 1;
    const TttTopic topic = is_odd ? TTT_TOPIC_ODD_THREAT : TTT_TOPIC_EVEN_THREAT;
    TttMotif motif = win_at(topic, &after, is_odd == (mark == TTT_X) ? threat : TTT_NO_CELL, mark);
    motif.numbers[0] = row;
    return motif;
}

/** Finds two threats on top of each other, or a fork. */
static TttMotif find_attack(const TttMoveFacts *facts) {
    const int top = stacked_threat(facts);
    if (top != TTT_NO_CELL) {
        TttMotif stack =
            win_at(TTT_TOPIC_STACK, &facts->after, facts->threats.cells[0], facts->mark);
        ttt_reason_light_win(&stack.lit, &facts->after, top, facts->mark);
        return stack;
    }
    return ttt_lines_fork(facts);
}

/** Tells whether every move lets the other side win on top of it, though nothing is threatened. */
static bool is_zugzwang(const TttBoard *board) {
    const TttMark waiting = ttt_mark_other(board->turn);
    const TttCellList moves = ttt_board_legal_moves(board);
    bool all_lose = ttt_tactics_threats(board, waiting).count == 0;
    for (int index = 0; index < moves.count && all_lose; index++) {
        all_lose = win_on_top(board, moves.cells[index], waiting) != TTT_NO_CELL;
    }
    return all_lose;
}

/** Finds the zugzwang with which a sequel ends: under a threat that is there, or is to come. */
static TttMotif find_plan(const TttMoveFacts *facts) {
    TttBoard board = ttt_motif_play_out(facts);
    const int last = ttt_board_last_move(&board);
    if (board.status == TTT_PLAYING || facts->sequel_length < 2) {
        return (TttMotif){0};
    }
    ttt_board_rewind(&board, board.move_count - 2);
    const bool is_there = ttt_board_line_through(&facts->before, last, facts->mark).length > 0;
    return win_at(is_there ? TTT_TOPIC_ZUGZWANG : TTT_TOPIC_LATER_ZUGZWANG, &board,
                  is_zugzwang(&board) ? last : TTT_NO_CELL, facts->mark);
}

/** Finds the threat on the rival's own row that a move prevents, and that no reply then makes. */
static TttMotif find_stopped_threat(const TttMoveFacts *facts) {
    const TttMotif motif = find_parity_threat(&facts->before, facts->cell, facts->rival_mark);
    const TttCellList replies = ttt_board_legal_moves(&facts->after);
    bool is_stopped = motif.topic != TTT_NO_TOPIC;
    for (int index = 0; index < replies.count && is_stopped; index++) {
        const TttBoard next = ttt_board_after(&facts->after, replies.cells[index]);
        is_stopped = ttt_board_line_through(&next, motif.place, facts->rival_mark).length == 0;
    }
    return ttt_motif_as(is_stopped ? TTT_TOPIC_STOPS_PARITY : TTT_NO_TOPIC, motif);
}

/** Finds a move's threat on its player's own row, unless its proven win is by another cell. */
static TttMotif find_deciding_threat(const TttMoveFacts *facts) {
    const TttMotif motif = find_parity_threat(&facts->before, facts->cell, facts->mark);
    const TttBoard end = ttt_motif_play_out(facts);
    return end.status == TTT_PLAYING || ttt_board_last_move(&end) == motif.place ? motif
                                                                                 : (TttMotif){0};
}

/** Finds a waiting threat that a move makes or prevents, or else what it does for its lines. */
static TttMotif find_merit(const TttMoveFacts *facts) {
    const TttMotif plain = ttt_lines_merit(facts);
    if (plain.topic == TTT_TOPIC_BLOCKS || plain.topic == TTT_TOPIC_STOPS_FORK) {
        return plain;
    }
    TttMotif motif = find_parity_threat(&facts->before, facts->cell, facts->mark);
    motif = motif.topic != TTT_NO_TOPIC ? motif : find_stopped_threat(facts);
    if (motif.topic == TTT_NO_TOPIC && facts->threats.count == 0) {
        motif = win_at(TTT_TOPIC_WAITING_THREAT, &facts->after,
                       new_waiting_threat(&facts->before, &facts->after, facts->mark), facts->mark);
    }
    return motif.topic != TTT_NO_TOPIC ? motif : plain;
}

/** Finds the threat on a player's own row that a move allows, or else fails to make. */
static TttMotif find_parity_flaw(const TttContrast *contrast) {
    const TttMoveFacts *reply = &contrast->reply;
    const TttMoveFacts *better = &contrast->better;
    const TttMotif allowed = contrast->has_reply ? find_deciding_threat(reply) : (TttMotif){0};
    if (allowed.topic != TTT_NO_TOPIC) {
        return ttt_motif_as(reply->mark == TTT_X ? TTT_TOPIC_ALLOWS_ODD_THREAT
                                                 : TTT_TOPIC_ALLOWS_EVEN_THREAT,
                            allowed);
    }
    if (find_parity_threat(&better->before, contrast->played.cell, better->mark).topic !=
        TTT_NO_TOPIC) {
        return (TttMotif){0};
    }
    return ttt_motif_as(better->mark == TTT_X ? TTT_TOPIC_MISSES_ODD_THREAT
                                              : TTT_TOPIC_MISSES_EVEN_THREAT,
                        find_deciding_threat(better));
}

/** Finds a threat thrown away, a threat on the right row, or a step for the rival. */
static TttMotif find_flaw(const TttContrast *contrast) {
    const TttMoveFacts *played = &contrast->played;
    const int top = ttt_board_step(&played->before, played->cell, TTT_DOWN, -1);
    if (top != TTT_NO_CELL && played->threats.count == 1 && played->threats.cells[0] == top &&
        ttt_board_line_through(&played->before, top, played->mark).length > 0 &&
        ttt_lines_is_parried(played, top)) {
        return win_at(TTT_TOPIC_SPOILS_THREAT, &played->after, top, played->mark);
    }
    TttMotif motif = find_parity_flaw(contrast);
    motif = motif.topic != TTT_NO_TOPIC ? motif : ttt_lines_waste(contrast);
    if (motif.topic == TTT_NO_TOPIC && contrast->has_reply && contrast->reply.cell == top) {
        const TttLineRoom room = ttt_tactics_room(&contrast->reply.after, top, played->rival_mark);
        motif = ttt_motif_along(room.marks > 1 ? TTT_TOPIC_GIVES_STEP : TTT_NO_TOPIC, top,
                                room.fullest, played->rival_mark);
    }
    return motif.topic != TTT_NO_TOPIC ? motif : ttt_lines_weakness(contrast);
}

const TttCoachGame TTT_COACH_GRAVITY = {
    .say_ending = ttt_forks_say_ending,
    .say_tactic = say_tactic,
    .say_quiet = say_quiet,
    .say_flaw = ttt_forks_say_flaw,
    .find_gift = find_gift,
    .find_attack = find_attack,
    .find_plan = find_plan,
    .find_merit = find_merit,
    .find_flaw = find_flaw,
    .longest_puzzle = longest_puzzle,
    .threats_persist = true,
    .review_nodes_per_ms = 600,
};
