/* A motif: the one thing that a review says of a move, before it is put into words. */
#pragma once

#include "../words/facts.h"
#include "topic.h"

/** A topic, and where on the board it is. Zero is none. */
typedef struct {
    TttTopic topic;
    int place; /**< The cell on which it happens. For a fault, that may be the better move. */
    int cells[2];
    int numbers[2];
    TttReason lit; /**< Only its lines. */
} TttMotif;

/** A move that has a fault, beside the better one and the reply. */
typedef struct {
    TttMoveFacts played;
    TttMoveFacts better;
    TttMoveFacts reply; /**< Only with `has_reply`. */
    bool has_reply;
} TttContrast;

/** Returns a motif about one cell, without lines. */
TttMotif ttt_motif_at(TttTopic topic, int cell);

/** Returns a motif about one cell, with a line of a player's. */
TttMotif ttt_motif_along(TttTopic topic, int cell, TttLine line, TttMark owner);

/** Returns a motif about a cell on which `mark` would make threats, with their lines. */
TttMotif ttt_motif_threats(TttTopic topic, const TttBoard *board, int cell, TttMark mark);

/** Returns the same motif under another topic; none for none. */
TttMotif ttt_motif_as(TttTopic topic, TttMotif motif);

/** Returns the board at the end of a move's sequel. */
TttBoard ttt_motif_play_out(const TttMoveFacts *facts);
