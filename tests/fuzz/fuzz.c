#include "fuzz.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "ttt/core/game.h"

char *string_of(const uint8_t *data, size_t size) {
    char *text = calloc(size + 1, 1);
    assert(text != NULL);
    return memcpy(text, data, size);
}

TttRules rules_for(size_t size) {
    const size_t sides = TTT_MAX_SIDE - TTT_MIN_SIDE + 1;
    TttRules rules = ttt_rules_for_size(TTT_MIN_SIDE + (int)(size % sides),
                                        TTT_MIN_SIDE + (int)(size * 7 / 2 % sides));
    rules.exact = size % 5 == 0;
    return size % 3 == 0 ? ttt_game_rules((TttGameKind)(size / 3 % TTT_GAME_COUNT)) : rules;
}

void check_showable(const char *text) {
    while (*text != '\0') {
        utf8proc_int32_t character = 0;
        const utf8proc_ssize_t length = utf8proc_iterate((const uint8_t *)text, -1, &character);
        assert(length > 0 && utf8proc_category(character) != UTF8PROC_CATEGORY_CC);
        text += length;
    }
}

void check_reason(const TttText *why) {
    assert(why->text[0] != '\0');
    check_showable(why->text);
}

void check_legal(const TttBoard *board) {
    TttBoard again = *board;
    assert(ttt_rules_are_valid(board->rules));
    ttt_board_rewind(&again, 0);
    for (int index = 0; index < board->move_count; index++) {
        const bool is_legal = ttt_board_replay(&again, board->moves[index]);
        assert(is_legal);
    }
    assert(again.status == board->status && again.turn == board->turn);
    assert(memcmp(again.cells, board->cells, sizeof again.cells) == 0);
}

/** Aborts unless a game that was read can be written as SGF, which reads back as the same game. */
static void check_round_trip(const TttRecord *record, const TttTree *tree) {
    char *sgf = ttt_gamefile_format(record, tree);
    assert(sgf != NULL);
    TttRecord again = {0};
    TttText note = {0};
    const bool is_read =
        ttt_gamefile_parse(NULL, sgf, strlen(sgf), (TttPositionContext){0}, &again, NULL, &note);
    assert(is_read && ttt_board_hash(&again.board) == ttt_board_hash(&record->board));
    free(sgf);
}

void try_game_file(const char *start, const uint8_t *data, size_t size) {
    char *bytes = malloc(strlen(start) + size + 1);
    assert(bytes != NULL);
    memcpy(stpcpy(bytes, start), data, size);
    const TttRules given = size % 2 == 0 ? rules_for(size / 2) : (TttRules){0};
    const TttPositionContext context = {.given = {.has_game = given.width != 0,
                                                  .game = given.game,
                                                  .width = given.width,
                                                  .height = given.height,
                                                  .line = given.line,
                                                  .exact = given.exact}};
    TttRecord record = {.id = -1};
    TttText note = {0};
    TttTree *tree = NULL;
    if (ttt_gamefile_parse("file", bytes, strlen(start) + size, context, &record, &tree, &note)) {
        check_round_trip(&record, tree);
        ttt_tree_destroy(tree);
        check_legal(&record.board);
        check_showable(note.text);
        for (TttMark mark = TTT_X; mark <= TTT_O; mark++) {
            assert(record.players[mark].name.text[0] != '\0');
            check_showable(record.players[mark].name.text);
        }
    } else {
        assert(record.id == -1 && record.board.rules.width == 0);
        check_reason(&note);
    }
    free(bytes);
}
