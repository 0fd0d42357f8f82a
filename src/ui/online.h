/* The ways into a game on two devices, and what is heard of its room on any screen. */
#pragma once

#include "ttt/session/launch.h"
#include "ttt/session/situation.h"
#include "ttt/ui/ui.h"

/** What the screens keep about rooms. */
typedef struct {
    TttVenue venue;        /**< The launch's. */
    TttInvitation offered; /**< What the Join screen asks about. */
    bool invites;          /**< The last way in was to invite, and not to join. */
    int64_t inviting_since_ms;
    // The room as it was last seen, so that a change is noticed.
    TttRoomStage stage;
    TttToken room;
    bool is_awaited; /**< Somebody else needs this device in it. */
    bool is_host;
    bool has_exercise;
    bool has_clock;
    bool is_called;
    bool is_away[TTT_PLAYER_COUNT];
    TttText status;
    TttText proposal_news;
} Online;

/** Invites to the game that is chosen on the setup screen, under a valid name; or says why not. */
void online_invite(TttUi *ui, const char *name);

/** Joins under a valid name; or says why not. */
void online_join(TttUi *ui, const TttInvitation *invitation, const char *name);

/** Asks for the Join screen. Nothing connects yet. */
void online_offer(TttUi *ui, const TttInvitation *invitation);

/** Joins under a name, or else goes back to this device's own seat, or else asks for a name. */
void online_open(TttUi *ui, const TttInvitation *invitation, const char *name);

/** Goes into a room that has failed once more, or invites anew. */
void online_retry(TttUi *ui);

/** Tells whether a stored game leads back into a room. */
bool online_is_in_room(const TttUi *ui, const TttRecord *game);

/** Notices a change in the room or in a proposal, whichever screen is on top, and tells of it. */
void online_follow(TttUi *ui);
