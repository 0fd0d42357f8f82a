/* What a file says, in no particular format, before it is checked against the rules. */
#pragma once

#include "ttt/store/gamefile.h"

/** The line of a fault that is the whole file's. Real lines count from 1. */
enum { TTT_WHOLE_FILE = 0 };

/** A move as a file gives it: perhaps off the board, or out of turn. */
typedef struct {
    int column; /**< From 0. */
    int row;
    TttMark mark;
    int line;
    bool is_pass_if_outside;
    char spelling[TTT_QUOTE_LENGTH];
} TttWrittenMove;

/** One file's first game. */
typedef struct {
    TttRules rules; /**< A width of 0 is not stated. */
    int rules_line; /**< Where the winning line is stated; TTT_WHOLE_FILE if it is not. */
    TttName names[TTT_PLAYER_COUNT];
    bool has_level[TTT_PLAYER_COUNT];
    TttLevel levels[TTT_PLAYER_COUNT];
    int64_t date;
    int white_to_start_line; /**< Where an empty board is said to be white's to play; or 0. */
    int move_count;
    TttWrittenMove moves[TTT_MAX_CELLS + 1]; /**< One too many is enough to refuse a game. */
    TttText remark;                          /**< What was passed over. */
    TttText fault;                           /**< The first reason to refuse the file. */
    int fault_line;
} TttTranscript;

/** Notes a reason to refuse the file, unless there is one already. */
void ttt_transcript_refuse(TttTranscript *transcript, int line, TttText fault);

/** Tells whether there is no reason yet to refuse the file. */
bool ttt_transcript_is_sound(const TttTranscript *transcript);

/** Notes the board's size, or refuses it. `spelling` is how the file gives it. */
void ttt_transcript_set_size(TttTranscript *transcript, int line, int width, int height,
                             const char *spelling);

/** Adds a move. `spelling` is how the file gives it. */
void ttt_transcript_add_move(TttTranscript *transcript, TttWrittenMove move, const char *spelling);

/** Plays the game through. Returns false, with a fault noted, if it cannot be. */
bool ttt_transcript_replay(TttTranscript *transcript, TttFileDefaults defaults, TttRecord *record);

/** Reads a whole number and the spaces around it, and moves past them. A huge one is capped. */
bool ttt_scan_number(const char **text, int *number);

/** Moves past `word`, in any letter case, if the text starts with it. */
bool ttt_scan_word(const char **text, const char *word);
