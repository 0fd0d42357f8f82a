/* Turns verdicts into grades. Each position has one value, so grades and graph always agree. */
#include "ttt/coach/grade.h"

#include "ttt/core/swap2.h"
#include "words/explain.h"

static const struct {
    const char *tag;
    const char *label;
} GRADES[] = {
    [TTT_MOVE_UNPROVEN] = {"good", N_("Looks good")},
    [TTT_MOVE_SOUND] = {"good", N_("Good move")},
    [TTT_MOVE_OVERLOOKED] = {"overlooked_win", N_("Overlooked win")},
    [TTT_MOVE_INACCURATE] = {"inaccuracy", N_("Looks inaccurate")},
    [TTT_MOVE_DOUBTFUL] = {"mistake", N_("Looks like a mistake")},
    [TTT_MOVE_MISSED_WIN] = {"missed_win", N_("Missed win")},
    [TTT_MOVE_LOSING] = {"losing", N_("Losing move")},
    [TTT_MOVE_SEEMS_TOO_LATE] = {"already_lost", N_("Looks lost already")},
    [TTT_MOVE_TOO_LATE] = {"already_lost", N_("Already lost")},
};

const char *ttt_grade_tag(TttMoveGrade grade) {
    return GRADES[grade].tag;
}

const char *ttt_grade_label(TttMoveGrade grade) {
    return _(GRADES[grade].label);
}

bool ttt_grade_is_mistake(TttMoveGrade grade) {
    return grade == TTT_MOVE_DOUBTFUL || grade == TTT_MOVE_MISSED_WIN || grade == TTT_MOVE_LOSING;
}

/** Tells whether a grade comes with a move to have played instead. */
static bool has_better_move(TttMoveGrade grade) {
    return ttt_grade_is_mistake(grade) || grade == TTT_MOVE_INACCURATE;
}

bool ttt_grade_is_proven(const TttReviewedMove *move) {
    return move->before.value != TTT_UNKNOWN && move->after.value != TTT_UNKNOWN;
}

int ttt_grade_harm(TttVerdict before, TttVerdict after) {
    // In five in a row O starts far behind, and could otherwise never be told of a blunder.
    const int left = ttt_chance_percent(after);
    const int fall = ttt_chance_percent(before) - left;
    if (fall > 3 * left) {
        return 3 * fall;
    }
    return fall >= left && fall < TTT_INACCURACY_HARM ? 2 * fall : fall;
}

TttVerdict ttt_grade_estimate(TttVerdict move) {
    return (TttVerdict){.estimate = move.estimate > -TTT_CERTAIN ? move.estimate : 1 - TTT_CERTAIN};
}

/** Returns the better of the move played and the best that is remembered, with its verdict. */
static TttProofEntry best_known(TttProofs *proofs, const TttBoard *board, int played,
                                TttVerdict after) {
    TttProofEntry entry = ttt_proofs_recall(proofs, board);
    if (after.value == TTT_WIN && ttt_verdict_rank(after) >= ttt_verdict_rank(entry.verdict)) {
        return (TttProofEntry){.verdict = after, .best = played};
    }
    if (entry.verdict.value != TTT_UNKNOWN) {
        return entry;
    }
    if (entry.best != TTT_NO_CELL && entry.best != played) {
        const TttVerdict proof = ttt_proofs_move(proofs, board, entry.best);
        entry.verdict = proof.value != TTT_UNKNOWN ? ttt_grade_estimate(proof) : entry.verdict;
        if (proof.value != TTT_LOSS && entry.verdict.estimate > after.estimate) {
            return entry;
        }
    }
    return (TttProofEntry){
        .verdict = ttt_grade_estimate(after), .best = played, .is_examined = true};
}

void ttt_grade_back_up(TttProofs *proofs, const TttBoard *game) {
    const TttBoard board = ttt_tactics_before(game);
    TttProofEntry entry =
        best_known(proofs, &board, ttt_board_last_move(game), ttt_proofs_last_move(proofs, game));
    entry.is_reviewed = true;
    if (ttt_board_can_play(&board, entry.best)) {
        ttt_proofs_remember(proofs, &board, entry);
    }
}

/** Grades a move by the verdicts before and after it, and by whether a better one is known. */
static TttMoveGrade grade_of(TttVerdict before, TttVerdict after, bool has_better) {
    const int harm = has_better ? ttt_grade_harm(before, after) : 0;
    if (before.value == TTT_LOSS) {
        return TTT_MOVE_TOO_LATE;
    }
    if (after.value == TTT_LOSS) {
        return harm >= TTT_MISTAKE_HARM ? TTT_MOVE_LOSING : TTT_MOVE_SEEMS_TOO_LATE;
    }
    if (before.value != TTT_UNKNOWN && before.value == after.value) {
        return TTT_MOVE_SOUND;
    }
    if (has_better && before.value == TTT_WIN && after.value == TTT_DRAW) {
        return TTT_MOVE_MISSED_WIN;
    }
    if (harm >= TTT_MISTAKE_HARM) {
        return TTT_MOVE_DOUBTFUL;
    }
    return harm >= TTT_INACCURACY_HARM ? TTT_MOVE_INACCURATE : TTT_MOVE_UNPROVEN;
}

/** Returns the best answer to a game's last move; to a losing one, only a proven win in time. */
static int reply_to(TttProofs *proofs, const TttBoard *game, TttVerdict after) {
    const TttProofEntry entry = ttt_proofs_recall(proofs, game);
    const bool is_known = game->status == TTT_PLAYING &&
                          (after.value != TTT_LOSS ||
                           (entry.verdict.value == TTT_WIN && entry.verdict.plies < after.plies));
    return is_known ? entry.best : TTT_NO_CELL;
}

/** Tells whether the next move is one that Swap2's opener places to be level, and not to win. */
static bool is_balancing_move(const TttBoard *board) {
    return board->rules.opening == TTT_OPENING_SWAP2 && board->move_count < TTT_SWAP2_FIRST_MARKS;
}

void ttt_grade_last_move(TttProofs *proofs, const TttBoard *game, TttReviewedMove *move) {
    const TttBoard board = ttt_tactics_before(game);
    const int played = ttt_board_last_move(game);
    const TttVerdict after = ttt_proofs_last_move(proofs, game);
    const TttProofEntry best = best_known(proofs, &board, played, after);
    const TttVerdict known = ttt_proofs_verdict(proofs, &board);
    const bool is_best_proven = best.verdict.value != TTT_UNKNOWN;
    // The length of a missed win is that of the better move's, which may not be the shortest.
    const bool is_known = after.value == TTT_WIN ? known.value == TTT_WIN
                                                 : known.value != TTT_UNKNOWN && !is_best_proven;
    move->before = is_known ? known : best.verdict;
    move->is_better_unproven = !is_best_proven;
    move->grade = is_balancing_move(&board) ? TTT_MOVE_UNPROVEN
                                            : grade_of(move->before, after, best.best != played);
    const bool has_better = has_better_move(move->grade);
    if (!has_better && ttt_board_winner(game) != board.turn &&
        ttt_tactics_threats(&board, board.turn).count > 0) {
        move->grade = TTT_MOVE_OVERLOOKED;
    }
    const int better = has_better ? best.best : TTT_NO_CELL;
    const int reply = reply_to(proofs, game, after);
    move->better_purpose = better == move->better ? move->better_purpose : (TttPurpose){0};
    move->reply_purpose = reply == move->reply ? move->reply_purpose : (TttPurpose){0};
    const bool is_decisive = after.value == TTT_WIN || after.value == TTT_LOSS;
    if (after.value != move->after.value || after.plies != move->after.plies ||
        (!is_decisive && better != move->better)) {
        move->variation = (TttProvenLine){0};
    }
    move->better = better;
    move->reply = reply;
    move->after = after;
    move->x_standing = board.turn == TTT_X ? after.estimate : -after.estimate;
}

/** Names the move to play instead of a mistake, promises what is proven, and says what it does. */
static void say_better(TttReason *reason, const TttMoveFacts *facts, const TttReviewedMove *move) {
    TttMoveFacts better = ttt_facts_of(&facts->before, move->better, facts->names);
    better.is_brief = true;
    better.purpose = move->better_purpose;
    const TttValue value = move->is_better_unproven ? TTT_UNKNOWN : move->before.value;
    if (ttt_board_winner(&better.after) == better.mark) {
        ttt_explain_win_in_one(reason, &better, better.cell);
        return;
    }
    if (value == TTT_WIN) {
        const int moves = ttt_verdict_winner_moves(move->before);
        // TRANSLATORS: the player, a number of the player's own moves, and a cell.
        ttt_reason_say(reason,
                       ngettext("%s could have won within %d move, starting with %s.",
                                "%s could have won within %d moves, starting with %s.",
                                (unsigned long)moves),
                       better.player, moves, better.name.text);
    } else if (value == TTT_DRAW) {
        // TRANSLATORS: a cell, then the player.
        ttt_reason_say(reason, _("With %s instead, %s could have held on for a tie."),
                       better.name.text, better.player);
    } else {
        // TRANSLATORS: the player, then a cell.
        ttt_reason_say(reason, _("A better try for %s may be %s."), better.player,
                       better.name.text);
    }
    TttReason more = {0};
    ttt_explain_move(&more, &better);
    ttt_reason_append(reason, &more);
}

/** Speaks of a move that is no mistake. */
static void say_merit(TttReason *reason, const TttMoveFacts *facts, const TttReviewedMove *move) {
    if (ttt_explain_move(reason, facts) == TTT_SAID_ALL) {
        return;
    }
    if (move->after.value == TTT_WIN && move->after.plies > move->before.plies) {
        const int moves = ttt_verdict_winner_moves(move->before);
        // TRANSLATORS: the player, then a number of the player's own moves.
        ttt_reason_say(
            reason,
            ngettext("%s can still force a win, which before this move was at most %d move away.",
                     "%s can still force a win, which before this move was at most %d moves away.",
                     (unsigned long)moves),
            facts->player, moves);
    } else if (move->after.value == TTT_WIN) {
        ttt_explain_outlook(reason, facts, move->after);
    }
}

/** Speaks of a move in a lost position: what it still tries, or else how the rival goes on. */
static void say_resistance(TttReason *reason, const TttMoveFacts *facts,
                           const TttReviewedMove *move) {
    const TttSaid said = ttt_explain_tactic(reason, facts);
    if (said == TTT_SAID_NOTHING) {
        ttt_explain_drawback(reason, facts, move);
        ttt_reason_say(reason, "%s", _("No other move could have saved the game."));
    } else if (said == TTT_SAID_SOME) {
        ttt_explain_outlook(reason, facts, move->after);
    }
}

/** Looks at a game's last move, with what its review has found. */
static TttMoveFacts facts_of_last_move(const TttBoard *game, const TttReviewedMove *move,
                                       TttNames names) {
    const TttBoard before = ttt_tactics_before(game);
    TttMoveFacts facts = ttt_facts_of(&before, ttt_board_last_move(game), names);
    if (move->grade == TTT_MOVE_UNPROVEN) {
        facts.purpose = move->purpose;
    }
    if (move->after.value == TTT_WIN) {
        facts.sequel = move->variation.moves;
        facts.sequel_length = move->variation.length;
    }
    return facts;
}

TttReason ttt_review_explain_last_move(const TttBoard *game, const TttReviewedMove *move,
                                       TttNames names) {
    const TttMoveFacts facts = facts_of_last_move(game, move, names);
    TttReason reason = {0};
    if (has_better_move(move->grade)) {
        ttt_explain_drawback(&reason, &facts, move);
        say_better(&reason, &facts, move);
    } else if (move->grade == TTT_MOVE_SEEMS_TOO_LATE) {
        ttt_explain_drawback(&reason, &facts, move);
        ttt_reason_say(&reason, "%s", _("No other move seems to save the game."));
    } else if (move->grade == TTT_MOVE_TOO_LATE) {
        say_resistance(&reason, &facts, move);
    } else {
        say_merit(&reason, &facts, move);
    }
    return reason;
}

TttText ttt_review_feedback(const TttBoard *game, const TttReviewedMove *move, TttNames names) {
    const TttMoveFacts facts = facts_of_last_move(game, move, names);
    TttReason reason = {0};
    if (game->status != TTT_PLAYING) {
        ttt_explain_move(&reason, &facts);
    } else if (move->after.value == TTT_LOSS) {
        ttt_reason_say(&reason, "%s", _("That does not hold."));
        ttt_explain_drawback(&reason, &facts, move);
    } else if (has_better_move(move->grade)) {
        ttt_explain_drawback(&reason, &facts, move);
    } else {
        // TRANSLATORS: a cell.
        ttt_reason_say(&reason,
                       move->after.value == TTT_UNKNOWN ? _("%s seems to hold.")
                                                        : _("Yes, %s holds!"),
                       facts.name.text);
        ttt_explain_outlook(&reason, &facts, move->after);
    }
    return reason.sentence;
}
