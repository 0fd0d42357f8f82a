/* The ways to put something on the board. */
#include "start.h"

#include "app.h"

void start_game(TttUi *ui, TttRules rules, const TttPlayer *players) {
    ttt_session_start(ui->session, rules, players);
    ui->has_game = true;
    app_ask(ui, SCREEN_PLAY);
}

void start_record(TttUi *ui, const TttRecord *record) {
    ttt_session_load(ui->session, record);
    ui->has_game = true;
    app_ask(ui, SCREEN_PLAY);
}

/** Returns the name on the setup screen, or a stand-in if that is no name. */
static TttName solver_name(const TttUi *ui) {
    TttName name = {0};
    TttText why = {0};
    if (ttt_name_parse(ui->setup.names[0].value.text, TTT_COMPUTER_NAME, &name, &why) !=
        TTT_NAME_OK) {
        // TRANSLATORS: the name of a person who has not given theirs.
        ttt_text_copy(name.text, sizeof name.text, _("Player"));
    }
    return name;
}

void start_puzzle(TttUi *ui) {
    ttt_session_start_puzzle(ui->session, ui->puzzles.picker.rules, ui->puzzles.length + 1,
                             solver_name(ui).text);
    app_ask(ui, SCREEN_PLAY);
}

void start_retry(TttUi *ui, int index) {
    ui->retried_move = index;
    ttt_session_retry(ui->session, index);
    app_ask(ui, SCREEN_PLAY);
}
