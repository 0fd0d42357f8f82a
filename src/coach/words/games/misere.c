/* Misère: a line loses, so the game is about who runs out of safe cells. */
#include "../forks.h"
#include "games.h"

static const TttSmallBoard SMALL_BOARDS[] = {
    {.width = 3, .height = 3, .line = 3, .longest = 4},
    {.width = 4, .height = 3, .line = 4, .longest = 3},
    {.width = 5, .height = 3, .line = 5, .longest = 4},
};

/** Counts the empty cells on which a player would complete no line. */
static int count_safe_cells(const TttBoard *board, TttMark mark) {
    int count = 0;
    for (int cell = 0; cell < ttt_rules_cell_count(board->rules); cell++) {
        count += board->cells[cell] == TTT_EMPTY &&
                 ttt_board_line_through(board, cell, mark).length == 0;
    }
    return count;
}

/** Speaks of a line, which loses, or of a full board. */
static void say_ending(TttReason *reason, const TttMoveFacts *facts) {
    if (facts->after.status == TTT_TIE) {
        ttt_forks_say_ending(reason, facts);
        return;
    }
    // TRANSLATORS: Misère. A cell, then the player who plays it.
    ttt_reason_say(reason, _("%s completes a line, so %s loses the game."), facts->name.text,
                   facts->player);
    ttt_reason_light(reason, ttt_board_winning_line(&facts->after), facts->mark);
}

/** Speaks of a move that leaves the rival nothing but lines to complete. */
static TttSaid say_tactic(TttReason *reason, const TttMoveFacts *facts) {
    if (count_safe_cells(&facts->after, facts->rival_mark) > 0) {
        return TTT_SAID_NOTHING;
    }
    // TRANSLATORS: Misère. A cell, then the opponent.
    ttt_reason_say(reason, _("%s leaves %s no safe cell: every move completes a line."),
                   facts->name.text, facts->rival);
    const TttCellList moves = ttt_board_legal_moves(&facts->after);
    for (int index = 0; index < moves.count; index++) {
        ttt_reason_light_win(reason, &facts->after, moves.cells[index], facts->rival_mark);
    }
    return TTT_SAID_ALL;
}

/** Returns the cell that faces a move across the centre. */
static int mirror_image(const TttMoveFacts *facts) {
    return ttt_rules_cell_count(facts->after.rules) - 1 - facts->cell;
}

/** Speaks of the mirror strategy, and of the safe cells that each player has left. */
static void say_quiet(TttReason *reason, const TttMoveFacts *facts) {
    const int opposite = mirror_image(facts);
    if (opposite == facts->cell) {
        // TRANSLATORS: Misère. A cell.
        ttt_reason_say(reason, _("%s takes the centre, the one cell with no mirror image."),
                       facts->name.text);
    } else if (opposite == ttt_board_last_move(&facts->before)) {
        // TRANSLATORS: Misère. A cell, then the opponent.
        ttt_reason_say(reason, _("%s mirrors %s's last move through the centre."), facts->name.text,
                       facts->rival);
    }
    const int own = count_safe_cells(&facts->after, facts->mark);
    // TRANSLATORS: Misère. A cell, the player, their safe cells, the opponent, and theirs.
    ttt_reason_say(reason,
                   ngettext("After %s, %s has %d safe cell, and %s has %d.",
                            "After %s, %s has %d safe cells, and %s has %d.", (unsigned long)own),
                   facts->name.text, facts->player, own, facts->rival,
                   count_safe_cells(&facts->after, facts->rival_mark));
    reason->terms |= TTT_TERM_SAFE_CELL;
}

/** Returns the first cell besides its own that a move makes unsafe for the player; or none. */
static int spoiled_cell(const TttMoveFacts *facts) {
    for (int cell = 0; cell < ttt_rules_cell_count(facts->after.rules); cell++) {
        if (facts->after.cells[cell] == TTT_EMPTY &&
            ttt_board_line_through(&facts->after, cell, facts->mark).length > 0 &&
            ttt_board_line_through(&facts->before, cell, facts->mark).length == 0) {
            return cell;
        }
    }
    return TTT_NO_CELL;
}

/** Speaks of such a cell. */
static TttSaid say_flaw(TttReason *reason, const TttMoveFacts *facts) {
    const int cell = spoiled_cell(facts);
    if (cell == TTT_NO_CELL) {
        return TTT_SAID_NOTHING;
    }
    // TRANSLATORS: Misère. A cell, the player, and another cell.
    ttt_reason_say(reason, _("%s costs %s a safe cell: %s would now complete a line."),
                   facts->name.text, facts->player, ttt_facts_cell(facts, cell).text);
    ttt_reason_light_win(reason, &facts->after, cell, facts->mark);
    reason->terms |= TTT_TERM_SAFE_CELL;
    return TTT_SAID_SOME;
}

/** Finds the line that a move completes without need. */
static TttMotif find_gift(const TttContrast *contrast) {
    const TttMoveFacts *facts = &contrast->played;
    const TttLine line = ttt_board_winning_line(&facts->after);
    return line.length > 0 && count_safe_cells(&facts->before, facts->mark) > 0
               ? ttt_motif_along(TTT_TOPIC_COMPLETES_LINE, facts->cell, line, facts->mark)
               : (TttMotif){0};
}

/** Finds that a move leaves the rival no safe cell. */
static TttMotif find_attack(const TttMoveFacts *facts) {
    TttMotif motif = ttt_motif_at(TTT_TOPIC_NO_SAFE_CELL, facts->cell);
    return say_tactic(&motif.lit, facts) == TTT_SAID_ALL ? motif : (TttMotif){0};
}

/** Says of any proven win what it must come to. */
static TttMotif find_plan(const TttMoveFacts *facts) {
    return ttt_motif_at(TTT_TOPIC_OUTLASTS, facts->cell);
}

/** Tells whether a move leaves each mark facing one of the other kind, but for the centre. */
static bool keeps_mirror(const TttMoveFacts *facts) {
    const int count = ttt_rules_cell_count(facts->after.rules);
    const uint8_t *cells = facts->after.cells;
    bool is_mirrored = true;
    for (int cell = 0; cell < count / 2 && is_mirrored; cell++) {
        const int image = cells[count - 1 - cell];
        is_mirrored = cells[cell] == TTT_EMPTY ? image == TTT_EMPTY
                                               : image == (int)ttt_mark_other(cells[cell]);
    }
    return is_mirrored;
}

/** Finds the mirror strategy, or that a move spoils nothing. */
static TttMotif find_merit(const TttMoveFacts *facts) {
    const bool could_spoil = facts->before.setup_count + facts->before.move_count >=
                             TTT_PLAYER_COUNT * (facts->before.rules.line - 2);
    TttTopic topic =
        could_spoil && spoiled_cell(facts) == TTT_NO_CELL ? TTT_TOPIC_KEEPS_CELLS : TTT_TOPIC_QUIET;
    if (keeps_mirror(facts) && mirror_image(facts) == facts->cell) {
        topic = TTT_TOPIC_TAKES_CENTRE;
    } else if (keeps_mirror(facts) && mirror_image(facts) == ttt_board_last_move(&facts->before)) {
        topic = TTT_TOPIC_MIRRORS;
    }
    return ttt_motif_at(topic, facts->cell);
}

/** Tells whether a move takes a cell that the rival could not have taken safely. */
static bool takes_reserve(const TttMoveFacts *facts) {
    return ttt_board_line_through(&facts->before, facts->cell, facts->rival_mark).length > 0;
}

/** Finds the safe cell that a move spoils or spends, or the mirror that it gives up. */
static TttMotif find_flaw(const TttContrast *contrast) {
    const TttMoveFacts *played = &contrast->played;
    const TttMoveFacts *better = &contrast->better;
    if (played->after.status != TTT_PLAYING || better->after.status != TTT_PLAYING) {
        return (TttMotif){0};
    }
    const int spoiled = spoiled_cell(played);
    if (spoiled != TTT_NO_CELL && count_safe_cells(&played->after, played->mark) <
                                      count_safe_cells(&better->after, played->mark)) {
        return ttt_motif_along(TTT_TOPIC_COSTS_CELL, spoiled,
                               ttt_board_line_through(&played->after, spoiled, played->mark),
                               played->mark);
    }
    if (takes_reserve(played) && !takes_reserve(better)) {
        return ttt_motif_along(
            TTT_TOPIC_SPENDS_RESERVE, played->cell,
            ttt_board_line_through(&played->before, played->cell, played->rival_mark),
            played->rival_mark);
    }
    const TttTopic merit = find_merit(better).topic;
    if (merit == TTT_TOPIC_MIRRORS || merit == TTT_TOPIC_TAKES_CENTRE) {
        return ttt_motif_at(merit == TTT_TOPIC_MIRRORS ? TTT_TOPIC_MISSES_MIRROR
                                                       : TTT_TOPIC_MISSES_CENTRE,
                            played->cell);
    }
    const TttLineRoom room = ttt_tactics_room(&played->after, played->cell, played->mark);
    return room.marks > 1 &&
                   room.marks > ttt_tactics_room(&better->after, better->cell, better->mark).marks
               ? ttt_motif_along(TTT_TOPIC_LINES_UP, played->cell, room.fullest, played->mark)
               : (TttMotif){0};
}

/** Finds the safe cells that the better move keeps. */
static TttMotif find_remedy(const TttContrast *contrast, TttTopic fault) {
    const TttMark mark = contrast->played.mark;
    if (fault == TTT_TOPIC_COSTS_CELL) {
        return (TttMotif){TTT_TOPIC_KEEPS_MORE_CELLS,
                          .numbers = {count_safe_cells(&contrast->better.after, mark),
                                      count_safe_cells(&contrast->played.after, mark)}};
    }
    return (TttMotif){.topic = fault == TTT_TOPIC_SPENDS_RESERVE ? TTT_TOPIC_TAKES_SHARED
                                                                 : TTT_NO_TOPIC};
}

const TttCoachGame TTT_COACH_MISERE = {
    .say_ending = say_ending,
    .say_tactic = say_tactic,
    .say_quiet = say_quiet,
    .say_flaw = say_flaw,
    .find_gift = find_gift,
    .find_attack = find_attack,
    .find_plan = find_plan,
    .find_merit = find_merit,
    .find_flaw = find_flaw,
    .find_remedy = find_remedy,
    .small_boards = SMALL_BOARDS,
    .small_board_count = TTT_COUNT(SMALL_BOARDS),
    .loser_moves_last = true,
    .review_nodes_per_ms = 900,
};
