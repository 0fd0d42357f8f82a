/* What a review teaches: its lessons, how seldom it repeats itself, and that it stays the same. */
#include "claims.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "ttt/coach/findings.h"
#include "ttt/coach/lesson.h"
#include "ttt/core/game.h"
#include "ttt/engine/casual.h"

static const TttLimits QUICK = {.nodes = 1500};
static const TttLimits LONG = {.nodes = 6000};

/** Returns the review of a list of moves. */
static TttReview review_of(TttRules rules, const char *moves, const TttLimits *limits) {
    const TttBoard game = board_after(rules, moves);
    TttReview review = {0};
    assert_true(ttt_coach_review(&game, (TttSwap2){0}, limits, &review, NULL, NULL));
    return review;
}

/** Returns the name of a move's better one. */
static TttCellName better_of(const TttReview *review, int index) {
    return ttt_cell_name(review->game.rules, review->moves[index].better);
}

TEST(a_missed_block_comes_first_even_in_a_lost_game) {
    const TttReview review = review_of(ttt_game_rules(TTT_GAME_GRAVITY), "D6 C6 D5 C5 D4 G6 D3",
                                       &(TttLimits){.nodes = 30000});
    const TttNames names = {{"Ada", "Bo"}, {false, true}};
    const TttLessons lessons = ttt_lessons_for(&review, names);
    assert_int_equal(lessons.of[0].index, 5);
    assert_true(lessons.of[lessons.count - 1].is_praise);
    assert_int_equal(lessons.of[lessons.count - 1].player, TTT_O);
    assert_string_equal(ttt_grade_tag(review.moves[5].grade), "already_lost");
    assert_string_equal(ttt_move_label(&review.moves[5]), "Missed block");
    assert_string_equal(better_of(&review, 5).text, "D3");
    const TttLessonText text = ttt_review_teach(&review, 5, names);
    assert_string_equal(text.title.text, "A block was needed");
    assert_string_equal(text.story.sentence.text,
                        "Ada was about to win in column D, and you played G6.");
    assert_int_equal(text.story.line_count, 1);
    assert_contains(text.answer.sentence.text, "D3 resists longer.");
    // X wins Four in a row, so that is where the graph starts.
    assert_int_equal(ttt_review_standing(&review, 0), TTT_CERTAIN);
}

TEST(a_three_that_is_left_in_a_lost_game_is_a_lesson) {
    const TttReview review =
        review_of(rules_of(15, 15, 5), "H8 A1 I8 A15 H9 O1 J8 O15 K8 G8 L8", &LONG);
    const TttLessons lessons = ttt_lessons_choose(&review);
    assert_true(review.moves[7].grade >= TTT_MOVE_SEEMS_TOO_LATE);
    assert_int_equal(lessons.of[0].index, 7);
    assert_int_equal(review.moves[7].topics.slip, TTT_SLIP_LEFT_THREE);
    // Nothing stops an open four, so the block of one end is no fault.
    assert_false(ttt_grade_has_fault(&review.moves[9]));
}

TEST(a_rule_of_thumb_is_taught_only_for_a_turning_point) {
    const TttReview review = review_of(ttt_game_rules(TTT_GAME_GRAVITY), "G6 A6", &LONG);
    const TttLessons lessons = ttt_lessons_choose(&review);
    assert_true(ttt_grade_is_blame(review.moves[0].grade));
    assert_false(ttt_lessons_include(&lessons, 0));
    assert_int_equal(review.turning_point, 1);
    assert_true(ttt_lessons_include(&lessons, 1));
    assert_string_equal(ttt_review_teach(&review, 1, ADA_AND_BO).title.text,
                        "A cell with less to offer");
}

TEST(a_move_that_hastens_the_end_is_not_praised) {
    const TttReview review = review_of(ttt_game_rules(TTT_GAME_GRAVITY),
                                       "B6 D6 D5 E6 F6 B5 E5 F5 D4 D3 E4 F4 F3", &LONG);
    const TttLessons lessons = ttt_lessons_choose(&review);
    assert_int_equal(review.moves[11].grade, TTT_MOVE_TOO_LATE);
    assert_true(lessons.count > 0);
    for (int place = 0; place < lessons.count; place++) {
        assert_false(lessons.of[place].index == 11 && lessons.of[place].is_praise);
    }
}

TEST(each_game_teaches_its_own_ideas) {
    const struct {
        TttGameKind game;
        int index;
        const char *moves;
        const char *said;
    } cases[] = {
        {TTT_GAME_RENJU, 6, "H8 G9 G8 H10 F9 A1 F10 A3", "F10 creates a forbidden cell at F8"},
        {TTT_GAME_RENJU, 7, "H8 G9 G8 H10 F9 A1 F10 A3", "since F8 is forbidden"},
        {TTT_GAME_RENJU, 10, "H8 I9 F6 H9 J9 G8 I10 F9 G9 F10 H11", "H11 only delays things"},
        {TTT_GAME_GRAVITY, 12, "D6 C6 D5 D4 C5 D3 D2 C4 C3 A6 A5 A4 A3", "zugzwang"},
        {TTT_GAME_VANISHING, 5, "A1 B2 A2 A3 C1 B1", "blocks a line that was no threat"},
        {TTT_GAME_MISERE, 5, "B2 C2 A2 B1 C1 A3", "a cell that only Bo could safely take"},
        {TTT_GAME_ULTIMATE, 36,
         "A6 A9 C8 G4 A1 B2 D6 C7 I3 G9 B8 E5 F4 G1 A3 A8 A5 C5 I5 G5 A4 B1 E1 F2 H5 D4 A2 F6 H9 "
         "F8 H4 E2 F1 I2 H6 F9 G8",
         "gives Bo a free move"},
    };
    for (int index = 0; index < TTT_COUNT(cases); index++) {
        const TttBoard game = board_after(ttt_game_rules(cases[index].game), cases[index].moves);
        TttBoard until = game;
        ttt_board_rewind(&until, cases[index].index + 1);
        TttEngine *engine = ttt_engine_create(8 << 20);
        const TttLimits limits = {.nodes = cases[index].game == TTT_GAME_RENJU ? 60000 : 400000};
        const TttReviewedMove move = review_afresh(engine, &until, &limits);
        assert_contains(ttt_grade_explain(&until, &move, ADA_AND_BO).sentence.text,
                        cases[index].said);
        ttt_engine_destroy(engine);
    }
}

TEST(a_far_corner_is_never_good_in_a_lopsided_game) {
    const TttReview review = review_of(rules_of(15, 15, 5), "H8 A1 I9 A15 K3 O1", &LONG);
    for (int index = 1; index < review.game.move_count; index += 2) {
        assert_string_not_equal(ttt_grade_tag(review.moves[index].grade), "good");
    }
    assert_string_equal(ttt_grade_tag(review.moves[3].grade), "already_lost");
    assert_string_equal(ttt_grade_tag(review.moves[4].grade), "inaccuracy");
    assert_string_equal(ttt_grade_tag(review.moves[2].grade), "good");
    assert_true(ttt_review_standing(&review, 0) > TTT_CERTAIN / 2);
}

TEST(the_turning_point_is_the_swing_that_was_never_won_back) {
    static const int for_x[] = {0, 0, 800, 100, 100, 100, 600, 600};
    TttReview review =
        review_of(rules_of(15, 15, 5), "H8 H7 I9 G7 G9 I7 J7", &(TttLimits){.nodes = 1});
    for (int index = 0; index < review.game.move_count; index++) {
        const int side = index % 2 == 0 ? 1 : -1;
        review.moves[index] = (TttReviewedMove){
            .grade = for_x[index] != for_x[index + 1] ? TTT_MOVE_DOUBTFUL : TTT_MOVE_UNPROVEN,
            .before.estimate = side * for_x[index],
            .after.estimate = side * for_x[index + 1]};
    }
    review.moves[2].grade = TTT_MOVE_DOUBTFUL;
    assert_false(ttt_review_is_lasting(&review, 1));
    assert_int_equal(ttt_review_find_turning_point(&review), 5);
}

/** Returns the review of a game of Swap2. */
static TttReview swap2_review(const char *moves, TttSwap2 decisions) {
    TttRules rules = rules_of(15, 15, 5);
    rules.opening = TTT_OPENING_SWAP2;
    const TttBoard game = board_after(rules, moves);
    TttReview review = {0};
    assert_true(ttt_coach_review(&game, decisions, &LONG, &review, NULL, NULL));
    return review;
}

TEST(swap2_is_judged_by_how_level_it_is_and_credited_to_its_makers) {
    // Bo opens far too well for X, and Ada takes X.
    TttReview review = swap2_review("H8 H7 I9 G7", (TttSwap2){.after_three = TTT_SWAP2_TAKE_X});
    for (int index = 0; index < 4; index++) {
        assert_int_equal(ttt_review_maker(&review, index), TTT_O);
    }
    assert_string_equal(ttt_grade_tag(review.moves[1].grade), "good");
    assert_string_equal(ttt_grade_tag(review.moves[2].grade), "mistake");
    assert_true(ttt_grade_has_fault(&review.moves[2]));
    assert_int_equal(review.turning_point, -1);
    assert_contains(ttt_review_summary(&review, ADA_AND_BO).text, "left one side well ahead");
    assert_int_equal(ttt_review_choice(&review, 2).player, TTT_X);
    assert_string_equal(ttt_grade_tag(ttt_review_choice(&review, 2).grade), "good");
    assert_contains(ttt_review_explain(&review, 2, ADA_AND_BO).sentence.text,
                    "Ada took X. That looks like the stronger side");
    // The fairer mark is judged fairer when it is played.
    const TttText fairer = ttt_text("H8 H7 %s", better_of(&review, 2).text);
    const TttReview retried = swap2_review(fairer.text, (TttSwap2){0});
    assert_true(abs(ttt_review_standing(&retried, 3)) < abs(ttt_review_standing(&review, 3)));

    review = swap2_review("H8 A1 I9 O15 G9", (TttSwap2){TTT_SWAP2_ADD_TWO, TTT_SWAP2_TAKE_O});
    assert_int_equal(ttt_review_maker(&review, 0), TTT_O);
    assert_int_equal(ttt_review_maker(&review, 3), TTT_X);
    assert_int_equal(ttt_review_maker(&review, 4), TTT_X);
    assert_string_equal(ttt_grade_tag(ttt_review_choice(&review, 2).grade), "mistake");
    assert_int_equal(ttt_review_choice(&review, 4).player, TTT_O);
    assert_string_equal(ttt_grade_tag(ttt_review_choice(&review, 4).grade), "mistake");
}

/** What has been counted over many reviews. */
typedef struct {
    int blames;
    int vague_blames;
    int sudden_faults;
    int players;
    int praised;
} Tally;

/** Returns a game between two careless players. */
static TttBoard careless_game(TttRules rules, int round, TttRandom *random) {
    TttBoard board = board_after(rules, "");
    while (board.status == TTT_PLAYING && board.move_count < 60) {
        const TttCellList legal = ttt_board_legal_moves(&board);
        const bool is_wild = ttt_random_below(random, 8) < round % 4;
        ttt_board_play(&board, is_wild ? legal.cells[ttt_random_below(random, legal.count)]
                                       : ttt_casual_move(&board, TTT_EASY, random));
    }
    return board;
}

/** Tells whether a move passes over a win in one, or leaves one that another move would stop. */
static bool is_sudden_fault(const TttBoard *game, int index) {
    TttBoard board = *game;
    ttt_board_rewind(&board, index);
    const TttBoard after = ttt_board_after(&board, game->moves[index]);
    const TttCellList legal = ttt_board_legal_moves(&board);
    bool can_stop = false;
    for (int place = 0; place < legal.count && oracle_threat_count(&after, after.turn) > 0;
         place++) {
        const TttBoard other = ttt_board_after(&board, legal.cells[place]);
        can_stop = can_stop || oracle_threat_count(&other, other.turn) == 0;
    }
    return can_stop ||
           (oracle_threat_count(&board, board.turn) > 0 && ttt_board_winner(&after) != board.turn);
}

/** Checks one player's lessons. */
static void check_lessons(const TttReview *review, TttMark player, Tally *tally) {
    TttNames names = ADA_AND_BO;
    names.is_you[player] = true;
    const TttLessons lessons = ttt_lessons_for(review, names);
    const bool is_praised = lessons.count > 0 && lessons.of[lessons.count - 1].is_praise;
    assert_in_range(lessons.count - is_praised, 0, 3);
    for (int place = 0; place < lessons.count; place++) {
        const int index = lessons.of[place].index;
        assert_int_equal(ttt_board_mover(&review->game, index), player);
        assert_int_equal(ttt_grade_has_fault(&review->moves[index]), !lessons.of[place].is_praise);
    }
    for (int index = 0; index < review->game.move_count; index++) {
        if (ttt_board_mover(&review->game, index) == player &&
            is_sudden_fault(&review->game, index)) {
            tally->sudden_faults++;
            assert_true(ttt_grade_has_fault(&review->moves[index]));
            assert_true(is_sudden_fault(&review->game, lessons.of[0].index));
        }
    }
    tally->players++;
    tally->praised += is_praised;
}

/** Copies the sentence at the start of a text with "@" for each capitalised word or number. */
static const char *read_form(const char *text, char *form, int *words) {
    *words = 1;
    bool is_over = false;
    for (const char *start = form; *text != '\0' && !is_over; text++) {
        const bool is_name = isupper(*text) || isdigit(*text);
        const bool goes_on = form > start && form[-1] == '@' && isalnum(*text);
        if (!goes_on) {
            *form++ = (char)(is_name ? '@' : *text);
        }
        *words += *text == ' ';
        is_over = *text == '.';
    }
    *form = '\0';
    return text + (*text == ' ');
}

/** Checks that no form of four words or more stands on over a quarter of the moves. */
static void check_repetition(const TttReview *review) {
    enum { MOST_FORMS = 256, FORM_SIZE = 200 };
    char forms[MOST_FORMS][FORM_SIZE] = {0};
    int count = 0;
    for (int index = 0; index < review->game.move_count; index++) {
        const TttReason reason = ttt_review_explain(review, index, ADA_AND_BO);
        assert_string_not_equal(reason.sentence.text, "");
        for (const char *text = reason.sentence.text; *text != '\0';) {
            int words = 0;
            text = read_form(text, forms[count], &words);
            count += words >= 4;
        }
    }
    for (int first = 0; first < count; first++) {
        int uses = 0;
        for (int second = 0; second < count; second++) {
            uses += strcmp(forms[first], forms[second]) == 0;
        }
        assert_true(uses == 1 || 4 * uses <= review->game.move_count);
    }
}

/** Checks that a review comes back from its text whole. */
static void check_findings(const TttReview *review) {
    char *text = ttt_findings_format(review);
    TttReview read = {0};
    assert_true(ttt_findings_parse(text, &review->game, review->swap2, review->nodes, &read));
    assert_int_equal(read.turning_point, review->turning_point);
    for (int index = 0; index < review->game.move_count; index++) {
        assert_int_equal(read.moves[index].topics.slip, review->moves[index].topics.slip);
        assert_string_equal(ttt_review_explain(&read, index, ADA_AND_BO).sentence.text,
                            ttt_review_explain(review, index, ADA_AND_BO).sentence.text);
    }
    free(text);
}

TEST(careless_games_get_a_few_lessons_and_little_repetition) {
    const TttRules games[] = {ttt_rules_classic(),
                              rules_of(15, 15, 5),
                              rules_of(7, 6, 4),
                              ttt_game_rules(TTT_GAME_RENJU),
                              ttt_game_rules(TTT_GAME_VANISHING),
                              ttt_game_rules(TTT_GAME_ULTIMATE),
                              ttt_game_rules(TTT_GAME_GRAVITY),
                              game_on(TTT_GAME_MISERE, 4, 4, 3)};
    TttRandom random = {24};
    Tally tally = {0};
    for (int round = 0; round < 4 * TTT_COUNT(games); round++) {
        const TttBoard game = careless_game(games[round / 4], round, &random);
        TttReview review = {0};
        assert_true(ttt_coach_review(&game, (TttSwap2){0}, &QUICK, &review, NULL, NULL));
        check_lessons(&review, TTT_X, &tally);
        check_lessons(&review, TTT_O, &tally);
        check_repetition(&review);
        check_findings(&review);
        for (int index = 0; index < game.move_count; index++) {
            const bool is_blamed = ttt_grade_is_blame(review.moves[index].grade);
            tally.blames += is_blamed;
            tally.vague_blames += is_blamed && review.moves[index].topics.slip == TTT_NO_SLIP;
        }
    }
    assert_true(tally.blames > 100 && tally.sudden_faults > 20);
    assert_true(10 * tally.vague_blames <= tally.blames);
    assert_true(10 * tally.praised >= 9 * tally.players);
}

static const char GAME[] = "H8 I9 I7 J6 H7 J7 H6 H9 J8 K9 J9 I8 K6 G10 F11 H4 G7 I5 K7 G5";

TEST(the_same_game_gets_the_same_review) {
    const TttRules rules = rules_of(15, 15, 5);
    const TttReview first = review_of(rules, GAME, &(TttLimits){.time_ms = 10, .seed = 1});
    const TttReview second =
        review_of(rules, GAME, &(TttLimits){.time_ms = 10, .seed = 2, .threads = 2});
    const TttReview counted = review_of(rules, GAME, &(TttLimits){.nodes = first.nodes});
    char *texts[] = {ttt_findings_format(&first), ttt_findings_format(&second),
                     ttt_findings_format(&counted)};
    assert_int_equal(first.nodes, 4000);
    assert_string_equal(texts[0], texts[1]);
    assert_string_equal(texts[0], texts[2]);
    for (int index = 0; index < TTT_COUNT(texts); index++) {
        free(texts[index]);
    }
}

TEST(findings_are_refused_unless_they_fit_the_game) {
    const TttRules rules = rules_of(15, 15, 5);
    const TttReview review = review_of(rules, "H8 I9 I7 J6 H7 A1", &QUICK);
    const TttBoard transposed = board_after(rules, "I7 I9 H8 J6 H7 A1");
    const TttSwap2 none = {0};
    char *text = ttt_findings_format(&review);
    TttReview read = {0};
    assert_true(ttt_findings_parse(text, &review.game, none, QUICK.nodes - 1, &read));
    assert_false(ttt_findings_parse(text, &review.game, none, QUICK.nodes + 1, &read));
    assert_false(ttt_findings_parse(text, &transposed, none, QUICK.nodes, &read));
    // Whatever digit is damaged, the text is refused or can still be put into words.
    int refusals = 0;
    for (char *digit = strchr(text, '\n'); *digit != '\0'; digit++) {
        const char kept = *digit;
        *digit = kept == '7' ? '1' : '7';
        const bool is_read = ttt_findings_parse(text, &review.game, none, 0, &read);
        for (int index = 0; index < review.game.move_count && is_read; index++) {
            assert_string_not_equal(ttt_review_explain(&read, index, ADA_AND_BO).sentence.text, "");
        }
        refusals += !is_read;
        *digit = '\0';
        assert_true(digit[1] == '\0' || !ttt_findings_parse(text, &review.game, none, 0, &read));
        *digit = kept;
    }
    assert_true(refusals > 100);
    free(text);
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_missed_block_comes_first_even_in_a_lost_game),
        cmocka_unit_test(a_three_that_is_left_in_a_lost_game_is_a_lesson),
        cmocka_unit_test(a_rule_of_thumb_is_taught_only_for_a_turning_point),
        cmocka_unit_test(a_move_that_hastens_the_end_is_not_praised),
        cmocka_unit_test(each_game_teaches_its_own_ideas),
        cmocka_unit_test(a_far_corner_is_never_good_in_a_lopsided_game),
        cmocka_unit_test(the_turning_point_is_the_swing_that_was_never_won_back),
        cmocka_unit_test(swap2_is_judged_by_how_level_it_is_and_credited_to_its_makers),
        cmocka_unit_test(careless_games_get_a_few_lessons_and_little_repetition),
        cmocka_unit_test(the_same_game_gets_the_same_review),
        cmocka_unit_test(findings_are_refused_unless_they_fit_the_game),
    };
    return RUN_TESTS(tests);
}
