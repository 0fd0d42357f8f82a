/* Converts a character set into UTF-8, with the tables that the system has. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/** No byte becomes more than this many in UTF-8, in any character set that games are written in. */
enum { TTT_MOST_GROWTH = 4 };

/** A text in the making. */
typedef struct {
    char *text; /**< It has room for the growth of every byte, and is not terminated. */
    size_t length;
    size_t misfit_end; /**< Just after the first "?" that stands for a stray byte; or 0. */
} TttConversion;

/** Fills an empty conversion from bytes in a set that iconv names so. Says whether it is known. */
bool ttt_convert(const char *charset, const char *bytes, size_t size, TttConversion *conversion);
