/* Two copies of the program that have resumed the same game. */
#include "scratch.h"

/** One copy of the program, and its game. */
typedef struct {
    TttStore *store;
    TttRecord record;
} Copy;

/** Stores an unfinished game, and resumes it twice. */
static void resume_twice(const Scratch *scratch, Copy *copies) {
    save_game(scratch->store, "Ada", "Bo", "A1 A2 B1");
    for (int index = 0; index < 2; index++) {
        copies[index].store = ttt_store_open(scratch->path.text);
        assert_true(latest_unfinished(copies[index].store, &copies[index].record));
    }
}

/** Plays moves in one copy. */
static void play(Copy *copy, const char *moves) {
    play_and_save(copy->store, &copy->record, moves);
}

/** Takes moves back in one copy, until `move_count` are left. */
static void rewind_to(Copy *copy, int move_count) {
    ttt_board_rewind(&copy->record.board, move_count);
    assert_true(ttt_store_save(copy->store, &copy->record));
}

/** Ends both copies, and checks what they have left. */
static void assert_left(const Scratch *scratch, Copy *copies, int games, const char *scores) {
    ttt_store_close(copies[0].store);
    ttt_store_close(copies[1].store);
    assert_int_equal(ttt_store_count_games(scratch->store, TTT_ALL_GAMES, ""), games);
    assert_scores(scratch->store, scores);
}

SCRATCH_TEST(different_endings_both_count) {
    Copy copies[2] = {0};
    resume_twice(scratch, copies);
    play(&copies[0], "B2");
    play(&copies[1], "B2");
    play(&copies[0], "C1");
    play(&copies[1], "C3 C2");
    assert_left(scratch, copies, 2, "Ada 1 0 1; Bo 1 0 1; ");
}

SCRATCH_TEST(the_same_ending_counts_once) {
    Copy copies[2] = {0};
    resume_twice(scratch, copies);
    play(&copies[0], "B2 C1");
    play(&copies[1], "B2 C1");
    assert_left(scratch, copies, 1, "Ada 1 0 0; Bo 0 0 1; ");
}

SCRATCH_TEST(an_undo_leaves_the_other_copys_result) {
    Copy copies[2] = {0};
    resume_twice(scratch, copies);
    play(&copies[0], "B2 C1");
    play(&copies[1], "B2 C1");
    rewind_to(&copies[1], 4);
    assert_left(scratch, copies, 2, "Ada 1 0 0; Bo 0 0 1; ");
}

SCRATCH_TEST(undoing_everything_leaves_the_other_copys_result) {
    Copy copies[2] = {0};
    resume_twice(scratch, copies);
    play(&copies[0], "B2 C1");
    rewind_to(&copies[1], 0);
    assert_left(scratch, copies, 1, "Ada 1 0 0; Bo 0 0 1; ");
}

SCRATCH_TEST(a_game_deleted_elsewhere_is_stored_again) {
    Copy copies[2] = {0};
    resume_twice(scratch, copies);
    assert_true(ttt_store_delete_everything(copies[0].store));
    save_game(copies[0].store, "Cy", "Di", "B2");
    play(&copies[1], "B2 C1");
    assert_left(scratch, copies, 2, "Ada 1 0 0; Bo 0 0 1; ");
}

SCRATCH_TEST(separate_games_with_the_same_moves_both_count) {
    save_game(scratch->store, "Ada", "Bo", X_WINS);
    scratch_reopen(scratch);
    save_game(scratch->store, "Ada", "Bo", X_WINS);
    assert_scores(scratch->store, "Ada 2 0 0; Bo 0 0 2; ");
}

SCRATCH_TEST(the_copy_that_finished_first_cannot_undo_a_shared_result) {
    Copy copies[2] = {0};
    resume_twice(scratch, copies);
    play(&copies[0], "B2 C1");
    play(&copies[1], "B2 C1");
    rewind_to(&copies[0], 4);
    assert_scores(scratch->store, "Ada 1 0 0; Bo 0 0 1; ");
    play(&copies[0], "C1");
    rewind_to(&copies[0], 0);
    assert_left(scratch, copies, 1, "Ada 1 0 0; Bo 0 0 1; ");
}

SCRATCH_TEST(a_resignation_is_an_ending_of_its_own) {
    Copy copies[2] = {0};
    resume_twice(scratch, copies);
    copies[0].record.declared = ttt_ending_lost_by(TTT_X, TTT_CAUSE_RESIGNATION);
    assert_true(ttt_store_save(copies[0].store, &copies[0].record));
    assert_true(ttt_store_save(copies[1].store, &copies[1].record));
    play(&copies[1], "B2 C1");
    assert_left(scratch, copies, 2, "Ada 1 0 1; Bo 1 0 1; ");
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_SCRATCH(different_endings_both_count),
        WITH_SCRATCH(the_same_ending_counts_once),
        WITH_SCRATCH(an_undo_leaves_the_other_copys_result),
        WITH_SCRATCH(undoing_everything_leaves_the_other_copys_result),
        WITH_SCRATCH(a_game_deleted_elsewhere_is_stored_again),
        WITH_SCRATCH(separate_games_with_the_same_moves_both_count),
        WITH_SCRATCH(the_copy_that_finished_first_cannot_undo_a_shared_result),
        WITH_SCRATCH(a_resignation_is_an_ending_of_its_own),
    };
    return RUN_TESTS(tests);
}
