/* Where the analysis board stands in the game, and what a person can do there. */
#pragma once

#include "ttt/session/study.h"
#include "ttt/ui/ui.h"

/** Returns how many of the game's moves are on the board, or -1 in a side line. */
int review_ply(const TttUi *ui);

/** Returns the verdict on the move on the board, the review's if there is one; or NULL. */
const TttReviewedMove *review_verdict(const TttUi *ui);

/** Says which move is on the board: "3. Ada played B2". */
TttText review_heading(const TttUi *ui);

/** Notices that another node is on the board, and clears what belonged to the last. */
void review_follow(TttUi *ui);

/** Goes to the position after so many of the game's moves. */
void review_go_to_ply(TttUi *ui, int ply);

/** Goes to the game's next mistake (`way` 1), or the one before (-1), if there is one. */
void review_go_to_mistake(TttUi *ui, int way);

/** Plays a cell for the side to move, or says why not. */
void review_play(TttUi *ui, int cell);

/** Lets the person play the game's move on the board again, against the computer. */
void review_retry(TttUi *ui);

/** Tells whether there is a proven win to show: the one that the move missed, or that follows it.
 */
bool review_has_win(const TttUi *ui);

/** Shows that win. */
void review_show_win(TttUi *ui);

/** Makes the side line on the board the main line. */
void review_promote(TttUi *ui);

/** Deletes the side line from the move on the board, after asking if more than that move goes. */
void review_delete(TttUi *ui);

/** Switches the engine on or off. */
void review_toggle_engine(TttUi *ui);
