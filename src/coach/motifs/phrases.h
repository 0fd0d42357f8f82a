/* Puts a motif into words. */
#pragma once

#include "morals.h"
#include "motif.h"

/** How a motif is to be spoken of. Zero is its whole sentence. */
typedef struct {
    bool is_brief;
    bool is_sequel; /**< The move has just been named, and is now "it". */
    bool has_secret;
    int secret; /**< A cell that must not be named. */
} TttVoice;

/** Adds the words for a motif of a move, and lights its lines. */
void ttt_phrase_say(TttReason *reason, const TttMoveFacts *facts, const TttMotif *motif,
                    TttVoice voice);

/** Returns what a topic teaches. */
const TttMoral *ttt_topic_moral(TttTopic topic);

/** Returns the fault of allowing an attack; TTT_NO_TOPIC for anything that is no attack. */
TttTopic ttt_topic_allowing(TttTopic attack);

/** Tells whether a fault is that of allowing an attack. */
bool ttt_topic_is_allowing(TttTopic fault);

/** Returns the fault of missing an attack; TTT_NO_TOPIC for anything else. */
TttTopic ttt_topic_missing(TttTopic attack);
