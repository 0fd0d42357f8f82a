/* A .psq file, with its header or without, gives a legal game or a reason. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    try_game_file("", data, size);
    return 0;
}
