/* The installed fonts, by DirectWrite. A TttFonts is its IDWriteFontCollection. */
#include "fonts.h"

#define COBJMACROS
#include <windows.h>

#include <initguid.h>

#include <dwrite.h>

#include "ttt/core/text.h"

/** The families in which Windows writes its own interface. They are tried first. */
static const wchar_t *const FAVOURITES[] = {
    L"Segoe UI",   L"Microsoft YaHei UI", L"Yu Gothic UI", L"Malgun Gothic",
    L"Nirmala UI", L"Leelawadee UI",      L"Ebrima",       L"Segoe UI Symbol",
};

TttFonts *ttt_fonts_open(void) {
    IDWriteFactory *factory = NULL;
    IDWriteFontCollection *collection = NULL;
    if (SUCCEEDED(DWriteCreateFactory(DWRITE_FACTORY_TYPE_SHARED, &IID_IDWriteFactory,
                                      (IUnknown **)&factory))) {
        IDWriteFactory_GetSystemFontCollection(factory, &collection, FALSE);
        IDWriteFactory_Release(factory);
    }
    return (TttFonts *)collection;
}

/** Finds the path of a font file. Returns false if it is not on a disk. */
static bool find_path(IDWriteFontFile *source, TttPath *path) {
    const void *key = NULL;
    UINT32 key_size = 0;
    IDWriteFontFileLoader *loader = NULL;
    IDWriteLocalFontFileLoader *local = NULL;
    wchar_t wide[MAX_PATH] = {0};
    if (FAILED(IDWriteFontFile_GetReferenceKey(source, &key, &key_size)) ||
        FAILED(IDWriteFontFile_GetLoader(source, &loader))) {
        return false;
    }
    if (SUCCEEDED(IDWriteFontFileLoader_QueryInterface(loader, &IID_IDWriteLocalFontFileLoader,
                                                       (void **)&local))) {
        IDWriteLocalFontFileLoader_GetFilePathFromKey(local, key, key_size, wide, MAX_PATH);
        IDWriteLocalFontFileLoader_Release(local);
    }
    IDWriteFontFileLoader_Release(loader);
    return WideCharToMultiByte(CP_UTF8, 0, wide, -1, path->text, TTT_PATH_SIZE, NULL, NULL) > 1;
}

/** Finds where a font is kept. */
static bool locate(IDWriteFont *font, TttFontFile *file) {
    IDWriteFontFace *face = NULL;
    IDWriteFontFile *source = NULL;
    UINT32 count = 1;
    bool is_found = false;
    if (FAILED(IDWriteFont_CreateFontFace(font, &face))) {
        return false;
    }
    if (SUCCEEDED(IDWriteFontFace_GetFiles(face, &count, &source))) {
        file->index = (int)IDWriteFontFace_GetIndex(face);
        is_found = find_path(source, &file->path);
        IDWriteFontFile_Release(source);
    }
    IDWriteFontFace_Release(face);
    return is_found;
}

/** Finds the face of one family, if that has a character. */
static bool try_family(IDWriteFontCollection *collection, UINT32 index, int32_t character,
                       bool is_bold, TttFontFile *file) {
    IDWriteFontFamily *family = NULL;
    IDWriteFont *font = NULL;
    bool is_found = false;
    if (FAILED(IDWriteFontCollection_GetFontFamily(collection, index, &family))) {
        return false;
    }
    if (SUCCEEDED(IDWriteFontFamily_GetFirstMatchingFont(
            family, is_bold ? DWRITE_FONT_WEIGHT_SEMI_BOLD : DWRITE_FONT_WEIGHT_NORMAL,
            DWRITE_FONT_STRETCH_NORMAL, DWRITE_FONT_STYLE_NORMAL, &font))) {
        BOOL has_character = FALSE;
        IDWriteFont_HasCharacter(font, (UINT32)character, &has_character);
        is_found = has_character && locate(font, file);
        IDWriteFont_Release(font);
    }
    IDWriteFontFamily_Release(family);
    return is_found;
}

bool ttt_fonts_find(TttFonts *fonts, int32_t character, bool is_bold, TttFontFile *file) {
    IDWriteFontCollection *collection = (IDWriteFontCollection *)fonts;
    bool is_found = false;
    for (int i = 0; i < TTT_COUNT(FAVOURITES) && !is_found; i++) {
        UINT32 index = 0;
        BOOL exists = FALSE;
        IDWriteFontCollection_FindFamilyName(collection, FAVOURITES[i], &index, &exists);
        is_found = exists && try_family(collection, index, character, is_bold, file);
    }
    const UINT32 count = IDWriteFontCollection_GetFontFamilyCount(collection);
    for (UINT32 index = 0; index < count && !is_found; index++) {
        is_found = try_family(collection, index, character, is_bold, file);
    }
    return is_found;
}

void ttt_fonts_close(TttFonts *fonts) {
    if (fonts != NULL) {
        IDWriteFontCollection_Release((IDWriteFontCollection *)fonts);
    }
}
