/* The typefaces: Inter, which is embedded, and the system's for whatever Inter lacks. */
#pragma once

#include <SDL_ttf.h>
#include <stdbool.h>
#include <stdint.h>

/** The numbers of the embedded faces. The system's follow, as they are needed. */
enum { TTT_FACE_REGULAR, TTT_FACE_BOLD, TTT_EMBEDDED_FACE_COUNT };

/** The faces found so far, and the sizes of them that are open. */
typedef struct TttFaces TttFaces;

/** Starts SDL_ttf. Returns NULL on failure. */
TttFaces *ttt_faces_create(void);

/** Closes every font. NULL is allowed. */
void ttt_faces_destroy(TttFaces *faces);

/** Tells whether a face has a character. */
bool ttt_faces_has(TttFaces *faces, int face, int32_t character);

/** Returns the best face for a character; an embedded one if no face has it. */
int ttt_faces_find(TttFaces *faces, int32_t character, bool is_bold);

/** Returns a face at a size in pixels, valid until the next call on `faces`; or NULL. */
TTF_Font *ttt_faces_open(TttFaces *faces, int face, int size);
