/* Looks at a move once, for all the sentences about it. */
#include "topic.h"

#include <string.h>

TttNames ttt_names_told_apart(TttNames names) {
    return strcmp(names.of[TTT_X], names.of[TTT_O]) == 0 ? (TttNames){{"X", "O"}} : names;
}

void ttt_topic_init(TttTopic *topic, const TttBoard *board, int cell, TttNames names) {
    names = ttt_names_told_apart(names);
    const TttMark rival_mark = ttt_mark_other(board->turn);
    *topic = (TttTopic){.before = board,
                        .after = *board,
                        .cell = cell,
                        .mark = board->turn,
                        .rival_mark = rival_mark,
                        .names = names,
                        .name = ttt_cell_name(board->rules, cell),
                        .player = names.of[board->turn],
                        .rival = names.of[rival_mark]};
    ttt_board_replay(&topic->after, cell);
    if (ttt_board_wins_at(board, cell, rival_mark)) {
        topic->blocked = ttt_board_line_through(board, cell, rival_mark);
    }
    topic->threats = ttt_tactics_threats(&topic->after, topic->mark);
    topic->dangers = ttt_tactics_threats(&topic->after, rival_mark);
}

TttCellName ttt_topic_cell(const TttTopic *topic, int cell) {
    return ttt_cell_name(topic->before->rules, cell);
}
