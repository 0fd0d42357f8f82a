/*
 * A link's place is "daily" or a position as text. A reload's is "game/LINEAGE/REVISION" for a
 * stored game, and else "sgf/" and the game. "paused/" and "study/NODE/" may stand before either.
 */
#include "ttt/ui/place.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "app.h"
#include "import_export.h"
#include "languages.h"
#include "ttt/core/address.h"
#include "ttt/session/exchange.h"

static const char PAUSED[] = "paused/";
static const char STUDY[] = "study/";
static const char STORED[] = "game/";
static const char UNSTORED[] = "sgf/";

/** Tells whether the study is open, or waits behind another try. */
static bool is_studying(const TttUi *ui) {
    const TttExerciseKind kind = ui->situation.exercise.kind;
    return kind == TTT_NO_EXERCISE
               ? app_is_open(ui, SCREEN_STUDY)
               : kind != TTT_EXERCISE_PUZZLE && ui->exercise_origin == SCREEN_STUDY;
}

/** Tells whether there is more to do with what is on the board. */
static bool is_unfinished(const TttUi *ui) {
    const TttRecord *game = ttt_session_own_game(ui->session);
    if (ui->situation.exercise.kind == TTT_EXERCISE_PUZZLE) {
        const TttExerciseState state = ui->situation.exercise.state;
        const bool is_made = state != TTT_EXERCISE_PREPARING && state != TTT_EXERCISE_UNAVAILABLE;
        return state != TTT_EXERCISE_SOLVED && (is_made || app_has_todays_puzzle(ui));
    }
    const bool is_blank =
        game->id == 0 && game->board.move_count == 0 && !ttt_board_is_set_up(&game->board);
    return is_studying(ui) ||
           (!is_blank && (ttt_record_status(game) == TTT_PLAYING || game->series.first_to > 0));
}

/** Writes the part of a place that says what is on the board. */
static void write_board(const TttUi *ui, FILE *place) {
    const TttRecord *game = ttt_session_own_game(ui->session);
    if (app_has_todays_puzzle(ui)) {
        (void)fputs(TTT_DAILY_PLACE, place);
    } else if (ui->situation.exercise.kind != TTT_EXERCISE_PUZZLE && game->id != 0) {
        (void)fprintf(place, "%s%" PRId64 "/%" PRId64, STORED, game->lineage, game->revision);
    } else {
        // A whole copy would close a form, which the person may yet come back to.
        char *text = ttt_session_copy(ui->session, !app_has_form(ui));
        (void)fputs(UNSTORED, place);
        ttt_address_escape(place, text != NULL ? text : "");
        free(text);
    }
}

char *ttt_place_of(const TttUi *ui) {
    TttMemoryStream place = {0};
    if (app_has_board(ui) && is_unfinished(ui) && ttt_memory_stream_open(&place)) {
        (void)fputs(app_allows(ui, TTT_DO_GO_ON) ? PAUSED : "", place.file);
        if (is_studying(ui)) {
            (void)fprintf(place.file, "%s%d/", STUDY, ui->study_screen.node);
        }
        write_board(ui, place.file);
        ttt_memory_stream_close(&place);
    }
    return place.bytes;
}

/** Passes over a word at the start of a text. Returns whether it is there. */
static bool take(char **text, const char *word) {
    const bool is_there = ttt_text_starts_with(*text, word);
    *text += is_there ? strlen(word) : 0;
    return is_there;
}

/** Passes over a number and a slash in the same way, and returns the number. */
static int64_t take_number(char **text) {
    const int64_t number = strtoll(*text, text, 10);
    take(text, "/");
    return number;
}

/** Puts a reload's game on the board. Returns false if it is gone. */
static bool reopen(TttUi *ui, char *text) {
    if (take(&text, UNSTORED)) {
        return ttt_session_paste(ui->session, text, ui->context, NULL, &(TttText){0});
    }
    TttRecord game = {0};
    take(&text, STORED);
    const int64_t lineage = take_number(&text);
    const bool is_found = ttt_store_find_game(ui->store, lineage, take_number(&text), &game);
    if (is_found) {
        ttt_session_load(ui->session, &game, NULL);
    }
    return is_found;
}

/** Opens a place that has been unescaped. */
static void open_place(TttUi *ui, char *text) {
    const bool is_paused = take(&text, PAUSED);
    const int64_t node = take(&text, STUDY) ? take_number(&text) : TTT_NO_NODE;
    if (take(&text, TTT_DAILY_PLACE)) {
        app_start_daily(ui);
    } else if (!ttt_text_starts_with(text, STORED) && !ttt_text_starts_with(text, UNSTORED)) {
        import_link(ui, text);
    } else if (reopen(ui, text)) {
        ttt_session_do(ui->session, (TttCommand){.kind = is_paused ? TTT_DO_PAUSE : TTT_DO_GO_ON},
                       NULL);
        app_ask_board(ui, node >= 0 ? SCREEN_STUDY : SCREEN_PLAY);
        if (node >= 0) {
            ui->study_screen.node = ttt_clamp(node, 0, INT32_MAX);
            app_ask(ui, SCREEN_STUDY);
        }
    }
}

void ttt_place_open(TttUi *ui, const char *place) {
    char *text = *place != '\0' ? ttt_string_duplicate(place) : NULL;
    if (text != NULL) {
        languages_follow(ui);
        ttt_address_unescape(text);
        open_place(ui, text);
    }
    free(text);
}
