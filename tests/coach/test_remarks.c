/* All that a review says, read back and checked: of real games, and of findings that are made up.
 */
#include <stdlib.h>
#include <string.h>

#include "claims.h"
#include "motifs/find.h"
#include "motifs/phrases.h"
#include "rare_moves.h"
#include "remarks.h"
#include "ttt/coach/lesson.h"
#include "ttt/core/position.h"
#include "ttt/core/setup.h"
#include "ttt/engine/casual.h"

enum {
    VOICES = 3, /**< X is "you", O is, or nobody is. */
    MOST_MOVES = 70,
    NODES = 400,
    COMMON = 8, /**< Until a topic has been read so often, it is read in every voice. */
    LONGEST_LINE = 24,
    CASUAL = 50, /**< One move in so many is made at random. */
    CARELESS = 4,
};

/** Some games on one board. */
typedef struct {
    TttRules rules;
    int count;
} Batch;

static const Batch BATCHES[] = {
    {{.width = 3, .height = 3, .line = 3}, 8},
    {{.width = 5, .height = 4, .line = 3}, 4},
    {{.width = 5, .height = 5, .line = 4}, 4},
    {{.width = 7, .height = 6, .line = 4, .exact = true}, 4},
    {{.width = 9, .height = 9, .line = 5, .exact = true}, 4},
    {{.width = 15, .height = 15, .line = 5}, 4},
    {{.width = 11, .height = 11, .line = 6}, 2},
    {{.width = 15, .height = 15, .line = 5, .opening = TTT_OPENING_SWAP2}, 8},
    {{.width = 15, .height = 15, .line = 5, .game = TTT_GAME_RENJU}, 4},
    {{.width = 3, .height = 3, .line = 3, .game = TTT_GAME_VANISHING}, 8},
    {{.width = 9, .height = 9, .line = 3, .game = TTT_GAME_ULTIMATE}, 6},
    {{.width = 7, .height = 6, .line = 4, .game = TTT_GAME_GRAVITY}, 8},
    {{.width = 5, .height = 4, .line = 4, .game = TTT_GAME_GRAVITY}, 8},
    {{.width = 5, .height = 5, .line = 3, .game = TTT_GAME_GRAVITY}, 4},
    {{.width = 3, .height = 3, .line = 3, .game = TTT_GAME_MISERE}, 8},
    {{.width = 4, .height = 4, .line = 3, .game = TTT_GAME_MISERE}, 6},
    {{.width = 5, .height = 5, .line = 4, .game = TTT_GAME_MISERE}, 2},
};

/** Returns the players, of whom one may be "you". */
static TttNames names_in(int voice) {
    TttNames names = ADA_AND_BO;
    names.is_you[TTT_X] = voice % VOICES == TTT_X;
    names.is_you[TTT_O] = voice % VOICES == TTT_O;
    return names;
}

/** Says a move's motifs in a word or two, as a review does when it has said them before. */
static TttReason say_briefly(const Reading *reading) {
    const TttMotifs motifs = ttt_motifs_find(reading->game, reading->move, reading->names);
    const TttVoice voice = {.is_brief = true};
    TttReason reason = {0};
    ttt_phrase_say(&reason, &motifs.moves.played, &motifs.fault, voice);
    if (ttt_grade_has_fault(reading->move)) {
        ttt_motifs_say_better(&reason, &motifs, reading->move, true);
    } else {
        ttt_phrase_say(&reason, &motifs.moves.played, &motifs.merit, voice);
    }
    return reason;
}

/** Reads a move's lesson, of which only the answer and the reward may name the better cell. */
static void read_lesson(const Reading *reading, const TttLessonText *lesson) {
    assert_remarks_are_true(reading, &lesson->story);
    assert_keeps_secret(reading, lesson->title.text);
    assert_keeps_secret(reading, lesson->story.sentence.text);
    assert_keeps_secret(reading, lesson->advice.text);
    if (ttt_grade_has_fault(reading->move)) {
        Reading of_reward = *reading;
        of_reward.is_of_better =
            strcmp(lesson->reward.sentence.text, lesson->answer.sentence.text) != 0;
        assert_remarks_are_true(reading, &lesson->answer);
        assert_remarks_are_true(&of_reward, &lesson->reward);
    } else {
        assert_string_equal(lesson->answer.sentence.text, "");
    }
}

/** Reads all that can be said of a move by itself, in one voice or, if that is rare, in each. */
static void read_move(Reading reading, int voice) {
    const TttTopics topics = reading.move->topics;
    const int *counts = reading.tally->in_brief;
    const bool is_rare = (topics.fault != TTT_NO_TOPIC && counts[topics.fault] < COMMON) ||
                         (topics.merit != TTT_NO_TOPIC && counts[topics.merit] < COMMON);
    for (int round = 0; round < (is_rare ? VOICES : 1); round++) {
        reading.names = names_in(voice + round);
        const TttReason reason = ttt_grade_explain(reading.game, reading.move, reading.names);
        const TttReason brief = say_briefly(&reading);
        const TttText feedback =
            ttt_grade_feedback(reading.game, reading.move, reading.names, reading.move->better)
                .sentence;
        const TttLessonText lesson = ttt_lesson_tell(reading.game, reading.move, reading.names);
        assert_remarks_are_true(&reading, &reason);
        assert_remarks_are_true(&reading, &brief);
        assert_words_are_true(&reading, feedback.text);
        assert_keeps_secret(&reading, feedback.text);
        read_lesson(&reading, &lesson);
    }
}

/** Reads what a review says of a move, which ends with what it says of a choice in Swap2. */
static void read_in_review(const Reading *reading, const TttReview *review, int index) {
    TttReason reason = ttt_review_explain(review, index, reading->names);
    const TttReviewedChoice choice = ttt_review_choice(review, index);
    if (choice.choice != TTT_SWAP2_UNDECIDED) {
        const TttText text = ttt_choice_explain(choice, reading->names);
        char *tail = reason.sentence.text + strlen(reason.sentence.text) - strlen(text.text);
        assert_string_equal(tail, text.text);
        assert_choice_is_true(review, index, reading->names, tail);
        tail[-1] = '\0';
        reading->tally->sentences += 2;
    }
    assert_remarks_are_true(reading, &reason);
}

/** Reviews a game, and reads every move, the lessons and the summary. */
static void read_review(const TttBoard *board, TttSwap2 swap2, int voice, Tally *tally) {
    TttReview *review = calloc(1, sizeof *review);
    assert_non_null(review);
    assert_true(ttt_coach_review(board, swap2, &(TttLimits){.nodes = NODES}, review, NULL, NULL));
    const TttLessons lessons = ttt_lessons_choose(review);
    for (TttBoard game = *board; game.move_count > 0; ttt_board_undo(&game)) {
        const int index = game.move_count - 1;
        const Reading reading = {&game, &review->moves[index], names_in(voice + index),
                                 .tally = tally};
        read_in_review(&reading, review, index);
        read_move(reading, voice + index + 1);
        if (ttt_lessons_include(&lessons, index)) {
            const TttLessonText lesson = ttt_review_teach(review, index, reading.names);
            read_lesson(&reading, &lesson);
        }
    }
    for (int round = 0; round < VOICES; round++) {
        const TttNames names = names_in(round);
        assert_summary_is_true(review, names, ttt_review_summary(review, names).text);
        tally->sentences++;
    }
    free(review);
}

/** Returns a sensible move, or once in so many any legal one; TTT_NO_CELL if the game is over. */
static int some_move(const TttBoard *board, int odds, TttRandom *random) {
    const TttCellList moves = ttt_board_legal_moves(board);
    if (moves.count == 0) {
        return TTT_NO_CELL;
    }
    return ttt_random_below(random, odds) == 0 ? moves.cells[ttt_random_below(random, moves.count)]
                                               : ttt_casual_move(board, TTT_MEDIUM, random);
}

/** Returns a casual or a careless game. Every third is from set-up marks, with O to move. */
static TttBoard some_game(TttRules rules, int round, TttRandom *random) {
    const bool is_swap2 = rules.opening == TTT_OPENING_SWAP2;
    TttBoard board = random_position(rules, is_swap2 ? TTT_SWAP2_ALL_MARKS : round % 3, random);
    if (round % 3 == 2 && !is_swap2) {
        TttText why = {0};
        const TttBoard marks = board;
        assert_true(ttt_setup_board(&board, rules, marks.cells, TTT_O, &why));
    }
    while (board.status == TTT_PLAYING &&
           board.move_count < (is_swap2 ? MOST_MOVES / 5 : MOST_MOVES)) {
        ttt_board_play(&board, some_move(&board, round % 2 == 1 ? CARELESS : CASUAL, random));
    }
    return board;
}

/** Reads the reviews of every batch of games. */
static void read_real_games(Tally *tally) {
    static const TttSwap2 choices[] = {{TTT_SWAP2_TAKE_X, TTT_SWAP2_UNDECIDED},
                                       {TTT_SWAP2_TAKE_O, TTT_SWAP2_UNDECIDED},
                                       {TTT_SWAP2_ADD_TWO, TTT_SWAP2_TAKE_X},
                                       {TTT_SWAP2_ADD_TWO, TTT_SWAP2_TAKE_O}};
    for (int index = 0; index < TTT_COUNT(BATCHES); index++) {
        const TttRules rules = BATCHES[index].rules;
        TttRandom random = {(uint64_t)index};
        for (int round = 0; round < BATCHES[index].count; round++) {
            const TttBoard game = some_game(rules, round, &random);
            const bool is_swap2 = rules.opening == TTT_OPENING_SWAP2;
            read_review(&game, is_swap2 ? choices[round % TTT_COUNT(choices)] : (TttSwap2){0},
                        round, tally);
        }
    }
}

/** Returns legal play from a first move. It may stop short, or end in anybody's win. */
static TttProvenLine some_line(TttBoard board, int first, TttRandom *random) {
    TttProvenLine line = {0};
    const int most = ttt_random_below(random, LONGEST_LINE);
    for (int cell = first; line.length < most && ttt_board_play(&board, cell);
         cell = some_move(&board, CARELESS, random)) {
        line.moves[line.length++] = (int16_t)cell;
    }
    return line;
}

/** Returns purposes on any cells, even on taken ones. */
static TttPurpose some_purpose(TttRules rules, TttRandom *random) {
    const int cell = ttt_random_below(random, ttt_rules_cell_count(rules));
    const int kind = ttt_random_below(random, 8);
    return (TttPurpose){{kind < 2, kind == 0, cell}, {kind > 5, kind == 7, cell}};
}

/** Makes up findings that a stored review could hold: the moves are legal, and no more. */
static TttReviewedMove make_up(const TttBoard *game, TttRandom *random) {
    static const TttVerdict verdicts[] = {{.value = TTT_WIN, .estimate = TTT_CERTAIN},
                                          {.estimate = TTT_CERTAIN / 2},
                                          {.value = TTT_DRAW},
                                          {.estimate = -TTT_CERTAIN / 2},
                                          {.value = TTT_LOSS, .estimate = -TTT_CERTAIN}};
    const TttBoard before = ttt_board_before(game);
    const bool could_win = oracle_threat_count(&before, before.turn) > 0;
    const int better = could_win ? ttt_casual_move(&before, TTT_MEDIUM, random)
                                 : some_move(&before, CARELESS, random);
    const bool is_blamed =
        better != ttt_board_last_move(game) && ttt_board_winner(game) != before.turn;
    const int high = ttt_random_below(random, TTT_COUNT(verdicts) - 1);
    const int low = high + 1 + ttt_random_below(random, TTT_COUNT(verdicts) - 1 - high);
    TttReviewedMove move = {.grade = is_blamed ? TTT_MOVE_DOUBTFUL : TTT_MOVE_UNPROVEN,
                            .before = verdicts[high],
                            .after = verdicts[is_blamed ? low : high],
                            .better = is_blamed ? better : TTT_NO_CELL,
                            .reply = some_move(game, CARELESS, random)};
    move.purpose = is_blamed ? move.purpose : some_purpose(game->rules, random);
    move.better_purpose = some_purpose(game->rules, random);
    move.reply_purpose = some_purpose(game->rules, random);
    move.variation = some_line(*game, move.reply, random);
    move.missed = some_line(before, better, random);
    move.topics = ttt_motifs_topics(game, &move);
    return move;
}

/** Reads made-up findings for each move of some games. What they say of the board must be true. */
static void read_made_up_findings(Tally *tally) {
    for (int index = 0; index < TTT_COUNT(BATCHES); index++) {
        TttRandom random = {(uint64_t)(TTT_COUNT(BATCHES) + index)};
        for (int round = 0; round < BATCHES[index].count; round++) {
            TttBoard game = some_game(BATCHES[index].rules, round, &random);
            for (; game.move_count > 0; ttt_board_undo(&game)) {
                TttReviewedMove move = make_up(&game, &random);
                const Reading reading = {&game, &move, .is_made_up = true, .tally = tally};
                read_move(reading, round + game.move_count);
                if (ttt_grade_has_fault(&move)) {
                    // Else the chances would always fall, and that claim could never be refuted.
                    move.before.estimate = move.after.estimate;
                    try_to_refute(&reading);
                }
            }
        }
    }
}

/** Returns a list of moves from a board as a line. */
static TttProvenLine line_of(TttBoard board, const char *moves) {
    const int start = board.move_count;
    TttText why = {0};
    TttProvenLine line = {0};
    assert_true(ttt_position_parse(&board, moves, &why));
    for (; start + line.length < board.move_count; line.length++) {
        line.moves[line.length] = (int16_t)board.moves[start + line.length];
    }
    return line;
}

/** Returns the findings that a rare move spells out. An unproven fault lowers the chances. */
static TttReviewedMove findings_of(const RareMove *rare, const TttBoard *game) {
    static const int estimates[] = {[TTT_WIN] = TTT_CERTAIN, [TTT_LOSS] = -TTT_CERTAIN};
    TttReviewedMove move = {.before = {rare->before, .estimate = estimates[rare->before]},
                            .after = {rare->after, .estimate = estimates[rare->after]},
                            .missed = line_of(ttt_board_before(game), rare->better),
                            .variation = line_of(*game, rare->reply)};
    move.before.plies = move.missed.length;
    move.after.plies = move.variation.length + 1;
    move.better = move.missed.length > 0 ? move.missed.moves[0] : TTT_NO_CELL;
    move.reply = move.variation.length > 0 ? move.variation.moves[0] : TTT_NO_CELL;
    move.grade = move.better != TTT_NO_CELL ? TTT_MOVE_DOUBTFUL : TTT_MOVE_UNPROVEN;
    move.grade = rare->before == TTT_LOSS ? TTT_MOVE_TOO_LATE : move.grade;
    move.after.estimate -=
        rare->after == TTT_UNKNOWN && move.better != TTT_NO_CELL ? TTT_CERTAIN / 2 : 0;
    move.is_offer = rare->rules.opening == TTT_OPENING_SWAP2;
    move.topics = ttt_motifs_topics(game, &move);
    return move;
}

/** Reads a table of rare moves, of which each one's topic must be said, or else must not. */
static void read_rare_moves(const RareMove *table, bool is_said, Tally *tally) {
    for (const RareMove *rare = table; rare->moves != NULL; rare++) {
        const TttBoard game = board_after(rare->rules, rare->moves);
        const TttReviewedMove move = findings_of(rare, &game);
        read_move((Reading){&game, &move, .is_made_up = !is_said, .tally = tally}, 0);
        if ((move.topics.fault == rare->topic || move.topics.merit == rare->topic) != is_said) {
            fail_msg("after %s: %s", rare->moves,
                     ttt_grade_explain(&game, &move, ADA_AND_BO).sentence.text);
        }
    }
}

TEST(every_topic_is_read_and_true) {
    Tally tally = {0};
    read_rare_moves(RARE_MOVES, true, &tally);
    read_real_games(&tally);
    print_message("# %d sentences of real findings\n", tally.sentences);
    read_made_up_findings(&tally);
    print_message("# %d sentences in all\n", tally.sentences);
    assert_int_equal(count_unread_topics(&tally), 0);
}

TEST(each_topic_has_a_sentence_of_its_own) {
    assert_int_equal(count_table_faults(), 0);
}

TEST(what_only_looks_true_is_not_said) {
    Tally tally = {0};
    read_rare_moves(DECEPTIVE_MOVES, false, &tally);
}

TEST(a_move_that_prepares_an_attack_is_not_said_to_miss_one) {
    const TttRules rules = {.width = 9, .height = 9, .line = 5, .exact = true};
    const TttBoard game =
        board_after(rules, "E4 F5 E5 E6 D7 F6 G6 F4 A1 B1 F3 E1 F8 G1 D5 G2 D3 D4 C6 B7 D6");
    TttReviewedMove move =
        findings_of(&(RareMove){.rules = rules, .better = "C5", .reply = "B5"}, &game);
    assert_int_equal(move.topics.fault, TTT_TOPIC_MISSES_PREPARATION);
    move.purpose.prepares = (TttNullMoveResult){true, true, move.better};
    assert_int_not_equal(ttt_motifs_topics(&game, &move).fault, TTT_TOPIC_MISSES_PREPARATION);
}

TEST(the_reader_finds_a_wrong_cell_name_or_verdict) {
    static const char *const lies[] = {
        "C1 lets Ada make a fork at B1, with two ways to win.",
        "C1 lets Ada make a fork somewhere in row 2, with two ways to win.",
        "C1 lets Bo make a fork at A3, with two ways to win.",
        "C1 lets you make a fork at A3, with two ways to win.",
        "A2 lets Ada make a fork at A3, with two ways to win.",
        "B3 would hold.",
        "B1 would win.",
        "B1 looks fairer.",
        "Yes, C1 wins!",
        "Yes, C1 holds!",
        "C1 seems to hold.",
        "C1 is a fine move.",
        "",
    };
    const RareMove rare = {
        TTT_TOPIC_ALLOWS_FORK, ttt_rules_classic(), "A1 B2 C3 C1", TTT_DRAW, TTT_LOSS, "B1", "A3"};
    const TttBoard game = board_after(rare.rules, rare.moves);
    const TttReviewedMove move = findings_of(&rare, &game);
    const Reading reading = {&game, &move, .names = ADA_AND_BO};
    assert_true(are_words_true(
        &reading,
        "C1 lets Ada make a fork somewhere in row 3, with two ways to win. B1 would hold."));
    for (int index = 0; index < TTT_COUNT(lies); index++) {
        assert_false(are_words_true(&reading, lies[index]));
    }
}

TEST(no_stored_findings_are_too_odd_to_be_put_into_words) {
    for (int index = 0; index < TTT_COUNT(BATCHES); index++) {
        TttRandom random = {(uint64_t)index};
        TttBoard game = some_game(BATCHES[index].rules, 1, &random);
        for (; game.move_count > 0; ttt_board_undo(&game)) {
            const TttBoard before = ttt_board_before(&game);
            TttReviewedMove move = make_up(&game, &random);
            move.grade = (TttMoveGrade)ttt_random_below(&random, TTT_MOVE_TOO_LATE + 1);
            move.after.value = (TttValue)ttt_random_below(&random, TTT_LOSS + 1);
            move.is_offer = ttt_random_below(&random, CARELESS * 2) == 0;
            move.is_astray = ttt_random_below(&random, CARELESS) == 0;
            move.better = some_move(&before, 2, &random);
            move.reply = ttt_random_below(&random, CARELESS) == 0 ? TTT_NO_CELL : move.reply;
            move.topics = ttt_motifs_topics(&game, &move);
            assert_contains(ttt_grade_explain(&game, &move, ADA_AND_BO).sentence.text, ".");
            assert_contains(ttt_lesson_tell(&game, &move, ADA_AND_BO).answer.sentence.text, ".");
            assert_null(strstr(
                ttt_grade_feedback(&game, &move, ADA_AND_BO, move.better).sentence.text, "%s"));
        }
    }
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_topic_is_read_and_true),
        cmocka_unit_test(each_topic_has_a_sentence_of_its_own),
        cmocka_unit_test(what_only_looks_true_is_not_said),
        cmocka_unit_test(a_move_that_prepares_an_attack_is_not_said_to_miss_one),
        cmocka_unit_test(the_reader_finds_a_wrong_cell_name_or_verdict),
        cmocka_unit_test(no_stored_findings_are_too_odd_to_be_put_into_words),
    };
    return RUN_TESTS(tests);
}
