#include "position.h"

#include <assert.h>
#include <stddef.h>

#include "ttt/core/ultimate.h"

/* The compiler fills both tables. In octal, each digit of a line is one row. */
#define OVER_LINES(f, set)                                                                         \
    (f(set, 0007) | f(set, 0070) | f(set, 0700) | f(set, 0111) | f(set, 0222) | f(set, 0444) |     \
     f(set, 0421) | f(set, 0124))
#define LAST_GAP(gaps, line) (((gaps) == 0) * (line) | (((gaps) & ((gaps)-1)) == 0) * (gaps))
#define COMPLETING(set, line) LAST_GAP((line) & ~(set), line)
#define LIVE(set, line) ((((line) & (set)) == 0) * (line))
#define SETS_8(f, high)                                                                            \
    OVER_LINES(f, high##0), OVER_LINES(f, high##1), OVER_LINES(f, high##2),                        \
        OVER_LINES(f, high##3), OVER_LINES(f, high##4), OVER_LINES(f, high##5),                    \
        OVER_LINES(f, high##6), OVER_LINES(f, high##7)
#define SETS_64(f, high)                                                                           \
    SETS_8(f, high##0), SETS_8(f, high##1), SETS_8(f, high##2), SETS_8(f, high##3),                \
        SETS_8(f, high##4), SETS_8(f, high##5), SETS_8(f, high##6), SETS_8(f, high##7)
#define ALL_SETS(f)                                                                                \
    SETS_64(f, 00), SETS_64(f, 01), SETS_64(f, 02), SETS_64(f, 03), SETS_64(f, 04),                \
        SETS_64(f, 05), SETS_64(f, 06), SETS_64(f, 07)

const uint16_t UTTT_COMPLETING[UTTT_ALL + 1] = {ALL_SETS(COMPLETING)};
const uint16_t UTTT_LIVE[UTTT_ALL + 1] = {ALL_SETS(LIVE)};

UtttPosition uttt_position_start(void) {
    return (UtttPosition){.open = UTTT_ALL, .target = UTTT_ANY_BOARD};
}

/** Returns a set of boards with one of them put in or left out. */
static uint16_t with_board(unsigned boards, int board, bool is_in) {
    return (uint16_t)((boards & ~(1U << board)) | (unsigned)is_in << board);
}

/** Closes a board that a side has just won or filled. */
static void close_board(UtttPosition *position, int side, int board, bool is_won) {
    position->open = with_board(position->open, board, false);
    position->won[side] = with_board(position->won[side], board, is_won);
    position->blocked[side] = with_board(position->blocked[side], board, !is_won);
    position->blocked[!side] = with_board(position->blocked[!side], board, true);
    position->marks[0][board] = 0;
    position->marks[1][board] = 0;
}

void uttt_position_place(UtttPosition *position, int side, int board, unsigned squares) {
    assert((position->open >> board & 1) && (squares & ~uttt_empty_squares(position, board)) == 0);
    const unsigned marks = position->marks[side][board] | squares;
    const bool is_won = (UTTT_COMPLETING[marks] & marks) != 0;
    if (is_won || (marks | position->marks[!side][board]) == UTTT_ALL) {
        close_board(position, side, board, is_won);
    } else {
        position->marks[side][board] = (uint16_t)marks;
        position->blocked[!side] =
            with_board(position->blocked[!side], board, UTTT_LIVE[marks] == 0);
    }
    for (int i = 0; i < 2; i++) {
        position->threatened[i] = with_board(position->threatened[i], board,
                                             uttt_capturing_squares(position, i, board) != 0);
    }
}

void uttt_position_play(UtttPosition *position, UtttMove move) {
    const int square = uttt_move_square(move);
    uttt_position_place(position, position->mover, uttt_move_board(move), 1U << square);
    position->target = (uint8_t)(position->open >> square & 1 ? square : UTTT_ANY_BOARD);
    position->mover ^= 1;
}

/** Adds the moves to some squares of a board to a list, and returns its new length. */
static int add_moves(UtttMove *moves, int count, int board, unsigned squares) {
    for (; squares != 0; squares &= squares - 1) {
        moves[count++] = uttt_move(board, __builtin_ctz(squares));
    }
    return count;
}

int uttt_position_moves(const UtttPosition *position, UtttMove moves[UTTT_CELLS]) {
    const int side = position->mover;
    const unsigned playable = uttt_playable_boards(position);
    const unsigned safe = position->open & ~position->threatened[!side];
    int count = 0;
    for (unsigned boards = playable & position->threatened[side]; boards != 0;
         boards &= boards - 1) {
        const int board = __builtin_ctz(boards);
        count = add_moves(moves, count, board, uttt_capturing_squares(position, side, board));
    }
    for (unsigned boards = playable; boards != 0; boards &= boards - 1) {
        const int board = __builtin_ctz(boards);
        const unsigned quiet =
            uttt_empty_squares(position, board) & ~uttt_capturing_squares(position, side, board);
        count = add_moves(moves, count, board, quiet & safe);
        count = add_moves(moves, count, board, quiet & ~safe);
    }
    return count;
}

bool uttt_position_allows(const UtttPosition *position, UtttMove move) {
    const int board = uttt_move_board(move);
    return (uttt_playable_boards(position) >> board & 1) &&
           (uttt_empty_squares(position, board) >> uttt_move_square(move) & 1);
}

int uttt_position_vacancies(const UtttPosition *position) {
    int count = 0;
    for (unsigned boards = position->open; boards != 0; boards &= boards - 1) {
        count += __builtin_popcount(uttt_empty_squares(position, __builtin_ctz(boards)));
    }
    return count;
}

/** Returns a number of marks that a side needs at the least to own a board. */
static int marks_needed_in(const UtttPosition *position, int side, int board) {
    if (position->blocked[side] >> board & 1) {
        return UTTT_CELLS;
    }
    if ((position->won[side] | position->threatened[side]) >> board & 1) {
        return position->threatened[side] >> board & 1;
    }
    return position->marks[side][board] & UTTT_LIVE[position->marks[!side][board]] ? 2 : 3;
}

int uttt_position_marks_needed(const UtttPosition *position, int side) {
    static const uint8_t lines[][3] = {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6},
                                       {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}};
    int needs[UTTT_NINE] = {0};
    for (int board = 0; board < UTTT_NINE; board++) {
        needs[board] = marks_needed_in(position, side, board);
    }
    int least = UTTT_CELLS;
    for (size_t i = 0; i < sizeof lines / sizeof *lines; i++) {
        const int need = needs[lines[i][0]] + needs[lines[i][1]] + needs[lines[i][2]];
        least = need < least ? need : least;
    }
    return least;
}

/** Returns a hash with one more word stirred into it. */
static uint64_t stir(uint64_t hash, uint64_t word) {
    static const uint64_t golden_ratio = 0x9E3779B97F4A7C15;
    hash = (hash ^ word) * golden_ratio;
    hash = (hash ^ hash >> 32) * golden_ratio;
    return hash ^ hash >> 29;
}

/** Returns four sets as one word. */
static uint64_t word_of(uint64_t first, uint64_t second, uint64_t third, uint64_t fourth) {
    return first | second << 16 | third << 32 | fourth << 48;
}

uint64_t uttt_position_key(const UtttPosition *position) {
    uint64_t hashes[2] = {position->open, position->target << 1 | position->mover};
    for (int side = 0; side < 2; side++) {
        const uint16_t *marks = position->marks[side];
        uint64_t hash = stir(1, word_of(marks[0], marks[1], marks[2], marks[3]));
        hash = stir(hash, word_of(marks[4], marks[5], marks[6], marks[7]));
        hashes[side] = stir(hash, word_of(marks[8], position->won[side], hashes[side], side));
    }
    return hashes[0] ^ hashes[1];
}

int uttt_move_cell(UtttMove move) {
    return ttt_ultimate_cell(uttt_move_board(move), uttt_move_square(move));
}
