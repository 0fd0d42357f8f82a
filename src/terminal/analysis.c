/* Answers --analyze: reads each position, has it judged, and prints the findings. */
#include "ttt/terminal/analysis.h"

#include <stdlib.h>
#include <string.h>

#include "json.h"
#include "ttt/core/random.h"
#include "ttt/core/system.h"
#include "ttt/terminal/console.h"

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
    FILE *output;
    TttHint hint;
    TttMoveValues values;
    char **
        known; /**< On 3×3: the findings written so far, by board, turn and best move. Else NULL. */
} Analyst;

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
    ttt_coach_hint_and_values((TttCoach){.engine = analyst->engine}, board, &limits, analyst->names,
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
        return ttt_json_findings(board, &judgement, values, NULL);
    }
    if (analyst->all_moves) {
        ttt_coach_hint_and_values((TttCoach){.engine = analyst->engine}, board, &analyst->limits,
                                  analyst->names, values, hint);
    } else {
        ttt_coach_hint((TttCoach){.engine = analyst->engine}, board, &analyst->limits,
                       analyst->names, hint);
    }
    return ttt_json_findings(board, &hint->judgement, values, hint);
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
    return send(analyst->output, ttt_json_position(board), findings, is_open);
}

/** Answers the line that was just read. Returns false if the answer is an error. */
static bool answer_line(Analyst *analyst, TttPositionContext context, const TttReader *reader) {
    TttRecord record = {0};
    TttText note = ttt_reader_explain(reader->fault);
    if (reader->fault != TTT_READ_OK ||
        !ttt_gamefile_parse(NULL, reader->line, strlen(reader->line), context, &record, NULL,
                            &note)) {
        send(analyst->output, ttt_json_error(note.text), NULL, false);
        return false;
    }
    if (note.text[0] != '\0') {
        ttt_output_complain(note.text);
    }
    return send_position(analyst, &record.board);
}

/** Answers every line, for as long as anyone reads the answers. Returns false after any error. */
static bool answer_lines(Analyst *analyst, const TttLaunch *launch, FILE *input) {
    TttPositionContext context = launch->context;
    context.keeps_size = true;
    TttReader reader = {.stream = input};
    bool is_faultless = true;
    while (!ferror(analyst->output) && ttt_reader_next(&reader)) {
        is_faultless = answer_line(analyst, context, &reader) && is_faultless;
    }
    return is_faultless;
}

/** Returns what the reasons call a player: a name if there is one, else the mark. */
static const char *name_of(const TttLaunch *launch, TttMark mark) {
    const TttPlayer *players = launch->game != NULL ? launch->game->players : launch->players;
    if (ttt_player_has_level(&players[mark]) || players[mark].name.text[0] == '\0') {
        return mark == TTT_X ? "X" : "O";
    }
    return players[mark].name.text;
}

/** Frees all that an analyst holds. */
static void release(Analyst *analyst) {
    for (int index = 0; analyst->known != NULL && index < CLASSIC_FINDINGS; index++) {
        free(analyst->known[index]);
    }
    free((void *)analyst->known);
    ttt_engine_destroy(analyst->engine);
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
    if (launch->game == NULL && ttt_rules_is_classic(launch->rules)) {
        analyst.known = calloc(CLASSIC_FINDINGS, sizeof *analyst.known);
    }
    const bool is_faultless = launch->game != NULL ? send_position(&analyst, &launch->game->board)
                                                   : answer_lines(&analyst, launch, input);
    release(&analyst);
    return is_faultless ? EXIT_SUCCESS : EXIT_FAILURE;
}
