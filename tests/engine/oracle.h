/* A plain solver that shares only the board with the engine, and positions to try it on. */
#pragma once

#include "support.h"
#include "ttt/core/random.h"
#include "ttt/engine/engine.h"

enum { ORACLE_MOST_EMPTY = 12 };

/** Returns the exact verdict on every move of a board with few empty cells. */
void oracle_judge_moves(const TttBoard *board, TttVerdict *verdicts);

/** Returns the best of the verdicts on a board's moves. */
TttVerdict oracle_best(const TttBoard *board, const TttVerdict *verdicts);

/** Plays at random until `empty` cells are left, leaving no line and mostly no threat of one. */
TttBoard random_position(TttRules rules, int empty, TttRandom *random);

/** Returns a random empty cell. */
int random_move(const TttBoard *board, TttRandom *random);

/** Returns limits of full strength that no clock can upset. */
TttLimits within_nodes(uint64_t nodes, uint64_t seed);

/** Gives a test an engine as its state. */
int make_engine(void **state);

/** Frees a test's engine. */
int free_engine(void **state);

/** Lists a test whose state is a new engine. */
#define ENGINE_TEST(name) cmocka_unit_test_setup_teardown(name, make_engine, free_engine)
