#include "runs.h"

#include <utf8proc.h>

enum { REPLACEMENT_CHARACTER = 0xFFFD };

/** Returns the script to shape a character as. Those of the embedded font share Latin's runs. */
static hb_script_t script_of(int32_t character) {
    const hb_script_t script =
        hb_unicode_script(hb_unicode_funcs_get_default(), (hb_codepoint_t)character);
    const bool is_simple = script == HB_SCRIPT_COMMON || script == HB_SCRIPT_INHERITED ||
                           script == HB_SCRIPT_GREEK || script == HB_SCRIPT_CYRILLIC;
    return is_simple ? HB_SCRIPT_LATIN : script;
}

int ttt_runs_decode(const char *text, int32_t *character) {
    const int size = (int)utf8proc_iterate((const utf8proc_uint8_t *)text, -1, character);
    *character = size > 0 ? *character : REPLACEMENT_CHARACTER;
    return size > 0 ? size : 1;
}

/** Tells whether a text starts with a right-to-left letter. */
static bool starts_right_to_left(const char *text) {
    int32_t character = 0;
    ttt_runs_decode(text, &character);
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
        return ttt_faces_has(faces, run->face, character);
    default:
        return character == ' ' && run->is_right_to_left && starts_right_to_left(text + 1);
    }
}

/** Adds the character at `start` to the last run, or opens a new one. Returns its bytes. */
static int add_character(TttRuns *runs, TttFaces *faces, const char *text, int start,
                         bool is_bold) {
    int32_t character = 0;
    const int size = ttt_runs_decode(text + start, &character);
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
        is_alike && run.script != HB_SCRIPT_LATIN && ttt_faces_has(faces, last->face, character);
    run.face = keeps_face ? last->face : ttt_faces_find(faces, character, is_bold);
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
