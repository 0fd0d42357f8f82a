/* What the store's tests share: a folder of their own, and games and scores as short texts. */
#pragma once

#include "support.h"
#include "ttt/core/system.h"
#include "ttt/store/gamefile.h"
#include "ttt/store/store.h"

#define X_WINS "A1 A2 B1 B2 C1"
#define O_WINS "A1 A2 B1 B2 C3 C2"
#define A_TIE "B2 A1 C1 A3 A2 C2 B1 B3 C3"

/** A folder that lasts for one test, and a store whose database is in it. */
typedef struct {
    TttPath outer; /**< It holds `folder` alone. */
    TttPath folder;
    TttText path; /**< The database's. */
    TttStore *store;
} Scratch;

/** Opens the definition of a test that has a `scratch`. */
#define SCRATCH_TEST(name)                                                                         \
    static void name##_in(Scratch *scratch);                                                       \
    static void name(void **state) {                                                               \
        name##_in(*state);                                                                         \
    }                                                                                              \
    static void name##_in(Scratch *scratch)

/** Lists such a test. */
#define WITH_SCRATCH(name) cmocka_unit_test_setup_teardown(name, scratch_make, scratch_remove)

/** Makes a Scratch. */
int scratch_make(void **state);

/** Removes a Scratch, and all that is in its folder. */
int scratch_remove(void **state);

/** Puts a database that a released version wrote in the place of the store's. */
void scratch_use_fixture(const Scratch *scratch, const char *name);

/** Closes the store, and opens it as the next run of the program would. */
void scratch_reopen(Scratch *scratch);

/** Returns the path of a file in the folder. */
TttText scratch_file(const Scratch *scratch, const char *name);

/** Returns the names in the folder that hold `part`, each followed by a space. */
TttText scratch_names(const Scratch *scratch, const char *part);

/** Runs SQL on the database behind the store's back. */
void scratch_sql(const Scratch *scratch, const char *statements);

/** Returns the start of a file, up to its first zero byte. */
TttText text_of_file(const char *path);

/** Tells whether a file, if it is there, holds a word anywhere among its bytes. */
bool file_holds(const char *path, const char *word);

/** Returns a number that changes if any byte of a file does. */
uint64_t digest_of_file(const char *path);

/** Returns a scored 3×3 game. A level's tag in place of a name is the computer. */
TttRecord game_of(const char *x_name, const char *o_name, const char *moves);

/** Saves such a game, and returns it. */
TttRecord save_game(TttStore *store, const char *x_name, const char *o_name, const char *moves);

/** Plays moves, and saves after each. */
void play_and_save(TttStore *store, TttRecord *record, const char *moves);

/** Loads the latest unfinished game. Returns false if there is none. */
bool latest_unfinished(TttStore *store, TttRecord *record);

/** Stores a whole tree beside a game. */
void store_tree(TttStore *store, TttRecord *record, TttTree *tree);

/** Returns the tree that is stored beside a game, or NULL. */
TttTree *stored_tree(TttStore *store, const TttRecord *record);

/** Fails the test unless a game has these moves. */
void assert_moves(const TttRecord *record, const char *moves);

/** Fails the test unless the totals are these: "Ada 1 0 0; Bo 0 0 1; ". */
void assert_scores(TttStore *store, const char *expected);

/** Fails the test unless a player's scores are these. The computer is named by its level. */
void assert_opponents(TttStore *store, TttPlayer player, const char *expected);

/** Reads a game file's text, which must open. Returns the game, and fills `note` unless NULL. */
TttRecord parsed(const char *text, TttPositionContext context, TttText *note);

/** Fails the test unless a text is refused with these words, and the record is left alone. */
void assert_refused(const char *text, const char *words);

/** Fails the test unless exactly one notice is waiting, with these words in it. */
void assert_one_notice(TttStore *store, const char *words);

/** Plays a game of five moves, which Cy wins against Di. Returns how many of them were stored. */
int try_a_game(TttStore *store);

/** Fails the test unless two games agree in all that both the database and SGF keep. */
void assert_same_game(const TttRecord *actual, const TttRecord *expected);

/** Fails the test unless a game's SGF holds `part`. `tree` may be NULL. */
void assert_sgf_has(const TttRecord *record, const TttTree *tree, const char *part);
