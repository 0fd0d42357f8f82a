/* Thin calls into SQLite that keep the first error. */
#include "sql.h"

#include <limits.h>
#include <stddef.h>

#include "ttt/core/number.h"

void ttt_sql_execute(TttSql *sql, const char *statements) {
    ttt_sql_finish(sql);
    if (sql->error == SQLITE_OK) {
        sql->error = sqlite3_exec(sql->connection, statements, NULL, NULL, NULL);
    }
}

void ttt_sql_prepare(TttSql *sql, const char *statement) {
    ttt_sql_finish(sql);
    if (sql->error == SQLITE_OK) {
        sql->error = sqlite3_prepare_v2(sql->connection, statement, -1, &sql->statement, NULL);
    }
}

void ttt_sql_bind_number(TttSql *sql, const char *parameter, int64_t value) {
    if (sql->error == SQLITE_OK) {
        const int index = sqlite3_bind_parameter_index(sql->statement, parameter);
        sql->error = sqlite3_bind_int64(sql->statement, index, value);
    }
}

void ttt_sql_bind_text(TttSql *sql, const char *parameter, const char *value) {
    if (sql->error == SQLITE_OK) {
        const int index = sqlite3_bind_parameter_index(sql->statement, parameter);
        // NOLINTNEXTLINE(performance-no-int-to-ptr): SQLite defines SQLITE_TRANSIENT so
        sql->error = sqlite3_bind_text(sql->statement, index, value, -1, SQLITE_TRANSIENT);
    }
}

bool ttt_sql_step(TttSql *sql) {
    if (sql->error != SQLITE_OK) {
        return false;
    }
    const int result = sqlite3_step(sql->statement);
    if (result != SQLITE_ROW && result != SQLITE_DONE) {
        sql->error = result;
    }
    return result == SQLITE_ROW;
}

void ttt_sql_rewind(TttSql *sql) {
    sqlite3_reset(sql->statement);
}

/** Returns the place of the column that has a name. For none it is -1, which reads as NULL. */
static int place_of(const TttSql *sql, const char *name) {
    int column = sqlite3_column_count(sql->statement) - 1;
    while (column >= 0 && sqlite3_stricmp(sqlite3_column_name(sql->statement, column), name) != 0) {
        column--;
    }
    return column;
}

int64_t ttt_sql_number(const TttSql *sql, const char *column) {
    return sqlite3_column_int64(sql->statement, place_of(sql, column));
}

int ttt_sql_int(const TttSql *sql, const char *column) {
    return ttt_clamp(ttt_sql_number(sql, column), INT_MIN, INT_MAX);
}

const char *ttt_sql_text(const TttSql *sql, const char *column) {
    const unsigned char *text = sqlite3_column_text(sql->statement, place_of(sql, column));
    return text != NULL ? (const char *)text : "";
}

void ttt_sql_finish(TttSql *sql) {
    sqlite3_finalize(sql->statement);
    sql->statement = NULL;
}
