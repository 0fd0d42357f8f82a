#include "sitting.h"

#include <string.h>

#include "ttt/core/position.h"
#include "ttt/core/reader.h"

void start(TttSession *session, TttRules rules, Pairing pairing) {
    const TttPlayer computer = ttt_player_computer(TTT_BEST);
    const TttPlayer players[] = {
        pairing == ADA_BO || pairing == ADA_COMPUTER ? ttt_player_person("Ada") : computer,
        pairing == ADA_BO || pairing == COMPUTER_BO ? ttt_player_person("Bo") : computer,
    };
    ttt_session_start(session, rules, players);
}

TttSession *sit_down(TttSessionConfig config, TttRules rules, Pairing pairing) {
    TttSession *session = ttt_session_create(&config);
    assert_non_null(session);
    start(session, rules, pairing);
    return session;
}

TttSession *classic_session(Pairing pairing) {
    return sit_down((TttSessionConfig){0}, ttt_rules_classic(), pairing);
}

void enter(TttSession *session, const char *moves) {
    TttText list = ttt_text("%s", moves);
    for (char *rest = list.text; *rest != '\0';) {
        const char *move = ttt_reader_take_word(&rest);
        TttText why = {0};
        if (!ttt_session_enter(session, move, &why)) {
            fail_msg("%s: %s", move, why.text);
        }
    }
}

void let_computer_move(TttSession *session) {
    ttt_session_wait(session);
    assert_true(ttt_session_play_computers_move(session));
}

void assert_moves(const TttSession *session, const char *moves) {
    assert_string_equal(ttt_position_format(&ttt_session_game(session)->board).text, moves);
}

void assert_score(const TttSession *session, int x_wins, int o_wins, int ties) {
    assert_int_equal(ttt_session_score(session, TTT_X), x_wins);
    assert_int_equal(ttt_session_score(session, TTT_O), o_wins);
    assert_int_equal(ttt_session_score(session, TTT_EMPTY), ties);
}

void assert_refused(TttSession *session, const char *entry, const char *words) {
    const TttMoveList before = ttt_position_format(&ttt_session_game(session)->board);
    TttText why = {0};
    assert_false(ttt_session_enter(session, entry, &why));
    assert_contains(why.text, words);
    assert_moves(session, before.text);
}

/** Opens a desk's database, and a session on it. */
static void furnish(Desk *desk) {
    desk->store = ttt_store_open(ttt_text("%s/games.db", desk->folder.text).text);
    desk->session = ttt_session_create(
        &(TttSessionConfig){.store = desk->store, .limits = {.nodes = 2000, .seed = 1}});
    assert_non_null(desk->session);
}

Desk open_desk(void) {
    Desk desk = {.folder = support_make_folder()};
    furnish(&desk);
    start(desk.session, ttt_rules_classic(), ADA_BO);
    return desk;
}

void reopen_desk(Desk *desk) {
    ttt_session_destroy(desk->session);
    ttt_store_close(desk->store);
    furnish(desk);
}

void close_desk(Desk *desk) {
    ttt_session_destroy(desk->session);
    ttt_store_close(desk->store);
    support_remove_folder(desk->folder.text);
}

void follow_hint(TttSession *session) {
    TttText why = {0};
    assert_true(ttt_session_ask_hint(session, &why));
    ttt_session_wait(session);
    assert_true(ttt_session_play(session, ttt_session_hint(session)->cell, &why));
}
