/* The table `edits`: each tree as the list of all that was done to it, in order. */
#pragma once

#include "sql.h"
#include "ttt/store/store.h"

/** Adds an edit at the end of its lineage's list, however long that is where it is run. */
#define TTT_ADD_EDIT                                                                               \
    "INSERT INTO edits (lineage, number, author, kind, back, path, text, seen)"                    \
    " VALUES (:lineage, (SELECT coalesce(max(number), 0) + 1 FROM edits"                           \
    " WHERE lineage = :lineage), :author, :kind, :back, :path, :text, :seen)"

/** An edit that has not been stored yet. */
typedef struct {
    int64_t lineage;
    TttEdit *edit;
} TttWaitingEdit;

/** One copy of the program's hand in the table. */
typedef struct {
    int64_t author; /**< Tells its edits from those of other copies. */
    TttWaitingEdit *waiting;
    size_t count;
    size_t room;
} TttJournal;

/** A lineage's edits on their way into a tree, and what is found out meanwhile. */
typedef struct {
    const TttJournal *journal;
    int64_t lineage;
    TttWorkingTree *working;
    bool is_empty;    /**< The tree lacks this copy's own edits too. */
    bool has_failed;  /**< The database could not be read. */
    bool has_edits;   /**< Stored or waiting. */
    bool lacks_game;  /**< The database was read, and has no game of that lineage. */
    bool has_unknown; /**< Some edit could not be applied. */
} TttJournalReading;

/** Lets a copy of an edit wait to be written. Returns false without memory. */
bool ttt_journal_add(TttJournal *journal, int64_t lineage, const TttEdit *edit);

/** Lets the edits wait that make a whole tree: all of them, or without memory none. */
bool ttt_journal_add_tree(TttJournal *journal, int64_t lineage, const TttTree *tree);

/** Writes the edits that are waiting, inside a transaction. */
void ttt_journal_write(TttSql *sql, const TttJournal *journal);

/** Drops the edits that are waiting. */
void ttt_journal_clear(TttJournal *journal);

/** Applies the stored edits that the tree of the TttJournalReading in `context` lacks. */
void ttt_journal_read_stored(TttSql *sql, void *context);

/** Then applies those that are waiting, if the tree lacks them. */
void ttt_journal_read_waiting(TttJournalReading *reading);

/** Turns the SGF in the table `trees` into edits. What cannot be read whole is kept beside them. */
void ttt_journal_convert_trees(TttSql *sql);
