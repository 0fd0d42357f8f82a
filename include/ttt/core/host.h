/* The seam between C and the JavaScript around it, in the browser's build alone. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/** Marks a function that JavaScript calls. One whose name starts with `host_` is JavaScript's. */
#define TTT_EXPORT __attribute__((used))

/** Returns bits from the browser's random source. */
uint32_t host_random(void);

/** Tells whether the browser runs on one of Apple's systems. */
bool host_uses_command_key(void);

/** Tells a Web Worker whether its question has been withdrawn. Most calls cost next to nothing. */
bool host_is_withdrawn(void);

/**
 * Decodes bytes into UTF-8, without a terminator, and returns its length. Returns -1 if the browser
 * does not know the label, or if it is strict and a byte does not fit.
 */
int host_decode(const char *label, bool is_strict, const char *bytes, size_t size, char *text,
                size_t room);
