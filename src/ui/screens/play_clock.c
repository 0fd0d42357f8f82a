/* The clocks at the board: when their faces change, and what is said of them. */
#include "screens/play_clock.h"

#include "board/clock_face.h"

/** Says how much time a player has. */
static TttText time_of(const TttUi *ui, TttMark mark) {
    // TRANSLATORS: a player, then a time such as 2:41.
    return ttt_text(_("%s has %s left."), ttt_session_names(ui->session).of[mark],
                    ttt_clock_face(ui->situation.clock.left_ms[mark]).text);
}

void play_clock_follow(TttUi *ui) {
    const TttSituation *now = &ui->situation;
    const TttRecord *game = ttt_session_game(ui->session);
    const TttMark mark = now->clock.running;
    // While a move is on its way to the server, the face stands still.
    if (!now->clock.is_on || mark == TTT_EMPTY || now->room.is_sending) {
        return;
    }
    const int left_ms = now->clock.left_ms[mark];
    if (app_screen(ui) == SCREEN_PLAY && ui->viewport.is_visible) {
        gui_update_at(&ui->gui, ui->gui.now_ms + ttt_clock_face_lasts_ms(left_ms));
    }
    if (!ui->play.is_warned[mark] && ttt_player_takes_input(&game->players[mark]) &&
        clock_face_is_low(game->clock.control, left_ms)) {
        ui->play.is_warned[mark] = true;
        gui_say(&ui->gui, time_of(ui, mark).text);
        app_sound(ui, TTT_SOUND_CALL);
    }
}

void play_clock_tell(TttUi *ui) {
    const TttText times = ttt_text("%s %s", time_of(ui, TTT_X).text, time_of(ui, TTT_O).text);
    app_tell(ui, ui->situation.clock.is_on ? times.text
                                           : ttt_time_control_label((TttTimeControl){0}).text);
}
