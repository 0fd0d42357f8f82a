/* Scores. None is stored: they are counted from the games, so they cannot disagree with them. */
#include "row.h"
#include "state.h"
#include "ttt/core/game.h"

/** The columns that both queries yield. */
enum { NAME, LEVEL, WINS, TIES, LOSSES };

#define COUNTS_FOR_SCORES "scored AND status <> 'playing' AND (:game IS NULL OR game = :game)"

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
    TALLY(own, other, " AND " own "_key = :key AND (" own "_level <> '') = :has_level",            \
          own "_level, status, key, level")

static const char TOTALS[] = SUM_UP(TALLY_PLAYERS("x"), TALLY_PLAYERS("o"), "key, level <> ''",
                                    "wins DESC, ties DESC, losses, key, level");

static const char OPPONENTS[] = SUM_UP(TALLY_OPPONENTS("x", "o"), TALLY_OPPONENTS("o", "x"),
                                       "key, level", "wins + ties + losses DESC, key, level");

/** One person's results on side `own` against one level, under one set of rules. */
#define RESULTS_AGAINST_LEVEL(own, other)                                                          \
    "SELECT status = '" own                                                                        \
    "_won' AS won, status = 'tie' AS tied FROM games WHERE " COUNTS_FOR_SCORES " AND " own         \
    "_key = :key AND " own "_level = '' AND " other "_level = :level"                              \
    " AND (width, height, line, exact) = (:width, :height, :line, :exact)"

static const char AGAINST_LEVEL[] =
    "SELECT sum(won), sum(tied), sum(NOT won AND NOT tied) FROM (" RESULTS_AGAINST_LEVEL(
        "x", "o") " UNION ALL " RESULTS_AGAINST_LEVEL("o", "x") ")";

/** A score that is being counted under one set of rules. */
typedef struct {
    TttRules rules;
    TttScore score;
} Count;

/** Whose scores are wanted, and by whom. */
typedef struct {
    const TttPlayer *player; /**< NULL for everybody's totals. */
    const char *game;        /**< A game's tag; NULL for all games. */
    TttScoreVisitor *visit;
    void *context;
} Visit;

/** Shows a Visit its rows. */
static void visit_rows(TttSql *sql, void *context) {
    const Visit *visit = context;
    ttt_sql_prepare(sql, visit->player != NULL ? OPPONENTS : TOTALS);
    ttt_sql_bind_text(sql, ":game", visit->game);
    if (visit->player != NULL) {
        ttt_sql_bind_text(sql, ":key", ttt_name_fold(visit->player->name.text).text);
        ttt_sql_bind_number(sql, ":has_level", ttt_player_has_level(visit->player));
    }
    while (ttt_sql_step(sql)) {
        TttScore score = {.player = ttt_row_read_player(sql, NAME, TTT_X),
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

void ttt_store_visit_scores(TttStore *store, int game, TttScoreVisitor *visit, void *context) {
    ttt_store_visit_opponents(store, game, NULL, visit, context);
}

void ttt_store_visit_opponents(TttStore *store, int game, const TttPlayer *player,
                               TttScoreVisitor *visit, void *context) {
    Visit wanted = {
        .player = player, .game = ttt_row_game_filter(game), .visit = visit, .context = context};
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
        count->score.wins = ttt_sql_int(sql, 0);
        count->score.ties = ttt_sql_int(sql, 1);
        count->score.losses = ttt_sql_int(sql, 2);
    }
}

TttScore ttt_store_score_against(TttStore *store, const TttPlayer *person, TttLevel level,
                                 TttRules rules) {
    Count count = {.rules = rules,
                   .score = {.player = *person, .opponent = ttt_player_computer(level)}};
    ttt_database_read(&store->database, count_against_level, &count);
    return count.score;
}
