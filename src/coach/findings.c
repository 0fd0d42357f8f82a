/* One function lists a review's numbers, for writing and for reading, so the two cannot differ. */
#include "ttt/coach/findings.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "motifs/find.h"
#include "ttt/core/hash.h"
#include "ttt/core/system.h"

/** Raise it when a review would come out otherwise, and stored ones are made anew. */
enum { VERSION = 1 };

/** Where numbers go, or where they come from. */
typedef struct {
    FILE *file;       /**< For writing; else NULL. */
    const char *rest; /**< For reading. */
    bool is_sound;
    int last_cell;
} Stream;

/** Writes a number and returns it; or reads one, which must lie between two limits. */
static int pass(Stream *stream, int number, int least, int most) {
    if (stream->file != NULL) {
        (void)fprintf(stream->file, " %d", number);
        return number;
    }
    char *end = NULL;
    const long read = strtol(stream->rest, &end, 10);
    stream->is_sound = stream->is_sound && end != stream->rest && read >= least && read <= most;
    stream->rest = end;
    return stream->is_sound ? (int)read : least;
}

/** Passes a truth. */
static void pass_flag(Stream *stream, bool *flag) {
    *flag = pass(stream, *flag, 0, 1) != 0;
}

/** Passes a verdict. */
static void pass_verdict(Stream *stream, TttVerdict *verdict) {
    verdict->value = (TttValue)pass(stream, (int)verdict->value, TTT_UNKNOWN, TTT_LOSS);
    verdict->plies = pass(stream, verdict->plies, 0, TTT_MAX_CELLS + 1);
    verdict->estimate = pass(stream, verdict->estimate, -TTT_CERTAIN, TTT_CERTAIN);
}

/** Passes what a quiet move is for. */
static void pass_purpose(Stream *stream, TttPurpose *purpose) {
    TttNullMoveResult *const results[] = {&purpose->prevents, &purpose->prepares};
    for (int index = 0; index < TTT_COUNT(results); index++) {
        pass_flag(stream, &results[index]->is_known);
        if (results[index]->is_known) {
            pass_flag(stream, &results[index]->wins);
            results[index]->cell = pass(stream, results[index]->cell, 0, stream->last_cell);
        }
    }
}

/** Passes a proven line, whose moves must be legal from a board. */
static void pass_line(Stream *stream, TttProvenLine *line, TttBoard board) {
    pass_verdict(stream, &line->verdict);
    line->length = pass(stream, line->length, 0, TTT_MAX_VARIATION);
    for (int index = 0; index < line->length; index++) {
        line->moves[index] = (int16_t)pass(stream, line->moves[index], 0, stream->last_cell);
        stream->is_sound = stream->is_sound && ttt_board_play(&board, line->moves[index]);
    }
}

/** Passes a move that is legal on a board, or none. */
static void pass_cell(Stream *stream, int *cell, const TttBoard *board) {
    *cell = pass(stream, *cell, TTT_NO_CELL, stream->last_cell);
    stream->is_sound =
        stream->is_sound && (*cell == TTT_NO_CELL || ttt_board_can_play(board, *cell));
}

/** Tells whether a review could have given a game's last move its better one, or none. */
static bool is_possible(const TttBoard *game, const TttBoard *before, const TttReviewedMove *move) {
    if (move->better == ttt_board_last_move(game)) {
        return false;
    }
    if (ttt_board_winner(game) == before->turn) {
        return !ttt_grade_has_fault(move) && !ttt_grade_is_blame(move->grade);
    }
    if (ttt_tactics_threats(before, before->turn).count > 0) {
        return ttt_grade_has_fault(move) && ttt_board_wins_at(before, move->better, before->turn);
    }
    return ttt_grade_has_fault(move) || move->is_offer || !ttt_grade_is_blame(move->grade);
}

/** Passes what was found of a game's last move. */
static void pass_move(Stream *stream, const TttBoard *game, TttReviewedMove *move) {
    const TttBoard before = ttt_board_before(game);
    move->grade =
        (TttMoveGrade)pass(stream, (int)move->grade, TTT_MOVE_UNPROVEN, TTT_MOVE_TOO_LATE);
    pass_verdict(stream, &move->before);
    pass_verdict(stream, &move->after);
    pass_flag(stream, &move->is_offer);
    pass_flag(stream, &move->is_astray);
    pass_flag(stream, &move->is_better_unproven);
    pass_cell(stream, &move->best, &before);
    pass_cell(stream, &move->better, &before);
    pass_cell(stream, &move->reply, game);
    pass_purpose(stream, &move->purpose);
    pass_purpose(stream, &move->better_purpose);
    pass_purpose(stream, &move->reply_purpose);
    pass_line(stream, &move->variation, *game);
    pass_line(stream, &move->missed, before);
    stream->is_sound = stream->is_sound && is_possible(game, &before, move);
}

/** Returns what a text starts with: the version, and a hash of the game's rules and course. */
static TttText heading_of(const TttBoard *game, TttSwap2 swap2) {
    uint64_t hash = ttt_hash_text((uint64_t)game->rules.opening, ttt_swap2_format(swap2).text);
    TttBoard board = *game;
    do {
        hash = ttt_hash_mix(hash, ttt_board_hash(&board));
    } while (ttt_board_undo(&board));
    return ttt_text("%d %016" PRIx64 " ", VERSION, hash);
}

char *ttt_findings_format(const TttReview *review) {
    TttMemoryStream text = {0};
    if (!ttt_memory_stream_open(&text)) {
        return NULL;
    }
    Stream stream = {.file = text.file, .rest = ""};
    (void)fprintf(text.file, "%s%" PRIu64, heading_of(&review->game, review->swap2).text,
                  review->nodes);
    for (TttBoard game = review->game; game.move_count > 0; ttt_board_undo(&game)) {
        TttReviewedMove move = review->moves[game.move_count - 1];
        (void)fputc('\n', text.file);
        pass_move(&stream, &game, &move);
    }
    return ttt_memory_stream_close(&text) ? text.bytes : NULL;
}

bool ttt_findings_parse(const char *text, const TttBoard *game, TttSwap2 swap2, uint64_t nodes,
                        TttReview *review) {
    const TttText heading = heading_of(game, swap2);
    if (strncmp(text, heading.text, strlen(heading.text)) != 0) {
        return false;
    }
    char *rest = NULL;
    ttt_review_begin(review, game, swap2, strtoull(text + strlen(heading.text), &rest, 10));
    Stream stream = {.rest = rest,
                     .is_sound = review->nodes >= nodes,
                     .last_cell = ttt_rules_cell_count(game->rules) - 1};
    for (TttBoard board = review->game; board.move_count > 0 && stream.is_sound;
         ttt_board_undo(&board)) {
        TttReviewedMove *move = &review->moves[board.move_count - 1];
        pass_move(&stream, &board, move);
        move->topics = stream.is_sound ? ttt_motifs_topics(&board, move) : (TttTopics){0};
        review->is_judged[board.move_count - 1] = stream.is_sound;
        review->done += stream.is_sound;
    }
    review->turning_point = ttt_review_find_turning_point(review);
    return stream.is_sound && *stream.rest == '\0';
}
