/* Scores. None is stored: they are counted from the games, so they cannot disagree with them. */
#include "queue.h"
#include "row.h"

#define COUNTS_FOR_SCORES "scored AND status <> 'playing' AND " TTT_IS_OF_GAME

/**
 * Counts games by their result for the player on side `own`, and by who sat on side `listed`.
 * `seat` names the last of those seats in one number: twice the game's id, and one more for O.
 */
#define COUNT_RESULTS(own, listed, condition, grouping)                                            \
    "SELECT " listed "_key AS key, " listed "_level AS level, count(*) AS games,"                  \
    " CASE status WHEN 'tie' THEN 0 WHEN '" own "_won' THEN 1 ELSE -1 END AS outcome,"             \
    " 2 * max(id) + ('" listed "' = 'o') AS seat"                                                  \
    " FROM games WHERE " COUNTS_FOR_SCORES condition " GROUP BY " grouping

/** Adds up the counts of both sides. A name is spelt as in its latest game. */
#define SUM_UP(as_x, as_o, grouping, order)                                                        \
    "SELECT iif(seat % 2, o_name, x_name) AS name, level, wins, ties, losses FROM ("               \
    "SELECT key, level, max(seat) AS seat, sum(games * (outcome = 1)) AS wins,"                    \
    " sum(games * (outcome = 0)) AS ties, sum(games * (outcome = -1)) AS losses"                   \
    " FROM (" as_x " UNION ALL " as_o ") GROUP BY " grouping                                       \
    ") CROSS JOIN games ON id = seat / 2 ORDER BY " order

// Both group in the order of an index, so that no game has to be sorted.
#define COUNT_PLAYERS(side) COUNT_RESULTS(side, side, "", "key, level, status")
#define COUNT_OPPONENTS(own, other)                                                                \
    COUNT_RESULTS(own, other, " AND " own "_key = :key AND (" own "_level <> '') = :has_level",    \
                  own "_level, status, key, level")

static const char TOTALS[] = SUM_UP(COUNT_PLAYERS("x"), COUNT_PLAYERS("o"), "key, level <> ''",
                                    "wins DESC, ties DESC, losses, key, level");

static const char OPPONENTS[] = SUM_UP(COUNT_OPPONENTS("x", "o"), COUNT_OPPONENTS("o", "x"),
                                       "key, level", "wins + ties + losses DESC, key, level");

/** One person's results on side `own` against one level, under one set of rules. */
#define RESULTS_AGAINST_LEVEL(own, other)                                                          \
    "SELECT status = '" own                                                                        \
    "_won' AS won, status = 'tie' AS tied FROM games WHERE " COUNTS_FOR_SCORES " AND " own         \
    "_key = :key AND " own "_level = '' AND " other "_level = :level"                              \
    " AND (width, height, line, exact) = (:width, :height, :line, :exact)"

static const char AGAINST_LEVEL[] =
    "SELECT sum(won) AS wins, sum(tied) AS ties, sum(NOT won AND NOT tied) AS losses FROM "
    "(" RESULTS_AGAINST_LEVEL("x", "o") " UNION ALL " RESULTS_AGAINST_LEVEL("o", "x") ")";

/** A score that is being counted under one set of rules. */
typedef struct {
    TttRules rules;
    TttScore score;
} Count;

/** Whose scores are wanted, and by whom. */
typedef struct {
    const TttPlayer *player; /**< NULL for everybody's totals. */
    int game;
    TttScoreVisitor *visit;
    void *context;
} ScoreQuery;

/** Shows a ScoreQuery its rows. */
static void visit_rows(TttSql *sql, void *context) {
    const ScoreQuery *visit = context;
    ttt_sql_prepare(sql, visit->player != NULL ? OPPONENTS : TOTALS);
    ttt_row_bind_game(sql, visit->game);
    if (visit->player != NULL) {
        ttt_sql_bind_text(sql, ":key", ttt_name_fold(visit->player->name.text).text);
        ttt_sql_bind_number(sql, ":has_level", ttt_player_has_level(visit->player));
    }
    while (ttt_sql_step(sql)) {
        TttScore score = {
            .player = ttt_row_player(ttt_sql_text(sql, "name"), ttt_sql_text(sql, "level"), TTT_X),
            .wins = ttt_sql_int(sql, "wins"),
            .ties = ttt_sql_int(sql, "ties"),
            .losses = ttt_sql_int(sql, "losses")};
        if (visit->player != NULL) {
            score.opponent = score.player;
            score.player = *visit->player;
        }
        visit->visit(visit->context, &score);
    }
}

void ttt_store_visit_scores(TttStore *store, int game, const TttPlayer *player,
                            TttScoreVisitor *visit, void *context) {
    ScoreQuery wanted = {.player = player, .game = game, .visit = visit, .context = context};
    ttt_database_read(&store->database, visit_rows, &wanted);
}

/** Fills in a Count. */
static void count_against_level(TttSql *sql, void *context) {
    Count *count = context;
    ttt_sql_prepare(sql, AGAINST_LEVEL);
    ttt_row_bind_rules(sql, count->rules);
    ttt_sql_bind_text(sql, ":key", ttt_name_fold(count->score.player.name.text).text);
    ttt_sql_bind_text(sql, ":level", ttt_level_tag(count->score.opponent.level));
    if (ttt_sql_step(sql)) {
        count->score.wins = ttt_sql_int(sql, "wins");
        count->score.ties = ttt_sql_int(sql, "ties");
        count->score.losses = ttt_sql_int(sql, "losses");
    }
}

TttScore ttt_store_score_against(TttStore *store, const TttPlayer *person, TttLevel level,
                                 TttRules rules) {
    Count count = {.rules = rules,
                   .score = {.player = *person, .opponent = ttt_player_computer(level)}};
    ttt_database_read(&store->database, count_against_level, &count);
    return count.score;
}
