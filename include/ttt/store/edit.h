/*
 * A change to a variation tree, in a form that can be stored. It names its node by the way there,
 * so it means the same in any copy of the tree, whatever else has been changed in that copy.
 */
#pragma once

#include "ttt/store/tree.h"

/** What is done at the node. Its line is made first, where the tree lacks it. */
typedef enum {
    TTT_EDIT_LINE,       /**< Nothing more. */
    TTT_EDIT_GAME,       /**< It is noted as the end of the game. */
    TTT_EDIT_PROMOTE,    /**< Its line becomes the main line. */
    TTT_EDIT_DELETE,     /**< It is deleted, unless it holds more than the author saw. */
    TTT_EDIT_COMMENT,    /**< The text replaces those lines of its comment that the author saw. */
    TTT_EDIT_PROPERTIES, /**< It gets the text as its unused properties. */
    TTT_EDIT_START,      /**< The root gets the text as its set-up marks. */
    TTT_EDIT_UNKNOWN,    /**< It cannot be read, and is passed over. */
} TttEditKind;

/** The `back` of an edit whose path starts at the root. */
enum { TTT_FROM_ROOT = -1 };

/** An edit. docs/files-and-data.md says how a path is spelt. */
typedef struct {
    TttEditKind kind;
    int back; /**< How many nodes before that of the last edit the path starts. */
    const char *path;
    const char *text;
    const char *seen; /**< What its author saw at the node. */
} TttEdit;

/** A tree that edits are being applied to. Set `tree`, and leave the rest zero. */
typedef struct {
    TttTree *tree;
    int node; /**< Where the last edit has left off. */
    TttBoard board;
} TttReplay;

/** Is shown an edit, which lasts only for the call. Returns false if memory has run out. */
typedef bool TttEditVisitor(void *context, const TttEdit *edit);

/** Returns a kind's word in the database. */
const char *ttt_edit_tag(TttEditKind kind);

/** Returns the kind that a word stands for. */
TttEditKind ttt_edit_kind(const char *tag);

/** Returns a copy of an edit and its texts, in one block for free(); NULL without memory. */
TttEdit *ttt_edit_copy(const TttEdit *edit);

/** Returns an edit of a node, in such a block. It changes nothing yet. */
TttEdit *ttt_edit_create(const TttTree *tree, int node, TttEditKind kind, const char *text);

/** Returns the edit that adds a position after a node: its last move, or else its set-up marks. */
TttEdit *ttt_edit_create_line(const TttTree *tree, int node, const TttBoard *position);

/** Visits the edits that make a whole tree. Returns false if memory has run out. */
bool ttt_edit_visit_tree(const TttTree *tree, TttEditVisitor *visit, void *context);

/** Applies an edit. Returns false if it makes no sense, or if memory has run out. */
bool ttt_edit_apply(TttReplay *replay, const TttEdit *edit);
