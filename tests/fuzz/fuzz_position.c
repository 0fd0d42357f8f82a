/* A move list leaves a legal board, which is written and read back as the same. */
#include <stdlib.h>
#include <string.h>

#include "fuzz.h"
#include "ttt/core/position.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *moves = string_of(data, size);
    TttBoard board = {0};
    TttText why = {0};
    ttt_board_init(&board, rules_for(size));
    TttBoard again = board;
    if (!ttt_position_parse(&board, moves, &why)) {
        check_reason(&why);
    }
    check_legal(&board);
    const bool is_read = ttt_position_parse(&again, ttt_position_format(&board).text, &why);
    assert(is_read && memcmp(again.moves, board.moves, sizeof board.moves) == 0);
    free(moves);
    return 0;
}
