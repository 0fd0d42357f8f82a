/* The iconv interface, which Windows lacks, over the converters that it has. */
#pragma once

#include <stddef.h>

/** A conversion from one character set to another. */
typedef struct TttConverter *iconv_t;

/** Opens a conversion. "//TRANSLIT" after `to` allows look-alikes. Returns -1 for unknown sets. */
iconv_t iconv_open(const char *to, const char *from);

/** Converts as much as it can, and advances both texts. Returns -1, with errno set, if not all. */
size_t iconv(iconv_t converter, char **input, size_t *input_left, char **output,
             size_t *output_left);

/** Closes a conversion. */
int iconv_close(iconv_t converter);
