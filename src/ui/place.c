/* A place is "daily", a position as text, or "game/LINEAGE/REVISION" for a stored game. */
#include "ttt/ui/place.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "app.h"
#include "import_export.h"
#include "languages.h"
#include "ttt/core/address.h"
#include "ttt/session/exchange.h"

static const char STORED[] = "game/";

/** Returns the place of a stored game, if there is more to play in it or in its match; or NULL. */
static char *place_of_stored(const TttRecord *game) {
    const TttText place = ttt_text("%s%" PRId64 "/%" PRId64, STORED, game->lineage, game->revision);
    return ttt_record_status(game) == TTT_PLAYING || game->series.first_to > 0
               ? ttt_string_duplicate(place.text)
               : NULL;
}

char *ttt_place_of(const TttUi *ui) {
    const TttRecord *game = ttt_session_own_game(ui->session);
    const TttBoard *board = &ttt_session_game(ui->session)->board;
    if (!app_has_board(ui) || ui->situation.is_triumph) {
        return NULL;
    }
    if (ui->situation.exercise.kind != TTT_EXERCISE_PUZZLE && game->id != 0) {
        return place_of_stored(game);
    }
    const bool is_blank = board->move_count == 0 && !ttt_board_is_set_up(board);
    return is_blank && !ui->situation.exercise.is_daily ? NULL : export_link(ui, "");
}

/** Goes on with a stored game, if it is still there. */
static void open_stored(TttUi *ui, const char *numbers) {
    char *rest = NULL;
    const int64_t lineage = strtoll(numbers, &rest, 10);
    const int64_t revision = strtoll(rest + strspn(rest, "/"), NULL, 10);
    TttRecord game = {0};
    if (ttt_store_find_game(ui->store, lineage, revision, &game)) {
        ttt_session_load(ui->session, &game, NULL);
        app_ask_board(ui, SCREEN_PLAY);
    }
}

void ttt_place_open(TttUi *ui, const char *place) {
    char *text = ttt_string_duplicate(place);
    if (text == NULL) {
        return;
    }
    languages_follow(ui);
    ttt_address_unescape(text);
    if (ttt_text_is_keyword(text, TTT_DAILY_PLACE)) {
        app_start_daily(ui);
    } else if (ttt_text_starts_with(text, STORED)) {
        open_stored(ui, text + strlen(STORED));
    } else if (*text != '\0') {
        import_link(ui, text);
    }
    free(text);
}
