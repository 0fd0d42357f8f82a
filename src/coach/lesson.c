/* Chooses a review's lessons: what a player could have seen comes before what decided the game. */
#include "ttt/coach/lesson.h"

#include "motifs/find.h"
#include "motifs/phrases.h"

/** What makes one lesson better than another, each outweighing all that follow it. */
enum {
    SUDDEN_WEIGHT = 1 << 20,
    NOVELTY_WEIGHT = 1 << 19,
    TURNING_WEIGHT = 1 << 18,
    SIGHT_WEIGHT = 1 << 14,
    LASTING_WEIGHT = 1 << 13,
};

/** A win in five is as far as a lesson asks a player to look. */
enum { LONGEST_PLIES_IN_REACH = 10 };

/** Praise in a game that is still alive counts as much as two steps of TttWorth. */
enum { ALIVE_WEIGHT = 4 };

bool ttt_lesson_can_be_set(const TttReviewedMove *move) {
    return ttt_grade_has_fault(move) && !move->is_offer;
}

/** Returns how far a player must look to see a move's fault. A small one is hard to see. */
static TttSight sight_of(const TttReviewedMove *move) {
    const TttSight sight = ttt_topic_moral(move->topics.fault)->sight;
    const bool is_slight =
        move->grade == TTT_MOVE_INACCURATE && sight > TTT_NEXT_MOVE && !move->is_astray;
    return is_slight && sight < TTT_POSITIONAL ? TTT_POSITIONAL : sight;
}

bool ttt_lesson_is_in_sight(const TttReviewedMove *move) {
    return ttt_lesson_can_be_set(move) && sight_of(move) <= TTT_IN_SIGHT;
}

/** How a fault relates to the lessons that a player has already. */
typedef struct {
    bool is_same; /**< The same fault, with the same cure. */
    bool is_alike;
} Overlap;

/** Compares a move with the lessons that were chosen for its player. */
static Overlap overlap_of(const TttReview *review, const TttLessons *chosen, int index) {
    const TttReviewedMove *move = &review->moves[index];
    Overlap overlap = {0};
    for (int place = 0; place < chosen->count; place++) {
        const TttReviewedMove *other = &review->moves[chosen->of[place].index];
        const bool is_alike =
            ttt_topic_moral(other->topics.fault) == ttt_topic_moral(move->topics.fault);
        overlap.is_alike = overlap.is_alike || is_alike;
        overlap.is_same = overlap.is_same || (is_alike && other->better == move->better);
    }
    return overlap;
}

/** Returns the length of the shortest win that a move allows or misses. */
static int depth_of(const TttReviewedMove *move) {
    const int allowed = move->after.value == TTT_LOSS ? move->after.plies : TTT_MAX_CELLS;
    return move->before.value == TTT_WIN && move->before.plies < allowed ? move->before.plies
                                                                         : allowed;
}

/** Tells whether a player could have seen a fault. */
static bool is_within_reach(const TttReviewedMove *move) {
    return sight_of(move) < TTT_FAR_OFF ||
           (sight_of(move) == TTT_FAR_OFF && depth_of(move) <= LONGEST_PLIES_IN_REACH);
}

/** Tells whether a fault is worth a lesson for want of a plainer one, since it cost the game. */
static bool is_last_resort(const TttReview *review, const TttLessons *chosen, int index) {
    const TttReviewedMove *move = &review->moves[index];
    return chosen->count == 0 && move->grade != TTT_MOVE_INACCURATE &&
           (sight_of(move) == TTT_FAR_OFF ? ttt_review_is_lasting(review, index)
                                          : index == review->turning_point);
}

/** Weighs a move as a player's next lesson; 0 if it makes none. */
static int weigh_fault(const TttReview *review, const TttLessons *chosen, int index) {
    const TttReviewedMove *move = &review->moves[index];
    const TttSight sight = sight_of(move);
    if (!ttt_lesson_can_be_set(move) || sight == TTT_UNSEEN) {
        return 0;
    }
    const Overlap overlap = overlap_of(review, chosen, index);
    const bool is_lasting = ttt_review_is_lasting(review, index);
    const bool is_turn = index == review->turning_point;
    if (overlap.is_same || (overlap.is_alike && sight != TTT_AT_ONCE) ||
        !(is_within_reach(move) || is_last_resort(review, chosen, index))) {
        return 0;
    }
    return (sight == TTT_AT_ONCE ? SUDDEN_WEIGHT : 0) + (overlap.is_alike ? 0 : NOVELTY_WEIGHT) +
           (is_turn && (chosen->count == TTT_MOST_LESSONS - 1 || sight <= TTT_NEXT_MOVE)
                ? TURNING_WEIGHT
                : 0) +
           (int)(TTT_UNSEEN - sight) * SIGHT_WEIGHT + (is_lasting ? LASTING_WEIGHT : 0) +
           move->before.estimate - move->after.estimate;
}

/** Tells whether a move loses within sight, where another might have held out for longer. */
static bool hastens_loss(const TttReviewedMove *move) {
    return move->after.value == TTT_LOSS && move->after.plies <= LONGEST_PLIES_IN_REACH &&
           (move->before.value != TTT_LOSS || move->after.plies < move->before.plies);
}

/** Weighs a move as the one to praise; 0 if it deserves none. */
static int weigh_merit(const TttReview *review, const TttLessons *chosen, int index) {
    const TttReviewedMove *move = &review->moves[index];
    const TttMoral *moral = ttt_topic_moral(move->topics.merit);
    const TttWorth worth = moral->worth;
    (void)chosen;
    // In a lost game a threat only puts the end off, but a defence may still be well seen.
    const bool is_lost = move->grade >= TTT_MOVE_SEEMS_TOO_LATE;
    const bool is_best = move->best == review->game.moves[index];
    if (move->topics.fault != TTT_NO_TOPIC || worth == TTT_WORTH_NOTHING ||
        (is_lost && moral->needs_hope) || (!is_best && hastens_loss(move))) {
        return 0;
    }
    if (move->after.value == TTT_WIN && move->after.plies > move->before.plies &&
        worth < TTT_WORTH_BRILLIANT) {
        return 0;
    }
    // The first marks can hardly go wrong.
    const bool is_earned = index >= TTT_PLAYER_COUNT || worth > TTT_WORTH_SLIGHT;
    return 2 * (int)worth + (is_lost ? 0 : ALIVE_WEIGHT) + is_best + is_earned;
}

/** Weighs a judged move, given a player's lessons so far. */
typedef int Scale(const TttReview *review, const TttLessons *chosen, int index);

/** Adds a player's weightiest move, the earliest of equals, if any has a weight. */
static void add_weightiest(const TttReview *review, TttMark player, Scale *weigh,
                           TttLessons *chosen) {
    TttLesson best = {.player = player, .is_praise = weigh == weigh_merit};
    int most = 0;
    for (int index = 0; index < review->game.move_count; index++) {
        const int weight = review->is_judged[index] && ttt_review_maker(review, index) == player
                               ? weigh(review, chosen, index)
                               : 0;
        best.index = weight > most ? index : best.index;
        most = weight > most ? weight : most;
    }
    if (most > 0) {
        chosen->of[chosen->count++] = best;
    }
}

/** Chooses one player's lessons, and then the praise. */
static TttLessons choose_for(const TttReview *review, TttMark player) {
    TttLessons chosen = {0};
    for (int round = 0; round < TTT_MOST_LESSONS; round++) {
        add_weightiest(review, player, weigh_fault, &chosen);
    }
    add_weightiest(review, player, weigh_merit, &chosen);
    return chosen;
}

/** Returns how plain a player's first lesson is: more is plainer. */
static int urgency_of(const TttReview *review, const TttLessons *lessons) {
    const bool has_lesson = lessons->count > 0 && !lessons->of[0].is_praise;
    return has_lesson ? weigh_fault(review, &(TttLessons){0}, lessons->of[0].index) : 0;
}

TttLessons ttt_lessons_choose(const TttReview *review) {
    const TttLessons both[] = {choose_for(review, TTT_X), choose_for(review, TTT_O)};
    const TttMark first =
        urgency_of(review, &both[TTT_O]) > urgency_of(review, &both[TTT_X]) ? TTT_O : TTT_X;
    const TttLessons *second = &both[ttt_mark_other(first)];
    TttLessons lessons = both[first];
    for (int place = 0; place < second->count; place++) {
        lessons.of[lessons.count++] = second->of[place];
    }
    return lessons;
}

TttLessons ttt_lessons_for(const TttReview *review, TttNames names) {
    if (names.is_you[TTT_X] || names.is_you[TTT_O]) {
        return choose_for(review, names.is_you[TTT_X] ? TTT_X : TTT_O);
    }
    return ttt_lessons_choose(review);
}

bool ttt_lessons_are_needless(const TttReview *review, TttNames names) {
    bool is_faultless = true;
    for (int index = 0; index < review->game.move_count; index++) {
        const bool is_shown = !names.is_you[ttt_mark_other(ttt_review_maker(review, index))];
        is_faultless = is_faultless && !(is_shown && review->is_judged[index] &&
                                         ttt_grade_has_fault(&review->moves[index]));
    }
    return is_faultless;
}

bool ttt_lessons_include(const TttLessons *lessons, int index) {
    bool is_included = false;
    for (int place = 0; place < lessons->count; place++) {
        is_included =
            is_included || (lessons->of[place].index == index && !lessons->of[place].is_praise);
    }
    return is_included;
}

TttLessonText ttt_lesson_tell(const TttBoard *game, const TttReviewedMove *move, TttNames names) {
    const TttMotifs motifs = ttt_motifs_find(game, move, names);
    const TttMotif *motif = motifs.fault.topic != TTT_NO_TOPIC ? &motifs.fault : &motifs.merit;
    const TttMoral *moral = ttt_topic_moral(motif->topic);
    TttLessonText text = {.title = ttt_text("%s", _(moral->title)),
                          .advice = ttt_text("%s", _(moral->advice))};
    ttt_phrase_say(&text.story, &motifs.moves.played, motif,
                   (TttVoice){.has_secret = true, .secret = move->better});
    if (ttt_grade_has_fault(move)) {
        ttt_motifs_say_better(&text.answer, &motifs, move, false);
        text.reward = text.answer;
    }
    if (ttt_lesson_can_be_set(move) &&
        ttt_topic_moral(motifs.merit.topic)->worth > TTT_WORTH_NOTHING) {
        text.reward = (TttReason){0};
        ttt_phrase_say(&text.reward, &motifs.moves.better, &motifs.merit, (TttVoice){0});
    }
    return text;
}

TttLessonText ttt_review_teach(const TttReview *review, int index, TttNames names) {
    TttBoard game = review->game;
    ttt_board_rewind(&game, index + 1);
    return ttt_lesson_tell(&game, &review->moves[index], names);
}
