/* Prints reviews, values and scores for people. */
#include "ttt/terminal/report.h"

#include "games.h"
#include "ttt/coach/lesson.h"

enum {
    VERDICT_COLUMN = 5,
    SCORE_COLUMN = TTT_NAME_MOST_LETTERS + 2,
    MOST_LISTED_CELLS = 30,
    MOST_ESTIMATES = 3,
};

/** Prints a reason under a move, and explains the terms in it that are new. */
static void print_reason(const TttOutput *output, TttRules rules, const TttReason *reason,
                         unsigned *known_terms) {
    const TttText terms = ttt_terms_explain(rules, reason->terms, *known_terms);
    *known_terms |= reason->terms;
    ttt_output_say_beside(output, "", VERDICT_COLUMN + 2, reason->sentence.text);
    if (terms.text[0] != '\0') {
        ttt_output_say_beside(output, "", VERDICT_COLUMN + 2, terms.text);
    }
}

/** Prints the line over a lesson: its number among the lessons, its title, and its move. */
static void print_lesson_heading(const TttOutput *output, const TttReview *review, TttLesson lesson,
                                 int number, TttNames names, const char *title) {
    const TttCellName cell = ttt_cell_name(review->game.rules, review->game.moves[lesson.index]);
    // TRANSLATORS: a move's number and its cell; then the same with its player.
    const TttText move = names.is_you[lesson.player]
                             ? ttt_text(_("your move %d, %s"), lesson.index + 1, cell.text)
                             : ttt_text(_("move %d, %s by %s"), lesson.index + 1, cell.text,
                                        names.of[lesson.player]);
    // TRANSLATORS: a title, and a move: "move 6, G6 by Bo". A lesson's number comes before them.
    ttt_output_say(output, lesson.is_praise
                               ? ttt_text(_("Well done: %s (%s)"), title, move.text).text
                               : ttt_text(_("Lesson %d: %s (%s)"), number, title, move.text).text);
}

/** Prints the lessons and the praise. Returns whether there is any. */
static bool print_lessons(const TttOutput *output, const TttReview *review, TttNames names,
                          bool gives_answers) {
    const TttLessons lessons = ttt_lessons_for(review, names);
    unsigned known_terms = 0;
    int number = 0;
    for (int place = 0; place < lessons.count; place++) {
        const TttLesson lesson = lessons.of[place];
        TttLessonText text = ttt_review_teach(review, lesson.index, names);
        number += lesson.is_praise ? 0 : 1;
        print_lesson_heading(output, review, lesson, number, names, text.title.text);
        ttt_text_join(&text.story.sentence, " ", text.advice.text);
        print_reason(output, review->game.rules, &text.story, &known_terms);
        if (gives_answers && !lesson.is_praise) {
            // TRANSLATORS: one or two sentences that name the better move and explain it.
            text.answer.sentence = ttt_text(_("Answer: %s"), text.answer.sentence.text);
            print_reason(output, review->game.rules, &text.answer, &known_terms);
        }
    }
    return lessons.count > 0;
}

void ttt_report_lessons(const TttOutput *output, const TttReview *review, TttNames names) {
    print_lessons(output, review, names, false);
    ttt_output_say(output, ttt_review_summary(review, names).text);
}

/** Prints a judged move's line, and the reason below it if the move matters. */
static void print_reviewed_move(const TttOutput *output, const TttReview *review, int index,
                                TttNames names, unsigned *known_terms) {
    const TttBoard *game = &review->game;
    const TttReviewedMove *move = &review->moves[index];
    // TRANSLATORS: a player, X or O, a cell, and the verdict on that move.
    const TttText line =
        ttt_text(_("%s (%c) %s: %s"), names.of[ttt_review_maker(review, index)],
                 ttt_mark_letter(ttt_board_mover(game, index)),
                 ttt_cell_name(game->rules, game->moves[index]).text, ttt_move_label(move));
    ttt_output_say_beside(output, ttt_text("%3d.", index + 1).text, VERDICT_COLUMN, line.text);
    if (move->topics.fault != 0 || (move->is_offer && ttt_swap2_ends_offer(index + 1))) {
        const TttReason reason = ttt_review_explain(review, index, names);
        print_reason(output, game->rules, &reason, known_terms);
    }
}

void ttt_report_moves(const TttOutput *output, const TttReview *review, TttNames names) {
    unsigned known_terms = 0;
    for (int index = 0; index < review->game.move_count; index++) {
        if (review->is_judged[index]) {
            print_reviewed_move(output, review, index, names, &known_terms);
        }
    }
    ttt_output_say(output, ttt_review_summary(review, names).text);
}

void ttt_report_review(const TttOutput *output, const TttReview *review, TttNames names) {
    if (print_lessons(output, review, names, true)) {
        ttt_output_write(output, "\n");
    }
    ttt_report_moves(output, review, names);
}

/** Ranks a move for the list, in which draws come before all the estimates. */
static int rank_of(TttVerdict verdict) {
    return verdict.value == TTT_DRAW ? TTT_CERTAIN : ttt_verdict_rank(verdict);
}

/** Returns the best cell that is still rated, or TTT_NO_CELL. */
static int best_rated(const TttMoveValues *values) {
    int best = TTT_NO_CELL;
    for (int cell = 0; cell < TTT_MAX_CELLS; cell++) {
        if (values->is_rated[cell] &&
            (best == TTT_NO_CELL || rank_of(values->of[cell]) > rank_of(values->of[best]))) {
            best = cell;
        }
    }
    return best;
}

/** Tells whether two moves go on one line: both are unproven, or they are worth the same. */
static bool are_alike(TttVerdict first, TttVerdict second) {
    return first.value == second.value &&
           (first.value == TTT_UNKNOWN || rank_of(first) == rank_of(second));
}

/** Takes the best moves that are alike out of `values`, and lists the first few of them. */
static TttText take_alike(TttRules rules, TttMoveValues *values, TttVerdict verdict) {
    const int most = verdict.value == TTT_UNKNOWN ? MOST_ESTIMATES : MOST_LISTED_CELLS;
    TttText list = {0};
    int count = 0;
    for (int cell = best_rated(values); cell != TTT_NO_CELL && are_alike(values->of[cell], verdict);
         cell = best_rated(values)) {
        values->is_rated[cell] = false;
        if (count++ < most) {
            ttt_text_join(&list, ", ", ttt_cell_name(rules, cell).text);
        }
    }
    return count > most && verdict.value != TTT_UNKNOWN ? ttt_text("%s, …", list.text) : list;
}

/** Says what a list of moves is worth. */
static TttText describe_moves(TttVerdict verdict, const char *list) {
    return verdict.value == TTT_UNKNOWN
               ? ttt_text(_("Best guesses, not proven: %s"), list)
               : ttt_text(_("%s: %s"), ttt_verdict_label(verdict).text, list);
}

void ttt_report_values(const TttOutput *output, TttRules rules, const TttMoveValues *values) {
    TttMoveValues left = *values;
    for (int cell = best_rated(&left); cell != TTT_NO_CELL; cell = best_rated(&left)) {
        const TttText list = take_alike(rules, &left, values->of[cell]);
        ttt_output_say(output, describe_moves(values->of[cell], list.text).text);
    }
}

/** Lists the cells from `first` on that set the same trap as it does, and takes them out. */
static TttText take_same_traps(TttRules rules, TttTraps *traps, int first) {
    const TttTrap trap = traps->of[first];
    TttCellList cells = {0};
    for (int cell = first; cell < ttt_rules_cell_count(rules); cell++) {
        if (traps->of[cell].losing == trap.losing && traps->of[cell].replies == trap.replies) {
            traps->of[cell] = (TttTrap){0};
            cells.cells[cells.count++] = (int16_t)cell;
        }
    }
    return ttt_games_list_cells(rules, &cells);
}

void ttt_report_traps(const TttOutput *output, TttRules rules, const TttTraps *traps) {
    TttTraps left = *traps;
    for (int cell = 0; cell < ttt_rules_cell_count(rules); cell++) {
        const TttText label = ttt_trap_label(left.of[cell]);
        if (label.text[0] != '\0') {
            ttt_output_say(
                output,
                ttt_text("%s: %s", take_same_traps(rules, &left, cell).text, label.text).text);
        }
    }
}

/** Where the lines of scores go, and how many have gone there. */
typedef struct {
    const TttOutput *output;
    int count;
} ScoreSheet;

/** Prints one player's line. */
static void print_score(void *context, const TttScore *score) {
    ScoreSheet *sheet = context;
    sheet->count++;
    const TttText wins =
        ttt_text(ngettext("%4d win", "%4d wins", (unsigned long)score->wins), score->wins);
    const TttText ties =
        ttt_text(ngettext("%4d tie", "%4d ties", (unsigned long)score->ties), score->ties);
    const TttText losses =
        ttt_text(ngettext("%4d loss", "%4d losses", (unsigned long)score->losses), score->losses);
    ttt_output_write_padded(sheet->output, ttt_player_name(&score->player), SCORE_COLUMN);
    ttt_output_write_padded(sheet->output, wins.text, SCORE_COLUMN / 2);
    ttt_output_write_padded(sheet->output, ties.text, SCORE_COLUMN / 2);
    ttt_output_write(sheet->output, ttt_text("%s\n", losses.text).text);
}

int ttt_report_scores(const TttOutput *output, TttStore *store, int game) {
    ScoreSheet sheet = {.output = output};
    ttt_store_visit_scores(store, game, NULL, print_score, &sheet);
    return sheet.count;
}

void ttt_report_store_notice(const TttOutput *output, TttStore *store) {
    TttText notice = {0};
    while (ttt_store_take_notice(store, &notice)) {
        ttt_output_complain(output, notice.text);
    }
}
