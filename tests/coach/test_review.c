/* Reviews: the grades, the turning point and the summary. */
#include "claims.h"
#include "remarks.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "ttt/coach/review.h"

static const TttLimits THOROUGH = {.nodes = 10000000};
enum { MEMORY = 16 << 20 };

/** Returns the grade of a move worth `played`, where the best move is worth `best`. */
static TttMoveGrade true_grade(TttValue best, TttValue played) {
    if (best == TTT_LOSS) {
        return TTT_MOVE_TOO_LATE;
    }
    if (played == TTT_LOSS) {
        return TTT_MOVE_LOSING;
    }
    return played == best ? TTT_MOVE_SOUND : TTT_MOVE_MISSED_WIN;
}

/** Returns the better of two proven values. */
static TttValue better_of(TttValue first, TttValue second) {
    return first < second ? first : second;
}

/** Returns the review of a list of moves. */
static TttReview review_of(TttRules rules, const char *moves, TttLimits limits) {
    const TttBoard game = board_after(rules, moves);
    TttReview review = {0};
    ttt_coach_review(&game, (TttSwap2){0}, &limits, &review, NULL, NULL);
    return review;
}

/** Tells whether the side to move has a win in one. */
static bool can_win_at_once(const TttBoard *board) {
    for (int cell = 0; cell < ttt_rules_cell_count(board->rules); cell++) {
        if (ttt_board_wins_at(board, cell, board->turn)) {
            return true;
        }
    }
    return false;
}

/** Checks the grade and the explanation of every move that can be made in a position. */
static void check_every_move(void *engine, const TttBoard *board) {
    TttValue values[9] = {0};
    TttValue best = TTT_LOSS;
    for (int cell = 0; cell < 9; cell++) {
        values[cell] = board->cells[cell] == TTT_EMPTY ? oracle_move_value(board, cell) : TTT_LOSS;
        best = better_of(best, values[cell]);
    }
    const int index = board->move_count;
    for (int cell = 0; cell < 9; cell++) {
        TttReview review = {.game = *board};
        if (ttt_board_play(&review.game, cell)) {
            const TttReviewedMove move = review_afresh(engine, &review.game, &THOROUGH);
            const TttMoveGrade grade = true_grade(best, values[cell]);
            const bool overlooks = grade == TTT_MOVE_SOUND && can_win_at_once(board) &&
                                   review.game.status == TTT_PLAYING;
            assert_int_equal(move.grade, overlooks ? TTT_MOVE_OVERLOOKED : grade);
            assert_int_equal(move.better == TTT_NO_CELL ? values[cell] : values[move.better], best);
            review.moves[index] = move;
            review.is_judged[index] = true;
            const TttReason reason = ttt_review_explain(&review, index, ADA_AND_BO);
            assert_remarks_are_true(&(Reading){&review.game, &move, .names = ADA_AND_BO}, &reason);
        }
    }
}

TEST(every_classic_move_is_graded_and_explained_truly) {
    TttEngine *engine = ttt_engine_create(MEMORY);
    assert_int_equal(visit_classic_positions(check_every_move, engine), 4520);
    ttt_engine_destroy(engine);
}

/** Returns the value that a letter of the solved positions stands for; a taken cell is a loss. */
static TttValue value_of(char letter) {
    if (letter == 'W') {
        return TTT_WIN;
    }
    return letter == 'D' ? TTT_DRAW : TTT_LOSS;
}

/** Reviews a random move in one solved position. Returns whether the verdict was a proven one. */
static bool check_solved_line(TttEngine *engine, char *line, TttRandom *random) {
    char *rest = line;
    const int width = (int)strtol(rest, &rest, 10);
    const int height = (int)strtol(rest + 1, &rest, 10);
    const int length = (int)strtol(rest, &rest, 10);
    char *bar = strrchr(rest, '|');
    *bar = '\0';
    const char *letters = bar + 2;
    TttBoard game = board_after(rules_of(width, height, length), strchr(rest, '|') + 1);
    TttValue best = TTT_LOSS;
    for (int cell = 0; cell < width * height; cell++) {
        best = better_of(best, value_of(letters[cell]));
    }
    int cell = TTT_NO_CELL;
    while (!ttt_board_play(&game, cell)) {
        cell = ttt_random_below(random, width * height);
    }
    const TttReviewedMove move = review_afresh(engine, &game, &(TttLimits){.nodes = 60000});
    assert_true(move.before.value == TTT_UNKNOWN || move.before.value == best);
    assert_true(move.after.value == TTT_UNKNOWN || move.after.value == value_of(letters[cell]));
    if (move.before.value == TTT_UNKNOWN || move.after.value == TTT_UNKNOWN) {
        return false;
    }
    assert_int_equal(move.grade, true_grade(best, value_of(letters[cell])));
    assert_int_equal(value_of(letters[move.better == TTT_NO_CELL ? cell : move.better]), best);
    return true;
}

TEST(verdicts_agree_with_the_solved_positions) {
    const char *root = getenv("SOURCE_ROOT");
    assert_non_null(root);
    FILE *file = fopen(ttt_text("%s/tests/engine/solved-positions.txt", root).text, "r");
    assert_non_null(file);
    TttEngine *engine = ttt_engine_create(MEMORY);
    TttRandom random = {5};
    char line[512] = "";
    int proven = 0;
    while (fgets(line, sizeof line, file) != NULL) {
        proven += check_solved_line(engine, line, &random);
    }
    assert_in_range(proven, 200, 217);
    ttt_engine_destroy(engine);
    assert_int_equal(fclose(file), 0);
}

/** Checks what every reviewed move has, whatever its grade. */
static void check_reviewed_move(const TttReview *review, int index) {
    const TttReviewedMove *move = &review->moves[index];
    TttBoard board = review->game;
    ttt_board_rewind(&board, index);
    assert_true(move->before.estimate >= move->after.estimate - 1);
    assert_true(index == 0 || move->before.estimate == -review->moves[index - 1].after.estimate);
    if (ttt_grade_is_mistake(move->grade)) {
        assert_true(ttt_board_can_play(&board, move->better));
        assert_int_not_equal(move->better, review->game.moves[index]);
    }
    const TttMark mover = board.turn;
    const bool is_decided = move->after.value == TTT_WIN || move->after.value == TTT_LOSS;
    if (is_decided) {
        ttt_board_play(&board, review->game.moves[index]);
    }
    const TttProvenLine *line = is_decided ? &move->variation : &move->missed;
    for (int step = 0; step < line->length; step++) {
        assert_true(ttt_board_play(&board, line->moves[step]));
    }
    if (is_decided || move->grade == TTT_MOVE_MISSED_WIN) {
        assert_int_equal(ttt_board_winner(&board),
                         move->after.value == TTT_LOSS ? ttt_mark_other(mover) : mover);
    }
}

TEST(a_missed_win_is_played_out_from_the_better_move) {
    const TttReview review = review_of(ttt_rules_classic(), "B2 B1 B3", THOROUGH);
    assert_int_equal(review.moves[2].grade, TTT_MOVE_MISSED_WIN);
    assert_int_equal(review.moves[2].missed.length, 5);
    assert_int_equal(review.moves[2].missed.moves[0], review.moves[2].better);
    check_reviewed_move(&review, 2);
}

TEST(grades_graph_and_variations_agree) {
    const TttRules boards[] = {rules_of(5, 4, 4), rules_of(7, 6, 4), rules_of(15, 15, 5),
                               game_on(TTT_GAME_MISERE, 4, 4, 3),
                               game_on(TTT_GAME_VANISHING, 3, 3, 3)};
    TttRandom random = {6};
    for (int round = 0; round < 3 * TTT_COUNT(boards); round++) {
        const TttBoard board = random_position(boards[round / 3], 16, &random);
        TttReview review = {0};
        ttt_coach_review(&board, (TttSwap2){0}, &(TttLimits){.nodes = 3000}, &review, NULL, NULL);
        assert_int_equal(review.done, board.move_count);
        for (int index = 0; index < board.move_count; index++) {
            check_reviewed_move(&review, index);
        }
    }
}

TEST(the_turning_point_is_where_the_graph_falls) {
    const TttReview review =
        review_of(rules_of(15, 15, 5),
                  "H8 I9 I7 J6 H7 J7 H6 H9 J8 K9 J9 I8 K6 G10 F11 H4 G7 I5 K7 G5 E7 F7 K5 K4 I10 "
                  "I4 J4 I3 I2 J2 F6 K1",
                  (TttLimits){.nodes = 5000});
    const int turn = review.turning_point;
    assert_true(turn > 0);
    const int fall =
        abs(ttt_review_standing(&review, turn + 1) - ttt_review_standing(&review, turn));
    for (int index = 2 - turn % 2; index < review.game.move_count; index += 2) {
        const int other =
            abs(ttt_review_standing(&review, index + 1) - ttt_review_standing(&review, index));
        assert_true(other <= fall + TTT_CERTAIN / 50);
    }
}

TEST(the_turning_point_is_the_move_that_allowed_the_fork) {
    const TttReview review = review_of(ttt_rules_classic(), "A1 B2 C3 C1 A3 A2 B3", THOROUGH);
    assert_int_equal(review.turning_point, 3);
    assert_int_equal(review.moves[3].grade, TTT_MOVE_LOSING);
    assert_int_equal(review.moves[5].grade, TTT_MOVE_TOO_LATE);
    assert_int_equal(ttt_review_standing(&review, 3), 0);
    assert_int_equal(ttt_review_standing(&review, 4), TTT_CERTAIN);
    assert_contains(ttt_review_explain(&review, 3, ADA_AND_BO).sentence.text,
                    "C1 lets Ada make a fork at A3, with two ways to win. ");
    assert_string_equal(ttt_review_summary(&review, ADA_AND_BO).text,
                        "The game turned at move 4, when Bo played C1.");
    const TttNames twins = {.of = {"Computer", "Computer"}};
    assert_contains(ttt_review_explain(&review, 3, twins).sentence.text, "C1 lets X make");
    assert_contains(ttt_review_summary(&review, twins).text, "when O played");
}

TEST(a_game_without_a_turning_point_is_summed_up) {
    TttReview review = review_of(ttt_rules_classic(), "B2 A1 C1 A3 A2 C2 B1 B3 C3", THOROUGH);
    assert_int_equal(review.turning_point, -1);
    assert_contains(ttt_review_summary(&review, ADA_AND_BO).text, "Nobody made a mistake");
    // A tie that is thrown away is no faultless play, even if no better move can be named.
    review.moves[1].grade = TTT_MOVE_SEEMS_TOO_LATE;
    review.moves[1].after = ttt_verdict_proven(TTT_LOSS, 6);
    assert_contains(ttt_review_summary(&review, ADA_AND_BO).text, "No single move seems");
    review = review_of(rules_of(4, 4, 3), "B2 A1 C2 A2 D2", THOROUGH);
    assert_contains(ttt_review_summary(&review, ADA_AND_BO).text, "Ada had a sure way to win");
    review = review_of(ttt_rules_classic(), "", THOROUGH);
    assert_contains(ttt_review_summary(&review, ADA_AND_BO).text, "no moves");
}

/** Sets a stop flag once two moves have been judged. */
static void stop_after_two(void *stop, const TttReview *review) {
    atomic_store((atomic_bool *)stop, review->done == 2);
}

TEST(a_stopped_review_keeps_what_it_has) {
    const TttBoard game = board_after(ttt_rules_classic(), "A1 B2 C3 C1 A3 A2 B3");
    atomic_bool stop = false;
    TttReview review = {0};
    ttt_coach_review(&game, (TttSwap2){0}, &(TttLimits){.stop = &stop}, &review, stop_after_two,
                     &stop);
    assert_int_equal(review.done, 2);
    assert_true(review.is_judged[5] && !review.is_judged[4]);
    assert_string_equal(ttt_review_explain(&review, 4, ADA_AND_BO).sentence.text, "");
    assert_contains(ttt_review_summary(&review, ADA_AND_BO).text, "so far");
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_classic_move_is_graded_and_explained_truly),
        cmocka_unit_test(verdicts_agree_with_the_solved_positions),
        cmocka_unit_test(a_missed_win_is_played_out_from_the_better_move),
        cmocka_unit_test(grades_graph_and_variations_agree),
        cmocka_unit_test(the_turning_point_is_where_the_graph_falls),
        cmocka_unit_test(the_turning_point_is_the_move_that_allowed_the_fork),
        cmocka_unit_test(a_game_without_a_turning_point_is_summed_up),
        cmocka_unit_test(a_stopped_review_keeps_what_it_has),
    };
    return RUN_TESTS(tests);
}
