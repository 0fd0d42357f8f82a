/* Answers --analyze and --review --json. */
#include "ttt/terminal/json.h"

#include <cJSON.h>
#include <stdlib.h>
#include <string.h>

#include "games.h"
#include "ttt/coach/hint.h"
#include "ttt/coach/lesson.h"
#include "ttt/core/game.h"
#include "ttt/core/random.h"
#include "ttt/core/reader.h"
#include "ttt/core/system.h"

enum {
    CELL_STATES = TTT_EMPTY + 1,
    CLASSIC_CELLS = 9,
    CLASSIC_BOARDS = 19683, /**< Three states for each of the nine cells. */
    CLASSIC_FINDINGS = CLASSIC_BOARDS * CLASSIC_CELLS * TTT_PLAYER_COUNT,
};

/** What is kept from one position to the next. */
typedef struct {
    TttEngine *engine;
    TttLimits limits;
    TttRandom random;
    TttNames names;
    bool all_moves;
    const TttOutput *output;
    TttHint hint;
    TttMoveValues values;
    char **known; /**< On 3×3: the findings so far, by board, turn and best move. Else NULL. */
} Analyst;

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
    cJSON_AddNumberToObject(object, key, ttt_verdict_chance(verdict, 1000) / 1000.0);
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

/** Returns an object's text on one line, to be freed, or NULL without memory. Frees the object. */
static char *finish(cJSON *object) {
    char *text = cJSON_PrintBuffered(object, USUAL_SIZE, false);
    cJSON_Delete(object);
    return text;
}

/** Writes what can be seen on a board: its size, its line, the moves and the status. */
static char *write_position(const TttBoard *board) {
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

/** Writes what a search has found. `values` and `hint` may each be NULL. */
static char *write_findings(const TttBoard *board, const TttJudgement *found,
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

/** Adds the choice in Swap2 that followed a move, if one did. */
static void add_choice(cJSON *object, TttReviewedChoice choice, TttNames names) {
    if (choice.choice != TTT_SWAP2_UNDECIDED) {
        cJSON *inner = cJSON_AddObjectToObject(object, "choice");
        add_text(inner, "player", names.of[choice.player]);
        add_text(inner, "takes", ttt_choice_tag(choice.choice));
        add_text(inner, "verdict", ttt_grade_tag(choice.grade));
    }
}

/** Writes one move of a review. */
static char *write_reviewed_move(const TttReview *review, const TttLessons *lessons, int index,
                                 TttNames names) {
    const TttRules rules = review->game.rules;
    const TttReviewedMove *move = &review->moves[index];
    cJSON *object = cJSON_CreateObject();
    add_count(object, "number", (uint64_t)index + 1);
    cJSON_AddStringToObject(object, "cell", ttt_cell_name(rules, review->game.moves[index]).text);
    add_text(object, "player", names.of[ttt_review_maker(review, index)]);
    add_text(object, "verdict", ttt_grade_tag(move->grade));
    cJSON_AddBoolToObject(object, "proven", ttt_grade_is_proven(move));
    add_chance(object, "before", move->before);
    add_chance(object, "after", move->after);
    if (move->better != TTT_NO_CELL) {
        cJSON_AddStringToObject(object, "better", ttt_cell_name(rules, move->better).text);
    }
    if (move->after.value == TTT_WIN || move->after.value == TTT_LOSS) {
        add_cells(object, "variation", rules, move->variation.moves, move->variation.length);
    } else if (move->missed.length > 0) {
        add_cells(object, "variation", rules, move->missed.moves, move->missed.length);
    }
    cJSON_AddStringToObject(object, "text", ttt_review_explain(review, index, names).sentence.text);
    cJSON_AddBoolToObject(object, "turning_point", index == review->turning_point);
    cJSON_AddBoolToObject(object, "lesson", ttt_lessons_include(lessons, index));
    add_choice(object, ttt_review_choice(review, index), names);
    return finish(object);
}

bool ttt_json_review(FILE *stream, const TttReview *review, TttNames names) {
    const TttLessons lessons = ttt_lessons_choose(review);
    for (int index = 0; index < review->game.move_count; index++) {
        char *line = write_reviewed_move(review, &lessons, index, names);
        if (line == NULL) {
            return false;
        }
        (void)fprintf(stream, "%s\n", line);
        cJSON_free(line);
    }
    return true;
}

/** Lets a level below the best choose its move, and judges every move if that was asked for. */
static TttJudgement judge_at_level(Analyst *analyst, const TttBoard *board) {
    TttLimits limits = analyst->limits;
    if (!analyst->all_moves) {
        return ttt_engine_judge(analyst->engine, board, &limits);
    }
    // The two searches share the limits. Rounding up keeps a limit from becoming 0, which is none.
    limits.time_ms -= limits.time_ms / 2;
    limits.nodes -= limits.nodes / 2;
    TttJudgement judgement = ttt_engine_judge(analyst->engine, board, &limits);
    ttt_coach_hint((TttCoach){.engine = analyst->engine}, board, &limits, analyst->names,
                   &analyst->values, &analyst->hint);
    judgement.verdict = analyst->hint.judgement.verdict;
    judgement.nodes += analyst->hint.judgement.nodes;
    judgement.ms += analyst->hint.judgement.ms;
    return judgement;
}

/** Searches a position, and returns the findings in JSON, to be freed. */
static char *search(Analyst *analyst, const TttBoard *board) {
    TttMoveValues *values = analyst->all_moves ? &analyst->values : NULL;
    TttHint *hint = &analyst->hint;
    if (analyst->limits.level != TTT_BEST) {
        const TttJudgement judgement = judge_at_level(analyst, board);
        return write_findings(board, &judgement, values, NULL);
    }
    ttt_coach_hint((TttCoach){.engine = analyst->engine}, board, &analyst->limits, analyst->names,
                   values, hint);
    return write_findings(board, &hint->judgement, values, hint);
}

/**
 * Does the same on 3×3, where choosing the move costs little, and wording the findings a lot. So
 * the move is chosen afresh each time, but its findings are worded once.
 */
static char *recall(Analyst *analyst, const TttBoard *board) {
    const int best = ttt_engine_judge(analyst->engine, board, &analyst->limits).best;
    int index = best * TTT_PLAYER_COUNT + (int)board->turn;
    for (int cell = 0; cell < CLASSIC_CELLS; cell++) {
        index = index * CELL_STATES + board->cells[cell];
    }
    if (analyst->known[index] == NULL) {
        char *findings = search(analyst, board);
        // A copy, since the original has room to spare.
        analyst->known[index] = findings != NULL ? ttt_string_duplicate(findings) : NULL;
        return findings;
    }
    return ttt_string_duplicate(analyst->known[index]);
}

/** Prints the keys of two objects as one line, at once, and frees both. False without memory. */
static bool send(FILE *output, char *first, char *second, bool has_second) {
    const bool is_made = first != NULL && (second != NULL || !has_second);
    if (is_made && has_second) {
        // Where the first object closes, the second one opens: a comma replaces both braces.
        (void)fprintf(output, "%.*s,%s\n", (int)strlen(first) - 1, first, second + 1);
    } else {
        (void)fprintf(output, "%s\n", is_made ? first : "{\"error\":\"out of memory\"}");
    }
    (void)fflush(output);
    free(first);
    free(second);
    return is_made;
}

/** Answers with all that is known of a position. */
static bool send_position(Analyst *analyst, const TttBoard *board) {
    const bool is_open = board->status == TTT_PLAYING;
    char *findings = NULL;
    if (is_open) {
        const bool is_remembered = analyst->known != NULL && ttt_rules_is_classic(board->rules);
        analyst->limits.seed = ttt_random_next(&analyst->random);
        findings = is_remembered ? recall(analyst, board) : search(analyst, board);
    }
    return send(analyst->output->stream, write_position(board), findings, is_open);
}

/** Answers the line that was just read. Returns false if the answer is an error. */
static bool answer_line(Analyst *analyst, TttPositionContext context, const TttReader *reader) {
    TttRecord record = {0};
    TttText note = ttt_reader_explain(reader->fault);
    if (reader->fault != TTT_READ_OK ||
        !ttt_gamefile_parse(NULL, reader->line, strlen(reader->line), context, &record, NULL,
                            &note)) {
        cJSON *error = cJSON_CreateObject();
        add_text(error, "error", note.text);
        send(analyst->output->stream, finish(error), NULL, false);
        return false;
    }
    if (note.text[0] != '\0') {
        ttt_output_complain(analyst->output, note.text);
    }
    return send_position(analyst, &record.board);
}

/** Answers every line, for as long as anyone reads the answers. Returns false after any error. */
static bool answer_lines(Analyst *analyst, const TttLaunch *launch) {
    TttPositionContext context = launch->context;
    context.is_strict = true;
    TttReader reader = {.stream = stdin};
    bool is_faultless = true;
    while (!ferror(analyst->output->stream) && ttt_reader_next(&reader)) {
        is_faultless = answer_line(analyst, context, &reader) && is_faultless;
    }
    return is_faultless;
}

/** Frees all that an analyst holds. */
static void release(Analyst *analyst) {
    for (int index = 0; analyst->known != NULL && index < CLASSIC_FINDINGS; index++) {
        free(analyst->known[index]);
    }
    free((void *)analyst->known);
    ttt_engine_destroy(analyst->engine);
}

int ttt_json_analyze(const TttOutput *output, const TttLaunch *launch, TttNames names,
                     bool all_moves) {
    Analyst analyst = {
        .engine = ttt_engine_create(TTT_DEFAULT_MEMORY),
        .limits = launch->limits,
        .random = {launch->limits.seed},
        .names = names,
        .all_moves = all_moves,
        .output = output,
    };
    if (analyst.engine == NULL) {
        ttt_output_complain(output, _("There is not enough memory."));
        return EXIT_FAILURE;
    }
    if (launch->game == NULL && ttt_rules_is_classic(launch->rules)) {
        analyst.known = calloc(CLASSIC_FINDINGS, sizeof *analyst.known);
    }
    const bool is_faultless = launch->game != NULL ? send_position(&analyst, &launch->game->board)
                                                   : answer_lines(&analyst, launch);
    release(&analyst);
    return is_faultless ? EXIT_SUCCESS : EXIT_FAILURE;
}
