#include "support.h"

#include <string.h>

#include "ttt/core/position.h"

TttRules rules_of(int width, int height, int line) {
    return (TttRules){.width = width, .height = height, .line = line};
}

TttBoard board_after(TttRules rules, const char *moves) {
    TttBoard board = {0};
    TttText why = {0};
    ttt_board_init(&board, rules);
    if (!ttt_position_parse(&board, moves, &why)) {
        fail_msg("%s", why.text);
    }
    return board;
}

void assert_contains(const char *text, const char *part) {
    if (strstr(text, part) == NULL) {
        fail_msg("\"%s\" is not in \"%s\"", part, text);
    }
}

void support_skip(void **state __attribute__((unused))) {
}
