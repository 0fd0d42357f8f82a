/*
 * Edits are only ever added, so no copy of the program can write over another's, or over one that
 * it cannot read. An edit costs the same however large its tree is.
 */
#include "journal.h"

#include "../file/sgf.h"
#include "ttt/core/growth.h"

/** The author of the edits that a migration made. No copy of the program has this number. */
enum { NOBODY = 0 };

/** Where the edits of a tree are to go. */
typedef struct {
    TttJournal *journal;
    int64_t lineage;
} Destination;

bool ttt_journal_add(TttJournal *journal, int64_t lineage, const TttEdit *edit) {
    TttWaitingEdit *waiting =
        ttt_growth_reserve(journal->waiting, &journal->room, journal->count + 1, sizeof *waiting);
    TttEdit *copy = waiting != NULL ? ttt_edit_copy(edit) : NULL;
    journal->waiting = waiting != NULL ? waiting : journal->waiting;
    if (copy != NULL) {
        journal->waiting[journal->count++] = (TttWaitingEdit){lineage, copy};
    }
    return copy != NULL;
}

/** Adds an edit for the Destination that is `context`. */
static bool add_visited(void *context, const TttEdit *edit) {
    const Destination *destination = context;
    return ttt_journal_add(destination->journal, destination->lineage, edit);
}

/** Drops the waiting edits after the first `count`. */
static void keep_first(TttJournal *journal, size_t count) {
    while (journal->count > count) {
        free(journal->waiting[--journal->count].edit);
    }
}

bool ttt_journal_add_tree(TttJournal *journal, int64_t lineage, const TttTree *tree) {
    const size_t before = journal->count;
    const bool is_whole = ttt_edit_visit_tree(tree, add_visited, &(Destination){journal, lineage});
    keep_first(journal, is_whole ? journal->count : before);
    return is_whole;
}

void ttt_journal_clear(TttJournal *journal) {
    keep_first(journal, 0);
    free(journal->waiting);
    *journal = (TttJournal){.author = journal->author};
}

void ttt_journal_write(TttSql *sql, const TttJournal *journal) {
    ttt_sql_prepare(sql, TTT_ADD_EDIT);
    ttt_sql_bind_number(sql, ":author", journal->author);
    for (size_t index = 0; index < journal->count; index++) {
        const TttEdit *edit = journal->waiting[index].edit;
        ttt_sql_bind_number(sql, ":lineage", journal->waiting[index].lineage);
        ttt_sql_bind_text(sql, ":kind", ttt_edit_tag(edit->kind));
        ttt_sql_bind_number(sql, ":back", edit->back);
        ttt_sql_bind_text(sql, ":path", edit->path);
        ttt_sql_bind_text(sql, ":text", edit->text);
        ttt_sql_bind_text(sql, ":seen", edit->seen);
        ttt_sql_step(sql);
        ttt_sql_rewind(sql);
    }
}

void ttt_journal_read_stored(TttSql *sql, void *context) {
    TttJournalReading *reading = context;
    TttWorkingTree *working = reading->working;
    TttReplay replay = {.tree = working->tree};
    ttt_sql_prepare(sql, "SELECT number, kind, back, path, text, seen FROM edits"
                         " WHERE lineage = :lineage AND number > :read"
                         " AND (:is_empty OR author <> :author)"
                         " ORDER BY number");
    ttt_sql_bind_number(sql, ":lineage", reading->lineage);
    ttt_sql_bind_number(sql, ":read", working->edits_read);
    ttt_sql_bind_number(sql, ":is_empty", reading->is_empty);
    ttt_sql_bind_number(sql, ":author", reading->journal->author);
    while (ttt_sql_step(sql)) {
        const TttEdit edit = {ttt_edit_kind(ttt_sql_text(sql, "kind")), ttt_sql_int(sql, "back"),
                              ttt_sql_text(sql, "path"), ttt_sql_text(sql, "text"),
                              ttt_sql_text(sql, "seen")};
        reading->has_unknown |= !ttt_edit_apply(&replay, &edit);
        working->edits_read = ttt_sql_number(sql, "number");
    }
    ttt_sql_prepare(sql, "SELECT (SELECT max(number) FROM edits WHERE lineage = :lineage) AS last,"
                         " EXISTS (SELECT 1 FROM games WHERE lineage = :lineage) AS has_game");
    ttt_sql_bind_number(sql, ":lineage", reading->lineage);
    if (ttt_sql_step(sql)) {
        working->edits_read = ttt_sql_number(sql, "last");
        reading->has_edits = working->edits_read > 0;
        reading->lacks_game = ttt_sql_number(sql, "has_game") == 0;
    }
}

void ttt_journal_read_waiting(TttJournalReading *reading) {
    const TttJournal *journal = reading->journal;
    TttReplay replay = {.tree = reading->working->tree};
    for (size_t index = 0; index < journal->count; index++) {
        if (journal->waiting[index].lineage == reading->lineage) {
            reading->has_edits = true;
            reading->has_unknown |=
                reading->is_empty && !ttt_edit_apply(&replay, journal->waiting[index].edit);
        }
    }
}

/** Lets the edits wait that stand for a tree's SGF. Returns false without memory. */
static bool add_sgf(TttJournal *journal, int64_t lineage, const char *sgf) {
    TttReading reading = {0};
    if (ttt_sgf_recognise(sgf)) {
        ttt_sgf_read(sgf, &reading);
    }
    const bool is_read = reading.tree != NULL && ttt_reading_is_sound(&reading);
    if (is_read) {
        // Its main line may have been promoted, so it does not tell where the game ended.
        ttt_tree_set_game_end(reading.tree, TTT_NO_NODE);
    }
    const TttEdit original = {TTT_EDIT_UNKNOWN, TTT_FROM_ROOT, "", sgf, ""};
    const bool is_added =
        (!is_read || ttt_journal_add_tree(journal, lineage, reading.tree)) &&
        ((is_read && !reading.is_partial) || ttt_journal_add(journal, lineage, &original));
    ttt_tree_destroy(reading.tree);
    return is_added;
}

void ttt_journal_convert_trees(TttSql *sql) {
    TttJournal journal = {.author = NOBODY};
    TttSql writer = {.connection = sql->connection};
    ttt_sql_prepare(sql, "SELECT lineage, sgf FROM trees");
    while (writer.error == SQLITE_OK && ttt_sql_step(sql)) {
        if (!add_sgf(&journal, ttt_sql_number(sql, "lineage"), ttt_sql_text(sql, "sgf"))) {
            writer.error = SQLITE_NOMEM;
        }
        ttt_journal_write(&writer, &journal);
        ttt_journal_clear(&journal);
    }
    ttt_sql_finish(&writer);
    sql->error = sql->error != SQLITE_OK ? sql->error : writer.error;
    ttt_sql_execute(sql, "DROP TABLE trees");
}
