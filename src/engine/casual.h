/* The casual player: static move scoring, with no search, and with noise for the weaker levels. */
#pragma once

#include "ttt/core/board.h"
#include "ttt/core/random.h"

/** The mistakes that a casual player makes. All zeros overlooks nothing. */
typedef struct {
    int miss_percent;     /**< The chance of overlooking any one of the opponent's lines. */
    int diagonal_percent; /**< Added to it for a slanting line. */
    int stale_percent;    /**< Added to it for a line that the last move was not on. */
    int jitter_percent;   /**< The most by which a move's score is raised at random. */
} TttNoise;

/** Lists the `most` best-looking moves. A win comes first, and then a block that was noticed. */
TttCellList ttt_casual_moves(const TttBoard *board, TttNoise noise, int most, TttRandom *random);

/** Lists moves by static score, overlooking nothing. A little jitter varies the order of equals. */
TttCellList ttt_static_moves(const TttBoard *board, int most, TttRandom *random);

/** Chooses a legal move without a search. It takes a win in one, and avoids a loss in one. */
typedef int TttCasualPlayer(const TttBoard *board, TttNoise noise, TttRandom *random);

/** Plays the best-looking move, in a game where the lines show every win and every block. */
int ttt_casual_by_lines(const TttBoard *board, TttNoise noise, TttRandom *random);

/** Plays the best-looking move that is not seen to let the opponent win at once. */
int ttt_casual_by_lines_safely(const TttBoard *board, TttNoise noise, TttRandom *random);

/** Plays any such move, in a game where the lines on the grid are no guide. */
int ttt_casual_at_random_safely(const TttBoard *board, TttNoise noise, TttRandom *random);
