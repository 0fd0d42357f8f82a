#include "runs.h"

#include <string.h>
#include <utf8proc.h>

#include "ttt/core/text.h"

enum { REPLACEMENT_CHARACTER = 0xFFFD };

/** The Unicode blocks of the scripts whose letters join, stack or change places. */
static const struct {
    int32_t first;
    int32_t last;
    const char *script;
} SHAPED_BLOCKS[] = {
    {0x0590, 0x05FF, "Hebr"},   {0x0600, 0x06FF, "Arab"},   {0x0700, 0x074F, "Syrc"},
    {0x0750, 0x077F, "Arab"},   {0x0780, 0x07BF, "Thaa"},   {0x07C0, 0x07FF, "Nkoo"},
    {0x0840, 0x085F, "Mand"},   {0x0870, 0x08FF, "Arab"},   {0x0900, 0x097F, "Deva"},
    {0x0980, 0x09FF, "Beng"},   {0x0A00, 0x0A7F, "Guru"},   {0x0A80, 0x0AFF, "Gujr"},
    {0x0B00, 0x0B7F, "Orya"},   {0x0B80, 0x0BFF, "Taml"},   {0x0C00, 0x0C7F, "Telu"},
    {0x0C80, 0x0CFF, "Knda"},   {0x0D00, 0x0D7F, "Mlym"},   {0x0D80, 0x0DFF, "Sinh"},
    {0x0E00, 0x0E7F, "Thai"},   {0x0E80, 0x0EFF, "Laoo"},   {0x0F00, 0x0FFF, "Tibt"},
    {0x1000, 0x109F, "Mymr"},   {0x1100, 0x11FF, "Hang"},   {0x1780, 0x17FF, "Khmr"},
    {0x1800, 0x18AF, "Mong"},   {0x1A20, 0x1AAF, "Lana"},   {0x1B00, 0x1B7F, "Bali"},
    {0x1B80, 0x1BBF, "Sund"},   {0xA980, 0xA9DF, "Java"},   {0xAA00, 0xAA5F, "Cham"},
    {0xABC0, 0xABFF, "Mtei"},   {0xAC00, 0xD7FF, "Hang"},   {0xFB1D, 0xFB4F, "Hebr"},
    {0xFB50, 0xFDFF, "Arab"},   {0xFE70, 0xFEFC, "Arab"},   {0x10D00, 0x10D3F, "Rohg"},
    {0x11100, 0x1114F, "Cakm"}, {0x1E900, 0x1E95F, "Adlm"},
};

/** Returns the script to shape a character as. All the simple ones are shaped like Latin. */
static const char *script_of(int32_t character) {
    for (int i = 0; i < TTT_COUNT(SHAPED_BLOCKS) && character >= SHAPED_BLOCKS[i].first; i++) {
        if (character <= SHAPED_BLOCKS[i].last) {
            return SHAPED_BLOCKS[i].script;
        }
    }
    return "Latn";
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
    const bool is_alike = last != NULL && strcmp(run.script, last->script) == 0 &&
                          run.is_right_to_left == last->is_right_to_left;
    // A word keeps to one face where it can, or its letters would not join.
    const bool keeps_face =
        is_alike && strcmp(run.script, "Latn") != 0 && ttt_faces_has(faces, last->face, character);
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
