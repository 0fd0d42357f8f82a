#include "desk.h"

#include <string.h>

#include "ttt/core/position.h"
#include "ttt/core/reader.h"

void start(TttSession *session, TttRules rules, Pairing pairing) {
    const TttPlayer computer = ttt_player_computer(TTT_BEST);
    const TttPlayer players[] = {
        pairing == ADA_BO || pairing == ADA_COMPUTER ? ttt_player_person("Ada") : computer,
        pairing == ADA_BO || pairing == COMPUTER_BO ? ttt_player_person("Bo") : computer,
    };
    ttt_session_start(session, (TttConditions){.rules = rules}, players);
}

TttSession *sit_down(TttSessionConfig config, TttRules rules, Pairing pairing) {
    config.is_paced = true;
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

TttSituation now(const TttSession *session) {
    return ttt_session_situation(session);
}

bool allows(const TttSession *session, TttCommandKind kind) {
    return now(session).refusals[kind] == NULL;
}

bool order_with(TttSession *session, TttCommandKind kind, int argument) {
    return ttt_session_do(session, (TttCommand){kind, argument}, NULL);
}

bool order(TttSession *session, TttCommandKind kind) {
    return order_with(session, kind, 0);
}

void settle(TttSession *session) {
    ttt_session_advance(session, 0);
    while (now(session).is_busy) {
        ttt_system_sleep_ms(1);
        ttt_session_advance(session, 0);
    }
}

bool has_plan(TttSession *session) {
    return ttt_session_advance(session, 0) != TTT_NEVER;
}

bool play_plan(TttSession *session) {
    const uint64_t version = now(session).version;
    const int64_t due_ms = ttt_session_advance(session, 0);
    if (due_ms != TTT_NEVER) {
        ttt_session_advance(session, due_ms);
    }
    return now(session).version != version;
}

void let_computer_move(TttSession *session) {
    settle(session);
    assert_true(play_plan(session));
}

void assert_moves(const TttSession *session, const char *moves) {
    assert_string_equal(ttt_position_format(&ttt_session_game(session)->board).text, moves);
}

void assert_score(const TttSession *session, int x_wins, int o_wins, int ties) {
    assert_int_equal(now(session).series.wins[TTT_X], x_wins);
    assert_int_equal(now(session).series.wins[TTT_O], o_wins);
    assert_int_equal(now(session).series.ties, ties);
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
    desk->session = ttt_session_create(&(TttSessionConfig){
        .store = desk->store, .is_paced = true, .limits = {.nodes = 2000, .seed = 1}});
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
    assert_true(ttt_session_do(session, (TttCommand){.kind = TTT_DO_HINT}, &why));
    settle(session);
    assert_true(
        ttt_session_do(session, (TttCommand){TTT_DO_PLAY, now(session).advice.hint->cell}, &why));
}

void assert_exercise(TttSession *session, TttExerciseState state, const char *words) {
    settle(session);
    assert_contains(now(session).exercise.comment.text, words);
    assert_int_equal(now(session).exercise.state, state);
}

const TttReview *await_review(TttSession *session) {
    assert_true(order(session, TTT_DO_REVIEW));
    settle(session);
    assert_int_equal(now(session).advice.review_progress, TTT_READY);
    return now(session).advice.review;
}

void play_at_random(TttSession *session, TttRandom *random, int most_moves) {
    const TttBoard *board = &ttt_session_game(session)->board;
    while (now(session).phase == TTT_PHASE_MOVE && board->move_count < most_moves) {
        order_with(session, TTT_DO_PLAY,
                   ttt_random_below(random, ttt_rules_cell_count(board->rules)));
    }
}
