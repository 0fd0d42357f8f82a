/* The two players' marks, and the results that a game between them can have. */
#pragma once

/** What a cell holds. X and O also index arrays of two players. */
typedef enum { TTT_X, TTT_O, TTT_EMPTY } TttMark;

/** Where a game stands. */
typedef enum { TTT_PLAYING, TTT_X_WON, TTT_O_WON, TTT_TIE } TttStatus;

enum { TTT_PLAYER_COUNT = 2 };

/** Returns the other player's mark. */
static inline TttMark ttt_mark_other(TttMark mark) {
    return mark == TTT_X ? TTT_O : TTT_X;
}

/** Returns 'X', 'O', or a space. */
static inline char ttt_mark_letter(TttMark mark) {
    static const char letters[] = {[TTT_X] = 'X', [TTT_O] = 'O', [TTT_EMPTY] = ' '};
    return letters[mark];
}

/** Returns the status of a game that `winner` has won; a tie for TTT_EMPTY. */
static inline TttStatus ttt_status_won_by(TttMark winner) {
    static const TttStatus results[] = {
        [TTT_X] = TTT_X_WON, [TTT_O] = TTT_O_WON, [TTT_EMPTY] = TTT_TIE};
    return results[winner];
}

/** Returns "playing", "x_won", "o_won" or "tie". JSON and the database rely on these tags. */
static inline const char *ttt_status_tag(TttStatus status) {
    static const char *const tags[] = {
        [TTT_PLAYING] = "playing", [TTT_X_WON] = "x_won", [TTT_O_WON] = "o_won", [TTT_TIE] = "tie"};
    return tags[status];
}
