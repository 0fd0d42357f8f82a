/* What a study is made of, and what its session asks of it. */
#pragma once

#include "ttt/session/study.h"
#include "worker.h"

struct TttStudy {
    TttStore *store; /**< May be NULL. */
    TttRecord *game; /**< The session's. Storing the tree may give it an id, and nothing else. */
    TttProofs *proofs;
    TttLimits limits;

    TttTree *tree; /**< The game's variations; NULL until some are read or it is opened. */
    bool is_from_file;
    bool is_edited;
    bool is_unstored; /**< The tree holds something that the database lacks. */
    bool is_slow;     /**< The tree takes so long to store that it is stored only on leaving. */
    bool is_open;
    int game_end; /**< The node of the game's last move. */
    int node;
    TttBoard board;
    bool is_setting_up; /**< Then `board` is the position being set up. */

    TttWorker *analyst;
    bool wants_analysis;
    bool has_analysis;
    TttAnalysis analysis;
    TttWorker *commentator;
    bool has_verdict;
    TttReviewedMove verdict;
};

/** Makes a zeroed study ready. Returns false without memory. */
bool ttt_study_init(TttStudy *study, const TttSessionConfig *config, TttProofs *proofs,
                    TttRecord *game);

/** Stores what is due, and frees all that a study holds. */
void ttt_study_release(TttStudy *study);

/** Drops the tree, because the game is another one, and takes over that game's; NULL for none. */
void ttt_study_adopt(TttStudy *study, TttTree *tree);

/** Goes to the game's last move. Returns false without memory. */
bool ttt_study_open(TttStudy *study);

/** Stops all thinking, and stores the tree. */
void ttt_study_close(TttStudy *study);

/** Stores the tree, if it has been changed since it was stored. */
void ttt_study_store(TttStudy *study);

/** Follows a move or an undo in the game. A file's tree is stored once its game is. */
void ttt_study_follow_game(TttStudy *study);

/** Writes the game to a file as its main line, with any variations that it has. */
bool ttt_study_save_game(TttStudy *study, const char *path, TttText *why);

/** Notes that the tree has been edited, and stores it unless that would hold up the next key. */
void ttt_study_note_edit(TttStudy *study);

/** Drops what was found about the last position, and thinks about the one on the board. */
void ttt_study_rethink(TttStudy *study);

/** Collects what the study's workers have found. Returns whether there was news. */
bool ttt_study_poll(TttStudy *study);
