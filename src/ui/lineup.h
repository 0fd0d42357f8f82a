/* Who plays, and on which board: what the setup screen asks and the settings remember. */
#pragma once

#include "ttt/session/launch.h"

/** Who sits at the board. */
typedef enum { OPPONENT_FRIEND, OPPONENT_COMPUTER, OPPONENT_WATCH, OPPONENT_COUNT } Opponent;

/** The answers on the setup screen. Its first row of players is the person's own. */
typedef struct {
    int opponent;   /**< An Opponent. */
    int first_mark; /**< The first row's TttMark. */
    int levels[TTT_PLAYER_COUNT];
    TttName names[TTT_PLAYER_COUNT];
    TttRules rules;
    int first_to; /**< The wins that take a match; 0 for no match. */
    TttTimeControl control;
} Lineup;

/** Returns how many of the two rows are people. Theirs come first. */
int lineup_people(const Lineup *lineup);

/** Returns a row's mark. */
TttMark lineup_mark(const Lineup *lineup, int row);

/** Fills in the two players, by mark. */
void lineup_seat(const Lineup *lineup, TttPlayer *players);

/** Returns the game, the match and the clock that are chosen. */
TttConditions lineup_conditions(const Lineup *lineup);

/** Names a match's length. */
TttText lineup_match_label(int first_to);

/** Adds the match and the clock to a list, if there are any. */
void lineup_join_terms(TttText *list, TttConditions conditions);

/** Lets the options override what is remembered. */
void lineup_take_options(Lineup *lineup, const TttLaunch *launch);
