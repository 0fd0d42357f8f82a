/* A score is 0 for a draw, and MATE_SCORE less the plies left for a win; a loss is its negative. */
#include "classic.h"

#include <limits.h>
#include <stdlib.h>

enum { MATE_SCORE = TTT_CLASSIC_CELLS + 1, WIN_NOW = MATE_SCORE - 1, RANKS_PER_SCORE = 16 };

/** A position's number in base three, as each player sees it: 1 is their mark, 2 the other's. */
typedef struct {
    int mover;
    int opponent;
} Key;

/** Returns the key after the mover has played a cell. */
static Key key_after(Key key, int cell) {
    static const int powers[TTT_CLASSIC_CELLS] = {1, 3, 9, 27, 81, 243, 729, 2187, 6561};
    return (Key){.mover = key.opponent + 2 * powers[cell], .opponent = key.mover + powers[cell]};
}

/** Returns a board's key. */
static Key key_of(const TttBoard *board) {
    Key key = {0};
    for (int cell = TTT_CLASSIC_CELLS - 1; cell >= 0; cell--) {
        const int mine = board->cells[cell] == board->turn;
        const int theirs = board->cells[cell] != TTT_EMPTY && !mine;
        key.mover = 3 * key.mover + mine + 2 * theirs;
        key.opponent = 3 * key.opponent + theirs + 2 * mine;
    }
    return key;
}

/** Returns the verdict that a score stands for. */
static TttVerdict verdict_of(int score) {
    if (score == 0) {
        return ttt_verdict_proven(TTT_DRAW, 0);
    }
    return ttt_verdict_proven(score > 0 ? TTT_WIN : TTT_LOSS, MATE_SCORE - abs(score));
}

static const TttClassicEntry *search(TttClassic *classic, TttBoard *board, Key key);

/**
 * Scores a move into `entry`, and returns its rank. Between equal scores a block ranks first, so
 * that a lost game is still fought, and then the move that leaves the most losing replies.
 */
static int rank_move(TttClassic *classic, TttBoard *board, Key key, int cell,
                     TttClassicEntry *entry) {
    const bool blocks = ttt_board_wins_at(board, cell, ttt_mark_other(board->turn));
    int traps = 0;
    ttt_board_play(board, cell);
    int score = board->status == TTT_TIE ? 0 : WIN_NOW;
    if (board->status == TTT_PLAYING) {
        const TttClassicEntry *reply = search(classic, board, key_after(key, cell));
        score = (reply->best_score > 0) - (reply->best_score < 0) - reply->best_score;
        traps = reply->mistakes;
    }
    ttt_board_undo(board);
    entry->scores[cell] = (int8_t)score;
    if (score < 0) {
        entry->mistakes++;
    }
    return score * RANKS_PER_SCORE + (blocks ? RANKS_PER_SCORE - 1 : traps);
}

/** Searches a position, unless that has been done. The board is left as it was. */
static const TttClassicEntry *search(TttClassic *classic, TttBoard *board, Key key) {
    TttClassicEntry *entry = &classic->entries[key.mover];
    classic->nodes++;
    if (entry->best_count > 0) {
        return entry;
    }
    int best_rank = INT_MIN;
    for (int cell = 0; cell < TTT_CLASSIC_CELLS; cell++) {
        if (board->cells[cell] != TTT_EMPTY) {
            continue;
        }
        const int rank = rank_move(classic, board, key, cell, entry);
        if (rank > best_rank) {
            best_rank = rank;
            entry->best_score = entry->scores[cell];
            entry->best_count = 0;
        }
        if (rank == best_rank) {
            entry->best_moves[entry->best_count++] = (uint8_t)cell;
        }
    }
    return entry;
}

/** Returns the entry of a call's board, and charges the call for it. No limit ends the search. */
static const TttClassicEntry *entry_of(TttClassic *classic, TttCall *call) {
    TttBoard scratch = *call->board;
    classic->nodes = 0;
    const TttClassicEntry *entry = search(classic, &scratch, key_of(&scratch));
    ttt_budget_charge(&call->budget, classic->nodes);
    return entry;
}

/** Draws one of an entry's best moves. A finished game is never searched, and gives TTT_NO_CELL. */
static int any_best(const TttClassicEntry *entry, TttRandom *random) {
    return entry->best_count > 0 ? entry->best_moves[ttt_random_below(random, entry->best_count)]
                                 : TTT_NO_CELL;
}

/** Returns the allowed move with the highest score. */
static int best_allowed(const TttClassicEntry *entry, const TttBoard *board, const bool *allowed) {
    int best = TTT_NO_CELL;
    for (int cell = 0; cell < TTT_CLASSIC_CELLS; cell++) {
        if (allowed[cell] && ttt_board_can_play(board, cell) &&
            (best == TTT_NO_CELL || entry->scores[cell] > entry->scores[best])) {
            best = cell;
        }
    }
    return best;
}

TttJudgement ttt_classic_judge(TttClassic *classic, TttCall *call, const bool *allowed) {
    const TttClassicEntry *entry = entry_of(classic, call);
    int cell = allowed != NULL ? best_allowed(entry, call->board, allowed)
                               : any_best(entry, &call->random);
    TttJudgement judgement = {.best = cell,
                              .verdict = verdict_of(entry->scores[cell]),
                              .depth = ttt_board_free_count(call->board)};
    Key key = key_of(call->board);
    while (cell != TTT_NO_CELL) {
        judgement.variation[judgement.variation_length++] = (int16_t)cell;
        key = key_after(key, cell);
        cell = any_best(&classic->entries[key.mover], &call->random);
    }
    return judgement;
}

void ttt_classic_judge_moves(TttClassic *classic, TttCall *call, TttMoveValues *values) {
    const TttClassicEntry *entry = entry_of(classic, call);
    for (int cell = 0; cell < TTT_CLASSIC_CELLS; cell++) {
        if (call->board->cells[cell] == TTT_EMPTY) {
            values->of[cell] = verdict_of(entry->scores[cell]);
            values->is_rated[cell] = true;
        }
    }
}
