/* Scores. None is stored: they are counted from the games, so they cannot disagree with them. */
#include "state.h"

/** The columns that both queries yield. */
enum { NAME, LEVEL, WINS, TIES, LOSSES };

#define COUNTS_FOR_SCORES "scored AND status <> 'playing'"

/**
 * Counts games by their result for the player on side `own`, and by who sat on side `listed`.
 * `seat` names the last of those seats in one number: twice the game's id, and one more for O.
 */
#define TALLY(own, listed, condition, grouping)                                                    \
    "SELECT " listed "_key AS key, " listed "_level AS level, count(*) AS games,"                  \
    " CASE status WHEN 'tie' THEN 0 WHEN '" own "_won' THEN 1 ELSE -1 END AS outcome,"             \
    " 2 * max(id) + ('" listed "' = 'o') AS seat"                                                  \
    " FROM games WHERE " COUNTS_FOR_SCORES condition " GROUP BY " grouping

/** Adds up the tallies of both sides. A name is spelt as in its latest game. */
#define SUM_UP(as_x, as_o, grouping, order)                                                        \
    "SELECT iif(seat % 2, o_name, x_name), level, wins, ties, losses FROM ("                       \
    "SELECT key, level, max(seat) AS seat, sum(games * (outcome = 1)) AS wins,"                    \
    " sum(games * (outcome = 0)) AS ties, sum(games * (outcome = -1)) AS losses"                   \
    " FROM (" as_x " UNION ALL " as_o ") GROUP BY " grouping                                       \
    ") CROSS JOIN games ON id = seat / 2 ORDER BY " order

// Both group in the order of an index, so that no game has to be sorted.
#define TALLY_PLAYERS(side) TALLY(side, side, "", "key, level, status")
#define TALLY_OPPONENTS(own, other)                                                                \
    TALLY(own, other, " AND " own "_key = :key AND (" own "_level <> '') = :is_computer",          \
          own "_level, status, key, level")

static const char TOTALS[] = SUM_UP(TALLY_PLAYERS("x"), TALLY_PLAYERS("o"), "key, level <> ''",
                                    "wins DESC, ties DESC, losses, key, level");

static const char OPPONENTS[] = SUM_UP(TALLY_OPPONENTS("x", "o"), TALLY_OPPONENTS("o", "x"),
                                       "key, level", "wins + ties + losses DESC, key, level");

/** Whose scores are wanted, and by whom. */
typedef struct {
    const TttPlayer *player; /**< NULL for everybody's totals. */
    TttScoreVisitor *visit;
    void *context;
} Visit;

/** Shows a Visit its rows. */
static void visit_rows(TttSql *sql, void *context) {
    const Visit *visit = context;
    ttt_sql_prepare(sql, visit->player != NULL ? OPPONENTS : TOTALS);
    if (visit->player != NULL) {
        ttt_sql_bind_text(sql, ":key", ttt_name_fold(visit->player->name.text).text);
        ttt_sql_bind_number(sql, ":is_computer", visit->player->is_computer);
    }
    while (ttt_sql_step(sql)) {
        TttScore score = {.player = ttt_store_read_player(sql, NAME, TTT_X),
                          .wins = ttt_sql_int(sql, WINS),
                          .ties = ttt_sql_int(sql, TIES),
                          .losses = ttt_sql_int(sql, LOSSES)};
        if (visit->player != NULL) {
            score.opponent = score.player;
            score.player = *visit->player;
        }
        visit->visit(visit->context, &score);
    }
}

void ttt_store_visit_scores(TttStore *store, TttScoreVisitor *visit, void *context) {
    ttt_database_read(&store->database, visit_rows, &(Visit){.visit = visit, .context = context});
}

void ttt_store_visit_opponents(TttStore *store, const TttPlayer *player, TttScoreVisitor *visit,
                               void *context) {
    ttt_database_read(&store->database, visit_rows,
                      &(Visit){.player = player, .visit = visit, .context = context});
}
