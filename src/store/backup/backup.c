/* Writes backups, and checks one in a copy in memory before anything is taken from it. */
#include "ttt/store/backup.h"

#include <errno.h>
#include <string.h>

#include "../database/schema.h"
#include "image.h"
#include "merge.h"

/** No game has more branches. Each is compared with every other, which would then take for ever. */
enum { MOST_BRANCHES = 1000 };

/** Says that a file is past the limit. */
static TttText explain_size(void) {
    return ttt_text(_("The file is too large. The limit is %d MiB."), TTT_BACKUP_MOST_MIB);
}

/** Says why SQLite could not read a backup. */
static TttText explain_fault(const char *path, int error) {
    if (error == SQLITE_NOMEM) {
        return ttt_text("%s", _("There is not enough memory."));
    }
    // TRANSLATORS: %s is a file's path.
    return ttt_text(_("%s is damaged."), ttt_text_path(path).text);
}

/** Says that a file is something else. */
static TttText explain_stranger(const char *path) {
    // TRANSLATORS: %s is a file's path.
    return ttt_text(_("%s is not a backup of this program's games."), ttt_text_path(path).text);
}

/**
 * Opens an image as a database that runs no code of its own, and checks that it is sound. The
 * connection owns the bytes from then on, and the caller closes it in any case.
 */
static TttSql open_image(TttImage image) {
    TttSql sql = {0};
    sql.error = ttt_database_open_memory(&sql.connection);
    if (sql.error != SQLITE_OK) {
        sqlite3_free(image.bytes);
        return sql;
    }
    ttt_image_drop_log(image);
    sqlite3_db_config(sql.connection, SQLITE_DBCONFIG_DEFENSIVE, 1, NULL);
    sqlite3_db_config(sql.connection, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, NULL);
    sqlite3_limit(sql.connection, SQLITE_LIMIT_LENGTH, TTT_BACKUP_MOST_BYTES);
    const sqlite3_int64 size = (sqlite3_int64)image.size;
    sql.error = sqlite3_deserialize(sql.connection, "main", image.bytes, size, size,
                                    SQLITE_DESERIALIZE_FREEONCLOSE | SQLITE_DESERIALIZE_RESIZEABLE);
    ttt_sql_execute(&sql, "PRAGMA cell_size_check = ON; PRAGMA temp_store = MEMORY");
    ttt_sql_prepare(&sql, "PRAGMA integrity_check(1)");
    if (ttt_sql_step(&sql) && strcmp(ttt_sql_text(&sql, "integrity_check"), "ok") != 0) {
        sql.error = SQLITE_CORRUPT;
    }
    ttt_sql_finish(&sql);
    return sql;
}

// Writing

/** The database as bytes, and the number of its games. */
typedef struct {
    TttImage image;
    int games;
} Snapshot;

/** Takes the Snapshot that is `context`. */
static void take_snapshot(TttSql *sql, void *context) {
    Snapshot *snapshot = context;
    ttt_sql_prepare(sql, "SELECT count(*) AS count FROM games");
    snapshot->games = ttt_sql_step(sql) ? ttt_sql_int(sql, "count") : 0;
    sqlite3_int64 size = 0;
    snapshot->image.bytes = sqlite3_serialize(sql->connection, "main", &size, 0);
    snapshot->image.size = snapshot->image.bytes != NULL ? (size_t)size : 0;
}

/** Returns a file's absolute path, for which only its folder has to exist; or else an empty one. */
static TttPath locate(const char *path) {
    TttPath folder = {0};
    TttPath found = {0};
    const bool is_found =
        ttt_system_resolve_path(path, &found) ||
        (ttt_path_parent(path, &folder) && ttt_system_resolve_path(folder.text, &found) &&
         ttt_path_join(found.text, ttt_path_name(path), &found));
    return is_found ? found : (TttPath){0};
}

/** Tells whether a path leads to the store's own file, or to one of its companions. */
static bool is_live(const TttStore *store, const char *path) {
    static const char *const parts[] = {"", "-wal", "-shm", "-journal"};
    const TttPath target = locate(path);
    bool is_part = false;
    for (int index = 0; index < TTT_COUNT(parts) && target.text[0] != '\0'; index++) {
        TttPath part = locate(store->database.path.text);
        ttt_text_append(part.text, sizeof part.text, parts[index]);
        // Some file systems take no notice of letter case.
        is_part = is_part || sqlite3_stricmp(part.text, target.text) == 0;
    }
    return is_part;
}

/** Takes the seats out of a copy, since whoever had their secrets could play. Returns its bytes. */
static TttImage without_seats(TttSql *copy) {
    sqlite3_int64 size = 0;
    ttt_sql_execute(copy, "PRAGMA secure_delete = ON; DELETE FROM seats");
    unsigned char *bytes =
        copy->error == SQLITE_OK
            ? sqlite3_serialize(copy->connection, "main", &size, SQLITE_SERIALIZE_NOCOPY)
            : NULL;
    return (TttImage){bytes, (size_t)size};
}

/** Writes a snapshot of the store, and frees it. A damaged one must not replace a sound backup. */
static bool write_snapshot(const TttStore *store, Snapshot snapshot, const char *path,
                           TttText *note) {
    TttSql copy =
        snapshot.image.bytes != NULL ? open_image(snapshot.image) : (TttSql){.error = SQLITE_NOMEM};
    const TttImage image = without_seats(&copy);
    bool is_written = false;
    if (copy.error != SQLITE_OK) {
        *note = explain_fault(store->database.path.text, copy.error);
    } else if (image.size > TTT_BACKUP_MOST_BYTES) {
        *note = explain_size();
    } else {
        const int error = ttt_system_replace_file(path, (const char *)image.bytes, image.size);
        const TttText name = ttt_text_path(path);
        is_written = error == 0;
        *note = is_written ? ttt_text(ngettext("The backup holds %d game.",
                                               "The backup holds %d games.", snapshot.games),
                                      snapshot.games)
                           : ttt_text(_("Cannot write %s: %s."), name.text, strerror(error));
    }
    sqlite3_close(copy.connection);
    return is_written;
}

bool ttt_backup_write(TttStore *store, const char *path, TttText *note) {
    if (is_live(store, path)) {
        // TRANSLATORS: %s is a file's path.
        *note = ttt_text(_("%s is the database itself. Choose another file."),
                         ttt_text_path(path).text);
        return false;
    }
    ttt_store_flush(store);
    Snapshot snapshot = {0};
    if (!ttt_database_read(&store->database, take_snapshot, &snapshot)) {
        sqlite3_free(snapshot.image.bytes);
        *note = ttt_text("%s", _("No stored games were found, so no backup was written."));
        return false;
    }
    return write_snapshot(store, snapshot, path, note);
}

// Restoring

bool ttt_backup_is_one(const char *path) {
    return ttt_image_is_at(path);
}

/** Reads a file that has SQLite's signature, or says why not. */
static bool read_image(const TttStore *store, const char *path, TttImage *image, TttText *note) {
    // Reading the live file in this way would drop this process's locks on it.
    const int error = is_live(store, path) ? EBUSY : ttt_image_read(path, image);
    if (error == 0 && ttt_image_is_database(*image)) {
        return true;
    }
    sqlite3_free(image->bytes);
    if (error == 0) {
        *note = explain_stranger(path);
    } else if (error == EBUSY) {
        // TRANSLATORS: %s is a file's path.
        *note = ttt_text(
            _("%s is in use, or was not closed. Make a backup with the game that it belongs to."),
            ttt_text_path(path).text);
    } else if (error == EFBIG) {
        *note = explain_size();
    } else {
        *note = ttt_text(_("Cannot read %s: %s."), ttt_text_path(path).text, strerror(error));
    }
    return false;
}

/** Brings the tables of a sound copy up to date, or says why they are refused. */
static bool bring_up_to_date(TttSql *copy, const char *path, TttText *note) {
    // Another program's file may claim any version. A virtual table is the one without pages.
    ttt_sql_prepare(copy, "SELECT 1 FROM sqlite_master WHERE type = 'table' AND name = 'games'"
                          " AND sql LIKE '%lineage%' AND NOT EXISTS"
                          " (SELECT 1 FROM sqlite_master WHERE type = 'table' AND rootpage = 0)");
    const TttSchemaAge age = ttt_sql_step(copy) ? ttt_schema_age(copy) : TTT_SCHEMA_NONE;
    if (age == TTT_SCHEMA_NONE || age == TTT_SCHEMA_NEWER) {
        *note = age == TTT_SCHEMA_NONE ? explain_stranger(path)
                                       // TRANSLATORS: %s is a file's path.
                                       : ttt_text(_("%s is from a newer version of this program."),
                                                  ttt_text_path(path).text);
        return false;
    }
    ttt_schema_migrate(copy, ttt_schema_version());
    ttt_sql_prepare(copy, "SELECT 1 FROM games GROUP BY lineage HAVING count(*) > :most");
    ttt_sql_bind_number(copy, ":most", MOST_BRANCHES);
    if (ttt_sql_step(copy) || copy->error != SQLITE_OK) {
        *note = explain_fault(path, copy->error);
        return false;
    }
    return true;
}

/** Says what a merge has brought. */
static TttText sum_up(const TttMerge *merge) {
    TttText note = ttt_text(ngettext("%d game was added.", "%d games were added.", merge->added),
                            merge->added);
    if (merge->added + merge->advanced + merge->unreadable == 0) {
        return ttt_text("%s", _("Every game of the backup is here already."));
    }
    if (merge->advanced > 0) {
        const char *format =
            ngettext("%d unfinished game got its later moves.",
                     "%d unfinished games got their later moves.", merge->advanced);
        ttt_text_join(&note, " ", ttt_text(format, merge->advanced).text);
    }
    if (merge->unreadable > 0) {
        const char *format = ngettext("%d game could not be read.", "%d games could not be read.",
                                      merge->unreadable);
        ttt_text_join(&note, " ", ttt_text(format, merge->unreadable).text);
    }
    return note;
}

/** Merges an up-to-date copy into the store, and says how that went. */
static bool take_in(TttStore *store, sqlite3 *copy, const char *path, TttText *note) {
    TttMerge merge = {.store = store, .source = copy};
    // A game that is waiting would otherwise be missed, and come twice.
    if (ttt_store_flush(store) && ttt_database_write(&store->database, ttt_merge_run, &merge)) {
        *note = sum_up(&merge);
        return true;
    }
    *note = merge.fault != SQLITE_OK
                ? explain_fault(path, merge.fault)
                : ttt_text("%s", _("Nothing was restored, because games cannot be stored now."));
    return false;
}

bool ttt_backup_restore(TttStore *store, const char *path, TttText *note) {
    TttImage image = {0};
    if (!read_image(store, path, &image, note)) {
        return false;
    }
    TttSql copy = open_image(image);
    const bool is_sound = copy.error == SQLITE_OK;
    if (!is_sound) {
        *note = explain_fault(path, copy.error);
    }
    const bool is_ready = is_sound && bring_up_to_date(&copy, path, note);
    ttt_sql_finish(&copy);
    const bool is_restored = is_ready && take_in(store, copy.connection, path, note);
    sqlite3_close(copy.connection);
    return is_restored;
}
