/* Starts a session as the command line asks. */
#include "ttt/session/launch.h"

/** Tells whether there is nothing left to ask about a player. */
static bool is_known(const TttPlayer *player) {
    return player->name.text[0] != '\0';
}

bool ttt_launch_is_settled(const TttLaunch *launch) {
    return launch->game != NULL ||
           (is_known(&launch->players[TTT_X]) && is_known(&launch->players[TTT_O]));
}

/** Returns the name of the person at this device, or of the first who is named; or "". */
static const char *first_person(const TttLaunch *launch) {
    if (launch->name.text[0] != '\0') {
        return launch->name.text;
    }
    for (TttMark mark = TTT_X; mark <= TTT_O; mark++) {
        if (ttt_player_takes_input(&launch->players[mark]) && is_known(&launch->players[mark])) {
            return launch->players[mark].name.text;
        }
    }
    return "";
}

bool ttt_session_launch(TttSession *session, const TttLaunch *launch) {
    if (launch->game != NULL) {
        ttt_session_load(session, launch->game, launch->tree != NULL ? *launch->tree : NULL);
        if (launch->tree != NULL) {
            *launch->tree = NULL;
        }
    } else if (launch->has_daily) {
        ttt_session_start_daily(session, launch->day, first_person(launch));
    } else if (ttt_launch_is_settled(launch)) {
        ttt_session_start(session, launch->rules, launch->players, launch->first_to);
    }
    return launch->has_daily || ttt_launch_is_settled(launch);
}
