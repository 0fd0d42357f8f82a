/* A request that the server accepts is written back as the same, and leaves a room sound. */
#include <stdlib.h>
#include <string.h>

#include "fuzz.h"
#include "ttt/room/wire.h"

/** Aborts unless a request, once written, is read and written again as the same text. */
static void check_round_trip(const TttClientMessage *message) {
    TttClientMessage again = {0};
    char *first = ttt_wire_write_request(message);
    const TttRefusal refusal = ttt_wire_read_request(first, strlen(first), &again);
    char *second = ttt_wire_write_request(&again);
    assert(refusal == TTT_REFUSAL_NONE && strcmp(first, second) == 0);
    free(first);
    free(second);
}

/** Aborts unless a room that a request has made, or acted on, can be stored and read back. */
static void check_effect(const TttClientMessage *message, size_t size) {
    const TttConditions usual = {.rules = rules_for(size), .control = {1000, 1000}};
    const TttHello *hello = &message->hello;
    TttRoom room = {0};
    ttt_room_init(&room, hello->creates ? hello->conditions : usual, &(TttName){"Ada"});
    ttt_room_seat_guest(&room, message->is_hello ? &hello->name : &(TttName){"Bo"}, 0);
    for (TttRole role = TTT_INVITER; role <= TTT_WATCHER && !message->is_hello; role++) {
        TttAct act = message->act;
        act.version = room.version;
        const TttActOutcome outcome = ttt_room_act(&room, role, act, 500);
        assert(role != TTT_WATCHER || outcome == TTT_ACT_REFUSED);
    }
    char *text = ttt_wire_write_room(&room, 500);
    const bool is_read = ttt_wire_read_room(text, &room, 0);
    assert(is_read);
    check_showable(room.game.players[TTT_O].name.text);
    free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    TttClientMessage message = {0};
    if (ttt_wire_read_request((const char *)data, size, &message) == TTT_REFUSAL_NONE) {
        check_round_trip(&message);
        check_effect(&message, size);
    }
    return 0;
}
