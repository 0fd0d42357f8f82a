/* Which typeface draws what: Inter, which is embedded, or the system's for what Inter lacks. */
#pragma once

#include <SDL_ttf.h>
#include <hb.h>
#include <stdbool.h>
#include <stdint.h>

/** The numbers of the embedded faces. The system's follow, as they are needed. */
enum { TTT_FACE_REGULAR, TTT_FACE_BOLD, TTT_EMBEDDED_FACE_COUNT };

enum { TTT_MOST_RUNS = 128 };

/** A stretch of a line's bytes that SDL_ttf can shape: of one face, script and direction. */
typedef struct {
    int start;
    int length;
    int face;
    hb_script_t script;
    bool is_right_to_left;
} TttRun;

/** A line's runs, from left to right. The last that fits takes all the rest. */
typedef struct {
    TttRun items[TTT_MOST_RUNS];
    int count;
} TttRuns;

/** The faces found so far, and the sizes of them that are open. */
typedef struct TttFaces TttFaces;

/** Starts SDL_ttf. Returns NULL on failure. */
TttFaces *ttt_faces_create(void);

/** Closes every font. NULL is allowed. */
void ttt_faces_destroy(TttFaces *faces);

/** Returns a face at a size in pixels, valid until the next call on `faces`; or NULL. */
TTF_Font *ttt_faces_open(TttFaces *faces, int face, int size);

/**
 * Cuts a line into runs. The game's sentences read left to right. Right-to-left words with only
 * spaces between them make one phrase; digits and punctuation keep their place, so a name never
 * drags a score along.
 */
void ttt_runs_split(TttRuns *runs, TttFaces *faces, const char *text, bool is_bold);
