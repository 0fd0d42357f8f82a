/* The card of today's puzzle, on the setup screen. */
#include "screens/daily_card.h"

#include "app.h"
#include "board/board_view.h"
#include "board/presets.h"
#include "screens/offer.h"

/** Returns what the card says, after reading the database again if that has changed. */
static Offer offer_of(TttUi *ui) {
    if (ui->daily_card.store_version != ui->store_version) {
        ui->daily_card =
            (DailyCard){ui->store_version, ttt_daily_card(ui->store, ttt_daily_today())};
    }
    const TttDailyCard *daily = &ui->daily_card.today;
    const TttText task = ttt_text(ngettext("Win in %d", "Win in %d", daily->win_in), daily->win_in);
    const TttText run =
        ttt_text(ngettext("%d day running", "%d days running", daily->run), daily->run);
    const TttText details = ttt_text("%s · %s%s%s", preset_title(daily->rules), task.text,
                                     daily->run > 0 ? " · " : "", daily->run > 0 ? run.text : "");
    const char *label = daily->is_solved ? _("Solve it again") : _("Solve");
    return (Offer){_("Today’s puzzle"), details, label};
}

float daily_card_height(TttUi *ui, float width) {
    const Offer offer = offer_of(ui);
    return offer_height(&ui->gui, &offer, width);
}

void daily_card_show(TttUi *ui, TttRect card) {
    const Offer offer = offer_of(ui);
    TttRect picture = {0};
    if (offer_show(&ui->gui, card, &offer, &picture)) {
        ttt_session_start_daily(ui->session, ttt_daily_today(), app_player_name(ui).text);
        app_ask_board(ui, SCREEN_SETUP);
    }
    TttBoard empty = {0};
    ttt_board_init(&empty, ui->daily_card.today.rules);
    board_view_picture(&ui->gui, picture, &empty);
}
