#include "ttt/core/rules.h"

/** Tells whether a side's length is within the limits. */
static bool is_valid_side(int side) {
    return side >= TTT_MIN_SIDE && side <= TTT_MAX_SIDE;
}

TttRules ttt_rules_for_size(int width, int height) {
    const int shorter = width < height ? width : height;
    const int line = shorter < TTT_LONGEST_DEFAULT_LINE ? shorter : TTT_LONGEST_DEFAULT_LINE;
    return (TttRules){.width = width, .height = height, .line = line};
}

TttRules ttt_rules_classic(void) {
    return ttt_rules_for_size(TTT_MIN_SIDE, TTT_MIN_SIDE);
}

bool ttt_rules_is_classic(TttRules rules) {
    return rules.width == TTT_MIN_SIDE && rules.height == TTT_MIN_SIDE;
}

int ttt_rules_longest_line(TttRules rules) {
    return rules.width > rules.height ? rules.width : rules.height;
}

bool ttt_rules_are_valid(TttRules rules) {
    return is_valid_side(rules.width) && is_valid_side(rules.height) &&
           rules.line >= TTT_MIN_LINE && rules.line <= ttt_rules_longest_line(rules);
}

bool ttt_rules_equal(TttRules first, TttRules second) {
    return first.width == second.width && first.height == second.height &&
           first.line == second.line && first.exact == second.exact;
}

int ttt_rules_cell_count(TttRules rules) {
    return rules.width * rules.height;
}

int ttt_rules_cell_at(TttRules rules, int column, int row) {
    const bool is_inside = column >= 0 && column < rules.width && row >= 0 && row < rules.height;
    return is_inside ? row * rules.width + column : TTT_NO_CELL;
}

bool ttt_rules_run_wins(TttRules rules, int length) {
    return rules.exact ? length == rules.line : length >= rules.line;
}
