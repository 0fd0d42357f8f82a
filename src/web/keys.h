/* Turns a browser's keys into the screens' inputs. */
#pragma once

#include "ttt/ui/input.h"

enum { TTT_MOST_KEY_INPUTS = 2 };

/**
 * Translates a KeyboardEvent's `key` and `code`, with TttHeld bits. Returns the number of inputs,
 * whose text may point into either. A key that types something is its text alone, but for Space.
 */
int ttt_keys_translate(const char *key, const char *code, int held, TttInput *inputs);
