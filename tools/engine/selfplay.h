/* The engine's games against itself: to learn from on 15×15, and to try its chances on any board.
 */
#pragma once

#include <stdio.h>

#include "search.h"
#include "ttt/core/random.h"

enum { SELFPLAY_SIDE = 15, SELFPLAY_CELLS = SELFPLAY_SIDE * SELFPLAY_SIDE };

/** One game. It is written to files as it lies in memory, so they are for one machine only. */
typedef struct {
    int16_t opening_length; /**< This many moves were random. */
    int16_t length;
    int16_t winner; /**< A TttMark. */
    int16_t moves[SELFPLAY_CELLS];
    int16_t estimates[SELFPLAY_CELLS]; /**< The mover's, for each move after the opening. */
} SelfplayGame;

/** Returns a few random moves near each other, after which a search sees at most this lead. */
TttBoard selfplay_opening(TttSearcher *searcher, TttRules rules, TttRandom *random, uint64_t nodes,
                          int lead);

/** Plays one game, with so many nodes a move, until it is proven or clearly drawn. */
SelfplayGame selfplay_game(TttSearcher *searcher, TttRules rules, TttRandom *random,
                           uint64_t nodes);

/**
 * Plays a trial: a game up to its first proof, with the estimates that a player would be shown.
 * The board has at most SELFPLAY_CELLS.
 */
SelfplayGame selfplay_trial(TttEngine *engine, TttRules rules, TttRandom *random, uint64_t nodes);
