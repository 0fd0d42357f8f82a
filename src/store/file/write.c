/* Writes a game to memory in the format asked for, and then to its file. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "psq.h"
#include "sgf.h"
#include "ttt/core/position.h"
#include "ttt/core/system.h"

/** Tells whether a path ends in an extension, in any letter case. */
static bool ends_in(const char *path, const char *extension) {
    const char *dot = strrchr(path, '.');
    return dot != NULL && ttt_text_is_keyword(dot, extension);
}

bool ttt_gamefile_has_extension(const char *path) {
    return ends_in(path, ".sgf") || ends_in(path, ".psq");
}

char *ttt_gamefile_format(const TttRecord *record, const TttTree *tree) {
    TttTree *own_line = tree == NULL ? ttt_tree_create(&record->board) : NULL;
    TttMemoryStream memory = {0};
    bool is_whole = (tree != NULL || own_line != NULL) && ttt_memory_stream_open(&memory);
    if (is_whole) {
        ttt_sgf_write(memory.file, record, tree != NULL ? tree : own_line);
        is_whole = ttt_memory_stream_close(&memory);
    }
    ttt_tree_destroy(own_line);
    return is_whole ? memory.bytes : NULL;
}

char *ttt_gamefile_copy(const TttRecord *record) {
    if (ttt_record_ending(record).cause == TTT_CAUSE_RESIGNATION ||
        record->foreign_rule[0] != '\0' || record->swap2.after_three != TTT_SWAP2_UNDECIDED) {
        return ttt_gamefile_format(record, NULL);
    }
    const TttPosition position = {.board = record->board, .win_in = record->puzzle_length};
    return ttt_string_duplicate(ttt_position_write(&position).text);
}

/** Returns a game as a .psq file, which the caller frees; NULL without memory. */
static char *format_psq(const TttRecord *record) {
    TttMemoryStream memory = {0};
    if (!ttt_memory_stream_open(&memory)) {
        return NULL;
    }
    ttt_psq_write(memory.file, record);
    return ttt_memory_stream_close(&memory) ? memory.bytes : NULL;
}

bool ttt_gamefile_write(const char *path, const TttRecord *record, const TttTree *tree,
                        TttText *why) {
    if (!ttt_gamefile_has_extension(path)) {
        *why = ttt_file_message(path, TTT_WHOLE_FILE,
                                _("The file's name has to end in .sgf or .psq."));
        return false;
    }
    const bool is_psq = ends_in(path, ".psq");
    if (is_psq && !ttt_psq_can_hold(record, why)) {
        return false;
    }
    char *text = is_psq ? format_psq(record) : ttt_gamefile_format(record, tree);
    const int error = text != NULL ? ttt_system_replace_file(path, text, strlen(text)) : ENOMEM;
    free(text);
    if (error != 0) {
        // TRANSLATORS: a file's name, then the system's words for the fault.
        *why = ttt_text(_("Cannot write %s: %s."), ttt_file_name(path).text, strerror(error));
    }
    return error == 0;
}
