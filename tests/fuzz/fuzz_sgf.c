/* An SGF file gives a legal game with names that are safe to show, or a reason. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    try_game_file("(;", data, size);
    return 0;
}
