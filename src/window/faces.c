#include "faces.h"

#include <fontconfig/fontconfig.h>
#include <stdlib.h>

enum { MOST_FACES = 64, MOST_OPEN_FONTS = 16, ANY_SIZE = 16, NO_FACE = -1 };

/* The build makes these from the files in fonts/. */
extern const unsigned char TTT_INTER_REGULAR[];
extern const unsigned char TTT_INTER_SEMIBOLD[];
extern const int TTT_INTER_REGULAR_SIZE;
extern const int TTT_INTER_SEMIBOLD_SIZE;

/** One of the system's faces. */
typedef struct {
    FcPattern *match;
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
    FcConfig *config;   /**< Reading it is slow, so it is NULL until Inter lacks something. */
    FcCharSet *missing; /**< Characters that the system lacks too. */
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
        FcPatternDestroy(faces->system[face].match);
    }
    if (faces->config != NULL) {
        FcCharSetDestroy(faces->missing);
        FcConfigDestroy(faces->config);
    }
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
    FcChar8 *path = NULL;
    int index = 0;
    FcPatternGetString(faces->system[face].match, FC_FILE, 0, &path);
    FcPatternGetInteger(faces->system[face].match, FC_INDEX, 0, &index);
    return path != NULL ? TTF_OpenFontIndex((const char *)path, size, index) : NULL;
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

/** Tells whether a font that fontconfig found has a character. */
static bool match_has(const FcPattern *match, int32_t character) {
    FcCharSet *characters = NULL;
    return FcPatternGetCharSet(match, FC_CHARSET, 0, &characters) == FcResultMatch &&
           FcCharSetHasChar(characters, (FcChar32)character);
}

bool ttt_faces_has(TttFaces *faces, int face, int32_t character) {
    if (face >= TTT_EMBEDDED_FACE_COUNT) {
        return match_has(faces->system[face].match, character);
    }
    if (character <= '~') {
        return true;
    }
    TTF_Font *font = ttt_faces_open(faces, face, ANY_SIZE);
    return font != NULL && TTF_GlyphIsProvided32(font, (Uint32)character);
}

/** Returns the system's best plain outline font for a character, which may lack it; or NULL. */
static FcPattern *match_font(FcConfig *config, int32_t character, bool is_bold) {
    FcCharSet *characters = FcCharSetCreate();
    FcCharSetAddChar(characters, (FcChar32)character);
    FcPattern *wish = FcPatternBuild(NULL, FC_FAMILY, FcTypeString, "sans-serif", FC_CHARSET,
                                     FcTypeCharSet, characters, FC_WEIGHT, FcTypeInteger,
                                     is_bold ? FC_WEIGHT_SEMIBOLD : FC_WEIGHT_REGULAR, FC_SCALABLE,
                                     FcTypeBool, FcTrue, FC_COLOR, FcTypeBool, FcFalse, NULL);
    FcCharSetDestroy(characters);
    if (wish == NULL) {
        return NULL;
    }
    FcConfigSubstitute(config, wish, FcMatchPattern);
    FcDefaultSubstitute(wish);
    FcResult result = FcResultNoMatch;
    FcPattern *match = FcFontMatch(config, wish, &result);
    FcPatternDestroy(wish);
    return match;
}

/** Asks the system for a face with a character. Returns its number, or NO_FACE. */
static int add_system_face(TttFaces *faces, int32_t character, bool is_bold) {
    if (faces->config == NULL) {
        faces->config = FcInitLoadConfigAndFonts();
        faces->missing = faces->config != NULL ? FcCharSetCreate() : NULL;
    }
    if (faces->config == NULL || faces->face_count == MOST_FACES ||
        FcCharSetHasChar(faces->missing, (FcChar32)character)) {
        return NO_FACE;
    }
    FcPattern *match = match_font(faces->config, character, is_bold);
    if (match != NULL && match_has(match, character)) {
        faces->system[faces->face_count] = (SystemFace){match, is_bold};
        return faces->face_count++;
    }
    if (match != NULL) {
        FcPatternDestroy(match);
    }
    FcCharSetAddChar(faces->missing, (FcChar32)character);
    return NO_FACE;
}

int ttt_faces_find(TttFaces *faces, int32_t character, bool is_bold) {
    const int embedded = is_bold ? TTT_FACE_BOLD : TTT_FACE_REGULAR;
    if (ttt_faces_has(faces, embedded, character)) {
        return embedded;
    }
    for (int face = TTT_EMBEDDED_FACE_COUNT; face < faces->face_count; face++) {
        if (faces->system[face].is_bold == is_bold && ttt_faces_has(faces, face, character)) {
            return face;
        }
    }
    const int added = add_system_face(faces, character, is_bold);
    return added != NO_FACE ? added : embedded;
}
