#include "exchange.h"

#include <stdlib.h>
#include <string.h>

#include "app.h"
#include "start.h"
#include "ttt/core/position.h"
#include "ttt/core/reader.h"

void exchange_open_file(TttUi *ui, const char *path) {
    TttRecord record = {0};
    TttText note = {0};
    if (ttt_gamefile_read(path, ui->file_defaults, &record, &note)) {
        start_record(ui, &record);
        app_tell(ui, note.text);
    } else {
        app_warn(ui, note.text);
    }
}

void exchange_save_file(TttUi *ui, const char *path) {
    TttText why = {0};
    if (ttt_gamefile_write(path, ttt_session_game(ui->session), &why)) {
        app_visit(ui, SCREEN_PLAY);
        app_tell(ui, ttt_text(_("Saved as %s."), ttt_text_safe(path, TTT_TEXT_SIZE).text).text);
    } else {
        app_warn(ui, why.text);
    }
}

void exchange_copy_moves(TttUi *ui) {
    const TttBoard *board = &ttt_session_game(ui->session)->board;
    if (board->move_count == 0) {
        app_warn(ui, _("There are no moves to copy yet."));
        return;
    }
    ui->gui.host.copy(ui->gui.host.context, ttt_position_format(board).text);
    app_tell(ui, ttt_text(ngettext("Copied %d move.", "Copied %d moves.", board->move_count),
                          board->move_count)
                     .text);
}

/** Plays the clipboard's moves on a board, or says why not. */
static bool read_clipboard(const TttHost *host, TttBoard *board, TttText *why) {
    char *text = host->paste(host->context);
    const bool is_read =
        text != NULL && ttt_position_parse(board, ttt_reader_skip_byte_order_mark(text), why);
    free(text);
    if (why->text[0] == '\0' && board->move_count == 0) {
        *why = ttt_text("%s", _("The clipboard holds no moves. Copy a list such as “B2 A1 C3”."));
    }
    return is_read && board->move_count > 0;
}

void exchange_paste_moves(TttUi *ui) {
    const TttRecord *game = ttt_session_game(ui->session);
    TttRecord pasted = {0};
    TttText why = {0};
    memcpy(pasted.players, game->players, sizeof pasted.players);
    ttt_board_init(&pasted.board, game->board.rules);
    if (!read_clipboard(&ui->gui.host, &pasted.board, &why)) {
        app_warn(ui, why.text);
        return;
    }
    const int count = pasted.board.move_count;
    start_record(ui, &pasted);
    app_tell(ui, ttt_text(ngettext("Pasted %d move.", "Pasted %d moves.", count), count).text);
}
