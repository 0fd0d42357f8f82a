/* Writes the JSON of --analyze and of --review --json. */
#include "json.h"

#include <cJSON.h>
#include <stdio.h>

#include "games.h"
#include "ttt/core/cell.h"
#include "ttt/core/game.h"
#include "ttt/terminal/report.h"

/** The room that printing starts with. It grows as needed. */
enum { USUAL_SIZE = 512 };

static const char *const TURN_TAGS[] = {[TTT_X] = "x", [TTT_O] = "o"};

/** Adds a string that outlives the object, without copying it. */
static void add_text(cJSON *object, const char *key, const char *text) {
    cJSON_AddItemToObjectCS(object, key, cJSON_CreateStringReference(text));
}

/** Adds a whole number. cJSON's own go through a double, which is slow and inexact when large. */
static void add_count(cJSON *object, const char *key, uint64_t count) {
    char digits[sizeof "18446744073709551615"] = "";
    (void)snprintf(digits, sizeof digits, "%llu", (unsigned long long)count);
    cJSON_AddItemToObjectCS(object, key, cJSON_CreateRaw(digits));
}

/** Adds a list of cells by name. */
static void add_cells(cJSON *object, const char *key, TttRules rules, const int16_t *cells,
                      int count) {
    cJSON *list = cJSON_CreateArray();
    for (int index = 0; index < count; index++) {
        cJSON_AddItemToArray(list, cJSON_CreateString(ttt_cell_name(rules, cells[index]).text));
    }
    cJSON_AddItemToObjectCS(object, key, list);
}

/** Adds a chance, to three places. Only a proof gives 0 or 1. */
static void add_chance(cJSON *object, const char *key, TttVerdict verdict) {
    int thousandths = (int)(ttt_verdict_chance(verdict) * 1000 + 0.5);
    if (verdict.value == TTT_UNKNOWN) {
        thousandths += (thousandths == 0) - (thousandths == 1000);
    }
    cJSON_AddNumberToObject(object, key, thousandths / 1000.0);
}

/** Adds the cells that the game lists for the side to move, if it lists any. */
static void add_listed_cells(cJSON *object, const TttBoard *board) {
    const TttTerminalGame *game = ttt_games_row(board->rules.game);
    TttCellList list = {0};
    if (game->list != NULL && game->list(board, &list)) {
        add_cells(object, game->list_key, board->rules, list.cells, list.count);
    }
}

/** Adds every legal move's value. */
static void add_move_values(cJSON *object, const TttBoard *board, const TttMoveValues *values) {
    cJSON *moves = cJSON_AddObjectToObject(object, "moves");
    for (int cell = 0; cell < ttt_rules_cell_count(board->rules); cell++) {
        if (ttt_board_can_play(board, cell)) {
            cJSON_AddStringToObject(moves, ttt_cell_name(board->rules, cell).text,
                                    ttt_value_tag(values->of[cell].value));
        }
    }
}

/** Returns an object's text, and frees the object. */
static char *finish(cJSON *object) {
    char *text = cJSON_PrintBuffered(object, USUAL_SIZE, false);
    cJSON_Delete(object);
    return text;
}

char *ttt_json_position(const TttBoard *board) {
    char size[sizeof "26x26"] = "";
    (void)snprintf(size, sizeof size, "%dx%d", board->rules.width, board->rules.height);
    cJSON *object = cJSON_CreateObject();
    add_text(object, "game", ttt_game_tag(board->rules.game));
    add_text(object, "size", size);
    add_count(object, "line", (uint64_t)board->rules.line);
    add_cells(object, "played", board->rules, board->moves, board->move_count);
    add_text(object, "status", ttt_status_tag(board->status));
    return finish(object);
}

char *ttt_json_findings(const TttBoard *board, const TttJudgement *found,
                        const TttMoveValues *values, const TttHint *hint) {
    cJSON *object = cJSON_CreateObject();
    add_text(object, "turn", TURN_TAGS[board->turn]);
    add_listed_cells(object, board);
    cJSON_AddStringToObject(object, "best", ttt_cell_name(board->rules, found->best).text);
    add_text(object, "value", ttt_value_tag(found->verdict.value));
    if (found->verdict.value == TTT_WIN || found->verdict.value == TTT_LOSS) {
        add_count(object, "plies", (uint64_t)found->verdict.plies);
    }
    add_chance(object, "chance", found->verdict);
    add_cells(object, "variation", board->rules, found->variation, found->variation_length);
    add_count(object, "nodes", found->nodes);
    add_count(object, "ms", (uint64_t)found->ms);
    if (values != NULL) {
        add_move_values(object, board, values);
    }
    if (hint != NULL) {
        add_text(object, "idea", ttt_idea_tag(hint->idea));
        add_text(object, "reason", hint->reason.sentence.text);
    }
    return finish(object);
}

char *ttt_json_error(const char *why) {
    cJSON *object = cJSON_CreateObject();
    add_text(object, "error", why);
    return finish(object);
}

/** Writes one move of a review. */
static char *write_reviewed_move(const TttReview *review, int index, TttNames names) {
    const TttRules rules = review->game.rules;
    const TttReviewedMove *move = &review->moves[index];
    cJSON *object = cJSON_CreateObject();
    add_count(object, "number", (uint64_t)index + 1);
    cJSON_AddStringToObject(object, "cell", ttt_cell_name(rules, review->game.moves[index]).text);
    add_text(object, "verdict", ttt_grade_tag(move->grade));
    cJSON_AddBoolToObject(object, "proven", ttt_grade_is_proven(move));
    add_chance(object, "before", move->before);
    add_chance(object, "after", move->after);
    if (move->better != TTT_NO_CELL) {
        cJSON_AddStringToObject(object, "better", ttt_cell_name(rules, move->better).text);
    }
    if (move->after.value == TTT_WIN || move->after.value == TTT_LOSS ||
        move->variation.length > 0) {
        add_cells(object, "variation", rules, move->variation.moves, move->variation.length);
    }
    cJSON_AddStringToObject(object, "text", ttt_review_explain(review, index, names).sentence.text);
    cJSON_AddBoolToObject(object, "turning_point", index == review->turning_point);
    return finish(object);
}

bool ttt_report_review_json(FILE *stream, const TttReview *review, TttNames names) {
    for (int index = 0; index < review->game.move_count; index++) {
        char *line = write_reviewed_move(review, index, names);
        if (line == NULL) {
            return false;
        }
        (void)fprintf(stream, "%s\n", line);
        cJSON_free(line);
    }
    return true;
}
