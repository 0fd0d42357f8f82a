/* A room's rules: who may act, proposals, and whose time everything takes. */
#include "fixtures.h"
#include "ttt/core/system.h"

#define X_WINS "A1 A2 B1 B2 C1"

/** Fails the test unless an act is refused in these words, and changes nothing. */
static void assert_refused(TttRoom room, TttRole role, TttActKind kind, int argument,
                           const char *words) {
    const int version = room.version;
    const char *refusal = ttt_room_refusal(&room, role, kind, argument);
    assert_non_null(refusal);
    assert_contains(refusal, words);
    assert_int_equal(ttt_room_act(&room, role, (TttAct){kind, argument, version, 0}, 0),
                     TTT_ACT_REFUSED);
    assert_int_equal(room.version, version);
}

/** Has a role propose something. */
static void propose(TttRoom *room, TttRole role, TttProposalKind kind) {
    act_at(room, role, TTT_ACT_PROPOSE, (int)kind, room->turn_began_ms);
}

/** Has a role accept or decline. */
static void answer(TttRoom *room, TttRole role, TttActKind kind) {
    act_at(room, role, kind, 0, room->turn_began_ms);
}

/** Returns a role's time. */
static int left_ms(const TttRoom *room, TttRole role, int64_t now_ms) {
    return ttt_room_left_ms(room, ttt_room_mark(room, role), now_ms);
}

// Who may act

TEST(nothing_happens_before_the_guest_has_come) {
    TttRoom room = {0};
    ttt_room_init(&room, timed(MINUTE, 0), &(TttName){"Ada"});
    assert_refused(room, TTT_INVITER, TTT_ACT_PLAY, B2, "not joined");
    assert_refused(room, TTT_INVITER, TTT_ACT_RESIGN, 0, "not joined");
    assert_true(ttt_room_due_ms(&room) == TTT_NEVER);
    ttt_room_seat_guest(&room, &(TttName){"Bo"}, 90 * (int64_t)MINUTE);
    assert_int_equal(ttt_room_mark(&room, TTT_INVITER), TTT_X);
    assert_int_equal(left_ms(&room, TTT_INVITER, 90 * (int64_t)MINUTE + SECOND), 59 * SECOND);
}

TEST(only_the_player_to_move_moves_and_only_by_the_rules) {
    TttRoom room = full_room(classic());
    play(&room, "B2");
    assert_refused(room, TTT_INVITER, TTT_ACT_PLAY, A1, "not your turn");
    assert_refused(room, TTT_GUEST, TTT_ACT_PLAY, B2, "do not allow");
    assert_refused(room, TTT_GUEST, TTT_ACT_PLAY, C3 + 1, "do not allow");
    assert_refused(room, TTT_GUEST, TTT_ACT_CHOOSE, TTT_SWAP2_TAKE_X, "do not allow");
    for (TttActKind kind = TTT_ACT_PLAY; kind <= TTT_ACT_DECLINE; kind++) {
        assert_refused(room, TTT_WATCHER, kind, 1, "watching");
    }
    act_at(&room, TTT_INVITER, TTT_ACT_RESIGN, 0, 0);
    assert_int_equal(ttt_record_status(&room.game), TTT_O_WON);
    assert_refused(room, TTT_GUEST, TTT_ACT_PLAY, A1, "already over");
    assert_refused(room, TTT_GUEST, TTT_ACT_RESIGN, 0, "already over");
}

TEST(a_forbidden_move_in_renju_is_refused) {
    TttRoom room = full_room((TttConditions){.rules = ttt_game_rules(TTT_GAME_RENJU)});
    play(&room, "G8 A1 I8 A3 H7 A5 H9 A7");
    assert_refused(room, TTT_INVITER, TTT_ACT_PLAY, ttt_rules_cell_at(room.game.board.rules, 7, 7),
                   "do not allow");
}

TEST(an_act_for_another_version_does_nothing) {
    TttRoom room = full_room(classic());
    const TttAct act = {TTT_ACT_PLAY, B2, room.version, 0};
    assert_int_equal(ttt_room_act(&room, TTT_INVITER, act, 0), TTT_ACT_DONE);
    propose(&room, TTT_INVITER, TTT_PROPOSE_UNDO);
    answer(&room, TTT_GUEST, TTT_ACT_ACCEPT);
    assert_int_equal(ttt_room_act(&room, TTT_INVITER, act, 0), TTT_ACT_STALE);
    assert_moves(&room, "");
}

// Proposals

TEST(an_undo_takes_back_its_proposers_last_move_and_all_since) {
    TttRoom room = full_room(classic());
    play(&room, "B2");
    assert_refused(room, TTT_GUEST, TTT_ACT_PROPOSE, TTT_PROPOSE_UNDO, "nothing to undo");
    play(&room, "A1 C3 A3");
    propose(&room, TTT_INVITER, TTT_PROPOSE_UNDO);
    assert_moves(&room, "B2 A1 C3 A3");
    assert_refused(room, TTT_INVITER, TTT_ACT_ACCEPT, 0, "no offer");
    assert_refused(room, TTT_INVITER, TTT_ACT_PROPOSE, TTT_PROPOSE_TIE, "not been answered");
    assert_refused(room, TTT_GUEST, TTT_ACT_PROPOSE, TTT_PROPOSE_UNDO, "Accept or decline");
    answer(&room, TTT_GUEST, TTT_ACT_ACCEPT);
    assert_moves(&room, "B2 A1");
    assert_refused(room, TTT_GUEST, TTT_ACT_ACCEPT, 0, "no offer");
}

TEST(what_is_declined_cannot_be_asked_again_before_a_move) {
    TttRoom room = full_room(classic());
    propose(&room, TTT_GUEST, TTT_PROPOSE_TIE);
    answer(&room, TTT_INVITER, TTT_ACT_DECLINE);
    assert_refused(room, TTT_GUEST, TTT_ACT_PROPOSE, TTT_PROPOSE_TIE, "just been declined");
    assert_refused(room, TTT_INVITER, TTT_ACT_ACCEPT, 0, "no offer");
    play(&room, "B2");
    propose(&room, TTT_GUEST, TTT_PROPOSE_TIE);
    propose(&room, TTT_INVITER, TTT_PROPOSE_TIE);
    assert_int_equal(ttt_record_status(&room.game), TTT_TIE);
    assert_int_equal(ttt_record_ending(&room.game).cause, TTT_CAUSE_AGREEMENT);
}

TEST(only_an_offer_of_a_tie_outlasts_its_makers_move) {
    TttRoom room = full_room(classic());
    propose(&room, TTT_INVITER, TTT_PROPOSE_TIE);
    play(&room, "B2");
    assert_true(ttt_proposal_asks(room.proposal, TTT_O));
    play(&room, "A1");
    assert_false(ttt_proposal_is_open(room.proposal));
    propose(&room, TTT_INVITER, TTT_PROPOSE_UNDO);
    play(&room, "C3");
    assert_false(ttt_proposal_is_open(room.proposal));
}

TEST(another_game_swaps_the_marks_and_carries_a_match_on) {
    TttConditions conditions = timed(MINUTE, SECOND);
    conditions.first_to = 2;
    TttRoom room = full_room(conditions);
    assert_refused(room, TTT_GUEST, TTT_ACT_PROPOSE, TTT_PROPOSE_AGAIN, "not over yet");
    const int inviters_wins[] = {1, 1, 0};
    for (int round = 0; round < TTT_COUNT(inviters_wins); round++) {
        play(&room, X_WINS);
        assert_refused(room, TTT_GUEST, TTT_ACT_PROPOSE, TTT_PROPOSE_UNDO, "already over");
        propose(&room, TTT_GUEST, TTT_PROPOSE_AGAIN);
        act_at(&room, TTT_INVITER, TTT_ACT_ACCEPT, 0, room.turn_began_ms + 10 * (int64_t)MINUTE);
        const TttMark inviter = ttt_room_mark(&room, TTT_INVITER);
        assert_int_equal(room.round, round + 1);
        assert_int_equal(inviter, round % 2 == 0 ? TTT_O : TTT_X);
        assert_string_equal(room.game.players[inviter].name.text, "Ada");
        assert_int_equal(room.game.series.wins[inviter], inviters_wins[round]);
        assert_int_equal(ttt_room_left_ms(&room, TTT_X, room.turn_began_ms), MINUTE);
    }
}

TEST(a_player_may_say_no_to_another_game_unasked_and_think_again) {
    TttRoom room = full_room(classic());
    assert_refused(room, TTT_GUEST, TTT_ACT_DECLINE, 0, "no offer");
    play(&room, X_WINS);
    answer(&room, TTT_GUEST, TTT_ACT_DECLINE);
    assert_refused(room, TTT_INVITER, TTT_ACT_PROPOSE, TTT_PROPOSE_AGAIN, "just been declined");
    propose(&room, TTT_GUEST, TTT_PROPOSE_AGAIN);
    propose(&room, TTT_INVITER, TTT_PROPOSE_AGAIN);
    assert_int_equal(room.round, 1);
}

TEST(each_reader_hears_of_a_proposal_in_their_own_words) {
    const TttRecord game = full_room(classic()).game;
    const struct {
        TttProposal proposal;
        TttMark reader;
        const char *words;
    } cases[] = {
        {{TTT_PROPOSE_NOTHING, TTT_X, false}, TTT_O, ""},
        {{TTT_PROPOSE_TIE, TTT_X, false}, TTT_X, "Waiting for Bo to answer…"},
        {{TTT_PROPOSE_TIE, TTT_X, false}, TTT_O, "Ada offers a tie."},
        {{TTT_PROPOSE_UNDO, TTT_O, false}, TTT_EMPTY, "Bo asks to undo."},
        {{TTT_PROPOSE_AGAIN, TTT_X, true}, TTT_X, "Bo does not want to play again."},
        {{TTT_PROPOSE_AGAIN, TTT_X, true}, TTT_O, ""},
    };
    for (int index = 0; index < TTT_COUNT(cases); index++) {
        assert_string_equal(
            ttt_proposal_describe(cases[index].proposal, &game, cases[index].reader).text,
            cases[index].words);
    }
}

// Clocks

TEST(time_on_the_line_is_forgiven_up_to_the_allowance) {
    const int cases[][2] = {
        {5000, 5000}, {4700, 4700}, {4000, 4000}, {3999, 4000}, {0, 4000}, {9000, 5000},
    };
    for (int index = 0; index < TTT_COUNT(cases); index++) {
        TttRoom room = full_room(timed(MINUTE, 2 * SECOND));
        const TttAct act = {TTT_ACT_PLAY, B2, room.version, .thought_ms = cases[index][0]};
        assert_int_equal(ttt_room_act(&room, TTT_INVITER, act, 5000), TTT_ACT_DONE);
        assert_int_equal(left_ms(&room, TTT_INVITER, 6000), 62 * SECOND - cases[index][1]);
        assert_int_equal(left_ms(&room, TTT_GUEST, 6000), 59 * SECOND);
    }
}

TEST(the_flag_falls_once_no_move_can_be_on_its_way) {
    TttRoom room = full_room(timed(MINUTE, 0));
    propose(&room, TTT_INVITER, TTT_PROPOSE_TIE);
    assert_int_equal(ttt_room_due_ms(&room), MINUTE + TTT_MOST_LAG_MS);
    assert_false(ttt_room_advance(&room, MINUTE + TTT_MOST_LAG_MS - 1));
    assert_int_equal(left_ms(&room, TTT_INVITER, MINUTE + 1), 0);
    assert_true(ttt_room_advance(&room, MINUTE + TTT_MOST_LAG_MS));
    assert_int_equal(ttt_record_status(&room.game), TTT_O_WON);
    assert_int_equal(ttt_record_ending(&room.game).cause, TTT_CAUSE_TIME);
    assert_false(ttt_proposal_is_open(room.proposal));
    assert_true(ttt_room_due_ms(&room) == TTT_NEVER);
}

TEST(a_late_move_counts_only_if_it_was_made_in_time) {
    const struct {
        int thought_ms;
        int arrival_ms;
        const char *moves;
    } cases[] = {
        {MINUTE - 1, MINUTE + 500, "B2"},
        {MINUTE, MINUTE + 500, ""},
        {0, MINUTE + TTT_MOST_LAG_MS, ""},
    };
    for (int index = 0; index < TTT_COUNT(cases); index++) {
        TttRoom room = full_room(timed(MINUTE, 5 * SECOND));
        const TttAct act = {TTT_ACT_PLAY, B2, room.version, cases[index].thought_ms};
        ttt_room_act(&room, TTT_INVITER, act, cases[index].arrival_ms);
        assert_moves(&room, cases[index].moves);
        assert_int_equal(ttt_record_status(&room.game), index == 0 ? TTT_PLAYING : TTT_O_WON);
    }
}

TEST(a_game_without_a_clock_waits) {
    TttRoom room = full_room(classic());
    const int64_t week_ms = (int64_t)MINUTE * 60 * 24 * 7;
    assert_false(ttt_room_advance(&room, week_ms));
    act_at(&room, TTT_INVITER, TTT_ACT_PLAY, B2, week_ms);
    assert_moves(&room, "B2");
}

TEST(a_held_clock_starts_when_its_player_is_back_or_the_grace_is_over) {
    const int back_ms = 60 * MINUTE;
    TttRoom room = full_room(timed(MINUTE, 0));
    ttt_room_pause(&room, 10 * (int64_t)SECOND, back_ms);
    assert_false(ttt_room_welcome(&room, TTT_GUEST, back_ms));
    assert_false(ttt_room_welcome(&room, TTT_WATCHER, back_ms));
    assert_int_equal(ttt_room_running(&room, back_ms + SECOND), TTT_EMPTY);
    assert_int_equal(left_ms(&room, TTT_INVITER, back_ms + TTT_RESTART_GRACE_MS + SECOND),
                     49 * SECOND);
    assert_true(ttt_room_welcome(&room, TTT_INVITER, back_ms + SECOND));
    assert_false(ttt_room_welcome(&room, TTT_INVITER, back_ms + 2 * SECOND));
    assert_int_equal(left_ms(&room, TTT_INVITER, back_ms + 3 * SECOND), 48 * SECOND);
}

TEST(a_proposal_stops_no_clock_and_an_undo_sets_both_back) {
    TttRoom room = full_room(timed(MINUTE, SECOND));
    act_at(&room, TTT_INVITER, TTT_ACT_PLAY, B2, 3000);
    act_at(&room, TTT_GUEST, TTT_ACT_PLAY, A1, 8000);
    act_at(&room, TTT_INVITER, TTT_ACT_PLAY, C3, 18000);
    act_at(&room, TTT_INVITER, TTT_ACT_PROPOSE, TTT_PROPOSE_UNDO, 20000);
    assert_int_equal(left_ms(&room, TTT_GUEST, 24000), 50 * SECOND);
    act_at(&room, TTT_GUEST, TTT_ACT_ACCEPT, 0, 24000);
    assert_int_equal(left_ms(&room, TTT_INVITER, 25000), 57 * SECOND);
    assert_int_equal(left_ms(&room, TTT_GUEST, 25000), 56 * SECOND);
}

TEST(in_swap2_a_clock_stays_with_its_player) {
    TttRoom room = full_room(swap2());
    act_at(&room, TTT_INVITER, TTT_ACT_PLAY, 0, 10000);
    assert_refused(room, TTT_GUEST, TTT_ACT_PLAY, 1, "not your turn");
    play(&room, "H8 I9");
    assert_refused(room, TTT_GUEST, TTT_ACT_PLAY, 1, "do not allow");
    propose(&room, TTT_GUEST, TTT_PROPOSE_TIE);
    act_at(&room, TTT_GUEST, TTT_ACT_CHOOSE, TTT_SWAP2_TAKE_X, 30000);
    assert_int_equal(ttt_room_mark(&room, TTT_GUEST), TTT_X);
    assert_false(ttt_proposal_is_open(room.proposal));
    assert_int_equal(left_ms(&room, TTT_GUEST, 31000), 40 * SECOND);
    assert_int_equal(left_ms(&room, TTT_INVITER, 31000), 52 * SECOND);
    propose(&room, TTT_GUEST, TTT_PROPOSE_UNDO);
    answer(&room, TTT_INVITER, TTT_ACT_ACCEPT);
    assert_int_equal(ttt_room_mark(&room, TTT_GUEST), TTT_O);
    assert_int_equal(left_ms(&room, TTT_INVITER, 31000), 53 * SECOND);
    assert_true(ttt_room_advance(&room, ttt_room_due_ms(&room)));
    assert_int_equal(ttt_ending_loser(room.game.declared), TTT_O);
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_happens_before_the_guest_has_come),
        cmocka_unit_test(only_the_player_to_move_moves_and_only_by_the_rules),
        cmocka_unit_test(a_forbidden_move_in_renju_is_refused),
        cmocka_unit_test(an_act_for_another_version_does_nothing),
        cmocka_unit_test(an_undo_takes_back_its_proposers_last_move_and_all_since),
        cmocka_unit_test(what_is_declined_cannot_be_asked_again_before_a_move),
        cmocka_unit_test(only_an_offer_of_a_tie_outlasts_its_makers_move),
        cmocka_unit_test(another_game_swaps_the_marks_and_carries_a_match_on),
        cmocka_unit_test(a_player_may_say_no_to_another_game_unasked_and_think_again),
        cmocka_unit_test(each_reader_hears_of_a_proposal_in_their_own_words),
        cmocka_unit_test(time_on_the_line_is_forgiven_up_to_the_allowance),
        cmocka_unit_test(the_flag_falls_once_no_move_can_be_on_its_way),
        cmocka_unit_test(a_late_move_counts_only_if_it_was_made_in_time),
        cmocka_unit_test(a_game_without_a_clock_waits),
        cmocka_unit_test(a_held_clock_starts_when_its_player_is_back_or_the_grace_is_over),
        cmocka_unit_test(a_proposal_stops_no_clock_and_an_undo_sets_both_back),
        cmocka_unit_test(in_swap2_a_clock_stays_with_its_player),
    };
    return RUN_TESTS(tests);
}
