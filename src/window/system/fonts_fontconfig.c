/* The installed fonts, by fontconfig. A TttFonts is its FcConfig. */
#include "fonts.h"

#include <fontconfig/fontconfig.h>

TttFonts *ttt_fonts_open(void) {
    return (TttFonts *)FcInitLoadConfigAndFonts();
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

bool ttt_fonts_find(TttFonts *fonts, int32_t character, bool is_bold, TttFontFile *file) {
    FcPattern *match = match_font((FcConfig *)fonts, character, is_bold);
    if (match == NULL) {
        return false;
    }
    FcCharSet *characters = NULL;
    FcChar8 *path = NULL;
    FcPatternGetInteger(match, FC_INDEX, 0, &file->index);
    const bool is_found = FcPatternGetCharSet(match, FC_CHARSET, 0, &characters) == FcResultMatch &&
                          FcCharSetHasChar(characters, (FcChar32)character) &&
                          FcPatternGetString(match, FC_FILE, 0, &path) == FcResultMatch &&
                          ttt_path_join("", (const char *)path, &file->path);
    FcPatternDestroy(match);
    return is_found;
}

void ttt_fonts_close(TttFonts *fonts) {
    if (fonts != NULL) {
        FcConfigDestroy((FcConfig *)fonts);
    }
}
