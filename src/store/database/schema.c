/* The versions of the tables, and how a file of each is recognised. */
#include "schema.h"

#include "journal.h"
#include "ttt/core/text.h"

/** The version from which trees are stored as edits. SQL alone cannot turn SGF into those. */
enum { FIRST_WITH_EDITS = 4 };

/**
 * Entry N leads from version N to version N + 1; an empty file is version 0. To change the tables,
 * add an entry, and never edit one that has been released. docs/files-and-data.md has the columns.
 */
static const char *const MIGRATIONS[] = {
    "CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;"
    "CREATE TABLE games ("
    " id INTEGER PRIMARY KEY AUTOINCREMENT,"
    " width INTEGER NOT NULL, height INTEGER NOT NULL,"
    " line INTEGER NOT NULL, exact INTEGER NOT NULL,"
    " x_name TEXT NOT NULL, x_key TEXT NOT NULL, x_level TEXT NOT NULL,"
    " o_name TEXT NOT NULL, o_key TEXT NOT NULL, o_level TEXT NOT NULL,"
    " moves TEXT NOT NULL, status TEXT NOT NULL, scored INTEGER NOT NULL, date INTEGER NOT NULL,"
    " recency INTEGER NOT NULL, lineage INTEGER NOT NULL, revision INTEGER NOT NULL);"
    // Each screen is answered from an index alone, without a look at the moves of every game.
    "CREATE INDEX games_by_recency ON games (recency, x_key, o_key);"
    "CREATE INDEX games_by_lineage ON games (lineage);"
    "CREATE INDEX unfinished_games ON games (recency) WHERE status = 'playing';"
    "CREATE INDEX results_by_x ON games (x_key, x_level, status, o_key, o_level, scored)"
    " WHERE scored AND status <> 'playing';"
    "CREATE INDEX results_by_o ON games (o_key, o_level, status, x_key, x_level, scored)"
    " WHERE scored AND status <> 'playing';",

    "ALTER TABLE games ADD game TEXT NOT NULL DEFAULT 'classic';"
    "ALTER TABLE games ADD opening TEXT NOT NULL DEFAULT 'free';"
    "ALTER TABLE games ADD foreign_rule TEXT NOT NULL DEFAULT '';"
    "ALTER TABLE games ADD setup TEXT NOT NULL DEFAULT '';"
    "ALTER TABLE games ADD swap2 TEXT NOT NULL DEFAULT '';"
    "ALTER TABLE games ADD resigned TEXT NOT NULL DEFAULT '';"
    "ALTER TABLE games ADD puzzle INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE games ADD first_to INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE games ADD x_wins INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE games ADD o_wins INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE games ADD tied_games INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE games ADD first_seat TEXT NOT NULL DEFAULT 'X';"
    "CREATE TABLE trees (lineage INTEGER PRIMARY KEY, sgf TEXT NOT NULL);"
    "CREATE TABLE solved_puzzles (day TEXT PRIMARY KEY) WITHOUT ROWID;"
    "DROP INDEX games_by_recency;"
    "CREATE INDEX games_by_recency ON games (recency, x_key, o_key, game);"
    "DROP INDEX results_by_x; DROP INDEX results_by_o;"
    "CREATE INDEX results_by_x ON games (x_key, x_level, status, o_key, o_level, scored, game)"
    " WHERE scored AND status <> 'playing';"
    "CREATE INDEX results_by_o ON games (o_key, o_level, status, x_key, x_level, scored, game)"
    " WHERE scored AND status <> 'playing';",

    // Settings name levels, games and openings by tag. These are the numbers that they had.
    "UPDATE settings SET value = CASE value WHEN '0' THEN 'easy' WHEN '1' THEN 'medium'"
    " WHEN '2' THEN 'hard' WHEN '3' THEN 'best' WHEN '4' THEN 'expert' ELSE value END"
    " WHERE key IN ('first_level', 'second_level');"
    "UPDATE settings SET value = CASE value WHEN '0' THEN 'classic' WHEN '1' THEN 'vanishing'"
    " WHEN '2' THEN 'ultimate' WHEN '3' THEN 'gravity' WHEN '4' THEN 'misere'"
    " WHEN '5' THEN 'renju' ELSE value END WHERE key = 'game';"
    "UPDATE settings SET value = CASE value WHEN '0' THEN 'free' WHEN '1' THEN 'swap2'"
    " ELSE value END WHERE key = 'opening';"
    "UPDATE settings SET value = trim(iif(value & 1, 'classic ', '')"
    " || iif(value & 2, 'vanishing ', '') || iif(value & 4, 'ultimate ', '')"
    " || iif(value & 8, 'gravity ', '') || iif(value & 16, 'misere ', '')"
    " || iif(value & 32, 'renju', '')) WHERE key = 'known_games' AND value NOT GLOB '*[^0-9]*';",

    "CREATE TABLE edits (lineage INTEGER NOT NULL, number INTEGER NOT NULL,"
    " author INTEGER NOT NULL, kind TEXT NOT NULL, back INTEGER NOT NULL,"
    " path TEXT NOT NULL, text TEXT NOT NULL, seen TEXT NOT NULL,"
    " PRIMARY KEY (lineage, number)) WITHOUT ROWID;"
    "CREATE INDEX match_games ON games (min(x_key || x_level, o_key || o_level),"
    " max(x_key || x_level, o_key || o_level), first_to) WHERE first_to > 0;",

    "ALTER TABLE solved_puzzles ADD early INTEGER NOT NULL DEFAULT 0;"
    "UPDATE solved_puzzles SET early = day > date('now', 'localtime');"
    "CREATE TABLE daily_attempts (day TEXT PRIMARY KEY, misses INTEGER NOT NULL DEFAULT 0,"
    " hinted TEXT NOT NULL DEFAULT '') WITHOUT ROWID;"
    "CREATE TABLE counted_puzzles (puzzle TEXT PRIMARY KEY, kind TEXT NOT NULL) WITHOUT ROWID;"
    // These are the games that took turns as the daily puzzle.
    "INSERT INTO counted_puzzles SELECT day, CASE strftime('%s', day) / 86400 % 6"
    " WHEN 1 THEN 'gravity' WHEN 2 THEN 'vanishing' WHEN 3 THEN 'five' WHEN 4 THEN 'misere'"
    " WHEN 5 THEN 'ultimate' ELSE 'classic' END FROM solved_puzzles;"
    "DROP INDEX games_by_recency; DROP INDEX results_by_x; DROP INDEX results_by_o;"
    "CREATE INDEX games_by_recency ON games (recency, x_key, o_key, game, line);"
    "CREATE INDEX results_by_x ON games (x_key, x_level, status, o_key, o_level, scored, game,"
    " line) WHERE scored AND status <> 'playing';"
    "CREATE INDEX results_by_o ON games (o_key, o_level, status, x_key, x_level, scored, game,"
    " line) WHERE scored AND status <> 'playing';",

    "ALTER TABLE games ADD declared TEXT NOT NULL DEFAULT '';"
    "ALTER TABLE games ADD base_ms INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE games ADD increment_ms INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE games ADD times TEXT NOT NULL DEFAULT '';"
    "ALTER TABLE games ADD final INTEGER NOT NULL DEFAULT 0;"
    "CREATE TABLE seats (room TEXT NOT NULL, key TEXT NOT NULL, name TEXT NOT NULL,"
    " server TEXT NOT NULL, secret TEXT NOT NULL, host INTEGER NOT NULL, listen TEXT NOT NULL,"
    " begun INTEGER NOT NULL, ended INTEGER NOT NULL, lineage INTEGER NOT NULL,"
    " UNIQUE (room, key));",

    "CREATE TABLE reviews (number INTEGER PRIMARY KEY, lineage INTEGER NOT NULL,"
    " setup TEXT NOT NULL, moves TEXT NOT NULL, swap2 TEXT NOT NULL, findings TEXT NOT NULL,"
    " UNIQUE (lineage, setup, moves, swap2));",
};

/** Entry N compiles only if every column that migration N made for good is there. */
static const char *const COLUMNS_MADE[TTT_COUNT(MIGRATIONS)] = {
    "SELECT key, value, id, width, height, line, exact, x_name, x_key, x_level, o_name, o_key,"
    " o_level, moves, status, scored, date, recency, lineage, revision FROM settings, games",
    "SELECT game, opening, foreign_rule, setup, swap2, resigned, puzzle, first_to, x_wins, o_wins,"
    " tied_games, first_seat, day FROM games, solved_puzzles",
    "", // It made none.
    "SELECT lineage, number, author, kind, back, path, text, seen FROM edits",
    "SELECT early, daily_attempts.day, misses, hinted, puzzle, kind"
    " FROM solved_puzzles, daily_attempts, counted_puzzles",
    "SELECT declared, base_ms, increment_ms, times, final, room, key, name, server, secret, host,"
    " listen, begun, ended, seats.lineage FROM games, seats",
    "SELECT number, lineage, setup, moves, swap2, findings FROM reviews",
};

/** Returns the version that the file claims. */
static int read_version(TttSql *sql) {
    ttt_sql_prepare(sql, "PRAGMA user_version");
    return ttt_sql_step(sql) ? ttt_sql_int(sql, "user_version") : 0;
}

/** Tells whether the tables are those of the version claimed, as far as that can be known. */
static bool matches_version(TttSql *sql, int version) {
    if (version <= 0) {
        ttt_sql_prepare(sql, "SELECT 1 FROM sqlite_master");
        return !ttt_sql_step(sql) && version == 0;
    }
    for (int index = 0; index < version; index++) {
        ttt_sql_prepare(sql, COLUMNS_MADE[index]);
    }
    return sql->error != SQLITE_ERROR;
}

TttSchemaAge ttt_schema_age(TttSql *sql) {
    const int version = read_version(sql);
    if (version > TTT_COUNT(MIGRATIONS)) {
        return TTT_SCHEMA_NEWER;
    }
    if (!matches_version(sql, version)) {
        sql->error = SQLITE_CORRUPT;
    }
    if (version == 0 || sql->error != SQLITE_OK) {
        return TTT_SCHEMA_NONE;
    }
    return version == TTT_COUNT(MIGRATIONS) ? TTT_SCHEMA_CURRENT : TTT_SCHEMA_OLDER;
}

int ttt_schema_version(void) {
    return TTT_COUNT(MIGRATIONS);
}

void ttt_schema_migrate(TttSql *sql, int target) {
    for (int version = read_version(sql);
         version >= 0 && version < target && version < TTT_COUNT(MIGRATIONS); version++) {
        ttt_sql_execute(sql, MIGRATIONS[version]);
        if (version + 1 == FIRST_WITH_EDITS) {
            ttt_journal_convert_trees(sql);
        }
        ttt_sql_execute(sql, ttt_text("PRAGMA user_version = %d", version + 1).text);
    }
}
