/* The table `rooms`. What runs with every move is prepared once, and touches no index. */
#include "ttt/store/rooms.h"

#include <stdlib.h>

#include "sql.h"

/** The file's header says "TTTR", and the version of its format. */
enum { APPLICATION_ID = 0x54545452, FORMAT = 1 };

/** Results beside SQLite's own codes. */
enum { FROM_NEWER_VERSION = -1 };

/** A server that has been told to end may hold the file for a second more. */
enum { LOCK_PATIENCE_MS = 1500 };

enum { MINUTE = 60, HOUR = 60 * MINUTE, DAY = 24 * HOUR };

/** For how many seconds after its last change a room counts against an address, and is kept. */
static const struct {
    const char *tag;
    int counts;
    int kept;
} STAGES[TTT_STAGE_COUNT] = {
    [TTT_STAGE_INVITED] = {"invited", 30 * MINUTE, 14 * DAY},
    [TTT_STAGE_PLAYING] = {"playing", 6 * HOUR, TTT_LONGEST_KEPT_SECONDS},
    [TTT_STAGE_OVER] = {"over", 5 * MINUTE, 30 * DAY},
};

/**
 * The lock is taken once and held, which keeps a second server out and saves a commit its system
 * calls. With a write-ahead log, a commit outlives the program without waiting for the disk.
 * Folding the log into the file does wait, and holds every room up, so it is done after each MiB.
 */
static const char LOCK[] = "PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT";
static const char SET_UP[] = "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;"
                             "PRAGMA secure_delete = FAST; PRAGMA temp_store = MEMORY;"
                             "PRAGMA wal_autocheckpoint = 256; PRAGMA journal_size_limit = 2097152";

static const char TABLES[] =
    "CREATE TABLE rooms (id TEXT PRIMARY KEY NOT NULL, inviter TEXT NOT NULL, guest TEXT NOT NULL,"
    " address TEXT, stage TEXT NOT NULL, changed INTEGER NOT NULL, room TEXT NOT NULL);"
    "CREATE INDEX rooms_by_address ON rooms (address) WHERE address IS NOT NULL";

struct TttRooms {
    TttPath path;
    TttSql sql; /**< For whatever is prepared anew. Its error is the first of any write. */
    TttSql select;
    TttSql update;
    TttSql insert;
    bool is_changed; /**< A transaction is open. */
    int count;
};

// Opening and closing

/** Says why the file cannot be used. */
static TttText explain(const TttRooms *rooms) {
    const TttText path = ttt_text_path(rooms->path.text);
    switch (rooms->sql.error) {
    case FROM_NEWER_VERSION:
        return ttt_text(_("The rooms in %s are from a newer version, and are left untouched."),
                        path.text);
    case SQLITE_BUSY:
        return ttt_text(_("Another server is using %s."), path.text);
    case SQLITE_NOTADB:
    case SQLITE_CORRUPT:
        return ttt_text(_("%s is damaged, or is not a database of rooms."), path.text);
    case SQLITE_FULL:
    case SQLITE_IOERR:
        return ttt_text(_("Rooms cannot be stored: the disk that holds %s is full or failing."),
                        path.text);
    case SQLITE_READONLY:
    case SQLITE_CANTOPEN:
        return ttt_text(_("Rooms cannot be stored: %s is read-only, or cannot be created."),
                        path.text);
    default:
        // TRANSLATORS: a file's path, then SQLite's own words for the fault.
        return ttt_text(_("Rooms cannot be stored: %s cannot be used (%s)."), path.text,
                        sqlite3_errstr(rooms->sql.error));
    }
}

/** Returns the number that a query gives in its column `number`; 0 after an error. */
static int ask(TttSql *sql, const char *query) {
    ttt_sql_prepare(sql, query);
    const int number = ttt_sql_step(sql) ? ttt_sql_int(sql, "number") : 0;
    ttt_sql_finish(sql);
    return number;
}

/** Gives an empty file its table. Any other file is changed only if it is in this format. */
static void set_up(TttSql *sql) {
    ttt_sql_execute(sql, LOCK);
    const int owner = ask(sql, "SELECT application_id AS number FROM pragma_application_id");
    const int format = ask(sql, "SELECT user_version AS number FROM pragma_user_version");
    const bool is_empty = ask(sql, "SELECT count(*) AS number FROM sqlite_master") == 0;
    if (!is_empty && (owner != APPLICATION_ID || format != FORMAT)) {
        sql->error =
            owner == APPLICATION_ID && format > FORMAT ? FROM_NEWER_VERSION : SQLITE_NOTADB;
    }
    ttt_sql_execute(sql, SET_UP);
    if (is_empty) {
        const TttText script =
            ttt_text("BEGIN; %s; PRAGMA application_id = %d; PRAGMA user_version = %d; COMMIT",
                     TABLES, APPLICATION_ID, FORMAT);
        ttt_sql_execute(sql, script.text);
    }
}

/** Returns a statement that is prepared for good. */
static TttSql prepare(TttRooms *rooms, const char *statement) {
    TttSql sql = {.connection = rooms->sql.connection, .error = rooms->sql.error};
    ttt_sql_prepare(&sql, statement);
    rooms->sql.error = sql.error;
    return sql;
}

/** Counts all rooms afresh. */
static void recount(TttRooms *rooms) {
    rooms->count = ask(&rooms->sql, "SELECT count(*) AS number FROM rooms");
}

TttRooms *ttt_rooms_open(const char *path, const char *if_busy, TttText *why) {
    TttRooms *rooms = calloc(1, sizeof *rooms);
    if (rooms == NULL) {
        *why = ttt_text("%s", _("There is not enough memory."));
        return NULL;
    }
    ttt_text_copy(rooms->path.text, sizeof rooms->path.text, path);
    const int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX;
    rooms->sql.error = sqlite3_open_v2(path, &rooms->sql.connection, flags, NULL);
    if (rooms->sql.error == SQLITE_OK) {
        sqlite3_busy_timeout(rooms->sql.connection, LOCK_PATIENCE_MS);
        const bool is_read_only = sqlite3_db_readonly(rooms->sql.connection, "main") == 1;
        rooms->sql.error = is_read_only ? SQLITE_READONLY : SQLITE_OK;
    }
    set_up(&rooms->sql);
    rooms->select = prepare(rooms, "SELECT inviter, guest, room FROM rooms WHERE id = :id");
    rooms->update = prepare(rooms, "UPDATE rooms SET inviter = :inviter, guest = :guest,"
                                   " stage = :stage, changed = :now, room = :room WHERE id = :id");
    rooms->insert = prepare(rooms, "INSERT INTO rooms VALUES"
                                   " (:id, :inviter, :guest, :address, :stage, :now, :room)");
    recount(rooms);
    if (rooms->sql.error != SQLITE_OK) {
        const bool is_busy = rooms->sql.error == SQLITE_BUSY && if_busy != NULL;
        *why = is_busy ? ttt_text("%s", if_busy) : explain(rooms);
        ttt_rooms_close(rooms);
        return NULL;
    }
    return rooms;
}

void ttt_rooms_close(TttRooms *rooms) {
    if (rooms != NULL) {
        ttt_sql_finish(&rooms->select);
        ttt_sql_finish(&rooms->update);
        ttt_sql_finish(&rooms->insert);
        ttt_sql_finish(&rooms->sql);
        sqlite3_close(rooms->sql.connection);
        free(rooms);
    }
}

// Reading

bool ttt_rooms_load(TttRooms *rooms, TttRoomRow *row) {
    TttSql *sql = &rooms->select;
    ttt_sql_rewind(sql);
    // A damaged row is the trouble of its own room alone.
    sql->error = SQLITE_OK;
    ttt_sql_bind_text(sql, ":id", row->id);
    row->text = NULL;
    if (ttt_sql_step(sql)) {
        row->inviter = ttt_sql_text(sql, "inviter");
        row->guest = ttt_sql_text(sql, "guest");
        row->text = ttt_sql_text(sql, "room");
    }
    return sql->error == SQLITE_OK;
}

/** Prepares a statement about the rooms of a stage. */
static void prepare_for_stage(TttSql *sql, const char *statement, TttRoomStage stage,
                              int64_t since) {
    ttt_sql_prepare(sql, statement);
    ttt_sql_bind_text(sql, ":stage", STAGES[stage].tag);
    ttt_sql_bind_number(sql, ":since", since);
}

int ttt_rooms_count(TttRooms *rooms, const char *address, int64_t now) {
    if (address == NULL) {
        return rooms->count;
    }
    TttSql *sql = &rooms->sql;
    int count = 0;
    for (TttRoomStage stage = 0; stage < TTT_STAGE_COUNT; stage++) {
        prepare_for_stage(sql,
                          "SELECT count(*) AS number FROM rooms"
                          " WHERE address = :address AND stage = :stage AND changed > :since",
                          stage, now - STAGES[stage].counts);
        ttt_sql_bind_text(sql, ":address", address);
        count += ttt_sql_step(sql) ? ttt_sql_int(sql, "number") : 0;
    }
    ttt_sql_finish(sql);
    return count;
}

// Writing

/** Makes sure that a transaction is open. */
static void begin(TttRooms *rooms) {
    // A row that is still being read would keep the log from being folded into the file.
    ttt_sql_rewind(&rooms->select);
    if (!rooms->is_changed) {
        ttt_sql_execute(&rooms->sql, "BEGIN");
        rooms->is_changed = true;
    }
}

/** Runs a statement that writes a row. Returns whether it has changed one. */
static bool write_row(TttRooms *rooms, TttSql *sql, const TttRoomRow *row, int64_t now) {
    sql->error = rooms->sql.error;
    ttt_sql_bind_text(sql, ":id", row->id);
    ttt_sql_bind_text(sql, ":inviter", row->inviter);
    ttt_sql_bind_text(sql, ":guest", row->guest);
    ttt_sql_bind_text(sql, ":stage", STAGES[row->stage].tag);
    ttt_sql_bind_number(sql, ":now", now);
    ttt_sql_bind_text(sql, ":room", row->text);
    ttt_sql_step(sql);
    ttt_sql_rewind(sql);
    rooms->sql.error = sql->error;
    return sql->error == SQLITE_OK && sqlite3_changes(sql->connection) > 0;
}

bool ttt_rooms_save(TttRooms *rooms, const TttRoomRow *row, int64_t now) {
    begin(rooms);
    if (!write_row(rooms, &rooms->update, row, now)) {
        ttt_sql_bind_text(&rooms->insert, ":address", row->address);
        rooms->count += write_row(rooms, &rooms->insert, row, now) ? 1 : 0;
    }
    return rooms->sql.error == SQLITE_OK;
}

void ttt_rooms_expire(TttRooms *rooms, int most, int64_t now) {
    TttSql *sql = &rooms->sql;
    begin(rooms);
    for (TttRoomStage stage = 0; stage < TTT_STAGE_COUNT; stage++) {
        prepare_for_stage(sql, "DELETE FROM rooms WHERE stage = :stage AND changed <= :since",
                          stage, now - STAGES[stage].kept);
        ttt_sql_step(sql);
        prepare_for_stage(sql,
                          "UPDATE rooms SET address = NULL"
                          " WHERE address IS NOT NULL AND stage = :stage AND changed <= :since",
                          stage, now - STAGES[stage].counts);
        ttt_sql_step(sql);
    }
    recount(rooms);
    if (rooms->count > most) {
        ttt_sql_prepare(sql, "DELETE FROM rooms WHERE id IN (SELECT id FROM rooms WHERE address"
                             " IS NULL AND stage != :stage ORDER BY changed LIMIT :excess)");
        ttt_sql_bind_text(sql, ":stage", STAGES[TTT_STAGE_PLAYING].tag);
        ttt_sql_bind_number(sql, ":excess", rooms->count - most);
        ttt_sql_step(sql);
        recount(rooms);
    }
}

bool ttt_rooms_commit(TttRooms *rooms, TttText *why) {
    if (rooms->is_changed) {
        ttt_sql_rewind(&rooms->select);
        ttt_sql_execute(&rooms->sql, "COMMIT");
        rooms->is_changed = false;
    }
    if (rooms->sql.error != SQLITE_OK) {
        *why = explain(rooms);
    }
    return rooms->sql.error == SQLITE_OK;
}
