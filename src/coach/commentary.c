/* Words a reviewed move's motifs, and sees to it that a review does not repeat itself. */
#include "ttt/coach/commentary.h"

#include "motifs/find.h"
#include "motifs/phrases.h"
#include "ttt/coach/lesson.h"

/** No sentence stands on more than one in so many of a game's moves. */
enum { MOVES_PER_SENTENCE = 4 };

/** Which of a move's two motifs get only a word or two. */
typedef struct {
    bool of_fault;
    bool of_merit;
} Brevity;

/** Explains a game's last move. */
static TttReason explain(const TttBoard *game, const TttReviewedMove *move, TttNames names,
                         Brevity brevity) {
    const TttMotifs motifs = ttt_motifs_find(game, move, names);
    TttReason reason = {0};
    ttt_phrase_say(&reason, &motifs.moves.played, &motifs.fault,
                   (TttVoice){.is_brief = brevity.of_fault});
    if (ttt_grade_has_fault(move)) {
        ttt_motifs_say_better(&reason, &motifs, move, brevity.of_merit);
    } else {
        ttt_phrase_say(&reason, &motifs.moves.played, &motifs.merit,
                       (TttVoice){.is_brief = brevity.of_merit});
    }
    return reason;
}

TttReason ttt_grade_explain(const TttBoard *game, const TttReviewedMove *move, TttNames names) {
    return explain(game, move, names, (Brevity){0});
}

TttReason ttt_grade_feedback(const TttBoard *game, const TttReviewedMove *move, TttNames names,
                             int secret) {
    static const char *const verdicts[] = {
        // TRANSLATORS: a cell, here and in the next three.
        [TTT_UNKNOWN] = N_("%s seems to hold."),
        [TTT_WIN] = N_("Yes, %s wins!"),
        [TTT_DRAW] = N_("Yes, %s holds!"),
        [TTT_LOSS] = N_("%s cannot save the game."),
    };
    const TttMotifs motifs = ttt_motifs_find(game, move, names);
    const TttMoveFacts *played = &motifs.moves.played;
    TttReason reason = {0};
    if (ttt_grade_is_blame(move->grade) && move->before.value == TTT_WIN &&
        move->after.value == TTT_UNKNOWN && move->after.estimate > 0 &&
        move->topics.slip != TTT_SLIP_MISSED_WIN) {
        // TRANSLATORS: a cell.
        ttt_reason_say(&reason, _("%s may be good too, but only another move is proven to win."),
                       played->name.text);
    } else if (motifs.fault.topic != TTT_NO_TOPIC) {
        ttt_phrase_say(&reason, played, &motifs.fault,
                       (TttVoice){.has_secret = true, .secret = secret});
    } else {
        ttt_reason_say(&reason, _(verdicts[move->after.value]), played->name.text);
        ttt_phrase_say(&reason, played, &motifs.merit, (TttVoice){.is_sequel = true});
    }
    return reason;
}

/** Ranks a move's claim to a whole sentence: the lessons come first, then the other faults. */
static int claim_of(const TttReview *review, const TttLessons *lessons, int index) {
    const int rank =
        ttt_lessons_include(lessons, index) + ttt_grade_has_fault(&review->moves[index]);
    return rank * TTT_MAX_CELLS - index;
}

/** Counts the moves with a better claim than this one's that have a topic. */
static int count_claims(const TttReview *review, const TttLessons *lessons, int index, int topic) {
    int count = 0;
    for (int other = 0; other < review->game.move_count; other++) {
        const TttTopics topics = review->moves[other].topics;
        count += review->is_judged[other] && (topics.fault == topic || topics.merit == topic) &&
                 claim_of(review, lessons, other) > claim_of(review, lessons, index);
    }
    return count;
}

/** Works out which of a move's motifs the review has spelt out often enough. */
static Brevity brevity_of(const TttReview *review, int index) {
    const TttLessons lessons = ttt_lessons_choose(review);
    const TttReviewedMove *move = &review->moves[index];
    const int share = review->game.move_count / MOVES_PER_SENTENCE;
    const int most = share > 1 ? share : 1;
    const TttWorth worth = ttt_topic_moral(move->topics.merit)->worth;
    int most_merits = most;
    if (!ttt_grade_has_fault(move) && worth < TTT_WORTH_FINE) {
        most_merits = worth > TTT_WORTH_SLIGHT ? 1 : 0;
    }
    return (Brevity){count_claims(review, &lessons, index, move->topics.fault) >=
                         (ttt_grade_has_fault(move) ? most : 1),
                     count_claims(review, &lessons, index, move->topics.merit) >= most_merits};
}

TttReason ttt_review_explain(const TttReview *review, int index, TttNames names) {
    if (index < 0 || index >= review->game.move_count || !review->is_judged[index]) {
        return (TttReason){0};
    }
    TttBoard game = review->game;
    ttt_board_rewind(&game, index + 1);
    TttReason reason = explain(&game, &review->moves[index], names, brevity_of(review, index));
    const TttReviewedChoice choice = ttt_review_choice(review, index);
    if (choice.choice != TTT_SWAP2_UNDECIDED) {
        ttt_reason_say(&reason, "%s", ttt_choice_explain(choice, names).text);
    }
    return reason;
}

const char *ttt_choice_tag(TttSwap2Choice choice) {
    static const char *const tags[] = {[TTT_SWAP2_UNDECIDED] = "",
                                       [TTT_SWAP2_TAKE_X] = "x",
                                       [TTT_SWAP2_TAKE_O] = "o",
                                       [TTT_SWAP2_ADD_TWO] = "two"};
    return tags[choice];
}

/** Says whether a side was worth taking. */
static TttText explain_side(TttReviewedChoice choice, TttNames names) {
    const TttMark side = choice.choice == TTT_SWAP2_TAKE_X ? TTT_X : TTT_O;
    const int for_o = ttt_verdict_chance(choice.for_o, TTT_PERCENT);
    const int chance = side == TTT_O ? for_o : TTT_PERCENT - for_o;
    const char letter = ttt_mark_letter(side);
    // TRANSLATORS: a player, who has chosen X or O.
    const TttText who = names.is_you[choice.player]
                            ? ttt_text(_("You took %c."), letter)
                            : ttt_text(_("%s took %c."), names.of[choice.player], letter);
    // TRANSLATORS: the score that the side can expect, here and in the next two.
    const char *format = _("That looks like a fair choice, with chances of %d%%.");
    if (ttt_grade_is_blame(choice.grade)) {
        format = _("That looks like the weaker side, with chances of only %d%%.");
    } else if (ttt_grade_is_blame(ttt_grade_imbalance(side == TTT_O ? choice.for_o.estimate
                                                                    : -choice.for_o.estimate))) {
        format = _("That looks like the stronger side, with chances of %d%%.");
    }
    return ttt_text("%s %s", who.text, ttt_text(format, chance).text);
}

TttText ttt_choice_explain(TttReviewedChoice choice, TttNames names) {
    names = ttt_names_told_apart(names);
    if (choice.choice != TTT_SWAP2_ADD_TWO) {
        return explain_side(choice, names);
    }
    // TRANSLATORS: a player, in Swap2.
    const TttText who = names.is_you[choice.player]
                            ? ttt_text("%s", _("You chose to place two more."))
                            : ttt_text(_("%s chose to place two more."), names.of[choice.player]);
    if (!ttt_grade_is_blame(choice.grade)) {
        return ttt_text("%s %s", who.text, _("That looks fair, since neither side was far ahead."));
    }
    // TRANSLATORS: X or O.
    const TttText why = ttt_text(_("Taking %c looks better, since that side was well ahead."),
                                 choice.for_o.estimate > 0 ? 'O' : 'X');
    return ttt_text("%s %s", who.text, why.text);
}

/** Sums up a game by its turning point. Only proofs on both sides of it make that certain. */
static TttText summarise_turn(const TttReview *review, TttNames names) {
    static const char *const named[] = {
        // TRANSLATORS: a move's number, the player, and a cell, here and in the next two.
        N_("The game seems to have turned at move %d, when %s played %s."),
        N_("The game turned at move %d, when %s played %s."),
        N_("The game turned at move %d, when %s played %s and missed a win.")};
    static const char *const yours[] = {
        // TRANSLATORS: a move's number and a cell, here and in the next two.
        N_("The game seems to have turned at move %d, when you played %s."),
        N_("The game turned at move %d, when you played %s."),
        N_("The game turned at move %d, when you played %s and missed a win.")};
    const int index = review->turning_point;
    const TttReviewedMove *move = &review->moves[index];
    const TttMark player = ttt_review_maker(review, index);
    const TttCellName cell = ttt_cell_name(review->game.rules, review->game.moves[index]);
    const int kind = ttt_grade_is_proven(move) ? 1 + (move->grade == TTT_MOVE_MISSED_WIN) : 0;
    return names.is_you[player] ? ttt_text(_(yours[kind]), index + 1, cell.text)
                                : ttt_text(_(named[kind]), index + 1, names.of[player], cell.text);
}

/** Tells whether every move of a finished review is proven to keep its position's value. */
static bool is_proven_faultless(const TttReview *review) {
    for (int index = 0; index < review->game.move_count; index++) {
        const TttReviewedMove *move = &review->moves[index];
        if (!ttt_grade_is_proven(move) || move->before.value != move->after.value ||
            ttt_grade_has_fault(move)) {
            return false;
        }
    }
    return true;
}

/** Tells whether the offer from which a side was taken in Swap2 is blamed. */
static bool has_lopsided_offer(const TttReview *review) {
    const int marks = review->swap2.after_three == TTT_SWAP2_ADD_TWO ? TTT_SWAP2_ALL_MARKS
                                                                     : TTT_SWAP2_FIRST_MARKS;
    const TttReviewedMove *last = &review->moves[marks - 1];
    return marks <= review->game.move_count && last->is_offer && ttt_grade_is_blame(last->grade);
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
    if (has_lopsided_offer(review)) {
        return ttt_text("%s", _("The opening seems to have left one side well ahead."));
    }
    if (!is_proven_faultless(review)) {
        return ttt_text("%s", _("No single move seems to have decided the game."));
    }
    const TttValue start = review->moves[0].before.value;
    const TttMark first = ttt_board_mover(&review->game, 0);
    const TttMark winner = start == TTT_WIN ? first : ttt_mark_other(first);
    if (start != TTT_DRAW) {
        return names.is_you[winner]
                   ? ttt_text(
                         "%s",
                         _("You had a sure way to win from the very start, and never let it go."))
                   : ttt_text(
                         _("%s had a sure way to win from the very start, and never let it go."),
                         names.of[winner]);
    }
    return ttt_text("%s", _("Nobody made a mistake. Well played!"));
}
