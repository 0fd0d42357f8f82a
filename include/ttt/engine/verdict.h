/* Verdicts: what is proven, and how it passes from a position to the move that led to it. */
#pragma once

#include <stdint.h>

/** The estimate of a proven win. Its negative is that of a proven loss. */
enum { TTT_CERTAIN = 1000 };

/** A value for the side to move. Anything but TTT_UNKNOWN is proven. */
typedef enum { TTT_UNKNOWN, TTT_WIN, TTT_DRAW, TTT_LOSS } TttValue;

/** How a position, or a move, stands for the side to move. */
typedef struct {
    TttValue value;
    int plies;    /**< With a win or a loss: the most moves left, counting both sides. */
    int estimate; /**< From -TTT_CERTAIN to TTT_CERTAIN; reaches either only with a proof. */
} TttVerdict;

enum { TTT_MAX_VARIATION = 64 };

/** The answer about one position. */
typedef struct {
    int best; /**< Always a legal move, however early the search was stopped. */
    TttVerdict verdict;
    int variation_length;
    int16_t variation[TTT_MAX_VARIATION]; /**< The expected play, starting with `best`. */
    uint64_t nodes;
    int ms;
    int depth; /**< The plies that a search completed; 0 if none was needed, or none completed. */
} TttJudgement;

/** Returns a proven verdict. `plies` matters only with a win or a loss. */
TttVerdict ttt_verdict_proven(TttValue value, int plies);

/** Returns the worth of a move, given the verdict for the opponent on the position after it. */
TttVerdict ttt_verdict_before(TttVerdict reply);

/** Returns the verdict for the opponent after a move that wins or loses, but not at once. */
TttVerdict ttt_verdict_after(TttVerdict move);

/** Ranks a verdict: a quicker win higher, a quicker loss lower, the rest by their estimates. */
int ttt_verdict_rank(TttVerdict verdict);

/** Returns a win's or a loss's length as people count it: in the winner's own moves. */
int ttt_verdict_winner_moves(TttVerdict verdict);

enum { TTT_PERCENT = 100 };

/** Returns the expected score out of `whole`, rounded. Only a proof makes it 0 or `whole`. */
int ttt_verdict_chance(TttVerdict verdict, int whole);

/** Returns "unknown", "win", "draw" or "loss". These tags are never translated. */
const char *ttt_value_tag(TttValue value);

/** Makes a judgement's move another one, of which no sequel is known. */
void ttt_judgement_overrule(TttJudgement *judgement, int cell);
