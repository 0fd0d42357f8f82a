/* The engine's method for a game that game.h describes. Four in a row and Misère share it. */
#pragma once

#include "../method.h"
#include "game.h"

/** Makes a state of `size` bytes that begins with a TttGeneric, and its table; or NULL. */
TttGeneric *ttt_generic_create(const TttGenericGame *game, size_t size, size_t memory);

/** Frees such a state. */
void ttt_generic_destroy(void *state);

/** Chooses a move, as a method's `search` does. Only an effort with no cap uses the book. */
TttJudgement ttt_generic_search(void *state, TttCall *call, const bool *allowed, TttEffort effort);

/** Rates the moves, as a method's `judge_moves` does. */
void ttt_generic_judge_moves(void *state, TttCall *call, TttMoveValues *values);

/** Proves or disproves a win, as a method's `wins_within` does. */
TttAnswer ttt_generic_wins_within(void *state, TttCall *call, TttMark attacker, int plies);
