/* SQL without a check after every call: the first error sticks, and later calls do nothing. */
#pragma once

#include <sqlite3.h>
#include <stdbool.h>
#include <stdint.h>

/** A connection, the statement at hand, and the first error. */
typedef struct {
    sqlite3 *connection;
    sqlite3_stmt *statement;
    int error; /**< SQLITE_OK, or a primary result code. */
} TttSql;

/** Runs statements that have no parameters. */
void ttt_sql_execute(TttSql *sql, const char *statements);

/** Makes a statement the one at hand, in place of the last. */
void ttt_sql_prepare(TttSql *sql, const char *statement);

/** Gives a parameter, such as ":id", a number. */
void ttt_sql_bind_number(TttSql *sql, const char *parameter, int64_t value);

/** Gives a parameter a copy of a text; NULL is SQL's NULL. */
void ttt_sql_bind_text(TttSql *sql, const char *parameter, const char *value);

/** Runs the statement up to its next row. Returns false if there is none. */
bool ttt_sql_step(TttSql *sql);

/** Lets the statement run again, with the parameters that it has. */
void ttt_sql_rewind(TttSql *sql);

/** Returns a column of the row at hand, by its name, as a number. */
int64_t ttt_sql_number(const TttSql *sql, const char *column);

/** Returns a column as a number, held within the range of an int. */
int ttt_sql_int(const TttSql *sql, const char *column);

/** Returns a column as text, which lasts until the next step; "" for NULL. */
const char *ttt_sql_text(const TttSql *sql, const char *column);

/** Lets go of the statement at hand. */
void ttt_sql_finish(TttSql *sql);
