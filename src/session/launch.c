#include "ttt/session/launch.h"

/** Tells whether there is nothing left to ask about a player. */
static bool is_known(const TttPlayer *player) {
    return player->is_computer || player->name.text[0] != '\0';
}

bool ttt_launch_is_settled(const TttLaunch *launch) {
    return launch->game != NULL ||
           (is_known(&launch->players[TTT_X]) && is_known(&launch->players[TTT_O]));
}
