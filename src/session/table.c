#include "table.h"

void ttt_table_set(TttTable *table, const TttRecord *record, int first_move) {
    table->record = *record;
    table->furthest = record->board;
    table->first_move = first_move;
}

bool ttt_table_awaits_computer(const TttTable *table) {
    const TttBoard *board = &table->record.board;
    return board->status == TTT_PLAYING && table->record.players[board->turn].is_computer;
}

void ttt_table_play(TttTable *table, int cell) {
    ttt_board_play(&table->record.board, cell);
    table->furthest = table->record.board;
}

int ttt_table_undo_point(const TttTable *table) {
    const TttBoard *board = &table->record.board;
    for (int index = board->move_count - 1; index >= table->first_move; index--) {
        if (!table->record.players[board->cells[board->moves[index]]].is_computer) {
            return index;
        }
    }
    return -1;
}

bool ttt_table_can_redo(const TttTable *table) {
    return table->record.board.move_count < table->furthest.move_count;
}

void ttt_table_redo(TttTable *table) {
    TttBoard *board = &table->record.board;
    do {
        ttt_board_play(board, table->furthest.moves[board->move_count]);
    } while (ttt_table_can_redo(table) && ttt_table_awaits_computer(table));
}
