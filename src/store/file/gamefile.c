#include "ttt/store/gamefile.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "charset.h"
#include "psq.h"
#include "sgf.h"
#include "ttt/core/system.h"

enum { MOST_BYTES = TTT_GAMEFILE_MOST_MIB * 1024 * 1024, LONGEST_SHOWN_PATH = 300 };

/** Puts a file's name, and a line if there is one, before a sentence about it. */
static TttText about(const char *name, int line, const char *sentence) {
    const TttText shown = ttt_text_safe(name, LONGEST_SHOWN_PATH);
    if (line == TTT_WHOLE_FILE) {
        return ttt_text(_("%s: %s"), shown.text, sentence);
    }
    // TRANSLATORS: a file's name, a line's number, then a sentence on what is wrong there.
    return ttt_text(_("%s, line %d: %s"), shown.text, line, sentence);
}

/** Reads a text in the format that it turns out to have. SGF brings a default size of its own. */
static void transcribe(const char *text, TttTranscript *transcript, TttFileDefaults *defaults) {
    if (ttt_psq_recognise(text)) {
        ttt_psq_read(text, transcript);
    } else if (ttt_sgf_recognise(text)) {
        ttt_sgf_read(text, transcript);
        if (defaults->width == 0) {
            defaults->width = TTT_SGF_DEFAULT_SIDE;
            defaults->height = TTT_SGF_DEFAULT_SIDE;
        }
    } else {
        const bool is_blank = text[strspn(text, " \t\n")] == '\0';
        const char *cause = is_blank ? _("The file is empty.")
                                     : _("This is not a game file: it is neither SGF nor .psq.");
        ttt_transcript_refuse(transcript, TTT_WHOLE_FILE, ttt_text("%s", cause));
    }
}

/** Says that a file could not be read, for the reason that an errno value gives. */
static TttText cannot_read(const char *path, int error) {
    // TRANSLATORS: a file's name, then the system's words for the fault.
    return ttt_text(_("Cannot read %s: %s."), ttt_text_safe(path, LONGEST_SHOWN_PATH).text,
                    strerror(error));
}

bool ttt_gamefile_parse(const char *name, const char *bytes, size_t size, TttFileDefaults defaults,
                        TttRecord *record, TttText *note) {
    if (size > MOST_BYTES) {
        const TttText cause =
            ttt_text(_("The file is too large. The limit is %d MiB."), TTT_GAMEFILE_MOST_MIB);
        *note = about(name, TTT_WHOLE_FILE, cause.text);
        return false;
    }
    char *text = ttt_charset_decode(bytes, size);
    if (text == NULL) {
        *note = cannot_read(name, ENOMEM);
        return false;
    }
    TttTranscript transcript = {0};
    transcribe(text, &transcript, &defaults);
    free(text);
    if (!ttt_transcript_replay(&transcript, defaults, record)) {
        *note = about(name, transcript.fault_line, transcript.fault.text);
        return false;
    }
    *note = transcript.remark;
    return true;
}

bool ttt_gamefile_read(const char *path, TttFileDefaults defaults, TttRecord *record,
                       TttText *note) {
    FILE *file = fopen(path, "rb");
    if (file == NULL) {
        *note = cannot_read(path, errno);
        return false;
    }
    // A pipe has no size to ask for. One byte past the limit is enough to refuse anything.
    char *bytes = malloc(MOST_BYTES + 1);
    const size_t size = bytes != NULL ? fread(bytes, 1, MOST_BYTES + 1, file) : 0;
    bool is_read = bytes != NULL && !ferror(file);
    if (is_read) {
        is_read = ttt_gamefile_parse(path, bytes, size, defaults, record, note);
    } else {
        *note = cannot_read(path, errno);
    }
    free(bytes);
    (void)fclose(file);
    return is_read;
}

/** Tells whether a path ends in an extension, in any letter case. */
static bool ends_in(const char *path, const char *extension) {
    const char *dot = strrchr(path, '.');
    return dot != NULL && strcasecmp(dot, extension) == 0;
}

bool ttt_gamefile_has_extension(const char *path) {
    return ends_in(path, ".sgf") || ends_in(path, ".psq");
}

/** Writes a game to memory, then replaces the file with that. Returns 0 or an errno value. */
static int write_whole(const char *path, const TttRecord *record,
                       void (*write_format)(FILE *file, const TttRecord *record)) {
    char *bytes = NULL;
    size_t size = 0;
    FILE *memory = open_memstream(&bytes, &size);
    if (memory == NULL) {
        return ENOMEM;
    }
    write_format(memory, record);
    const bool is_whole = !ferror(memory);
    const int error =
        fclose(memory) == 0 && is_whole ? ttt_system_replace_file(path, bytes, size) : ENOMEM;
    free(bytes);
    return error;
}

bool ttt_gamefile_write(const char *path, const TttRecord *record, TttText *why) {
    if (!ttt_gamefile_has_extension(path)) {
        *why = about(path, TTT_WHOLE_FILE, _("The file's name has to end in .sgf or .psq."));
        return false;
    }
    const bool is_psq = ends_in(path, ".psq");
    if (is_psq && !ttt_psq_can_hold(record->board.rules, why)) {
        return false;
    }
    const int error = write_whole(path, record, is_psq ? ttt_psq_write : ttt_sgf_write);
    if (error != 0) {
        // TRANSLATORS: a file's name, then the system's words for the fault.
        *why = ttt_text(_("Cannot write %s: %s."), ttt_text_safe(path, LONGEST_SHOWN_PATH).text,
                        strerror(error));
    }
    return error == 0;
}
