#include "scratch.h"

#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "ttt/core/position.h"

/** A search through a folder. */
typedef struct {
    const char *part;
    TttText names;
} Search;

int scratch_make(void **state) {
    Scratch *scratch = calloc(1, sizeof *scratch);
    if (scratch == NULL) {
        return -1;
    }
    *state = scratch;
    scratch->outer = support_make_folder();
    // The odd characters are those that a URI or a format would trip over.
    assert_true(ttt_path_join(scratch->outer.text, "store #%s Zoë", &scratch->folder));
    assert_int_equal(ttt_system_make_folders(scratch->folder.text), 0);
    scratch->path = scratch_file(scratch, "games.db");
    scratch->store = ttt_store_open(scratch->path.text);
    return 0;
}

int scratch_remove(void **state) {
    Scratch *scratch = *state;
    ttt_store_close(scratch->store);
    support_remove_folder(scratch->outer.text);
    free(scratch);
    return 0;
}

void scratch_use_fixture(const Scratch *scratch, const char *name) {
    char *bytes = NULL;
    size_t size = 0;
    const TttText fixture = ttt_text("%s/tests/store/%s", getenv("SOURCE_ROOT"), name);
    assert_int_equal(ttt_system_read_file(fixture.text, 1U << 20U, &bytes, &size), 0);
    assert_int_equal(ttt_system_replace_file(scratch->path.text, bytes, size), 0);
    free(bytes);
}

void scratch_reopen(Scratch *scratch) {
    ttt_store_close(scratch->store);
    scratch->store = ttt_store_open(scratch->path.text);
}

TttText scratch_file(const Scratch *scratch, const char *name) {
    return ttt_text("%s/%s", scratch->folder.text, name);
}

/** Adds a name to a Search, if it matches. */
static void collect_name(void *context, const char *name, TttPathKind kind) {
    (void)kind;
    Search *search = context;
    if (strstr(name, search->part) != NULL) {
        search->names = ttt_text("%s%s ", search->names.text, name);
    }
}

TttText scratch_names(const Scratch *scratch, const char *part) {
    Search search = {.part = part};
    assert_int_equal(ttt_system_list_folder(scratch->folder.text, collect_name, &search), 0);
    return search.names;
}

void scratch_sql(const Scratch *scratch, const char *statements) {
    sqlite3 *connection = NULL;
    assert_int_equal(sqlite3_open(scratch->path.text, &connection), SQLITE_OK);
    assert_int_equal(sqlite3_exec(connection, statements, NULL, NULL, NULL), SQLITE_OK);
    sqlite3_close(connection);
}

TttText text_of_file(const char *path) {
    TttText text = {0};
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    assert_true(fread(text.text, 1, sizeof text.text - 1, file) > 0);
    (void)fclose(file);
    return text;
}

uint64_t digest_of_file(const char *path) {
    uint64_t digest = 1;
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    for (int byte = fgetc(file); byte != EOF; byte = fgetc(file)) {
        digest = digest * 1099511628211U + (uint64_t)byte;
    }
    (void)fclose(file);
    return digest;
}

/** Returns the computer for a level's tag, and otherwise a person. */
static TttPlayer player_called(const char *name) {
    TttLevel level = TTT_EASY;
    return ttt_level_parse(name, &level) ? ttt_player_computer(level) : ttt_player_person(name);
}

TttRecord game_of(const char *x_name, const char *o_name, const char *moves) {
    return (TttRecord){.board = board_after(ttt_rules_classic(), moves),
                       .players = {player_called(x_name), player_called(o_name)},
                       .date = 1700000000,
                       .is_scored = true};
}

TttRecord save_game(TttStore *store, const char *x_name, const char *o_name, const char *moves) {
    TttRecord record = game_of(x_name, o_name, moves);
    assert_true(ttt_store_save(store, &record));
    return record;
}

void play_and_save(TttStore *store, TttRecord *record, const char *moves) {
    TttBoard whole = record->board;
    TttText why = {0};
    assert_true(ttt_position_parse(&whole, moves, &why));
    while (record->board.move_count < whole.move_count) {
        ttt_board_play(&record->board, whole.moves[record->board.move_count]);
        assert_true(ttt_store_save(store, record));
    }
}

/** Tells whether a game is still on. */
static bool is_playing(const TttRecord *record) {
    return ttt_record_status(record) == TTT_PLAYING;
}

bool latest_unfinished(TttStore *store, TttRecord *record) {
    return ttt_store_find_latest(store, is_playing, record);
}

void store_tree(TttStore *store, TttRecord *record, TttTree *tree) {
    ttt_store_keep_tree(store, record, &(TttWorkingTree){.tree = tree, .is_unstored = true});
}

TttTree *stored_tree(TttStore *store, const TttRecord *record) {
    TttWorkingTree working = {0};
    ttt_store_read_tree(store, record, &working);
    return working.tree;
}

void assert_moves(const TttRecord *record, const char *moves) {
    const TttMoveList list = ttt_position_format(&record->board);
    assert_string_equal(list.text, moves);
}

/** Adds a row of scores to the TttText that is `context`. */
static void collect_score(void *context, const TttScore *score) {
    TttText *rows = context;
    const char *name = score->player.name.text;
    if (score->opponent.name.text[0] != '\0') {
        name = ttt_player_has_level(&score->opponent) ? ttt_level_tag(score->opponent.level)
                                                      : score->opponent.name.text;
    }
    *rows = ttt_text("%s%s %d %d %d; ", rows->text, name, score->wins, score->ties, score->losses);
}

void assert_scores(TttStore *store, const char *expected) {
    TttText rows = {0};
    ttt_store_visit_scores(store, TTT_ALL_GAMES, NULL, collect_score, &rows);
    assert_string_equal(rows.text, expected);
}

void assert_opponents(TttStore *store, TttPlayer player, const char *expected) {
    TttText rows = {0};
    ttt_store_visit_scores(store, TTT_ALL_GAMES, &player, collect_score, &rows);
    assert_string_equal(rows.text, expected);
}

TttRecord parsed(const char *text, TttPositionContext context, TttText *note) {
    TttRecord record = {0};
    TttText said = {0};
    if (!ttt_gamefile_parse("game", text, strlen(text), context, &record, NULL, &said)) {
        fail_msg("%s", said.text);
    }
    if (note != NULL) {
        *note = said;
    }
    return record;
}

void assert_refused(const char *text, const char *words) {
    TttRecord record = game_of("Ada", "Bo", "B2");
    TttText note = {0};
    assert_false(ttt_gamefile_parse("game", text, strlen(text), (TttPositionContext){0}, &record,
                                    NULL, &note));
    assert_contains(note.text, words);
    assert_moves(&record, "B2");
    assert_string_equal(record.players[TTT_X].name.text, "Ada");
}

void assert_one_notice(TttStore *store, const char *words) {
    TttText notice = {0};
    assert_true(ttt_store_take_notice(store, &notice));
    assert_contains(notice.text, words);
    assert_false(ttt_store_take_notice(store, &notice));
}

int try_a_game(TttStore *store) {
    const TttBoard whole = board_after(ttt_rules_classic(), X_WINS);
    TttRecord record = game_of("Cy", "Di", "");
    int stored = 0;
    for (int index = 0; index < whole.move_count; index++) {
        ttt_board_play(&record.board, whole.moves[index]);
        stored += ttt_store_save(store, &record) ? 1 : 0;
    }
    return stored;
}

void assert_same_game(const TttRecord *actual, const TttRecord *expected) {
    assert_true(ttt_rules_equal(actual->board.rules, expected->board.rules));
    assert_memory_equal(actual->board.setup, expected->board.setup, sizeof actual->board.setup);
    assert_moves(actual, ttt_position_format(&expected->board).text);
    assert_int_equal(actual->board.turn, expected->board.turn);
    assert_int_equal(ttt_record_status(actual), ttt_record_status(expected));
    assert_int_equal(ttt_record_ending(actual).cause, ttt_record_ending(expected).cause);
    assert_memory_equal(&actual->swap2, &expected->swap2, sizeof actual->swap2);
    assert_int_equal(actual->puzzle_length, expected->puzzle_length);
    assert_string_equal(actual->foreign_rule, expected->foreign_rule);
    for (TttMark mark = TTT_X; mark <= TTT_O; mark++) {
        assert_string_equal(actual->players[mark].name.text, expected->players[mark].name.text);
        assert_int_equal(ttt_player_has_level(&actual->players[mark]),
                         ttt_player_has_level(&expected->players[mark]));
        assert_int_equal(actual->players[mark].level, expected->players[mark].level);
    }
}

void assert_sgf_has(const TttRecord *record, const TttTree *tree, const char *part) {
    char *sgf = ttt_gamefile_format(record, tree);
    assert_non_null(sgf);
    assert_contains(sgf, part);
    free(sgf);
}

bool file_holds(const char *path, const char *word) {
    char *bytes = NULL;
    size_t size = 0;
    bool is_found = false;
    if (ttt_system_read_file(path, 1U << 24U, &bytes, &size) == 0) {
        for (size_t at = 0; at < size && !is_found; at++) {
            is_found = strncmp(bytes + at, word, strlen(word)) == 0;
        }
        free(bytes);
    }
    return is_found;
}
