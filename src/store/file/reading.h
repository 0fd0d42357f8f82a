/* A file that is being read, in whatever format: its game so far, and what is to be said of it. */
#pragma once

#include "ttt/store/gamefile.h"

/** The line of a fault that is the whole file's. Real lines count from 1. */
enum { TTT_WHOLE_FILE = 0 };

/** One file's first game. */
typedef struct {
    TttPositionContext context;
    TttRecord record;
    TttTree *tree; /**< Only SGF makes one. Whoever began the reading destroys it. */
    TttText notes; /**< What was passed over. */
    TttText fault; /**< The first reason to refuse the file. */
    int fault_line;
    bool is_partial; /**< Some of the first game was left out. */
} TttReading;

/** A move as a file gives it: perhaps off the board, or out of turn. */
typedef struct {
    int column; /**< From 0. */
    int row;
    TttMark mark;
    int line;
    char spelling[TTT_QUOTE_LENGTH];
} TttWrittenMove;

/** Notes a reason to refuse the file, unless there is one already. */
void ttt_reading_refuse(TttReading *reading, int line, const char *fault);

/** Refuses the file for one of its moves, which would have followed those on `board`. */
void ttt_reading_refuse_move(TttReading *reading, const TttBoard *board, const TttWrittenMove *move,
                             const char *cause);

/** Tells whether there is no reason yet to refuse the file. */
bool ttt_reading_is_sound(const TttReading *reading);

/** Adds a sentence to the notes. */
void ttt_reading_note(TttReading *reading, const char *sentence);

/** Gives the record, which has its rules, a file's name for one that is not played; with a note. */
void ttt_reading_note_foreign_rule(TttReading *reading, const char *name);

/** Notes that only the first of several games is read. */
void ttt_reading_note_more_games(TttReading *reading);

/** Refuses a board's size if it is out of range. `spelling` is how the file gives it. */
void ttt_reading_check_size(TttReading *reading, int line, int width, int height,
                            const char *spelling);

/** Empties the record's board for these rules, or refuses them. Returns whether all is sound. */
bool ttt_reading_begin(TttReading *reading, int line, TttRuleChoices choices);

/** Plays a move in a game that is on. Returns false, and says why, if it is not legal. */
bool ttt_written_move_play(const TttWrittenMove *move, TttBoard *board, TttText *why);

/** Reads a whole number and the spaces around it, and moves past them. A huge one is capped. */
bool ttt_scan_number(const char **text, int *number);

/** Moves past `word`, in any letter case, if the text starts with it. */
bool ttt_scan_word(const char **text, const char *word);
