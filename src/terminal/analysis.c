#include "ttt/terminal/analysis.h"

#include <cJSON.h>
#include <stdlib.h>

#include "ttt/coach/hint.h"
#include "ttt/core/cell.h"
#include "ttt/core/position.h"
#include "ttt/core/random.h"
#include "ttt/terminal/console.h"

/** Room for the longest answer: every cell of the largest board with a value, and a sentence. */
enum { ANSWER_SIZE = 32 * 1024 };

static const char *const STATUS_TAGS[] = {
    [TTT_PLAYING] = "playing", [TTT_X_WON] = "x_won", [TTT_O_WON] = "o_won", [TTT_TIE] = "tie"};
static const char *const TURN_TAGS[] = {[TTT_X] = "x", [TTT_O] = "o"};

/** What is kept from one position to the next. */
typedef struct {
    TttEngine *engine;
    TttLimits limits;
    TttRandom random;
    TttNames names;
    bool all_moves;
    FILE *output;
    TttHint hint;
    TttMoveValues values;
    char answer[ANSWER_SIZE];
} Analyst;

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

/** Adds every empty cell's value. */
static void add_move_values(cJSON *object, const TttBoard *board, const TttMoveValues *values) {
    cJSON *moves = cJSON_AddObjectToObject(object, "moves");
    for (int cell = 0; cell < ttt_rules_cell_count(board->rules); cell++) {
        if (ttt_board_can_play(board, cell)) {
            cJSON_AddStringToObject(moves, ttt_cell_name(board->rules, cell).text,
                                    ttt_value_tag(values->of[cell].value));
        }
    }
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
    ttt_hint_find_all(analyst->engine, board, &limits, analyst->names, &analyst->values,
                      &analyst->hint);
    judgement.verdict = analyst->hint.judgement.verdict;
    judgement.nodes += analyst->hint.judgement.nodes;
    judgement.ms += analyst->hint.judgement.ms;
    return judgement;
}

/** Searches a position. At the best level this leaves a hint behind. */
static TttJudgement judge(Analyst *analyst, const TttBoard *board) {
    analyst->limits.seed = ttt_random_next(&analyst->random);
    if (analyst->limits.level != TTT_BEST) {
        return judge_at_level(analyst, board);
    }
    if (analyst->all_moves) {
        ttt_hint_find_all(analyst->engine, board, &analyst->limits, analyst->names,
                          &analyst->values, &analyst->hint);
    } else {
        ttt_hint_find(analyst->engine, board, &analyst->limits, analyst->names, &analyst->hint);
    }
    return analyst->hint.judgement;
}

/** Adds the keys of a game that is still on. */
static void add_judgement(cJSON *object, Analyst *analyst, const TttBoard *board) {
    const TttJudgement found = judge(analyst, board);
    add_text(object, "turn", TURN_TAGS[board->turn]);
    cJSON_AddStringToObject(object, "best", ttt_cell_name(board->rules, found.best).text);
    add_text(object, "value", ttt_value_tag(found.verdict.value));
    if (found.verdict.value == TTT_WIN || found.verdict.value == TTT_LOSS) {
        add_count(object, "plies", (uint64_t)found.verdict.plies);
    }
    add_cells(object, "variation", board->rules, found.variation, found.variation_length);
    add_count(object, "nodes", found.nodes);
    add_count(object, "ms", (uint64_t)found.ms);
    if (analyst->all_moves) {
        add_move_values(object, board, &analyst->values);
    }
    if (analyst->limits.level == TTT_BEST) {
        add_text(object, "idea", ttt_idea_tag(analyst->hint.idea));
        add_text(object, "reason", analyst->hint.reason.sentence.text);
    }
}

/** Prints an object as one line, at once, and frees it. Returns false if memory ran out. */
static bool send(Analyst *analyst, cJSON *object) {
    const bool is_made = cJSON_PrintPreallocated(object, analyst->answer, ANSWER_SIZE, false);
    cJSON_Delete(object);
    (void)fputs(is_made ? analyst->answer : "{\"error\":\"out of memory\"}", analyst->output);
    (void)fputc('\n', analyst->output);
    (void)fflush(analyst->output);
    return is_made;
}

/** Answers with all that is known of a position. */
static bool send_position(Analyst *analyst, const TttBoard *board) {
    char size[sizeof "26x26"] = "";
    (void)snprintf(size, sizeof size, "%dx%d", board->rules.width, board->rules.height);
    cJSON *object = cJSON_CreateObject();
    add_text(object, "size", size);
    add_count(object, "line", (uint64_t)board->rules.line);
    add_cells(object, "played", board->rules, board->moves, board->move_count);
    add_text(object, "status", STATUS_TAGS[board->status]);
    if (board->status == TTT_PLAYING) {
        add_judgement(object, analyst, board);
    }
    return send(analyst, object);
}

/** Answers the line that was just read. Returns false if the answer is an error. */
static bool answer_line(Analyst *analyst, TttRules rules, const TttReader *reader) {
    TttBoard board = {0};
    TttText why = ttt_reader_explain(reader->fault);
    ttt_board_init(&board, rules);
    if (reader->fault == TTT_READ_OK && ttt_position_parse(&board, reader->line, &why)) {
        return send_position(analyst, &board);
    }
    cJSON *object = cJSON_CreateObject();
    add_text(object, "error", why.text);
    send(analyst, object);
    return false;
}

/** Answers every line, for as long as anyone reads the answers. Returns false after any error. */
static bool answer_lines(Analyst *analyst, TttRules rules, FILE *input) {
    TttReader reader = {.stream = input};
    bool is_faultless = true;
    while (!ferror(analyst->output) && ttt_reader_next(&reader)) {
        is_faultless = answer_line(analyst, rules, &reader) && is_faultless;
    }
    return is_faultless;
}

/** Returns what the reasons call a player: a name if there is one, else the mark. */
static const char *name_of(const TttLaunch *launch, TttMark mark) {
    const TttPlayer *players = launch->game != NULL ? launch->game->players : launch->players;
    if (players[mark].is_computer || players[mark].name.text[0] == '\0') {
        return mark == TTT_X ? "X" : "O";
    }
    return players[mark].name.text;
}

int ttt_analysis_run(const TttLaunch *launch, bool all_moves, FILE *input, FILE *output) {
    Analyst analyst = {
        .engine = ttt_engine_create(TTT_DEFAULT_MEMORY),
        .limits = launch->limits,
        .random = {launch->limits.seed},
        .names = {{name_of(launch, TTT_X), name_of(launch, TTT_O)}},
        .all_moves = all_moves,
        .output = output,
    };
    if (analyst.engine == NULL) {
        ttt_output_complain(_("There is not enough memory."));
        return EXIT_FAILURE;
    }
    const bool is_faultless = launch->game != NULL ? send_position(&analyst, &launch->game->board)
                                                   : answer_lines(&analyst, launch->rules, input);
    ttt_engine_destroy(analyst.engine);
    return is_faultless ? EXIT_SUCCESS : EXIT_FAILURE;
}
