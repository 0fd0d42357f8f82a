/* The fonts that are installed on the system. */
#pragma once

#include "ttt/core/system.h"

/** The system's list of fonts. */
typedef struct TttFonts TttFonts;

/** Where a face is kept. */
typedef struct {
    TttPath path;
    int index; /**< Among the faces of that file. */
} TttFontFile;

/** Reads the list; or returns NULL. */
TttFonts *ttt_fonts_open(void);

/** Finds the best plain outline face that has a character. Returns false if none has it. */
bool ttt_fonts_find(TttFonts *fonts, int32_t character, bool is_bold, TttFontFile *file);

/** Frees the list. NULL is allowed. */
void ttt_fonts_close(TttFonts *fonts);
