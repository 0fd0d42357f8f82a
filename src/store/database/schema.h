/* The tables, and the way from each version of them to the next. */
#pragma once

#include "sql.h"

/** How a database's tables relate to this program's. */
typedef enum {
    TTT_SCHEMA_NONE, /**< There are no tables yet, or they could not be read. */
    TTT_SCHEMA_OLDER,
    TTT_SCHEMA_CURRENT,
    TTT_SCHEMA_NEWER,
} TttSchemaAge;

/** Looks at the tables. Ones that no version of this program made fail as SQLITE_CORRUPT. */
TttSchemaAge ttt_schema_age(TttSql *sql);

/** Returns the version of this program's tables. */
int ttt_schema_version(void);

/** Brings the tables up to a version, if they are older. Call it inside a write transaction. */
void ttt_schema_migrate(TttSql *sql, int target);
