/* The opening book's entries. tools/gravity/book.c writes this file. */
#include "book.h"

const uint64_t TTT_BOOK_ENTRIES[] = {0x102040810205};
const int TTT_BOOK_SIZE = 1;
