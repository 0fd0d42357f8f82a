/* The ways into a room: each finds or makes a seat. */
#include "ttt/session/online.h"

#include "session.h"
#include "ttt/store/seats.h"

/** Makes a seat with a new secret, or says why not. */
static bool make_seat(const TttSession *session, const char *name, TttSeat *seat, TttText *why) {
    seat->name = ttt_player_person(name).name;
    if (session->remote.network == NULL) {
        *why = ttt_text("%s", _("This copy of the game cannot reach another device."));
        return false;
    }
    if (!ttt_token_draw(&seat->secret) ||
        (seat->invitation.room.text[0] == '\0' && !ttt_token_draw(&seat->invitation.room))) {
        *why = ttt_text("%s", _("The system gives no random numbers, which a private link needs."));
        return false;
    }
    return true;
}

bool ttt_session_invite(TttSession *session, TttConditions conditions, const char *name,
                        const TttVenue *venue, TttText *why) {
    TttSeat seat = {.invitation.server = venue->server, .is_host = venue->server.text[0] == '\0'};
    if (!make_seat(session, name, &seat, why)) {
        return false;
    }
    if (seat.is_host && session->remote.network->host == NULL) {
        *why = ttt_text("%s", _("A game cannot be hosted here. Name a server."));
        return false;
    }
    ttt_text_copy(seat.listen, sizeof seat.listen, venue->listen != NULL ? venue->listen : "");
    ttt_session_enter_room(session, &seat, &conditions);
    return true;
}

bool ttt_session_join(TttSession *session, const TttInvitation *invitation, const char *name,
                      TttText *why) {
    TttSeat seat = {.invitation = *invitation};
    const bool is_own = session->store != NULL && session->remote.network != NULL &&
                        ttt_store_find_seat(session->store, &invitation->room, name, &seat);
    if (!is_own && !make_seat(session, name, &seat, why)) {
        return false;
    }
    // A host at home may have another address by now, and so have sent a new link to the same room.
    if (ttt_reach_of(ttt_server_host(&seat.invitation.server).text) != TTT_REACH_WORLD &&
        ttt_reach_of(ttt_server_host(&invitation->server).text) != TTT_REACH_WORLD) {
        seat.invitation.server = invitation->server;
    }
    ttt_session_enter_room(session, &seat, NULL);
    return true;
}

TttName ttt_online_own_name(TttStore *store, const TttInvitation *invitation) {
    TttSeat seat = {0};
    const bool is_playing =
        store != NULL && ttt_store_find_seat(store, &invitation->room, "", &seat) && seat.has_begun;
    return is_playing ? seat.name : (TttName){0};
}

TttText ttt_online_host_of(TttStore *store, const TttRecord *game) {
    TttSeat seat = {0};
    return ttt_remote_find_seat(store, game, &seat) ? ttt_server_host(&seat.invitation.server)
                                                    : (TttText){0};
}
