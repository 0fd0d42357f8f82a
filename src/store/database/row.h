/* A game as a row of the table `games`, in both directions. */
#pragma once

#include "database.h"
#include "ttt/store/store.h"

/** Binds :width, :height, :line, :exact and :game. */
void ttt_row_bind_rules(TttSql *sql, TttRules rules);

/** Binds :setup, :moves and :swap2. */
void ttt_row_bind_moves(TttSql *sql, const TttRecord *record);

/** Holds for the rows of the game that ttt_row_bind_game has bound. */
#define TTT_IS_OF_GAME "(:game IS NULL OR game = :game AND (:five IS NULL OR (line = 5) = :five))"

/** Binds the parameters of TTT_IS_OF_GAME to a `game`. One that is not bound is NULL. */
void ttt_row_bind_game(TttSql *sql, int game);

/** Reads as much of `SELECT *` as makes sense, so it can be deleted. Returns whether all did. */
bool ttt_row_read(const TttSql *sql, TttRecord *record);

/** Returns the player whom a row's name and level stand for. */
TttPlayer ttt_row_player(const char *name, const char *level_tag, TttMark mark);

/** Tells whether a game holds anything that is worth a row. */
bool ttt_row_is_worthwhile(const TttRecord *record);

/** Tells whether a tree is stored beside a lineage's games. */
bool ttt_row_has_tree(TttSql *sql, int64_t lineage);

/** Writes a game inside a transaction on the database. Returns whether it has a row. */
bool ttt_row_write(TttSql *sql, const TttDatabase *database, const TttRecord *record,
                   int64_t fresh_revision);

/** Deletes a game, and its tree, review and seats unless another branch has those too. */
void ttt_row_delete(TttSql *sql, int64_t id);

/** Deletes every game by its name, so that another copy keeps those that this one has not seen. */
void ttt_row_delete_each(TttSql *sql);

/** Writes a game, and notes in it where it went. Returns false, and leaves it, if that fails. */
bool ttt_row_save(TttDatabase *database, TttRecord *record, int64_t fresh_revision);
