/* Who plays, and on which board: what the setup screen asks and the settings remember. */
#include "lineup.h"

int lineup_people(const Lineup *lineup) {
    static const int people[OPPONENT_COUNT] = {
        [OPPONENT_FRIEND] = 2, [OPPONENT_COMPUTER] = 1, [OPPONENT_WATCH] = 0};
    return people[lineup->opponent];
}

TttMark lineup_mark(const Lineup *lineup, int row) {
    return row == 0 ? (TttMark)lineup->first_mark : ttt_mark_other((TttMark)lineup->first_mark);
}

void lineup_seat(const Lineup *lineup, TttPlayer *players) {
    for (int row = 0; row < TTT_PLAYER_COUNT; row++) {
        players[lineup_mark(lineup, row)] =
            row < lineup_people(lineup) ? ttt_player_person(lineup->names[row].text)
                                        : ttt_player_computer((TttLevel)lineup->levels[row]);
    }
}

TttConditions lineup_conditions(const Lineup *lineup) {
    return (TttConditions){lineup->rules, lineup->first_to, lineup->control};
}

TttText lineup_match_label(int first_to) {
    // TRANSLATORS: no match: the players go on for as long as they like.
    const char *open = _("Open-ended");
    // TRANSLATORS: a match, won by the first player with that many wins.
    return first_to > 0 ? ttt_text(_("First to %d"), first_to) : ttt_text("%s", open);
}

void lineup_join_terms(TttText *list, TttConditions conditions) {
    if (conditions.first_to > 0) {
        ttt_text_join(list, " · ", lineup_match_label(conditions.first_to).text);
    }
    if (ttt_time_control_is_on(conditions.control)) {
        ttt_text_join(list, " · ", ttt_time_control_label(conditions.control).text);
    }
}

/** Lets the options about the players say who sits where. */
static void take_players(Lineup *lineup, const TttLaunch *launch) {
    const TttPlayer *cross = &launch->players[TTT_X];
    const TttPlayer *nought = &launch->players[TTT_O];
    if (launch->has_opponent) {
        const Opponent by_computers[] = {OPPONENT_FRIEND, OPPONENT_COMPUTER, OPPONENT_WATCH};
        lineup->opponent =
            (int)by_computers[(int)ttt_player_has_level(cross) + (int)ttt_player_has_level(nought)];
        lineup->first_mark =
            ttt_player_has_level(cross) && !ttt_player_has_level(nought) ? TTT_O : TTT_X;
    } else if (cross->name.text[0] != '\0' || nought->name.text[0] != '\0') {
        lineup->opponent =
            lineup->opponent == OPPONENT_WATCH ? OPPONENT_COMPUTER : lineup->opponent;
        lineup->first_mark = cross->name.text[0] != '\0' ? TTT_X : TTT_O;
    }
}

void lineup_take_options(Lineup *lineup, const TttLaunch *launch) {
    // A game that the options start by themselves is what "New game" offers again.
    const bool is_settled = ttt_launch_is_settled(launch);
    const bool is_whole = is_settled || launch->invites;
    take_players(lineup, launch);
    lineup->rules = is_whole || launch->has_rules ? launch->rules : lineup->rules;
    lineup->first_to = is_whole || launch->first_to > 0 ? launch->first_to : lineup->first_to;
    lineup->control =
        is_whole || ttt_time_control_is_on(launch->control) ? launch->control : lineup->control;
    for (int row = 0; row < TTT_PLAYER_COUNT && (is_settled || launch->has_level); row++) {
        lineup->levels[row] = (int)launch->limits.level;
    }
}
