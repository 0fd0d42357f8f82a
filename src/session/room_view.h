/* The part of a situation that a room decides. */
#pragma once

#include "remote.h"
#include "ttt/session/situation.h"

/** Why the engine gives no help. */
#define TTT_COACH_IS_QUIET N_("The coach keeps quiet until a game on two devices is over.")

/** Returns how the room stands, in words. `game` is the one on the board. */
TttRoomView ttt_room_view_of(const TttRemote *remote, const TttRecord *game);

/** Finds the act that a command is in a room. Returns false if the command stays on this device. */
bool ttt_room_view_act_for(TttCommand command, TttAct *act);

/** Corrects a situation for a room: its clock, its proposal, its captions and its refusals. */
void ttt_room_view_overlay(TttSituation *situation, const TttRemote *remote, const TttRecord *game,
                           int64_t now_ms);
