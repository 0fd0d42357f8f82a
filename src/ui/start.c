/* The ways to put something on the board. */
#include "start.h"

TttName start_player_name(const TttUi *ui) {
    TttName name = {0};
    TttText why = {0};
    if (ttt_name_parse(ui->setup.names[0].value.text, TTT_COMPUTER_NAME, &name, &why) !=
        TTT_NAME_OK) {
        // TRANSLATORS: the name of a person who has not given theirs.
        ttt_text_copy(name.text, sizeof name.text, _("Player"));
    }
    return name;
}

void start_board(TttUi *ui, Screen origin) {
    app_observe(ui);
    ui->exercise_origin = origin;
    app_ask(ui, SCREEN_PLAY);
}

void start_game(TttUi *ui, TttRules rules, const TttPlayer *players, int first_to) {
    ttt_session_start(ui->session, rules, players, first_to);
    start_board(ui, SCREEN_PLAY);
}

void start_record(TttUi *ui, const TttRecord *record) {
    ttt_session_load(ui->session, record, NULL);
    start_board(ui, SCREEN_PLAY);
}

void start_puzzle(TttUi *ui, TttRules rules, int win_in, Screen origin) {
    ttt_session_start_puzzle(ui->session, rules, win_in, start_player_name(ui).text);
    start_board(ui, origin);
}

void start_daily(TttUi *ui, TttDay day, Screen origin) {
    ttt_session_start_daily(ui->session, day, start_player_name(ui).text);
    start_board(ui, origin);
}

void start_retry(TttUi *ui, int index) {
    if (app_do(ui, (TttCommand){TTT_DO_RETRY, index}, NULL)) {
        start_board(ui, SCREEN_REVIEW);
    }
}

void start_defence(TttUi *ui, const TttBoard *board, Screen origin) {
    ttt_session_try_defence(ui->session, board, board->turn);
    start_board(ui, origin);
}

void start_analysis(TttUi *ui) {
    TttRecord record = {
        .players = {ttt_player_stranger("", TTT_X), ttt_player_stranger("", TTT_O)}};
    TttRules rules =
        app_has_board(ui) ? ttt_session_game(ui->session)->board.rules : ui->setup.lineup.rules;
    rules.opening = TTT_OPENING_FREE;
    ttt_board_init(&record.board, rules);
    start_record(ui, &record);
    app_ask(ui, SCREEN_REVIEW);
}
