/* Tells SGF, .psq and a position's text apart, and hands each to its own reader or writer. */
#include "ttt/store/gamefile.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "charset.h"
#include "psq.h"
#include "sgf.h"
#include "ttt/core/system.h"

enum { MOST_BYTES = TTT_GAMEFILE_MOST_MIB * 1024 * 1024 };

static const char RENLIB_SIGNATURE[] = "\xFFRenLib\xFF";

/** Puts a file's name, and a line if there is one, before a sentence. `name` may be NULL. */
static TttText message_on(const char *name, int line, const char *sentence) {
    if (name == NULL) {
        return ttt_text("%s", sentence);
    }
    if (line == TTT_WHOLE_FILE) {
        return ttt_text(_("%s: %s"), ttt_text_path(name).text, sentence);
    }
    // TRANSLATORS: a file's name, a line's number, then a sentence on what is wrong there.
    return ttt_text(_("%s, line %d: %s"), ttt_text_path(name).text, line, sentence);
}

/** Reads moves, a diagram or a drawn board. They name no players. */
static void read_position(const char *text, bool is_file, TttReading *reading) {
    TttPosition position = {0};
    if (ttt_position_read(text, &reading->context, &position, &reading->notes)) {
        reading->record.board = position.board;
        reading->record.puzzle_length = position.win_in;
        reading->record.players[TTT_X] = ttt_player_person("X");
        reading->record.players[TTT_O] = ttt_player_person("O");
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
    TttPsqLikeness likeness = ttt_psq_recognise(text);
    if (likeness != TTT_PSQ_NONE && ttt_position_is_table(text, &reading->context)) {
        likeness = TTT_PSQ_NONE;
    }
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

/** Returns where the second game of a file's text starts, or NULL. */
static const char *second_game(const char *text) {
    return ttt_psq_recognise(text) == TTT_PSQ_RECORD ? ttt_psq_second_game(text)
                                                     : ttt_sgf_second_game(text);
}

/** Reads a decoded text, and passes on any doubt about the first game's characters. */
static void read_decoded(const TttDecoded *decoded, bool is_file, TttReading *reading) {
    read_text(decoded->text, is_file, reading);
    const char *second = decoded->doubt_end > 0 ? second_game(decoded->text) : NULL;
    // Advice on a character set is of no use for what is no text, or came in no file.
    const bool is_text_file = is_file && (ttt_reading_is_sound(reading) ||
                                          strstr(decoded->text, TTT_CHARSET_ZERO) == NULL);
    if (decoded->doubt_end > 0 && is_text_file &&
        (second == NULL || decoded->doubt_end <= (size_t)(second - decoded->text))) {
        ttt_text_join(ttt_reading_is_sound(reading) ? &reading->notes : &reading->fault, " ",
                      decoded->doubt.text);
    }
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
        const TttDecoded decoded = ttt_charset_decode(bytes, size, charset);
        if (decoded.text != NULL) {
            read_decoded(&decoded, is_file, reading);
        } else {
            ttt_reading_refuse(reading, TTT_WHOLE_FILE, strerror(ENOMEM));
        }
        free(decoded.text);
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
        *note = message_on(name, reading.fault_line, reading.fault.text);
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
        // TRANSLATORS: a file's name, then the system's words for the fault.
        *note = ttt_text(_("Cannot read %s: %s."), ttt_text_path(path).text, strerror(error));
        return false;
    }
    const bool is_read = ttt_gamefile_parse(path, bytes, size, context, record, tree, note);
    free(bytes);
    return is_read;
}

bool ttt_gamefile_has_extension(const char *path) {
    return ttt_text_has_extension(path, ".sgf") || ttt_text_has_extension(path, ".psq");
}

/** Returns a game in one of the two formats, which the caller frees; NULL without memory. */
static char *format(const TttRecord *record, const TttTree *tree, bool is_psq) {
    TttTree *own_line = tree == NULL ? ttt_tree_create(&record->board) : NULL;
    TttMemoryStream memory = {0};
    const bool is_open = (tree != NULL || own_line != NULL) && ttt_memory_stream_open(&memory);
    if (is_open && is_psq) {
        ttt_psq_write(memory.file, record);
    } else if (is_open) {
        ttt_sgf_write(memory.file, record, tree != NULL ? tree : own_line);
    }
    ttt_tree_destroy(own_line);
    return is_open && ttt_memory_stream_close(&memory) ? memory.bytes : NULL;
}

char *ttt_gamefile_format(const TttRecord *record, const TttTree *tree) {
    return format(record, tree, false);
}

char *ttt_gamefile_copy(const TttRecord *record) {
    const bool is_declared = ttt_record_status(record) != record->board.status;
    if (is_declared || record->foreign_rule[0] != '\0' ||
        record->swap2.after_three != TTT_SWAP2_UNDECIDED) {
        return ttt_gamefile_format(record, NULL);
    }
    const TttPosition position = {.board = record->board, .win_in = record->puzzle_length};
    return ttt_string_duplicate(ttt_position_write(&position).text);
}

bool ttt_gamefile_holds_tree(const char *path) {
    return !ttt_text_has_extension(path, ".psq");
}

TttText ttt_gamefile_left_out(const char *path, const TttRecord *record, const TttTree *tree) {
    return !ttt_gamefile_holds_tree(path) && ttt_psq_refusal(record).text[0] == '\0'
               ? ttt_psq_left_out(record, tree)
               : (TttText){0};
}

/**
 * Returns the place in a file's bytes that answers to one in its text. The character there opens a
 * game, and is never a part of another character, so it can be counted off.
 */
static size_t byte_offset(const char *bytes, size_t size, const char *text, const char *place) {
    size_t offset = 0;
    for (const char *next = strchr(text, *place); next != NULL && next <= place;
         next = strchr(next + 1, *place)) {
        const char *found = memchr(bytes + offset, *place, size - offset);
        offset = found != NULL ? (size_t)(found - bytes) + (next < place) : size;
    }
    return offset;
}

/** Copies the games after a file's first, byte for byte. Returns whether there were any. */
static bool copy_later_games(const char *path, FILE *copy) {
    char *bytes = NULL;
    size_t size = 0;
    if (ttt_system_path_kind(path) != TTT_PATH_FILE ||
        ttt_system_read_file(path, MOST_BYTES, &bytes, &size) != 0) {
        return false;
    }
    const TttCharset charset = ttt_charset_of(bytes, size);
    char *text = size <= MOST_BYTES ? ttt_charset_decode(bytes, size, charset).text : NULL;
    const char *second = text != NULL ? second_game(text) : NULL;
    if (second != NULL && ttt_charset_is_wide(charset)) {
        (void)fputs(second, copy);
    } else if (second != NULL) {
        const size_t offset = byte_offset(bytes, size, text, second);
        (void)fwrite(bytes + offset, 1, size - offset, copy);
    }
    free(text);
    free(bytes);
    return second != NULL;
}

/** Puts a game's text in the place of a file's first game, with a note if it has others. */
static int replace_first_game(const char *path, const char *text, TttText *note) {
    TttMemoryStream memory = {0};
    if (!ttt_memory_stream_open(&memory)) {
        return ENOMEM;
    }
    (void)fputs(text, memory.file);
    if (copy_later_games(path, memory.file)) {
        ttt_text_join(note, " ", _("The file held several games. Only the first was replaced."));
    }
    const int error = ttt_memory_stream_close(&memory)
                          ? ttt_system_replace_file(path, memory.bytes, memory.size)
                          : ENOMEM;
    free(memory.bytes);
    return error;
}

/** Tells whether SGF that we have written is within the limits of our own reader. */
static bool reopens_whole(const char *sgf) {
    TttReading reading = {0};
    read_bytes(sgf, strlen(sgf), true, &reading);
    ttt_tree_destroy(reading.tree);
    return ttt_reading_is_sound(&reading) && !reading.is_partial;
}

bool ttt_gamefile_write(const char *path, const TttRecord *record, const TttTree *tree,
                        TttText *note) {
    const bool is_psq = !ttt_gamefile_holds_tree(path);
    *note = is_psq ? ttt_psq_refusal(record) : (TttText){0};
    if (!ttt_gamefile_has_extension(path)) {
        *note = message_on(path, TTT_WHOLE_FILE, _("The file's name has to end in .sgf or .psq."));
    }
    if (note->text[0] != '\0') {
        return false;
    }
    char *text = format(record, tree, is_psq);
    const TttText left_out = ttt_gamefile_left_out(path, record, tree);
    if (left_out.text[0] != '\0') {
        // TRANSLATORS: %s is a list, such as "the resignation, the comments".
        *note = ttt_text(_("The .psq file leaves out %s. An .sgf file would keep everything."),
                         left_out.text);
    } else if (text != NULL && !is_psq && !reopens_whole(text)) {
        *note =
            ttt_text("%s", _("The file holds everything, but is too large to open whole here."));
    }
    const int error = text != NULL ? replace_first_game(path, text, note) : ENOMEM;
    free(text);
    if (error != 0) {
        // TRANSLATORS: a file's name, then the system's words for the fault.
        *note = ttt_text(_("Cannot write %s: %s."), ttt_text_path(path).text, strerror(error));
    }
    return error == 0;
}
