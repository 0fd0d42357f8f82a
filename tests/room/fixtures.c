#include "fixtures.h"

#include <limits.h>

#include "switchboard.h"
#include "ttt/core/position.h"

TttToken token_of(int number) {
    TttToken token = {0};
    (void)snprintf(token.text, sizeof token.text, "%032x", (unsigned)number);
    return token;
}

TttName name_of(const char *text) {
    return ttt_player_person(text).name;
}

TttSeat seat_of(const char *name, int secret) {
    return (TttSeat){
        {{SWITCHBOARD_SERVER}, token_of(1)}, name_of(name), .secret = token_of(secret)};
}

TttConditions classic(void) {
    return timed(0, 0);
}

TttConditions timed(int base_ms, int increment_ms) {
    return (TttConditions){.rules = ttt_rules_classic(), .control = {base_ms, increment_ms}};
}

TttConditions swap2(void) {
    TttConditions conditions = timed(MINUTE, SECOND);
    conditions.rules = rules_of(15, 15, TTT_FIVE);
    conditions.rules.opening = TTT_OPENING_SWAP2;
    return conditions;
}

TttRoom full_room(TttConditions conditions) {
    TttRoom room = {0};
    ttt_room_init(&room, conditions, &(TttName){"Ada"});
    ttt_room_seat_guest(&room, &(TttName){"Bo"}, 0);
    return room;
}

TttRole actor_of(const TttRoom *room) {
    return ttt_room_mark(room, TTT_INVITER) == ttt_record_actor(&room->game) ? TTT_INVITER
                                                                             : TTT_GUEST;
}

void act_at(TttRoom *room, TttRole role, TttActKind kind, int argument, int64_t now_ms) {
    const TttAct act = {kind, argument, room->version, INT_MAX};
    assert_int_equal(ttt_room_act(room, role, act, now_ms), TTT_ACT_DONE);
}

void play(TttRoom *room, const char *moves) {
    TttBoard board = room->game.board;
    TttText why = {0};
    assert_true(ttt_position_parse(&board, moves, &why));
    for (int index = room->game.board.move_count; index < board.move_count; index++) {
        act_at(room, actor_of(room), TTT_ACT_PLAY, board.moves[index], room->turn_began_ms);
    }
}

int cell_of_longest_game(int move) {
    // The last two rows are played from the other end, which breaks every column and diagonal.
    const int turn = TTT_MAX_CELLS - 2 * TTT_MAX_SIDE;
    return move < turn ? move : turn + TTT_MAX_CELLS - 1 - move;
}

void assert_moves(const TttRoom *room, const char *moves) {
    assert_string_equal(ttt_position_format(&room->game.board).text, moves);
}
