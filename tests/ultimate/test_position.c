/* The bit boards against the plain rules, and the network's sums. */
#include <stdlib.h>

#include "network.h"
#include "plain.h"

enum { GAMES = 200 };

/** Counts the sequences of so many moves, early in the game. */
static uint64_t perft(const UtttPosition *position, int plies) {
    UtttMove moves[UTTT_CELLS] = {0};
    const int count = uttt_position_moves(position, moves);
    uint64_t total = plies == 1 ? (uint64_t)count : 0;
    for (int i = 0; i < count && plies > 1; i++) {
        UtttPosition next = *position;
        uttt_position_play(&next, moves[i]);
        total += perft(&next, plies - 1);
    }
    return total;
}

TEST(the_move_counts_are_the_known_ones) {
    static const uint64_t counts[] = {81, 720, 6336, 55080, 473256, 4020960, 33782544};
    const UtttPosition start = uttt_position_start();
    for (int i = 0; i < 7; i++) {
        assert_int_equal(perft(&start, i + 1), counts[i]);
    }
}

/** Returns a random legal move. */
static UtttMove random_move(const UtttPosition *position, TttRandom *random) {
    UtttMove moves[UTTT_CELLS] = {0};
    return moves[ttt_random_below(random, uttt_position_moves(position, moves))];
}

/** Checks that the bit boards and the board model both allow what the plain rules do. */
static void check_moves(const UtttPosition *position, const TttBoard *board) {
    const Plain plain = plain_of(board);
    UtttMove moves[UTTT_CELLS] = {0};
    const int count = uttt_position_moves(position, moves);
    bool is_listed[UTTT_CELLS] = {false};
    bool can_win = false;
    for (int i = 0; i < count; i++) {
        const int cell = uttt_move_cell(moves[i]);
        const Plain next = plain_after(plain, cell);
        assert_false(is_listed[cell]);
        is_listed[cell] = true;
        can_win = can_win || plain_winner(&next) != TTT_EMPTY;
    }
    for (int i = 0; i < UTTT_CELLS; i++) {
        const UtttMove move = uttt_move(i / UTTT_NINE, i % UTTT_NINE);
        const int cell = uttt_move_cell(move);
        assert_int_equal(is_listed[cell], plain_allows(&plain, cell));
        assert_int_equal(is_listed[cell], ttt_board_can_play(board, cell));
        assert_int_equal(is_listed[cell], uttt_position_allows(position, move));
    }
    assert_int_equal(uttt_wins_at_once(position), can_win);
    assert_false(uttt_position_allows(position, UTTT_NO_MOVE));
}

TEST(random_games_follow_the_plain_rules) {
    TttRandom random = {1};
    int ties = 0;
    for (int game = 0; game < GAMES; game++) {
        TttBoard board = random_game(&random, 0);
        UtttPosition position = uttt_position_start();
        while (!uttt_is_over(&position)) {
            check_moves(&position, &board);
            const UtttMove move = random_move(&position, &random);
            uttt_position_play(&position, move);
            assert_true(ttt_board_play(&board, uttt_move_cell(move)));
        }
        const Plain plain = plain_of(&board);
        const TttMark winner = uttt_is_lost(&position) ? !position.mover : TTT_EMPTY;
        assert_int_equal(winner, plain_winner(&plain));
        assert_int_equal(board.status, ttt_status_won_by(winner));
        ties += winner == TTT_EMPTY;
    }
    assert_in_range(ties, 1, GAMES - 1);
}

/** Returns the engine's network, to be freed with ttt_system_aligned_free. */
static UtttNetwork *make_network(void) {
    UtttNetwork *network = ttt_system_aligned_alloc(_Alignof(UtttNetwork), sizeof *network);
    assert_non_null(network);
    uttt_network_init(network, &UTTT_WEIGHTS);
    return network;
}

/** Returns the mover's score, worked out from nothing. */
static int score_of(const UtttNetwork *network, const UtttPosition *position) {
    UtttRow sums = {0};
    uttt_network_refresh(network, position, position->mover, &sums);
    return uttt_network_score(network, position, &sums);
}

TEST(updated_sums_equal_fresh_ones_with_and_without_avx2) {
    UtttNetwork *networks[2] = {make_network(), make_network()};
    networks[1]->has_avx2 = false;
    TttRandom random = {2};
    for (int game = 0; game < 20; game++) {
        UtttPosition position = uttt_position_start();
        while (!uttt_is_over(&position)) {
            const UtttPosition before = position;
            const UtttMove move = random_move(&position, &random);
            uttt_position_play(&position, move);
            const UtttChange change = {&before, &position, uttt_move_board(move)};
            const int viewer = ttt_random_below(&random, 2);
            UtttRow sums[3] = {0};
            uttt_network_refresh(networks[0], &before, viewer, &sums[0]);
            uttt_network_update(networks[game % 2], &change, viewer, &sums[0], &sums[1]);
            uttt_network_refresh(networks[0], &position, viewer, &sums[2]);
            assert_memory_equal(&sums[1], &sums[2], sizeof *sums);
            assert_int_equal(score_of(networks[0], &position), score_of(networks[1], &position));
        }
    }
    ttt_system_aligned_free(networks[0]);
    ttt_system_aligned_free(networks[1]);
}

TEST(a_turned_or_mirrored_game_with_the_marks_swapped_scores_the_same) {
    static const int images[2][UTTT_NINE] = {{2, 5, 8, 1, 4, 7, 0, 3, 6},
                                             {2, 1, 0, 5, 4, 3, 8, 7, 6}};
    UtttNetwork *network = make_network();
    TttRandom random = {3};
    int largest = 0;
    for (int game = 0; game < 10; game++) {
        const int *image = images[game % 2];
        UtttPosition position = uttt_position_start();
        UtttPosition twin = position;
        twin.mover = TTT_O;
        while (!uttt_is_over(&position)) {
            const int score = score_of(network, &position);
            assert_int_equal(score, score_of(network, &twin));
            largest = abs(score) > largest ? abs(score) : largest;
            const UtttMove move = random_move(&position, &random);
            uttt_position_play(&position, move);
            uttt_position_play(
                &twin, uttt_move(image[uttt_move_board(move)], image[uttt_move_square(move)]));
        }
    }
    assert_true(largest > UTTT_LOGIT);
    ttt_system_aligned_free(network);
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_move_counts_are_the_known_ones),
        cmocka_unit_test(random_games_follow_the_plain_rules),
        cmocka_unit_test(updated_sums_equal_fresh_ones_with_and_without_avx2),
        cmocka_unit_test(a_turned_or_mirrored_game_with_the_marks_swapped_scores_the_same),
    };
    return RUN_TESTS(tests);
}
