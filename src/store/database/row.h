/* A game as a row of the table `games`, in both directions. */
#pragma once

#include "sql.h"
#include "ttt/store/record.h"

/** The columns that a record fills, each with `prefix` before it: "", or ":" for parameters. */
#define TTT_ROW_CONTENT(prefix)                                                                    \
    prefix "width," prefix "height," prefix "line," prefix "exact," prefix "game," prefix          \
           "opening," prefix "foreign_rule," prefix "x_name," prefix "x_level," prefix             \
           "x_key," prefix "o_name," prefix "o_level," prefix "o_key," prefix "setup," prefix      \
           "moves," prefix "swap2," prefix "resigned," prefix "status," prefix "scored," prefix    \
           "date," prefix "puzzle," prefix "first_to," prefix "x_wins," prefix "o_wins," prefix    \
           "tied_games," prefix "first_seat"

/** The columns that ttt_row_read takes. */
#define TTT_ROW_COLUMNS TTT_ROW_CONTENT("") ", id, lineage, revision"

/** Holds for a row whose game has gone just as the one that ttt_row_bind_course has bound. */
#define TTT_ROW_HAS_SAME_COURSE                                                                    \
    "(setup, moves, swap2, resigned) = (:setup, :moves, :swap2, :resigned)"

/** Binds :width, :height, :line, :exact and :game. */
void ttt_row_bind_rules(TttSql *sql, TttRules rules);

/** Binds the parameters of TTT_ROW_HAS_SAME_COURSE. */
void ttt_row_bind_course(TttSql *sql, const TttRecord *record);

/** Binds all of TTT_ROW_CONTENT. */
void ttt_row_bind(TttSql *sql, const TttRecord *record);

/** Reads as much of a row as makes sense, so that it can be deleted. Returns whether all did. */
bool ttt_row_read(const TttSql *sql, TttRecord *record);

/** Reads a player from a column with the name and the next, with the level. */
TttPlayer ttt_row_read_player(const TttSql *sql, int column, TttMark mark);

/** Returns the tag that selects the rows of a TttGameKind; NULL for TTT_ALL_GAMES. */
const char *ttt_row_game_filter(int game);
