/* The variation tree: changing it, and keeping it in SGF and in the database. */
#include <stdlib.h>
#include <string.h>

#include "scratch.h"
#include "ttt/core/position.h"

enum { A1, B1, C1, A2, B2, C2, A3, B3, C3 };

/** Returns the child that plays a cell, adding it if it is new. TTT_NO_NODE if it is illegal. */
static int add_move(TttTree *tree, int node, int cell) {
    TttBoard board = {0};
    ttt_tree_board(tree, node, &board);
    if (!ttt_board_can_play(&board, cell)) {
        return TTT_NO_NODE;
    }
    const int known = ttt_tree_find_move(tree, node, cell);
    return known != TTT_NO_NODE ? known : ttt_tree_append(tree, node, cell, board.turn);
}

/** Reads SGF, which must open, with its tree. */
static TttTree *tree_of(const char *text, TttRecord *record) {
    TttTree *tree = NULL;
    TttText note = {0};
    if (!ttt_gamefile_parse("game", text, strlen(text), (TttPositionContext){0}, record, &tree,
                            &note)) {
        fail_msg("%s", note.text);
    }
    return tree;
}

/** Fails the test unless a tree's SGF is this after its date, but for line ends. */
static void assert_tree(const TttRecord *record, const TttTree *tree, const char *expected) {
    char *sgf = ttt_gamefile_format(record, tree);
    char *end = sgf;
    for (const char *next = strstr(sgf, "DT[") + strlen("DT[2000-01-01]"); *next != '\0'; next++) {
        *end = *next;
        end += *next != '\n' ? 1 : 0;
    }
    *end = '\0';
    assert_string_equal(sgf, expected);
    free(sgf);
}

TEST(lines_are_added_promoted_and_deleted) {
    const TttRecord record = game_of("Ada", "Bo", "B2 A1");
    TttTree *tree = ttt_tree_create(&record.board);
    const int centre = ttt_tree_first_child(tree, TTT_ROOT_NODE);
    const int corner = ttt_tree_add_game(tree, &record.board);
    assert_int_equal(add_move(tree, centre, A1), corner);
    assert_int_equal(add_move(tree, centre, B2), TTT_NO_NODE);
    assert_false(ttt_tree_is_annotated(tree));
    const int edge = add_move(tree, centre, B1);
    const int other = add_move(tree, centre, C1);
    const int reply = add_move(tree, other, C3);
    assert_true(ttt_tree_is_annotated(tree) && !ttt_tree_is_on_main_line(tree, reply));
    assert_int_equal(ttt_tree_previous_sibling(tree, other), edge);
    assert_tree(&record, tree, ";B[bb](;W[aa])(;W[ba])(;W[ca];B[cc]))");
    ttt_tree_promote(tree, reply);
    assert_int_equal(ttt_tree_line_end(tree, TTT_ROOT_NODE), reply);
    add_move(tree, centre, A3);
    assert_tree(&record, tree, ";B[bb](;W[ca];B[cc])(;W[aa])(;W[ba])(;W[ac]))");
    ttt_tree_delete(tree, other);
    assert_int_equal(ttt_tree_survivor(tree, reply), centre);
    ttt_tree_delete(tree, edge);
    assert_tree(&record, tree, ";B[bb](;W[aa])(;W[ac]))");
    ttt_tree_destroy(tree);
}

TEST(comments_set_up_marks_and_other_properties_survive) {
    static const char *const cases[][2] = {
        {"BR[5d]GN[a\\]b]XY[1][2]C[hi];B[bb]C[a \\] \\\\ "
         "\\\nb]LB[aa:x](;W[aa]TE[1])(;W[ba];C[end]))",
         "C[hi]BR[5d]GN[a\\]b]XY[1][2];B[bb]C[a \\] \\\\ b]LB[aa:x](;W[aa]TE[1])(;W[ba];C[end]))"},
        {"AB[aa][ba];W[ca];AE[aa]AW[cc]PL[B]C[now];B[aa])",
         "AB[aa][ba]PL[W];W[ca];AW[cc]AE[aa]PL[B]C[now];B[aa])"},
        {"(;AB[aa][bb]PL[B];B[ca])(;B[bb]))", "(;AB[aa][bb]PL[B];B[ca])(;B[bb]))"},
        {"AP[tictactoe:1];B[aa];PL[B];B[cc];PL[W])", ";B[aa];PL[B];B[cc];PL[W])"},
        {";B[aa](;)(;W[bb]))", ";B[aa](;)(;W[bb]))"},
        {";B[aa](;W[tt];B[cc])(;W[bb]))", ";B[aa](;)(;W[bb]))"},
        {"(;W[tt]);W[ab])", "(;)(;PL[W];W[ab]))"},
        {";B[aa](;AB[ab][ac]AW[ba:bc])(;W[bb]))", ";B[aa](;)(;W[bb]))"},
        {";B[aa]C[first])", ";B[aa]C[first])"},
        {"GN[name]B[aa])", "GN[name];B[aa])"},
        {";B[aa](;W[bb])(;B[cc]))", ";B[aa](;W[bb])(;PL[B];B[cc]))"},
    };
    for (int index = 0; index < TTT_COUNT(cases); index++) {
        TttRecord record = {0};
        TttTree *tree = tree_of(ttt_text("(;SZ[3]%s", cases[index][0]).text, &record);
        char *sgf = ttt_gamefile_format(&record, tree);
        ttt_tree_destroy(tree);
        tree = tree_of(sgf, &record);
        free(sgf);
        const int end = ttt_tree_add_game(tree, &record.board);
        assert_true(ttt_tree_is_on_main_line(tree, end));
        assert_tree(&record, tree, cases[index][1]);
        ttt_tree_destroy(tree);
    }
}

TEST(a_blank_node_keeps_analysis_out_of_a_resigned_game) {
    TttRecord record = game_of("Ada", "Bo", "B2");
    record.declared = ttt_ending_lost_by(TTT_O, TTT_CAUSE_RESIGNATION);
    TttTree *tree = ttt_tree_create(&record.board);
    const int end = ttt_tree_line_end(tree, TTT_ROOT_NODE);
    ttt_tree_append(tree, end, TTT_NO_CELL, TTT_EMPTY);
    add_move(tree, end, A1);
    char *sgf = ttt_gamefile_format(&record, tree);
    const TttRecord loaded = parsed(sgf, (TttPositionContext){0}, NULL);
    assert_same_game(&loaded, &record);
    free(sgf);
    ttt_tree_destroy(tree);
}

TEST(a_node_knows_its_position_and_comment) {
    TttRecord record = {0};
    TttTree *tree = tree_of("(;SZ[3];B[aa];C[two\nlines];W[bb];AE[aa]AB[cc][ca];W[ba])", &record);
    const int first = ttt_tree_first_child(tree, TTT_ROOT_NODE);
    const int second = add_move(tree, first, B2);
    assert_string_equal(ttt_tree_comment(tree, ttt_tree_parent(tree, second)), "two\nlines");
    assert_int_equal(ttt_tree_mover(tree, second), TTT_O);
    TttBoard board = {0};
    ttt_tree_board(tree, ttt_tree_line_end(tree, second), &board);
    const TttPositionText diagram = ttt_position_diagram(&board);
    assert_string_equal(diagram.text, ".OX/.O./..X x");
    ttt_tree_destroy(tree);
}

SCRATCH_TEST(a_stored_tree_changes_neither_game_nor_scores) {
    TttRecord record = save_game(scratch->store, "Ada", "Bo", X_WINS);
    assert_null(stored_tree(scratch->store, &record));
    TttTree *tree = ttt_tree_create(&record.board);
    const int centre = add_move(tree, TTT_ROOT_NODE, B2);
    ttt_tree_promote(tree, centre);
    assert_true(ttt_tree_set_comment(tree, centre, "'); --]"));
    store_tree(scratch->store, &record, tree);
    ttt_tree_destroy(tree);
    scratch_reopen(scratch);
    assert_int_equal(ttt_store_list_games(scratch->store, TTT_ALL_GAMES, "", 0, &record, 1), 1);
    assert_moves(&record, X_WINS);
    assert_scores(scratch->store, "Ada 1 0 0; Bo 0 0 1; ");
    tree = stored_tree(scratch->store, &record);
    assert_tree(&record, tree, "(;B[bb]C['); --\\]])(;B[aa];W[ab];B[ba];W[bb];B[ca]))");
    ttt_tree_destroy(tree);
    assert_true(ttt_store_delete_game(scratch->store, record.id));
    assert_null(stored_tree(scratch->store, &record));
}

SCRATCH_TEST(a_tree_on_an_empty_board_gets_a_game_of_its_own) {
    TttRecord record = game_of("Ada", "Bo", "");
    TttTree *tree = ttt_tree_create(&record.board);
    add_move(tree, TTT_ROOT_NODE, B2);
    store_tree(scratch->store, &record, tree);
    assert_true(ttt_store_save(scratch->store, &record));
    ttt_tree_destroy(tree);
    assert_int_equal(ttt_store_list_games(scratch->store, TTT_ALL_GAMES, "", 0, &record, 1), 1);
    tree = stored_tree(scratch->store, &record);
    assert_tree(&record, tree, ";B[bb])");
    ttt_tree_destroy(tree);
}

TEST(a_tree_stops_at_its_limit) {
    TttMemoryStream memory = {0};
    assert_true(ttt_memory_stream_open(&memory));
    (void)fputs("(;SZ[3];B[aa](;W[bb])", memory.file);
    for (int index = 0; index < TTT_GAMEFILE_MOST_NODES / 40; index++) {
        (void)fputs("(;AE[aa])", memory.file);
    }
    (void)fputs(")", memory.file);
    assert_true(ttt_memory_stream_close(&memory));
    TttText note = {0};
    const TttRecord record = parsed(memory.bytes, (TttPositionContext){0}, &note);
    free(memory.bytes);
    assert_moves(&record, "A1 B2");
    assert_contains(note.text, "more than 1000000 nodes");
}

TEST(a_result_and_a_date_that_the_record_cannot_hold_survive) {
    static const char *const cases[][2] = {
        {"(;SZ[3]GN[a]DT[2020-05]RE[B+Time];B[aa])", "RE[B+Time]DT[2020-05]GN[a]\n"},
        {"(;SZ[3]DT[2020-05-01,02]RE[a\\]b])", "RE[a\\]b]DT[2020-05-01,02])"},
        {"(;SZ[3]DT[2020-05-01]RE[B+Resign])", "RE[B+R]DT[2020-05-01])"},
        {"(;SZ[3]DT[May]RE[W+T];B[aa];W[ab];B[ba];W[bb];B[ca])", "RE[B+]DT[May]\n"},
    };
    for (int index = 0; index < TTT_COUNT(cases); index++) {
        TttRecord record = {0};
        TttTree *tree = tree_of(cases[index][0], &record);
        char *sgf = ttt_gamefile_format(&record, tree);
        assert_contains(sgf, cases[index][1]);
        free(sgf);
        ttt_tree_destroy(tree);
    }
    TttRecord record = {0};
    TttTree *tree = tree_of("(;SZ[3]RE[W+T]GN[a];B[aa];W[ab];B[ba];W[bb])", &record);
    add_move(tree, ttt_tree_line_end(tree, TTT_ROOT_NODE), C1);
    assert_tree(&record, tree, "GN[a];B[aa];W[ab];B[ba];W[bb](;)(;B[ca]))");
    ttt_tree_destroy(tree);
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_are_added_promoted_and_deleted),
        cmocka_unit_test(comments_set_up_marks_and_other_properties_survive),
        cmocka_unit_test(a_blank_node_keeps_analysis_out_of_a_resigned_game),
        cmocka_unit_test(a_node_knows_its_position_and_comment),
        WITH_SCRATCH(a_stored_tree_changes_neither_game_nor_scores),
        WITH_SCRATCH(a_tree_on_an_empty_board_gets_a_game_of_its_own),
        cmocka_unit_test(a_result_and_a_date_that_the_record_cannot_hold_survive),
        cmocka_unit_test(a_tree_stops_at_its_limit),
    };
    return RUN_TESTS(tests);
}
