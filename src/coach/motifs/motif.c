/* Makes motifs. */
#include "motif.h"

TttMotif ttt_motif_at(TttTopic topic, int cell) {
    return (TttMotif){.topic = topic, .place = cell, .cells = {cell, cell}};
}

TttMotif ttt_motif_along(TttTopic topic, int cell, TttLine line, TttMark owner) {
    TttMotif motif = ttt_motif_at(topic, cell);
    ttt_reason_light(&motif.lit, line, owner);
    return motif;
}

TttMotif ttt_motif_threats(TttTopic topic, const TttBoard *board, int cell, TttMark mark) {
    TttMotif motif = ttt_motif_at(topic, cell);
    ttt_reason_light_threats(&motif.lit, board, cell, mark);
    return motif;
}

TttMotif ttt_motif_as(TttTopic topic, TttMotif motif) {
    motif.topic = motif.topic != TTT_NO_TOPIC ? topic : TTT_NO_TOPIC;
    return motif;
}

TttBoard ttt_motif_play_out(const TttMoveFacts *facts) {
    TttBoard end = facts->after;
    for (int index = 0; index < facts->sequel_length; index++) {
        ttt_board_play(&end, facts->sequel[index]);
    }
    return end;
}
