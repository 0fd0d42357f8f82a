/* The one reader: tells SGF, .psq and a position's text apart, and hands each to its own reader. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "charset.h"
#include "psq.h"
#include "sgf.h"
#include "ttt/core/position.h"
#include "ttt/core/system.h"

enum { MOST_BYTES = TTT_GAMEFILE_MOST_MIB * 1024 * 1024 };

static const char RENLIB_SIGNATURE[] = "\xFFRenLib\xFF";

/** Reads moves, a diagram or a drawn board. They name no players. */
static void read_position(const char *text, bool is_file, TttReading *reading) {
    TttPosition position = {0};
    if (ttt_position_read(text, &reading->context, &position, &reading->notes)) {
        reading->record.board = position.board;
        reading->record.puzzle_length = position.win_in;
        for (TttMark mark = TTT_X; mark <= TTT_O; mark++) {
            reading->record.players[mark].name.text[0] = ttt_mark_letter(mark);
        }
    } else if (is_file) {
        // TRANSLATORS: %s is a sentence on why the text is no list of moves, or no diagram.
        reading->fault =
            ttt_text(_("The file is neither SGF nor .psq, so it was read as a position. %s"),
                     reading->notes.text);
    } else {
        reading->fault = reading->notes;
    }
}

/** Reads a file of one line such as "8,8" as a .psq, if the options make sense of it as that. */
static bool read_one_line_psq(const char *text, TttReading *reading) {
    TttReading trial = *reading;
    ttt_psq_read(text, &trial);
    const bool is_psq = reading->context.given.width != 0 && ttt_reading_is_sound(&trial);
    if (is_psq) {
        *reading = trial;
    }
    return is_psq;
}

/** Reads a text in the format that it turns out to have. */
static void read_text(const char *text, bool is_file, TttReading *reading) {
    const TttPsqLikeness likeness = ttt_psq_recognise(text);
    if (likeness == TTT_PSQ_RECORD) {
        ttt_psq_read(text, reading);
    } else if (likeness == TTT_PSQ_OPENINGS && (is_file || strchr(text, '\n') != NULL)) {
        ttt_reading_refuse(
            reading, TTT_WHOLE_FILE,
            _("This is a list of Piskvork's openings, which cannot be opened here."));
    } else if (ttt_sgf_recognise(text)) {
        ttt_sgf_read(text, reading);
    } else if (is_file && text[strspn(text, " \t\n")] == '\0') {
        ttt_reading_refuse(reading, TTT_WHOLE_FILE, _("The file is empty."));
    } else if (is_file && strstr(text, TTT_CHARSET_ZERO) != NULL) {
        ttt_reading_refuse(reading, TTT_WHOLE_FILE, _("This is not a game file: it is not text."));
    } else if (!is_file || likeness != TTT_PSQ_ONE_LINE || !read_one_line_psq(text, reading)) {
        read_position(text, is_file, reading);
    }
}

/** Says that a file could not be read, for the reason that an errno value gives. */
static TttText cannot_read(const char *path, int error) {
    // TRANSLATORS: a file's name, then the system's words for the fault.
    return ttt_text(_("Cannot read %s: %s."), ttt_file_name(path).text, strerror(error));
}

/** Reads bytes. Those that come from no file are UTF-8 already, whatever they say. */
static void read_bytes(const char *bytes, size_t size, bool is_file, TttReading *reading) {
    const size_t signature_size = strlen(RENLIB_SIGNATURE);
    if (size > MOST_BYTES) {
        reading->fault =
            ttt_text(_("The file is too large. The limit is %d MiB."), TTT_GAMEFILE_MOST_MIB);
    } else if (size >= signature_size && memcmp(bytes, RENLIB_SIGNATURE, signature_size) == 0) {
        ttt_reading_refuse(
            reading, TTT_WHOLE_FILE,
            _("This is a RenLib library, which cannot be opened here. Save it as SGF."));
    } else {
        const TttCharset charset = is_file ? ttt_charset_of(bytes, size) : (TttCharset){0};
        char *text = ttt_charset_decode(bytes, size, charset.text);
        if (text != NULL) {
            read_text(text, is_file, reading);
        } else {
            ttt_reading_refuse(reading, TTT_WHOLE_FILE, strerror(ENOMEM));
        }
        free(text);
    }
}

bool ttt_gamefile_parse(const char *name, const char *bytes, size_t size,
                        TttPositionContext context, TttRecord *record, TttTree **tree,
                        TttText *note) {
    TttReading reading = {.context = context};
    read_bytes(bytes, size, name != NULL, &reading);
    if (tree != NULL && reading.tree == NULL && ttt_reading_is_sound(&reading)) {
        reading.tree = ttt_tree_create(&reading.record.board);
        ttt_reading_refuse(&reading, TTT_WHOLE_FILE, reading.tree == NULL ? strerror(ENOMEM) : "");
    }
    if (!ttt_reading_is_sound(&reading)) {
        ttt_tree_destroy(reading.tree);
        *note = ttt_file_message(name, reading.fault_line, reading.fault.text);
        return false;
    }
    *record = reading.record;
    *note = reading.notes;
    if (tree != NULL) {
        *tree = reading.tree;
    } else {
        ttt_tree_destroy(reading.tree);
    }
    return true;
}

bool ttt_gamefile_read(const char *path, TttPositionContext context, TttRecord *record,
                       TttTree **tree, TttText *note) {
    char *bytes = NULL;
    size_t size = 0;
    const int error = ttt_system_read_file(path, MOST_BYTES, &bytes, &size);
    if (error != 0) {
        *note = cannot_read(path, error);
        return false;
    }
    const bool is_read = ttt_gamefile_parse(path, bytes, size, context, record, tree, note);
    free(bytes);
    return is_read;
}
