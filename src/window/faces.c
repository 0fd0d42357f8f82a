#include "faces.h"

#include <stdlib.h>
#include <utf8proc.h>

#include "system/fonts.h"
#include "ttt/core/text.h"

enum { MOST_FACES = 64, MOST_OPEN_FONTS = 16, MOST_MISSING = 256, ANY_SIZE = 16, NO_FACE = -1 };

/* The build makes these from the files in fonts/. */
extern const unsigned char TTT_INTER_REGULAR[];
extern const unsigned char TTT_INTER_SEMIBOLD[];
extern const int TTT_INTER_REGULAR_SIZE;
extern const int TTT_INTER_SEMIBOLD_SIZE;

/** One of the system's faces. */
typedef struct {
    char *path;
    int index;
    bool is_bold; /**< What was asked for. */
} SystemFace;

/** A face at one size. */
typedef struct {
    TTF_Font *font;
    int face;
    int size;
    uint64_t last_use;
} OpenFont;

struct TttFaces {
    TttFonts *fonts; /**< Listing them is slow, so it is NULL until Inter lacks something. */
    int32_t missing[MOST_MISSING]; /**< A hash table of characters that the system lacks too. */
    SystemFace system[MOST_FACES]; /**< By face number. */
    int face_count;
    OpenFont open[MOST_OPEN_FONTS];
    uint64_t use_count;
};

TttFaces *ttt_faces_create(void) {
    TttFaces *faces = calloc(1, sizeof *faces);
    if (faces == NULL || TTF_Init() != 0) {
        free(faces);
        return NULL;
    }
    faces->face_count = TTT_EMBEDDED_FACE_COUNT;
    return faces;
}

void ttt_faces_destroy(TttFaces *faces) {
    if (faces == NULL) {
        return;
    }
    for (int i = 0; i < MOST_OPEN_FONTS; i++) {
        TTF_CloseFont(faces->open[i].font);
    }
    for (int face = TTT_EMBEDDED_FACE_COUNT; face < faces->face_count; face++) {
        free(faces->system[face].path);
    }
    ttt_fonts_close(faces->fonts);
    TTF_Quit();
    free(faces);
}

/** Opens a face's file or its embedded bytes; or returns NULL. */
static TTF_Font *load(const TttFaces *faces, int face, int size) {
    if (face == TTT_FACE_REGULAR) {
        return TTF_OpenFontRW(SDL_RWFromConstMem(TTT_INTER_REGULAR, TTT_INTER_REGULAR_SIZE), 1,
                              size);
    }
    if (face == TTT_FACE_BOLD) {
        return TTF_OpenFontRW(SDL_RWFromConstMem(TTT_INTER_SEMIBOLD, TTT_INTER_SEMIBOLD_SIZE), 1,
                              size);
    }
    return TTF_OpenFontIndex(faces->system[face].path, size, faces->system[face].index);
}

TTF_Font *ttt_faces_open(TttFaces *faces, int face, int size) {
    OpenFont *oldest = &faces->open[0];
    for (int i = 0; i < MOST_OPEN_FONTS; i++) {
        OpenFont *open = &faces->open[i];
        if (open->font != NULL && open->face == face && open->size == size) {
            open->last_use = ++faces->use_count;
            return open->font;
        }
        oldest = open->last_use < oldest->last_use ? open : oldest;
    }
    TTF_CloseFont(oldest->font);
    *oldest = (OpenFont){load(faces, face, size), face, size, ++faces->use_count};
    if (oldest->font != NULL) {
        // Letters placed on whole pixels would be spaced unevenly.
        TTF_SetFontHinting(oldest->font, TTF_HINTING_LIGHT_SUBPIXEL);
    }
    return oldest->font;
}

/** Tells whether a face has a character. */
static bool has_character(TttFaces *faces, int face, int32_t character) {
    if (face < TTT_EMBEDDED_FACE_COUNT && character <= '~') {
        return true;
    }
    TTF_Font *font = ttt_faces_open(faces, face, ANY_SIZE);
    return font != NULL && TTF_GlyphIsProvided32(font, (Uint32)character);
}

/** Asks the system for a face with a character. Returns its number, or NO_FACE. */
static int add_system_face(TttFaces *faces, int32_t character, bool is_bold) {
    int32_t *missing = &faces->missing[character % MOST_MISSING];
    if (*missing == character || faces->face_count == MOST_FACES) {
        return NO_FACE;
    }
    faces->fonts = faces->fonts != NULL ? faces->fonts : ttt_fonts_open();
    TttFontFile file = {0};
    const bool is_found =
        faces->fonts != NULL && ttt_fonts_find(faces->fonts, character, is_bold, &file);
    char *path = is_found ? ttt_string_duplicate(file.path.text) : NULL;
    if (path != NULL) {
        faces->system[faces->face_count++] = (SystemFace){path, file.index, is_bold};
    }
    if (path != NULL && has_character(faces, faces->face_count - 1, character)) {
        return faces->face_count - 1;
    }
    *missing = character;
    return NO_FACE;
}

/** Returns the best face for a character; an embedded one if no face has it. */
static int find_face(TttFaces *faces, int32_t character, bool is_bold) {
    const int embedded = is_bold ? TTT_FACE_BOLD : TTT_FACE_REGULAR;
    if (has_character(faces, embedded, character)) {
        return embedded;
    }
    for (int face = TTT_EMBEDDED_FACE_COUNT; face < faces->face_count; face++) {
        if (faces->system[face].is_bold == is_bold && has_character(faces, face, character)) {
            return face;
        }
    }
    const int added = add_system_face(faces, character, is_bold);
    return added != NO_FACE ? added : embedded;
}

/** Returns the script to shape a character as. Those of the embedded font share Latin's runs. */
static hb_script_t script_of(int32_t character) {
    const hb_script_t script =
        hb_unicode_script(hb_unicode_funcs_get_default(), (hb_codepoint_t)character);
    const bool is_simple = script == HB_SCRIPT_COMMON || script == HB_SCRIPT_INHERITED ||
                           script == HB_SCRIPT_GREEK || script == HB_SCRIPT_CYRILLIC;
    return is_simple ? HB_SCRIPT_LATIN : script;
}

/** Tells whether a text starts with a right-to-left letter. */
static bool starts_right_to_left(const char *text) {
    int32_t character = 0;
    ttt_text_decode(text, &character);
    const int direction = utf8proc_get_property(character)->bidi_class;
    return direction == UTF8PROC_BIDI_CLASS_R || direction == UTF8PROC_BIDI_CLASS_AL;
}

/** Tells whether the character at `text` belongs to the run before it, whatever its own script. */
static bool clings_to(const TttRun *run, TttFaces *faces, const char *text, int32_t character) {
    switch (utf8proc_category(character)) {
    case UTF8PROC_CATEGORY_CF:
        return true;
    case UTF8PROC_CATEGORY_LM: // Such as the stroke that lengthens an Arabic word.
    case UTF8PROC_CATEGORY_MN:
    case UTF8PROC_CATEGORY_MC:
    case UTF8PROC_CATEGORY_ME:
        return has_character(faces, run->face, character);
    default:
        return character == ' ' && run->is_right_to_left && starts_right_to_left(text + 1);
    }
}

/** Adds the character at `start` to the last run, or opens a new one. Returns its bytes. */
static int add_character(TttRuns *runs, TttFaces *faces, const char *text, int start,
                         bool is_bold) {
    int32_t character = 0;
    const int size = ttt_text_decode(text + start, &character);
    TttRun *last = runs->count > 0 ? &runs->items[runs->count - 1] : NULL;
    if (last != NULL &&
        (runs->count == TTT_MOST_RUNS || clings_to(last, faces, text + start, character))) {
        last->length += size;
        return size;
    }
    TttRun run = {start, size, 0, script_of(character), starts_right_to_left(text + start)};
    const bool is_alike = last != NULL && run.script == last->script &&
                          run.is_right_to_left == last->is_right_to_left;
    // A word keeps to one face where it can, or its letters would not join.
    const bool keeps_face =
        is_alike && run.script != HB_SCRIPT_LATIN && has_character(faces, last->face, character);
    run.face = keeps_face ? last->face : find_face(faces, character, is_bold);
    if (is_alike && run.face == last->face) {
        last->length += size;
    } else {
        runs->items[runs->count++] = run;
    }
    return size;
}

/** Reverses each stretch of right-to-left runs, by moving every run to its stretch's front. */
static void reorder(TttRuns *runs) {
    for (int i = 1; i < runs->count; i++) {
        const TttRun run = runs->items[i];
        int place = i;
        for (; run.is_right_to_left && place > 0 && runs->items[place - 1].is_right_to_left;
             place--) {
            runs->items[place] = runs->items[place - 1];
        }
        runs->items[place] = run;
    }
}

void ttt_runs_split(TttRuns *runs, TttFaces *faces, const char *text, bool is_bold) {
    runs->count = 0;
    int start = 0;
    while (text[start] != '\0') {
        start += add_character(runs, faces, text, start, is_bold);
    }
    reorder(runs);
}
