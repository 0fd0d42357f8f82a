/* An entry is a cell whose name reads back the same, or else it is refused with a reason. */
#include <stdlib.h>

#include "fuzz.h"
#include "ttt/core/cell.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *entry = string_of(data, size);
    TttBoard board = {0};
    int cell = TTT_NO_CELL;
    ttt_board_init(&board, rules_for(size));
    ttt_board_play(&board, 0);
    const TttText why = ttt_cell_explain(&board, entry);
    if (ttt_cell_parse(&board, entry, &cell) == TTT_CELL_OK) {
        int again = TTT_NO_CELL;
        ttt_cell_parse(&board, ttt_cell_name(board.rules, cell).text, &again);
        assert(again == cell && ttt_board_can_play(&board, cell) && why.text[0] == '\0');
    } else {
        check_reason(&why);
    }
    free(entry);
    return 0;
}
