/* Merges another database's trees and games into this one, with ordinary statements. */
#include "merge.h"

#include <string.h>

#include "../database/puzzles.h"
#include "../database/reviews.h"
#include "../database/row.h"

/** An edit's columns, to compare it. Whether its steps make new nodes does not count. */
#define EDITS_OF_AUTHOR                                                                            \
    "SELECT number, kind, back, replace(path, '+', '') AS path, text, seen FROM edits WHERE "      \
    "lineage = :lineage AND author = :author ORDER BY number"

/** Keeps the first error of a second statement. */
static void finish_beside(TttSql *sql, TttSql *beside) {
    ttt_sql_finish(beside);
    sql->error = sql->error != SQLITE_OK ? sql->error : beside->error;
}

// Trees

/** Tells whether two statements are at the same edit. */
static bool is_same_edit(const TttSql *first, const TttSql *second) {
    static const char *const columns[] = {"kind", "path", "text", "seen"};
    bool is_same = ttt_sql_int(first, "back") == ttt_sql_int(second, "back");
    for (int index = 0; is_same && index < TTT_COUNT(columns); index++) {
        is_same =
            strcmp(ttt_sql_text(first, columns[index]), ttt_sql_text(second, columns[index])) == 0;
    }
    return is_same;
}

/** Prepares the list of one author's edits to one tree. */
static void list_edits(TttSql *sql, int64_t lineage, int64_t author) {
    ttt_sql_prepare(sql, EDITS_OF_AUTHOR);
    ttt_sql_bind_number(sql, ":lineage", lineage);
    ttt_sql_bind_number(sql, ":author", author);
}

/**
 * Returns the source's number from which an author's edits are missing here, or INT64_MAX. It is
 * that of an edit which starts at the root, since any other depends on the one before.
 */
static int64_t first_missing(TttSql *sql, TttSql *source, int64_t lineage, int64_t author) {
    list_edits(sql, lineage, author);
    list_edits(source, lineage, author);
    int64_t start = INT64_MIN;
    bool is_here = true;
    while (is_here && ttt_sql_step(source)) {
        start =
            ttt_sql_int(source, "back") == TTT_FROM_ROOT ? ttt_sql_number(source, "number") : start;
        is_here = false;
        while (!is_here && ttt_sql_step(sql)) {
            is_here = is_same_edit(sql, source);
        }
    }
    return is_here ? INT64_MAX : start;
}

/** Notes that number in the source, for each author of a tree that both databases have. */
static void compare_trees(TttSql *sql, TttSql *source) {
    TttSql other = {.connection = source->connection};
    ttt_sql_execute(
        source, "DROP TABLE IF EXISTS temp.missing; CREATE TEMP TABLE missing"
                " (lineage INTEGER, author INTEGER, first INTEGER, PRIMARY KEY (lineage, author))");
    ttt_sql_prepare(source, "SELECT DISTINCT lineage, author FROM edits");
    while (sql->error == SQLITE_OK && ttt_sql_step(source)) {
        const int64_t lineage = ttt_sql_number(source, "lineage");
        const int64_t author = ttt_sql_number(source, "author");
        if (ttt_row_has_tree(sql, lineage)) {
            const int64_t first = first_missing(sql, &other, lineage, author);
            ttt_sql_prepare(&other, "INSERT INTO temp.missing VALUES (:lineage, :author, :first)");
            ttt_sql_bind_number(&other, ":lineage", lineage);
            ttt_sql_bind_number(&other, ":author", author);
            ttt_sql_bind_number(&other, ":first", first);
            ttt_sql_step(&other);
        }
    }
    finish_beside(source, &other);
}

/** Adds the missing edits in their order. In a tree that is here, they join the lines it has. */
static void merge_trees(TttSql *sql, TttSql *source) {
    static const char *const texts[] = {":kind", ":path", ":text", ":seen"};
    compare_trees(sql, source);
    ttt_sql_prepare(source, "SELECT lineage, author, kind, back, text, seen,"
                            " iif(known.first IS NULL, path, replace(path, '+', '')) AS path"
                            " FROM edits LEFT JOIN temp.missing AS known USING (lineage, author)"
                            " WHERE (known.first IS NULL OR number >= known.first)"
                            " AND lineage IN (SELECT lineage FROM games) ORDER BY lineage, number");
    ttt_sql_prepare(sql, TTT_ADD_EDIT);
    while (sql->error == SQLITE_OK && ttt_sql_step(source)) {
        ttt_sql_bind_number(sql, ":lineage", ttt_sql_number(source, "lineage"));
        ttt_sql_bind_number(sql, ":author", ttt_sql_number(source, "author"));
        ttt_sql_bind_number(sql, ":back", ttt_sql_int(source, "back"));
        for (int index = 0; index < TTT_COUNT(texts); index++) {
            ttt_sql_bind_text(sql, texts[index], ttt_sql_text(source, texts[index] + 1));
        }
        ttt_sql_step(sql);
        ttt_sql_rewind(sql);
    }
}

// Games

/** Tells whether a game has taken all the steps that another has, whatever it did next. */
static bool follows(const TttRecord *game, const TttRecord *start) {
    const TttBoard *board = &start->board;
    const size_t size = (size_t)board->move_count * sizeof *board->moves;
    return board->move_count <= game->board.move_count &&
           memcmp(board->moves, game->board.moves, size) == 0 &&
           ttt_rules_equal(board->rules, game->board.rules) &&
           memcmp(board->setup, game->board.setup, sizeof board->setup) == 0 &&
           ttt_text_starts_with(ttt_swap2_format(game->swap2).text,
                                ttt_swap2_format(start->swap2).text);
}

/** Tells whether a game is an unfinished earlier state of another. */
static bool leads_to(const TttRecord *earlier, const TttRecord *later) {
    return ttt_record_status(earlier) == TTT_PLAYING && follows(later, earlier);
}

/** Tells whether two games have taken the same course. */
static bool is_same_course(const TttRecord *first, const TttRecord *second) {
    return follows(first, second) && follows(second, first) &&
           ttt_record_status(first) == ttt_record_status(second);
}

/**
 * Tells whether a game is missing here. If it goes on from one that is here, it is given that one's
 * row. Rows after `last_id` are the source's own branches, which stay apart.
 */
static bool find_place(TttSql *sql, int64_t last_id, TttRecord *game) {
    TttRecord branch = {0};
    bool is_missing = true;
    game->id = 0;
    ttt_sql_prepare(sql, "SELECT * FROM games WHERE lineage = :lineage ORDER BY id");
    ttt_sql_bind_number(sql, ":lineage", game->lineage);
    while (is_missing && ttt_sql_step(sql)) {
        const bool is_sound = ttt_row_read(sql, &branch);
        const bool was_here = is_sound && branch.id <= last_id;
        is_missing =
            !(is_sound && is_same_course(game, &branch)) && !(was_here && leads_to(game, &branch));
        if (was_here && leads_to(&branch, game)) {
            game->id = branch.id;
            game->revision = branch.revision;
        }
    }
    return is_missing;
}

/** Adds the missing games, in the order in which they were played, and counts them. */
static void merge_games(TttSql *sql, TttSql *source, TttMerge *merge) {
    ttt_sql_prepare(sql, "SELECT max(id) AS id FROM games");
    const int64_t last_id = ttt_sql_step(sql) ? ttt_sql_number(sql, "id") : 0;
    TttRecord game = {0};
    ttt_sql_prepare(source, "SELECT * FROM games ORDER BY recency");
    while (sql->error == SQLITE_OK && ttt_sql_step(source)) {
        if (!ttt_row_read(source, &game)) {
            merge->unreadable++;
        } else if (find_place(sql, last_id, &game)) {
            int *count = game.id != 0 ? &merge->advanced : &merge->added;
            *count += ttt_row_write(sql, &merge->store->database, &game,
                                    ttt_queue_fresh_token(merge->store));
        }
    }
}

void ttt_merge_run(TttSql *sql, void *context) {
    TttMerge *merge = context;
    *merge = (TttMerge){.store = merge->store, .source = merge->source};
    TttSql source = {.connection = merge->source};
    // A game without moves is kept only if its tree is there already.
    merge_trees(sql, &source);
    merge_games(sql, &source, merge);
    ttt_reviews_merge(sql, &source);
    ttt_puzzles_merge(sql, &source);
    ttt_sql_finish(&source);
    merge->fault = source.error;
    if (sql->error == SQLITE_OK && source.error != SQLITE_OK) {
        sql->error = TTT_WORK_REFUSED;
    }
}
