/* Ultimate: what a move does in its small board, and where it sends the opponent. */
#include "ttt/core/ultimate.h"

#include "games.h"

/** Returns the line inside one small board that `mark` would complete on an empty cell, if any. */
static TttLine small_line(const TttBoard *board, int cell, TttMark mark) {
    TttBoard alone = *board;
    for (int other = 0; other < ttt_rules_cell_count(board->rules); other++) {
        if (ttt_ultimate_board_of(other) != ttt_ultimate_board_of(cell)) {
            alone.cells[other] = TTT_EMPTY;
        }
    }
    return ttt_board_straight_line(&alone, alone.rules, cell, mark);
}

/** Returns a cell on which `mark` would win a small board, or TTT_NO_CELL. */
static int winning_square(const TttBoard *board, int small_board, TttMark mark) {
    for (int square = 0; square < TTT_ULTIMATE_BOARDS; square++) {
        const int cell = ttt_ultimate_cell(small_board, square);
        if (board->cells[cell] == TTT_EMPTY && ttt_ultimate_takes_board(board, cell, mark)) {
            return cell;
        }
    }
    return TTT_NO_CELL;
}

/** Speaks of three boards in a line, or of the last board to close. */
static void say_ending(TttReason *reason, const TttMoveFacts *facts) {
    if (facts->after.status == TTT_TIE) {
        // TRANSLATORS: Ultimate. A cell.
        ttt_reason_say(reason, _("%s closes the last open board, so the game ends in a tie."),
                       facts->name.text);
        return;
    }
    // TRANSLATORS: Ultimate. A cell, then the player who plays it.
    ttt_reason_say(reason, _("%s gives %s three small boards in a line, and wins the game."),
                   facts->name.text, facts->player);
    ttt_reason_light(reason, ttt_board_winning_line(&facts->after), facts->mark);
}

/** Speaks of a free choice of board, or a board to win, that a move hands the rival. */
static TttSaid say_gift(TttReason *reason, const TttMoveFacts *facts) {
    const int target = ttt_ultimate_target(&facts->after);
    if (target == TTT_ANY_BOARD) {
        // TRANSLATORS: Ultimate. A cell, the opponent, and the opponent again.
        ttt_reason_say(reason, _("%s sends %s to a closed board, so %s may play in any open one."),
                       facts->name.text, facts->rival, facts->rival);
        return TTT_SAID_SOME;
    }
    const int cell = winning_square(&facts->after, target, facts->rival_mark);
    if (cell == TTT_NO_CELL) {
        return TTT_SAID_NOTHING;
    }
    // TRANSLATORS: Ultimate. A cell, the opponent, the opponent again, and another cell.
    ttt_reason_say(reason, _("%s sends %s to a board that %s can win at %s."), facts->name.text,
                   facts->rival, facts->rival, ttt_facts_cell(facts, cell).text);
    ttt_reason_light(reason, small_line(&facts->after, cell, facts->rival_mark), facts->rival_mark);
    return TTT_SAID_SOME;
}

/** Says where a move sends the rival. */
static void say_target(TttReason *reason, const TttMoveFacts *facts) {
    if (say_gift(reason, facts) == TTT_SAID_NOTHING) {
        // TRANSLATORS: Ultimate. A cell, then the opponent.
        ttt_reason_say(reason, _("%s sends %s to a board where nothing can be won on that move."),
                       facts->name.text, facts->rival);
    }
}

/** Speaks of the small board that a move wins, saves or threatens. Returns whether it does. */
static bool say_small_board(TttReason *reason, const TttMoveFacts *facts) {
    const int home = ttt_ultimate_board_of(facts->cell);
    const TttLine won = small_line(&facts->before, facts->cell, facts->mark);
    const TttLine blocked = small_line(&facts->before, facts->cell, facts->rival_mark);
    const int next = winning_square(&facts->after, home, facts->mark);
    if (won.length > 0) {
        // TRANSLATORS: Ultimate. A cell, then the player who plays it.
        ttt_reason_say(reason, _("%s wins its small board for %s."), facts->name.text,
                       facts->player);
        ttt_reason_light(reason, won, facts->mark);
    } else if (blocked.length > 0) {
        // TRANSLATORS: Ultimate. A cell, then the opponent.
        ttt_reason_say(reason, _("%s blocks %s's line in its small board."), facts->name.text,
                       facts->rival);
        ttt_reason_light(reason, blocked, facts->rival_mark);
    } else if (next != TTT_NO_CELL) {
        // TRANSLATORS: Ultimate. A cell, the player, and another cell.
        ttt_reason_say(reason, _("After %s, %s needs only %s to win that small board."),
                       facts->name.text, facts->player, ttt_facts_cell(facts, next).text);
        ttt_reason_light(reason, small_line(&facts->after, next, facts->mark), facts->mark);
    } else {
        return false;
    }
    return true;
}

/** Speaks of a move that gives the game away, or that matters in its small board. */
static TttSaid say_tactic(TttReason *reason, const TttMoveFacts *facts) {
    if (facts->rival_threats.count > 0) {
        const int danger = facts->rival_threats.cells[0];
        // TRANSLATORS: Ultimate. A cell, the opponent, and another cell.
        ttt_reason_say(reason, _("%s lets %s win a third small board in a line, at %s."),
                       facts->name.text, facts->rival, ttt_facts_cell(facts, danger).text);
        ttt_reason_light_win(reason, &facts->after, danger, facts->rival_mark);
        return TTT_SAID_ALL;
    }
    if (!say_small_board(reason, facts)) {
        return TTT_SAID_NOTHING;
    }
    say_target(reason, facts);
    return TTT_SAID_SOME;
}

/** The number of the small board in the middle, and of a small board's middle square. */
enum { CENTRE = TTT_ULTIMATE_BOARDS / 2 };

/** Returns the motif of the small board's line that `mark` would complete on a cell, if any. */
static TttMotif line_at(TttTopic topic, const TttBoard *board, int cell, TttMark mark) {
    const TttLine line = cell != TTT_NO_CELL ? small_line(board, cell, mark) : (TttLine){0};
    return line.length > 0 ? ttt_motif_along(topic, cell, line, mark) : (TttMotif){0};
}

/** Finds the win that a move sends the rival to, or that the better one would have taken away. */
static TttMotif find_gift(const TttContrast *contrast) {
    const TttMoveFacts *facts = &contrast->played;
    if (facts->rival_threats.count == 0) {
        return (TttMotif){0};
    }
    const int danger = facts->rival_threats.cells[0];
    TttTopic topic = ttt_ultimate_target(&facts->after) == TTT_ANY_BOARD
                         ? TTT_TOPIC_GIVES_GAME_FREELY
                         : TTT_TOPIC_GIVES_GAME;
    if (ttt_ultimate_target(&contrast->better.after) == TTT_ANY_BOARD) {
        topic = TTT_TOPIC_LEAVES_GAME;
    }
    TttMotif motif = line_at(topic, &facts->after, danger, facts->rival_mark);
    ttt_reason_light_win(&motif.lit, &facts->after, danger, facts->rival_mark);
    return motif;
}

/** Tells whether the side to move has a free move, or can win a small board. */
static bool has_present(const TttBoard *board) {
    const int target = ttt_ultimate_target(board);
    return target == TTT_ANY_BOARD || winning_square(board, target, board->turn) != TTT_NO_CELL;
}

/** Tells whether the side to move can win the game. */
static bool has_win(const TttBoard *board) {
    return ttt_tactics_threats(board, board->turn).count > 0;
}

/** Tells whether every reply to a move leaves the player something, and the game on. */
static bool do_all_replies_give(const TttMoveFacts *facts, bool (*has)(const TttBoard *board)) {
    const TttCellList replies = ttt_board_legal_moves(&facts->after);
    bool do_all = replies.count > 0;
    for (int index = 0; index < replies.count && do_all; index++) {
        const TttBoard next = ttt_board_after(&facts->after, replies.cells[index]);
        do_all = next.status == TTT_PLAYING && has(&next);
    }
    return do_all;
}

/** Finds that every reply to a move gives the game away. */
static TttMotif find_attack(const TttMoveFacts *facts) {
    if (!do_all_replies_give(facts, has_win)) {
        return (TttMotif){0};
    }
    const TttBoard next =
        ttt_board_after(&facts->after, ttt_board_legal_moves(&facts->after).cells[0]);
    const int win = ttt_tactics_threats(&next, facts->mark).cells[0];
    return ttt_motif_along(TTT_TOPIC_SQUEEZE, facts->cell,
                           ttt_board_line_through(&next, win, facts->mark), facts->mark);
}

/** Finds the board with which a sequel completes its line of three. */
static TttMotif find_plan(const TttMoveFacts *facts) {
    const TttBoard end = ttt_motif_play_out(facts);
    const TttLine line = ttt_board_winning_line(&end);
    return line.length > 0 ? ttt_motif_along(TTT_TOPIC_THIRD_BOARD, ttt_board_last_move(&end), line,
                                             facts->mark)
                           : (TttMotif){0};
}

/** Finds the two in a line that a move makes in its small board, where the player had none. */
static TttMotif find_new_line(TttTopic topic, const TttMoveFacts *facts) {
    const int home = ttt_ultimate_board_of(facts->cell);
    const bool is_new = winning_square(&facts->before, home, facts->mark) == TTT_NO_CELL;
    return line_at(topic, &facts->after,
                   is_new ? winning_square(&facts->after, home, facts->mark) : TTT_NO_CELL,
                   facts->mark);
}

/** Tells whether a move makes any two in a line there, even beside one that the player had. */
static bool adds_line(const TttMoveFacts *facts) {
    bool adds = false;
    for (int square = 0; square < TTT_ULTIMATE_BOARDS && !adds; square++) {
        const int cell = ttt_ultimate_cell(ttt_ultimate_board_of(facts->cell), square);
        adds = facts->after.cells[cell] == TTT_EMPTY &&
               ttt_ultimate_takes_board(&facts->after, cell, facts->mark) &&
               !ttt_ultimate_takes_board(&facts->before, cell, facts->mark);
    }
    return adds;
}

/** Tells whether a move gives nothing away, and every reply to it does. */
static bool corners(const TttMoveFacts *facts) {
    return !has_present(&facts->after) && do_all_replies_give(facts, has_present);
}

/** Tells whether any legal move blocks a small board's line, or makes two in one. */
static bool has_work(const TttBoard *board) {
    const TttCellList moves = ttt_board_legal_moves(board);
    bool has_any = false;
    for (int index = 0; index < moves.count && !has_any; index++) {
        const int cell = moves.cells[index];
        const TttBoard next = ttt_board_after(board, cell);
        has_any = small_line(board, cell, next.turn).length > 0 ||
                  winning_square(&next, ttt_ultimate_board_of(cell), board->turn) != TTT_NO_CELL;
    }
    return has_any;
}

/** Returns the motif of the board that a move sends the rival to, if nothing can be won there. */
static TttMotif find_safe_target(const TttMoveFacts *facts) {
    if (facts->after.status != TTT_PLAYING || has_present(&facts->after)) {
        return (TttMotif){0};
    }
    return ttt_motif_at(has_work(&facts->after) ? TTT_TOPIC_SENDS_SAFELY : TTT_TOPIC_SENDS_IDLY,
                        ttt_ultimate_cell(ttt_ultimate_target(&facts->after), CENTRE));
}

/** Finds the block with which a move leaves the rival no way to win its small board at once. */
static TttMotif find_rescue(const TttMoveFacts *facts) {
    const int home = ttt_ultimate_board_of(facts->cell);
    const bool is_saved = winning_square(&facts->after, home, facts->rival_mark) == TTT_NO_CELL;
    return line_at(TTT_TOPIC_SAVES_BOARD, &facts->before, is_saved ? facts->cell : TTT_NO_CELL,
                   facts->rival_mark);
}

/** Returns the open line of boards through one, in which a player has won another; if any. */
static TttLine line_of_boards(const TttBoard *board, int small_board, TttMark mark) {
    TttBoard large = {0};
    ttt_board_init(&large, ttt_rules_classic());
    for (int other = 0; other < TTT_ULTIMATE_BOARDS; other++) {
        const TttStatus status = ttt_ultimate_status(board, other);
        const TttMark owner = status == ttt_status_won_by(mark) ? mark : ttt_mark_other(mark);
        large.cells[other] = (uint8_t)(status == TTT_PLAYING ? TTT_EMPTY : owner);
    }
    const TttLineRoom room = ttt_tactics_room(&large, small_board, mark);
    const int reach = 2 * large.rules.line;
    return room.marks > 0 ? ttt_board_span(board, ttt_ultimate_cell(room.fullest.first, CENTRE),
                                           room.fullest.direction, 0, reach)
                          : (TttLine){0};
}

/** Finds the small board that a move wins, and the line of boards that it adds to. */
static TttMotif find_capture(const TttMoveFacts *facts) {
    TttMotif motif = line_at(TTT_TOPIC_TAKES_BOARD, &facts->before, facts->cell, facts->mark);
    const TttLine line =
        line_of_boards(&facts->before, ttt_ultimate_board_of(facts->cell), facts->mark);
    ttt_reason_light(&motif.lit, line, facts->mark);
    return line.length > 0 ? ttt_motif_as(TTT_TOPIC_TAKES_LINED_BOARD, motif) : motif;
}

/** Finds what a move does in its small board, or else where it sends the rival. */
static TttMotif find_merit(const TttMoveFacts *facts) {
    TttMotif motif = find_capture(facts);
    if (motif.topic == TTT_NO_TOPIC && corners(facts)) {
        motif = ttt_motif_at(TTT_TOPIC_CORNERS, facts->cell);
    }
    motif = motif.topic != TTT_NO_TOPIC ? motif : find_rescue(facts);
    motif = motif.topic != TTT_NO_TOPIC ? motif : find_new_line(TTT_TOPIC_THREATENS_BOARD, facts);
    motif = motif.topic != TTT_NO_TOPIC ? motif : find_safe_target(facts);
    return motif.topic != TTT_NO_TOPIC ? motif : ttt_motif_at(TTT_TOPIC_QUIET, facts->cell);
}

/** Finds the board that a move gives away, if that lines up with none of the rival's. */
static TttMotif find_lone_gift(const TttMoveFacts *facts) {
    const int target = ttt_ultimate_target(&facts->after);
    if (facts->after.status != TTT_PLAYING || target == TTT_ANY_BOARD ||
        line_of_boards(&facts->after, target, facts->rival_mark).length > 0) {
        return (TttMotif){0};
    }
    return line_at(TTT_TOPIC_GIVES_LONE_BOARD, &facts->after,
                   winning_square(&facts->after, target, facts->rival_mark), facts->rival_mark);
}

/** Finds the free move or the small board that a move hands over, unless the better one does too.
 */
static TttMotif find_present(const TttContrast *contrast) {
    const TttMoveFacts *played = &contrast->played;
    const TttMoveFacts *better = &contrast->better;
    if (played->after.status != TTT_PLAYING ||
        ttt_ultimate_target(&better->after) == TTT_ANY_BOARD) {
        return (TttMotif){0};
    }
    const int reply = contrast->has_reply ? contrast->reply.cell : TTT_NO_CELL;
    TttMotif motif = line_at(TTT_TOPIC_GIVES_BOARD, &played->after, reply, played->rival_mark);
    if (ttt_ultimate_target(&played->after) == TTT_ANY_BOARD) {
        motif.topic = TTT_TOPIC_GIVES_FREE_MOVE;
        return motif;
    }
    if (!has_present(&better->after) || motif.topic == TTT_NO_TOPIC) {
        return motif;
    }
    const TttLine line =
        line_of_boards(&played->after, ttt_ultimate_board_of(reply), played->rival_mark);
    const bool is_worse = line.length > 0 && find_lone_gift(better).topic != TTT_NO_TOPIC;
    ttt_reason_light(&motif.lit, line, played->rival_mark);
    return ttt_motif_as(is_worse ? TTT_TOPIC_GIVES_LINED_BOARD : TTT_NO_TOPIC, motif);
}

/** Finds that, or else the small board that a move fails to win or to save. */
static TttMotif find_lost_board(const TttContrast *contrast) {
    const TttMoveFacts *played = &contrast->played;
    const TttMoveFacts *better = &contrast->better;
    TttMotif motif = find_present(contrast);
    if (motif.topic == TTT_NO_TOPIC &&
        small_line(&played->before, played->cell, played->mark).length == 0) {
        motif = line_at(TTT_TOPIC_MISSES_BOARD, &played->before, better->cell, played->mark);
    }
    if (motif.topic == TTT_NO_TOPIC && find_rescue(better).topic != TTT_NO_TOPIC &&
        ttt_ultimate_status(&played->after, ttt_ultimate_board_of(better->cell)) == TTT_PLAYING) {
        motif = line_at(TTT_TOPIC_LEAVES_BOARD, &played->after, better->cell, played->rival_mark);
    }
    return motif;
}

/** Finds what the rival gains in the board that a move sends them to. */
static TttMotif find_poor_target(const TttMoveFacts *played, const TttMoveFacts *reply) {
    if (corners(reply)) {
        return ttt_motif_at(TTT_TOPIC_ALLOWS_CORNER, reply->cell);
    }
    if (ttt_ultimate_target(&played->after) == TTT_ANY_BOARD) {
        return (TttMotif){0};
    }
    TttMotif motif = line_at(TTT_TOPIC_GIVES_BLOCK, &played->after, reply->cell, played->mark);
    motif = motif.topic != TTT_NO_TOPIC ? motif : find_new_line(TTT_TOPIC_GIVES_LINE, reply);
    if (motif.topic == TTT_NO_TOPIC && ttt_ultimate_board_of(reply->cell) == CENTRE) {
        motif = ttt_motif_at(TTT_TOPIC_GIVES_CENTRE, reply->cell);
    } else if (motif.topic == TTT_NO_TOPIC && ttt_ultimate_square_of(reply->cell) == CENTRE) {
        motif = ttt_motif_at(TTT_TOPIC_GIVES_MIDDLE, reply->cell);
    }
    return motif;
}

/** Finds what a move gives away or passes over, the plainest first. */
static TttMotif find_flaw(const TttContrast *contrast) {
    const TttMoveFacts *played = &contrast->played;
    TttMotif motif = find_lost_board(contrast);
    if (motif.topic == TTT_NO_TOPIC && corners(&contrast->better) &&
        !do_all_replies_give(played, has_present)) {
        motif = ttt_motif_at(TTT_TOPIC_MISSES_CORNER, played->cell);
    }
    if (motif.topic == TTT_NO_TOPIC && contrast->has_reply) {
        motif = find_poor_target(played, &contrast->reply);
    }
    if (motif.topic == TTT_NO_TOPIC && !adds_line(played)) {
        motif = find_new_line(TTT_TOPIC_MISSES_LINE, &contrast->better);
    }
    return motif;
}

/** Finds the safer board that the better move sends the rival to, where the move gave one away. */
static TttMotif find_remedy(const TttContrast *contrast, TttTopic fault) {
    const TttMoveFacts *better = &contrast->better;
    const int target = ttt_ultimate_target(&better->after);
    const bool is_free = fault == TTT_TOPIC_GIVES_FREE_MOVE || fault == TTT_TOPIC_GIVES_GAME_FREELY;
    if (fault == TTT_TOPIC_GIVES_LINED_BOARD) {
        return find_lone_gift(better);
    }
    if (is_free && better->after.status == TTT_PLAYING && target != TTT_ANY_BOARD &&
        has_present(&better->after)) {
        return ttt_motif_at(TTT_TOPIC_TIES_DOWN, ttt_ultimate_cell(target, CENTRE));
    }
    const bool is_gift = is_free || fault == TTT_TOPIC_GIVES_BOARD || fault == TTT_TOPIC_GIVES_GAME;
    return is_gift && !corners(better) ? find_safe_target(better) : (TttMotif){0};
}

const TttCoachGame TTT_COACH_ULTIMATE = {
    .say_ending = say_ending,
    .say_tactic = say_tactic,
    .say_quiet = say_target,
    .say_flaw = say_gift,
    .find_gift = find_gift,
    .find_attack = find_attack,
    .find_plan = find_plan,
    .find_merit = find_merit,
    .find_flaw = find_flaw,
    .find_remedy = find_remedy,
    .review_nodes_per_ms = 3000,
};
