/* The database of games and settings. Trouble never stops a game: it becomes one notice. */
#pragma once

#include "ttt/record/record.h"
#include "ttt/store/edit.h"

/** The database. One thread uses it. */
typedef struct TttStore TttStore;

/** What a `game` can be besides a TttGameKind. The last two divide the classic kind between them.
 */
enum { TTT_ALL_GAMES = -1, TTT_FIVE_IN_A_ROW = -2, TTT_CLASSIC_BUT_FIVE = -3 };

/** Wins, ties and losses, from the first-named player's side. */
typedef struct {
    TttPlayer player;
    TttPlayer opponent; /**< Only in a list of opponents. */
    int wins;
    int ties;
    int losses;
} TttScore;

/** A game's tree in memory, and how far it has followed the one that is stored. */
typedef struct {
    TttTree *tree;      /**< Its holder destroys it. */
    int64_t edits_read; /**< The store's own. */
    bool is_unstored;   /**< It came from a file, and the database has nothing of it yet. */
} TttWorkingTree;

/** A date in the calendar, as the number of days since 1 January 1970. */
typedef int TttDay;

/** How a day's puzzle was first solved, or how it stands so far. */
typedef struct {
    bool is_solved;
    bool is_early; /**< It has only been solved before its day. */
    int tries; /**< One more than the wrong answers; 0 if neither they nor the hints are known. */
    int hints;
} TttDailyResult;

/** Tells whether a game is the one that is looked for. */
typedef bool TttGameTest(const TttRecord *record);

/** Is shown one row of scores. */
typedef void TttScoreVisitor(void *context, const TttScore *score);

/**
 * Opens the database at `path`, or the user's own for NULL. No file is made before a write.
 * Returns NULL only when memory has run out.
 */
TttStore *ttt_store_open(const char *path);

/** Stores what is waiting, and closes the database. NULL is allowed. */
void ttt_store_close(TttStore *store);

/** Hands over, once, what the player should know: that nothing is being saved, and why. */
bool ttt_store_take_notice(TttStore *store, TttText *notice);

/** Leaves a notice to be handed over in that way, in place of any that was left before. */
void ttt_store_give_notice(TttStore *store, const char *notice);

/**
 * Stores a game as it stands now, and notes in `record` where: pass the same record next time.
 * A game without moves is not kept, and its id becomes 0, unless it has set-up marks, a resignation
 * or a tree, or a match is under way. If another copy of the program has changed the game
 * meanwhile, this one branches off under a new id. Returns false if it could not be stored; it then
 * waits, and is tried again with every later write, and on closing.
 */
bool ttt_store_save(TttStore *store, TttRecord *record);

/** Tries once more to store all that is waiting. Returns whether nothing is left. */
bool ttt_store_flush(TttStore *store);

/**
 * Brings a game's tree up to date with what other copies of the program have stored. Without a tree
 * it loads the stored one, if there is any. Returns whether the game has a stored tree.
 */
bool ttt_store_read_tree(TttStore *store, const TttRecord *record, TttWorkingTree *working);

/**
 * Makes sure that a tree is stored, with its game, and brings it up to date. A game that is stored
 * already stays as it is. Call this before each change to the tree.
 */
void ttt_store_keep_tree(TttStore *store, TttRecord *record, TttWorkingTree *working);

/** Stores a change to such a tree. Returns false if it has to wait, as a game would. */
bool ttt_store_add_edit(TttStore *store, const TttRecord *record, const TttEdit *edit);

/**
 * Loads the game that was played last of those that pass a test, among the unfinished games and the
 * latest game of each match. Returns false if there is none.
 */
bool ttt_store_find_latest(TttStore *store, TttGameTest *test, TttRecord *record);

/** Loads a lineage's branch of this revision, or else its latest. Returns false if it has none. */
bool ttt_store_find_game(TttStore *store, int64_t lineage, int64_t revision, TttRecord *record);

/** Counts the games in which a name starts with `player`, in any letter case; all for "". */
int ttt_store_count_games(TttStore *store, int game, const char *player);

/** Loads up to `most` of those, last played first, after skipping some. Returns how many. */
int ttt_store_list_games(TttStore *store, int game, const char *player, int skip,
                         TttRecord *records, int most);

/**
 * Loads up to `most` scored games of the person who has just this name, last played first. One that
 * is still on, on two devices, is left out. Returns how many.
 */
int ttt_store_list_played(TttStore *store, const char *name, TttRecord *records, int most);

/** Loads a person's last scored result against the computer, but for the game `other_than`. */
bool ttt_store_last_against_computer(TttStore *store, const char *name, int64_t other_than,
                                     TttRecord *record);

/** Lists up to `most` people of the latest scored games, the latest first. Returns how many. */
int ttt_store_list_people(TttStore *store, TttName *names, int most);

/** Deletes a game, and with it its review and its part in the scores. */
bool ttt_store_delete_game(TttStore *store, int64_t id);

/** Deletes every game, solved puzzle and setting. */
bool ttt_store_delete_everything(TttStore *store);

/**
 * Visits a player's score against each person and each level. Without a player, it visits every
 * player's totals, most wins first; there the computer's levels count as one player.
 */
void ttt_store_visit_scores(TttStore *store, int game, const TttPlayer *player,
                            TttScoreVisitor *visit, void *context);

/** Returns a person's score against one level, in games with these rules and any opening. */
TttScore ttt_store_score_against(TttStore *store, const TttPlayer *person, TttLevel level,
                                 TttRules rules);

/** Notes a wrong answer to a day's puzzle. Once the day is solved, nothing more is noted. */
void ttt_store_note_miss(TttStore *store, TttDay day);

/** Notes a hint in the same way. Those in one position count as one. */
void ttt_store_note_hint(TttStore *store, TttDay day, const TttBoard *position);

/** Notes that a day's puzzle has been solved. A day that was solved in time stays so. */
void ttt_store_solve_daily(TttStore *store, TttDay day, bool is_early);

/** Returns what is known of a day's puzzle. */
TttDailyResult ttt_store_daily_result(TttStore *store, TttDay day);

/** Tells, for `count` days from `first` on, whether each was solved other than early. */
void ttt_store_read_days(TttStore *store, TttDay first, int count, bool *is_done);

/** Adds a puzzle to those that have been solved, unless one of this name is among them. */
void ttt_store_count_in(TttStore *store, const char *puzzle, TttRules rules);

/** Counts those of the game that has these rules, five in a row being one; all for NULL. */
int ttt_store_count_puzzles(TttStore *store, const TttRules *rules);

/** Reads a setting. Returns false, and leaves `value` alone, if it is not set. */
bool ttt_store_get_setting(TttStore *store, const char *key, TttText *value);

/** Writes a setting. */
void ttt_store_set_setting(TttStore *store, const char *key, const char *value);
