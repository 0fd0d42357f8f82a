/* The properties that are about a whole game: its board, rules, players, date and result. */
#pragma once

#include "reading.h"
#include "sgf_scanner.h"

/** Our own properties, for what the standard has none for. */
#define TTT_SGF_PLAYED_RULES "TTRULES"
#define TTT_SGF_SWAP2 "TTSWAP"
#define TTT_SGF_PUZZLE "TTPUZZLE"

/** How AP starts in the files that this program writes. */
#define TTT_SGF_APPLICATION "tictactoe:"

/** What those properties have said. */
typedef struct {
    TttReading *reading;
    int width; /**< 0 if it is not stated. */
    int height;
    TttSgfValue rules;
    TttSgfValue played_rules; /**< Those that we played a game by, where `rules` are foreign. */
    int rules_line;
    TttSgfValue names[TTT_PLAYER_COUNT];
    TttSgfValue ranks[TTT_PLAYER_COUNT];
    TttSgfValue swap2;
    TttSgfValue result;
    TttSgfValue date; /**< Only one that says more, or less, than the record's. */
    TttMark resigner;
    bool is_own; /**< This program wrote the file. */
} TttSgfInfo;

/** Tells whether the value at hand is one that this program reads, and writes afresh. */
bool ttt_sgf_info_uses(const TttSgfScanner *scanner);

/** Notes what the value at hand says, if it is such a one. */
void ttt_sgf_info_read(const TttSgfScanner *scanner, TttSgfInfo *info);

/** Gives the record its players and an empty board. Returns whether all is sound. */
bool ttt_sgf_info_begin(const TttSgfInfo *info);

/** Gives the record what depends on its moves, and the tree what the record cannot hold. */
void ttt_sgf_info_finish(const TttSgfInfo *info);
