/* Names the grades, explains a graded move, and sums a game up. */
#include "ttt/coach/grade.h"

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

bool ttt_grade_has_better(TttMoveGrade grade) {
    return ttt_grade_is_mistake(grade) || grade == TTT_MOVE_INACCURATE;
}

bool ttt_grade_is_proven(const TttReviewedMove *move) {
    return move->before.value != TTT_UNKNOWN && move->after.value != TTT_UNKNOWN;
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
    const TttBoard before = ttt_board_before(game);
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

TttReason ttt_grade_explain(const TttBoard *game, const TttReviewedMove *move, TttNames names) {
    const TttMoveFacts facts = facts_of_last_move(game, move, names);
    TttReason reason = {0};
    if (ttt_grade_has_better(move->grade)) {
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

TttText ttt_grade_feedback(const TttBoard *game, const TttReviewedMove *move, TttNames names) {
    const TttMoveFacts facts = facts_of_last_move(game, move, names);
    TttReason reason = {0};
    if (game->status != TTT_PLAYING) {
        ttt_explain_move(&reason, &facts);
    } else if (move->after.value == TTT_LOSS) {
        ttt_reason_say(&reason, "%s", _("That does not hold."));
        ttt_explain_drawback(&reason, &facts, move);
    } else if (ttt_grade_has_better(move->grade)) {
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

TttReason ttt_review_explain(const TttReview *review, int index, TttNames names) {
    if (index < 0 || index >= review->game.move_count || !review->is_judged[index]) {
        return (TttReason){0};
    }
    TttBoard game = review->game;
    ttt_board_rewind(&game, index + 1);
    return ttt_grade_explain(&game, &review->moves[index], names);
}

/** Sums up a game by its turning point. */
static TttText summarise_turn(const TttReview *review, TttNames names) {
    const int index = review->turning_point;
    const int cell = review->game.moves[index];
    const char *player = names.of[ttt_board_mover(&review->game, index)];
    const TttCellName name = ttt_cell_name(review->game.rules, cell);
    // Without a proof on both sides of the move, the game may have been decided elsewhere.
    if (!ttt_grade_is_proven(&review->moves[index])) {
        // TRANSLATORS: a move's number, the player, and a cell.
        return ttt_text(_("The game seems to have turned at move %d, when %s played %s."),
                        index + 1, player, name.text);
    }
    if (review->moves[index].grade == TTT_MOVE_MISSED_WIN) {
        // TRANSLATORS: a move's number, the player, and a cell.
        return ttt_text(_("The game turned at move %d, when %s played %s and missed a win."),
                        index + 1, player, name.text);
    }
    // TRANSLATORS: a move's number, the player, and a cell.
    return ttt_text(_("The game turned at move %d, when %s played %s."), index + 1, player,
                    name.text);
}

/** Tells whether every move of a finished review is proven to keep its position's value. */
static bool is_proven_faultless(const TttReview *review) {
    for (int index = 0; index < review->game.move_count; index++) {
        const TttReviewedMove *move = &review->moves[index];
        if (!ttt_grade_is_proven(move) || move->before.value != move->after.value) {
            return false;
        }
    }
    return true;
}

TttText ttt_review_summary(const TttReview *review, TttNames names) {
    names = ttt_names_told_apart(names);
    if (review->game.move_count == 0) {
        return ttt_text("%s", _("There are no moves to review yet."));
    }
    if (review->turning_point >= 0) {
        return summarise_turn(review, names);
    }
    if (review->done < review->game.move_count) {
        return ttt_text("%s", _("No turning point was found in the moves reviewed so far."));
    }
    if (!is_proven_faultless(review)) {
        return ttt_text("%s", _("No single move seems to have decided the game."));
    }
    const TttValue start = review->moves[0].before.value;
    const TttMark first = ttt_board_mover(&review->game, 0);
    if (start != TTT_DRAW) {
        return ttt_text(_("%s had a sure way to win from the very start, and never let it go."),
                        names.of[start == TTT_WIN ? first : ttt_mark_other(first)]);
    }
    return ttt_text("%s", _("Nobody made a mistake. Well played!"));
}
