/* A reply that a client believes holds a legal game, which is safe to show and to play on. */
#include <stdlib.h>
#include <string.h>

#include "fuzz.h"
#include "ttt/room/wire.h"

/** Writes a reply, to be freed. */
static char *write_reply(const TttServerMessage *message) {
    if (message->refusal != TTT_REFUSAL_NONE) {
        return ttt_wire_write_refusal(message->refusal);
    }
    char *room = ttt_wire_write_room(&message->room, 0);
    char *text = ttt_wire_write_state(room, message->role, message->presence);
    free(room);
    return text;
}

/** Aborts unless a reply, once written, is read and written again as the same text. */
static void check_round_trip(const TttServerMessage *message) {
    TttServerMessage again = {0};
    char *first = write_reply(message);
    const bool is_read = ttt_wire_read_reply(first, strlen(first), &again, 0);
    char *second = write_reply(&again);
    assert(is_read && strcmp(first, second) == 0);
    free(first);
    free(second);
}

/** Aborts unless a room is legal and showable, and stays legal whatever its reader does. */
static void check_room(const TttRoom *room, TttRole role) {
    check_legal(&room->game.board);
    check_showable(room->game.players[TTT_X].name.text);
    check_showable(room->game.players[TTT_O].name.text);
    check_showable(ttt_proposal_describe(room->proposal, &room->game, TTT_EMPTY).text);
    for (TttActKind kind = TTT_ACT_PLAY; kind <= TTT_ACT_DECLINE; kind++) {
        TttRoom next = *room;
        ttt_room_act(&next, role, (TttAct){kind, 1, room->version, 0}, 1000);
        check_legal(&next.game.board);
        assert(ttt_room_left_ms(&next, TTT_X, 2000) >= 0);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    TttServerMessage message = {0};
    if (ttt_wire_read_reply((const char *)data, size, &message, 0)) {
        check_round_trip(&message);
        if (message.refusal == TTT_REFUSAL_NONE) {
            check_room(&message.room, message.role);
        }
    }
    return 0;
}
