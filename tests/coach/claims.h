/* Reads the coach's sentences as a person would, and checks all that they claim. */
#pragma once

#include "oracle.h"
#include "ttt/coach/hint.h"

/** The players in every test of the coach. */
#define ADA_AND_BO ((TttNames){{"Ada", "Bo"}})

/**
 * Fails the test unless a reason for playing `cell` is one or two known sentences, each of them
 * true, and its lit lines are real. Claims of a proof are checked within the oracle's reach.
 */
void assert_reason_is_true(const TttBoard *board, int cell, const TttReason *reason);
