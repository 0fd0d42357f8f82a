/* Keeps a struct as large on a 32-bit processor as on a 64-bit one.
 *
 * The solver's table gets every byte that the structs around it leave over, and its size decides
 * what is forgotten. So they must leave as much everywhere, or the searches would differ. */
#pragma once

#include <stdint.h>

/** Stands before each member of such a struct that is a pointer or a size_t. */
#define TTT_WIDE _Alignas(sizeof(uint64_t))
