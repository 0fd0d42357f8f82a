/* Plays two levels or plain players against each other, and holds each to the wins it claims. */
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "ttt/core/number.h"
#include "ttt/core/position.h"
#include "ttt/core/random.h"
#include "ttt/engine/engine.h"

/** The command line's words, by position. */
enum { FIRST = 1, SECOND, RULES, GAMES, TIME_MS, ARGUMENT_COUNT };

enum { PERCENT = 100, NO_CLAIM = INT_MAX };

/** What a look ahead shows of a move, worst first. */
typedef enum { BAD, NEUTRAL, WINNING } Rating;

/** A player with no engine. It plays at random, but for what it looks for on a move. */
typedef struct {
    const char *name;
    int win_percent;   /**< On how many of its moves it looks for a win in one. */
    int block_percent; /**< On how many it looks for a loss, at once or to the reply. */
} Plain;

static const Plain PLAIN_PLAYERS[] = {
    {.name = "random"},
    {.name = "child", .win_percent = 90, .block_percent = 70},
    {.name = "blocker", .win_percent = PERCENT, .block_percent = PERCENT},
};

/** One side of a match, and its tally. */
typedef struct {
    const Plain *plain; /**< NULL for a level. */
    TttLimits limits;
    TttEngine *engine;
    int claimed_by; /**< The move by which it has claimed that it will have won this game. */
    int wins[TTT_PLAYER_COUNT];
    int claims;
    int broken_claims;
    int slowest_ms;
} Player;

/** Sets a player up by its name. Returns false if there is no such player, or no memory. */
static bool make_player(Player *player, const char *name, int time_ms) {
    *player = (Player){.limits = {.time_ms = time_ms}};
    if (ttt_level_parse(name, &player->limits.level)) {
        player->engine = ttt_engine_create(TTT_DEFAULT_MEMORY);
        return player->engine != NULL;
    }
    for (int index = 0; index < TTT_COUNT(PLAIN_PLAYERS); index++) {
        if (strcmp(name, PLAIN_PLAYERS[index].name) == 0) {
            player->plain = &PLAIN_PLAYERS[index];
        }
    }
    return player->plain != NULL;
}

/** Tells whether a move loses at once, or lets the opponent win. */
static bool is_unsafe(const TttBoard *board, int cell) {
    const TttBoard next = ttt_board_after(board, cell);
    if (ttt_board_winner(&next) != TTT_EMPTY) {
        return ttt_board_winner(&next) != board->turn;
    }
    const TttCellList replies = ttt_board_legal_moves(&next);
    for (int index = 0; index < replies.count; index++) {
        if (ttt_board_wins_at(&next, replies.cells[index], next.turn)) {
            return true;
        }
    }
    return false;
}

/** Rates a move by what the player looks for. */
static Rating rate(const TttBoard *board, int cell, bool seeks_win, bool seeks_block) {
    if (seeks_win && ttt_board_wins_at(board, cell, board->turn)) {
        return WINNING;
    }
    return seeks_block && is_unsafe(board, cell) ? BAD : NEUTRAL;
}

/** Tells whether something with this chance happens. A certainty draws no number. */
static bool happens(int percent, TttRandom *random) {
    return percent == PERCENT || (percent > 0 && ttt_random_below(random, PERCENT) < percent);
}

/** Chooses a plain player's move, at random among those that it rates highest. */
static int choose_plainly(const Plain *plain, const TttBoard *board, TttRandom *random) {
    const bool seeks_win = happens(plain->win_percent, random);
    const bool seeks_block = happens(plain->block_percent, random);
    const TttCellList legal = ttt_board_legal_moves(board);
    int chosen = TTT_NO_CELL;
    Rating highest = BAD;
    int equals = 0;
    for (int index = 0; index < legal.count; index++) {
        const Rating rating = rate(board, legal.cells[index], seeks_win, seeks_block);
        if (rating > highest) {
            highest = rating;
            equals = 0;
        }
        if (rating == highest && ttt_random_below(random, ++equals) == 0) {
            chosen = legal.cells[index];
        }
    }
    return chosen;
}

/** Chooses a move. Only the best level undertakes to follow a win through. */
static int choose(Player *player, const TttBoard *board, TttRandom *random) {
    if (player->plain != NULL) {
        return choose_plainly(player->plain, board, random);
    }
    const TttJudgement judgement = ttt_engine_judge(player->engine, board, &player->limits);
    const int won_by = board->move_count + judgement.verdict.plies;
    if (player->limits.level == TTT_BEST && judgement.verdict.value == TTT_WIN &&
        won_by < player->claimed_by) {
        player->claimed_by = won_by;
    }
    player->slowest_ms = judgement.ms > player->slowest_ms ? judgement.ms : player->slowest_ms;
    return judgement.best;
}

/** Adds a finished game to the tally of the player who had `mark`. */
static void tally(Player *player, const TttBoard *board, TttMark mark) {
    const bool has_won = ttt_board_winner(board) == mark;
    player->wins[mark] += has_won ? 1 : 0;
    if (player->claimed_by == NO_CLAIM) {
        return;
    }
    player->claims++;
    if (!has_won || board->move_count > player->claimed_by) {
        player->broken_claims++;
        printf("not won by move %d: %s\n", player->claimed_by, ttt_position_format(board).text);
    }
}

/** Plays one game from the empty board. The players take X in turn. */
static void play_game(Player *players, TttRules rules, int game) {
    Player *sides[TTT_PLAYER_COUNT] = {&players[game % 2], &players[1 - game % 2]};
    TttRandom random = {(uint64_t)game};
    for (TttMark mark = TTT_X; mark <= TTT_O; mark++) {
        sides[mark]->limits.seed = ttt_random_next(&random);
        sides[mark]->claimed_by = NO_CLAIM;
    }
    TttBoard board = {0};
    ttt_board_init(&board, rules);
    while (board.status == TTT_PLAYING) {
        ttt_board_play(&board, choose(sides[board.turn], &board, &random));
    }
    for (TttMark mark = TTT_X; mark <= TTT_O; mark++) {
        tally(sides[mark], &board, mark);
    }
}

/** Prints the first player's results. Returns the number of claims that either player broke. */
static int report(const Player *players, char **words, int games) {
    const int won = players[0].wins[TTT_X] + players[0].wins[TTT_O];
    const int lost = players[1].wins[TTT_X] + players[1].wins[TTT_O];
    const int broken = players[0].broken_claims + players[1].broken_claims;
    const double percent = (double)PERCENT / games;
    printf("%s against %s: won %.1f%%, tied %.1f%%, lost %.1f%%, score %.1f%%; "
           "slowest move %d ms; %d of %d claimed wins broken\n",
           words[FIRST], words[SECOND], won * percent, (games - won - lost) * percent,
           lost * percent, (games + won - lost) * percent / 2, players[0].slowest_ms, broken,
           players[0].claims + players[1].claims);
    return broken;
}

/** Reads a positive number. Returns 0 for anything else. */
static int number_of(const char *word) {
    int64_t number = 0;
    return ttt_number_parse(word, 1, INT_MAX, &number) ? (int)number : 0;
}

/** Reads rules in the words of a copied position. They are not valid if the words are not. */
static TttRules rules_of(const char *words) {
    TttPosition position = {0};
    TttText why = {0};
    const bool is_read =
        ttt_position_read(ttt_text("%s:", words).text, &(TttPositionContext){0}, &position, &why);
    return is_read ? position.board.rules : (TttRules){0};
}

/** Says how the program is called, and returns the status for a wrong command line. */
static int usage(void) {
    fputs("usage: level-match PLAYER PLAYER RULES GAMES MS\n"
          "A player is easy, medium, hard, expert, best, random, child or blocker.\n"
          "Rules are a game, and perhaps a board: ultimate, or 'classic 15x15 exact'.\n",
          stderr);
    return 2;
}

/** Plays the match. The status is 1 if a claimed win was not won in time. */
int main(int count, char **words) {
    if (count != ARGUMENT_COUNT) {
        return usage();
    }
    const TttRules rules = rules_of(words[RULES]);
    const int games = number_of(words[GAMES]);
    const int time_ms = number_of(words[TIME_MS]);
    Player players[TTT_PLAYER_COUNT] = {0};
    const bool is_valid = ttt_rules_are_valid(rules) && games > 0 && time_ms > 0 &&
                          make_player(&players[0], words[FIRST], time_ms) &&
                          make_player(&players[1], words[SECOND], time_ms);
    for (int game = 0; is_valid && game < games; game++) {
        play_game(players, rules, game);
    }
    const int status = is_valid ? report(players, words, games) > 0 : usage();
    ttt_engine_destroy(players[0].engine);
    ttt_engine_destroy(players[1].engine);
    return status;
}
