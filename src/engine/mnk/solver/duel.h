/* A position boiled down to one question: can the attacker force a line? */
#pragma once

#include "cells.h"

enum {
    TTT_MAX_GOALS = 192,
    TTT_ANY_LENGTH = TTT_SPOTS, /**< More moves than any duel has room for. */
};

/** The attacker needs a win. The defender is content with a draw. */
typedef enum { TTT_ATTACKER, TTT_DEFENDER } TttRole;

/** A line that a player could still complete. */
typedef struct {
    TttCells need;  /**< Its empty cells. */
    TttCells spoil; /**< Under the exact rule: where its owner's mark would make it too long. */
    int size;       /**< The number of cells in `need`. */
} TttGoal;

/** One player's goals. */
typedef struct {
    int count;
    TttGoal of[TTT_MAX_GOALS];
} TttGoals;

/** All that matters of a position. Where the marks stand does not. */
typedef struct {
    TttRole turn;
    int moves_left; /**< How many moves the attacker may take, or TTT_ANY_LENGTH. */
    TttCells empty;
    bool can_spoil;      /**< Some goal can be spoiled, so an extra mark may hurt its owner. */
    unsigned symmetries; /**< A bit for each of the layout's mirrors that leaves it as it is. */
    TttGoals goals[2];
} TttDuel;

/** Returns the other role. */
static inline TttRole ttt_role_other(TttRole role) {
    return role == TTT_ATTACKER ? TTT_DEFENDER : TTT_ATTACKER;
}

/** Tells whether the defender can do nothing but block, and no mark can hurt its owner. */
static inline bool ttt_duel_is_relaxed(const TttDuel *duel) {
    return duel->goals[TTT_DEFENDER].count == 0 && !duel->can_spoil;
}

/** Drops the goals that cannot matter from a duel that has just been filled in. */
void ttt_duel_tidy(TttDuel *duel);

/** Makes `next` the duel after a move that does not win. It keeps no symmetries. */
void ttt_duel_play(const TttDuel *duel, int spot, TttDuel *next);

/** Makes `relaxed` a duel that is kinder to the attacker: the defender can do nothing but block. */
void ttt_duel_relax(const TttDuel *duel, TttDuel *relaxed);

/** Returns a hash of everything but the moves left. */
uint64_t ttt_duel_key(const TttDuel *duel);
