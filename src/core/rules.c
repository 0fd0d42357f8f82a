/* What follows from the rules' numbers, in every game. */
#include "ttt/core/rules.h"

TttRules ttt_rules_for_size(int width, int height) {
    const int shorter = width < height ? width : height;
    const int line = shorter < TTT_LONGEST_DEFAULT_LINE ? shorter : TTT_LONGEST_DEFAULT_LINE;
    return (TttRules){.game = TTT_GAME_CLASSIC, .width = width, .height = height, .line = line};
}

TttRules ttt_rules_classic(void) {
    return ttt_rules_for_size(TTT_MIN_SIDE, TTT_MIN_SIDE);
}

bool ttt_rules_is_classic(TttRules rules) {
    return rules.game == TTT_GAME_CLASSIC && rules.width == TTT_MIN_SIDE &&
           rules.height == TTT_MIN_SIDE;
}

bool ttt_rules_equal(TttRules first, TttRules second) {
    return first.width == second.width && first.height == second.height &&
           first.line == second.line && first.exact == second.exact && first.game == second.game &&
           first.opening == second.opening;
}

bool ttt_rules_is_five(TttRules rules) {
    return rules.game == TTT_GAME_CLASSIC && rules.line == TTT_FIVE;
}

int ttt_rules_longest_line(TttRules rules) {
    return rules.width > rules.height ? rules.width : rules.height;
}

int ttt_rules_cell_count(TttRules rules) {
    return rules.width * rules.height;
}

int ttt_rules_cell_at(TttRules rules, int column, int row) {
    const bool is_inside = column >= 0 && column < rules.width && row >= 0 && row < rules.height;
    return is_inside ? row * rules.width + column : TTT_NO_CELL;
}

TttCellName ttt_cell_name(TttRules rules, int cell) {
    const int row = cell / rules.width + 1;
    TttCellName name = {0};
    char *next = name.text;
    *next++ = (char)('A' + cell % rules.width);
    if (row >= 10) {
        *next++ = (char)('0' + row / 10);
    }
    *next = (char)('0' + row % 10);
    return name;
}

bool ttt_rules_run_wins(TttRules rules, int length) {
    return rules.exact ? length == rules.line : length >= rules.line;
}
