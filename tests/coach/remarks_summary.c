/* What the sentences about a whole review claim: its summary, and the choices in Swap2. */
#include <stdlib.h>

#include "remark.h"

/** A side is well ahead from about so many points over a half. */
enum { WELL_AHEAD = 12, HALF = 50 };

/** A text that is being read, sentence by sentence. */
typedef struct {
    const char *rest;
    Cast cast;
    Blanks blanks;
} Text;

/** Reads a sentence if it comes next. */
static bool says(Text *text, const char *pattern) {
    const char *rest = match_pattern(pattern, text->rest, &text->cast, &text->blanks);
    text->rest = rest != NULL ? rest : text->rest;
    return rest != NULL;
}

/** Reads what is said of a side that was taken, whose chances lie some points over a half. */
static bool tells_of_side(Text *text, int lead) {
    bool is_true = false;
    if (says(text, "That looks like a fair choice, with chances of NUMBER%.")) {
        is_true = abs(lead) <= WELL_AHEAD;
    } else if (says(text, "That looks like the weaker side, with chances of only NUMBER%.")) {
        is_true = lead <= -WELL_AHEAD;
    } else if (says(text, "That looks like the stronger side, with chances of NUMBER%.")) {
        is_true = lead >= WELL_AHEAD;
    }
    return is_true && abs(text->blanks.numbers[0] - HALF - lead) <= 1;
}

/** Reads what is said of two more marks, where X's chances lie some points over a half. */
static bool tells_of_two_more(Text *text, int lead) {
    if (says(text, "That looks fair, since neither side was far ahead.")) {
        return abs(lead) <= WELL_AHEAD;
    }
    return abs(lead) >= WELL_AHEAD &&
           says(text, lead > 0 ? "Taking X looks better, since that side was well ahead."
                               : "Taking O looks better, since that side was well ahead.");
}

/** Returns the mark that the player who opened Swap2 holds in the end. */
static TttMark opener_of(TttSwap2 swap2) {
    return swap2.after_three == TTT_SWAP2_TAKE_X || swap2.after_five == TTT_SWAP2_TAKE_O ? TTT_O
                                                                                         : TTT_X;
}

void assert_choice_is_true(const TttReview *review, int index, TttNames names, const char *text) {
    const bool is_first = index + 1 == TTT_SWAP2_FIRST_MARKS;
    const TttSwap2Choice choice = is_first ? review->swap2.after_three : review->swap2.after_five;
    const TttMark opener = opener_of(review->swap2);
    const int lead = review->moves[index].after.estimate * HALF / TTT_CERTAIN;
    Text read = {text, .cast = {review->game.rules, names,
                                .me = is_first ? ttt_mark_other(opener) : opener}};
    bool is_true = false;
    if (says(&read, "ME took X.")) {
        is_true = choice == TTT_SWAP2_TAKE_X && tells_of_side(&read, lead);
    } else if (says(&read, "ME took O.")) {
        is_true = choice == TTT_SWAP2_TAKE_O && tells_of_side(&read, -lead);
    } else if (says(&read, "ME chose to place two more.")) {
        is_true = choice == TTT_SWAP2_ADD_TWO && tells_of_two_more(&read, lead);
    }
    if (!is_true || *read.rest != '\0') {
        fail_msg("false of choice %d, with X %d points ahead: \"%s\"", choice, lead, text);
    }
}

/** Reads what is said of the turning point. Only proofs on both sides of it allow certainty. */
static bool tells_of_turn(Text *text, const TttReview *review) {
    const int index = review->turning_point;
    const TttReviewedMove *move = &review->moves[index];
    const bool is_proven = move->before.value != TTT_UNKNOWN && move->after.value != TTT_UNKNOWN;
    text->cast.me = ttt_board_mover(&review->game, index);
    text->cast.move = review->game.moves[index];
    bool is_true = says(text, "The game seems to have turned at move NUMBER, when ME played MOVE.");
    if (!is_true && says(text, "The game turned at move NUMBER, when ME played MOVE.")) {
        is_true = is_proven;
    } else if (!is_true &&
               says(text,
                    "The game turned at move NUMBER, when ME played MOVE and missed a win.")) {
        is_true = is_proven && move->before.value == TTT_WIN;
    }
    return is_true && text->blanks.numbers[0] == index + 1 &&
           move->after.estimate < move->before.estimate;
}

/** Tells whether every move is proven to keep a value: one for a player, its reverse for the other.
 */
static bool always_has(const TttReview *review, TttMark mark, TttValue own, TttValue other) {
    bool is_kept = true;
    for (int index = 0; index < review->game.move_count; index++) {
        const TttValue value = ttt_board_mover(&review->game, index) == mark ? own : other;
        is_kept = is_kept && review->moves[index].before.value == value &&
                  review->moves[index].after.value == value;
    }
    return is_kept;
}

/** Reads what is said of a game without a turning point. */
static bool tells_of_course(Text *text, const TttReview *review) {
    for (TttMark mark = TTT_X; mark <= TTT_O; mark++) {
        text->cast.me = mark;
        if (says(text, "ME had a sure way to win from the very start, and never let it go.")) {
            return always_has(review, mark, TTT_WIN, TTT_LOSS);
        }
    }
    if (says(text, "Nobody made a mistake. Well played!")) {
        return always_has(review, TTT_X, TTT_DRAW, TTT_DRAW);
    }
    if (says(text, "The opening seems to have left one side well ahead.")) {
        const int marks = review->swap2.after_three == TTT_SWAP2_ADD_TWO ? TTT_SWAP2_ALL_MARKS
                                                                         : TTT_SWAP2_FIRST_MARKS;
        return review->game.rules.opening == TTT_OPENING_SWAP2 &&
               abs(review->moves[marks - 1].after.estimate) * HALF / TTT_CERTAIN >= WELL_AHEAD;
    }
    if (says(text, "There are no moves to review yet.")) {
        return review->game.move_count == 0;
    }
    return says(text, review->done < review->game.move_count
                          ? "No turning point was found in the moves reviewed so far."
                          : "No single move seems to have decided the game.");
}

void assert_summary_is_true(const TttReview *review, TttNames names, const char *text) {
    Text read = {text, .cast = {review->game.rules, .names = names}};
    const bool is_true =
        review->turning_point >= 0 ? tells_of_turn(&read, review) : tells_of_course(&read, review);
    if (!is_true || *read.rest != '\0') {
        fail_msg("a false summary: \"%s\"", text);
    }
}
