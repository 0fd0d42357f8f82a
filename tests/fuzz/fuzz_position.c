/* Any text is a legal position, whose copy reads back as the same, or is refused with a reason. */
#include <stdlib.h>

#include "fuzz.h"
#include "ttt/core/position.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = string_of(data, size);
    const TttRules rules = rules_for(size / 2);
    const TttPositionContext context = {.given.game = rules.game,
                                        .on_screen = size % 2 == 0 ? rules : (TttRules){0}};
    TttPosition position = {0};
    TttPosition again = {0};
    TttText note = {0};
    if (ttt_position_read(text, &context, &position, &note)) {
        check_legal(&position.board);
        check_showable(note.text);
        const bool is_read =
            ttt_position_read(ttt_position_write(&position).text, &context, &again, &note);
        assert(is_read && ttt_board_hash(&again.board) == ttt_board_hash(&position.board));
    } else {
        check_reason(&note);
    }
    free(text);
    return 0;
}
