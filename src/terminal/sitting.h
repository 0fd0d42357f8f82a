/* What the parts of the terminal game share, and the commands that can be typed at its prompts. */
#pragma once

#include "ttt/session/coaching.h"
#include "ttt/terminal/grid.h"

/** A sitting in a terminal. */
typedef struct {
    TttConsole console;
    TttSession *session;
    const TttGrid *grid;
    bool has_changed; /**< The board must be shown before the next prompt. */
    TttText comment;  /**< The last thing that the coach said, if it is not to be repeated. */
} TttSitting;

/** Carries out a command. `argument` is what was typed after its name. */
typedef void TttCommand(TttSitting *sitting, const char *argument);

/** Prints a line. */
void ttt_sitting_say(const TttSitting *sitting, const char *text);

/** Says what the board is, and what wins on it. */
TttText ttt_sitting_describe_rules(TttRules rules);

/** Asks a yes-or-no question until the answer is clear. The end of the input is a no. */
bool ttt_sitting_confirm(TttSitting *sitting, const char *question);

/** Carries out a line if it is a command. Returns whether it was. */
bool ttt_sitting_obey(TttSitting *sitting, const char *line);

/** Prints the best move, and why. */
void ttt_sitting_hint(TttSitting *sitting, const char *argument);

/** Prints what every move is worth. */
void ttt_sitting_values(TttSitting *sitting, const char *argument);

/** Prints the review of the game. */
void ttt_sitting_review(TttSitting *sitting, const char *argument);

/** Plays on from before the move of this number, or else from the game's turning point. */
void ttt_sitting_retry(TttSitting *sitting, const char *argument);

/** Sets a puzzle: "N" for a win in N on this board, and "N WxH K" for one on another. */
void ttt_sitting_puzzle(TttSitting *sitting, const char *argument);

/** Leaves a retry or a puzzle. */
void ttt_sitting_back(TttSitting *sitting, const char *argument);
