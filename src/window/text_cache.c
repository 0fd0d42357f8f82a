#include "text_cache.h"

#include <stdlib.h>
#include <string.h>

#include "faces.h"
#include "ttt/core/hash.h"
#include "ttt/core/system.h"
#include "ttt/core/text.h"

enum { BUCKET_COUNT = 1024, MOST_CACHED_BYTES = 8 << 20 };

/* In ems. The room above and below the baseline is for the tallest scripts. */
static const float ROOM_ABOVE = 1.3F;
static const float ROOM_BELOW = 0.7F;

/** A line that has been measured, and perhaps drawn. */
typedef struct CachedLine {
    struct CachedLine *next; /**< In its bucket. */
    TttFont font;
    int width;
    TttMask mask; /**< Its coverage is NULL until the line is drawn. */
    char text[];
} CachedLine;

struct TttTextCache {
    TttFaces *faces;
    CachedLine *buckets[BUCKET_COUNT];
    size_t cached_bytes;
};

TttTextCache *ttt_text_cache_create(void) {
    TttTextCache *cache = calloc(1, sizeof *cache);
    TttFaces *faces = cache != NULL ? ttt_faces_create() : NULL;
    if (faces == NULL) {
        free(cache);
        return NULL;
    }
    cache->faces = faces;
    return cache;
}

/** Forgets every line. */
static void forget_lines(TttTextCache *cache) {
    for (int i = 0; i < BUCKET_COUNT; i++) {
        while (cache->buckets[i] != NULL) {
            CachedLine *line = cache->buckets[i];
            cache->buckets[i] = line->next;
            free(line->mask.coverage);
            free(line);
        }
    }
    cache->cached_bytes = 0;
}

void ttt_text_cache_destroy(TttTextCache *cache) {
    if (cache != NULL) {
        forget_lines(cache);
        ttt_faces_destroy(cache->faces);
        free(cache);
    }
}

/** Returns a number of ems in whole pixels. */
static int ems(TttFont font, float count) {
    return (int)((float)font.size * count + 0.5F);
}

/** Returns how far below a surface's top SDL_ttf puts the baseline: further for a tall accent. */
static int ascent_of(TTF_Font *font, const char *text, const SDL_Surface *glyphs) {
    int ascent = TTF_FontAscent(font);
    const char *next = text;
    while (glyphs->h > TTF_FontHeight(font) && *next != '\0') {
        int32_t character = 0;
        int top = 0;
        next += ttt_text_decode(next, &character);
        TTF_GlyphMetrics32(font, (Uint32)character, NULL, NULL, NULL, &top, NULL);
        ascent = SDL_max(ascent, top);
    }
    return ascent;
}

/** Draws a run into its line's mask, from `left` on. Returns its width. */
static int draw_run(CachedLine *line, TTF_Font *font, const char *text, int left) {
    // In a shaded surface, a pixel's index in the palette is its coverage.
    SDL_Surface *glyphs = TTF_RenderUTF8_Shaded(font, text, (SDL_Color){0}, (SDL_Color){0});
    if (glyphs == NULL) {
        return 0;
    }
    const TttMask *mask = &line->mask;
    const int width = glyphs->w;
    const int top = ems(line->font, ROOM_ABOVE) - ascent_of(font, text, glyphs);
    const TttArea area = ttt_area_overlap((TttArea){left, top, width, glyphs->h},
                                          (TttArea){0, 0, mask->width, mask->height});
    for (int y = area.y; y < area.y + area.h && area.w > 0; y++) {
        memcpy(mask->coverage + (ptrdiff_t)y * mask->width + left,
               (const uint8_t *)glyphs->pixels + (ptrdiff_t)(y - top) * glyphs->pitch,
               (size_t)area.w);
    }
    SDL_FreeSurface(glyphs);
    return width;
}

/** Shapes a run, and draws it if the line has a mask. Returns its width. */
static int set_run(TttFaces *faces, CachedLine *line, const TttRun *run, int left) {
    TTF_Font *font = ttt_faces_open(faces, run->face, line->font.size);
    char *text = ttt_string_duplicate_part(line->text + run->start, (size_t)run->length);
    int width = 0;
    if (font != NULL && text != NULL) {
        char script[sizeof "Latn"] = {0};
        hb_tag_to_string(hb_script_to_iso15924_tag(run->script), script);
        TTF_SetFontScriptName(font, script);
        TTF_SetFontDirection(font, run->is_right_to_left ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR);
        if (line->mask.coverage != NULL) {
            width = draw_run(line, font, text, left);
        } else {
            TTF_SizeUTF8(font, text, &width, NULL);
        }
    }
    free(text);
    return width;
}

/** Sets a line's runs side by side. Returns their width. */
static int set_line(TttFaces *faces, CachedLine *line) {
    TttRuns runs = {0};
    ttt_runs_split(&runs, faces, line->text, line->font.is_bold);
    int width = 0;
    for (int i = 0; i < runs.count; i++) {
        width += set_run(faces, line, &runs.items[i], width);
    }
    return width;
}

/** Returns a measured line, valid until the next call; or NULL when memory runs out. */
static CachedLine *find_line(TttTextCache *cache, const char *text, TttFont font) {
    CachedLine **bucket = &cache->buckets[ttt_hash_text((uint64_t)font.size, text) % BUCKET_COUNT];
    for (CachedLine *line = *bucket; line != NULL; line = line->next) {
        if (line->font.size == font.size && line->font.is_bold == font.is_bold &&
            strcmp(line->text, text) == 0) {
            return line;
        }
    }
    if (cache->cached_bytes > MOST_CACHED_BYTES) {
        forget_lines(cache);
    }
    const size_t text_size = strlen(text) + 1;
    CachedLine *line = calloc(1, sizeof *line + text_size);
    if (line != NULL) {
        memcpy(line->text, text, text_size);
        line->font = font;
        line->width = font.size > 0 ? set_line(cache->faces, line) : 0;
        line->next = *bucket;
        *bucket = line;
        cache->cached_bytes += sizeof *line + text_size;
    }
    return line;
}

int ttt_text_cache_measure(TttTextCache *cache, const char *text, TttFont font) {
    const CachedLine *line = find_line(cache, text, font);
    return line != NULL ? line->width : 0;
}

TttArea ttt_text_cache_bounds(TttTextCache *cache, const TttShape *shape, const char *text) {
    const TttFont font = shape->font;
    const float baseline =
        shape->rect.y + (shape->rect.height + (float)ems(font, TTT_CAPITAL_HEIGHT)) / 2;
    const TttArea origin = ttt_area_around((TttRect){shape->rect.x + 0.5F, baseline + 0.5F, 0, 0});
    return (TttArea){origin.x, origin.y - ems(font, ROOM_ABOVE),
                     ttt_text_cache_measure(cache, text, font),
                     ems(font, ROOM_ABOVE) + ems(font, ROOM_BELOW)};
}

void ttt_text_cache_draw(TttTextCache *cache, const TttCanvas *canvas, TttArea area,
                         const TttShape *shape, const char *text) {
    const TttArea bounds = ttt_text_cache_bounds(cache, shape, text);
    CachedLine *line = find_line(cache, text, shape->font);
    if (line == NULL || line->width <= 0) {
        return;
    }
    if (line->mask.coverage == NULL) {
        const size_t size = (size_t)line->width * bounds.h;
        line->mask = (TttMask){calloc(size, 1), line->width, bounds.h};
        if (line->mask.coverage == NULL) {
            return;
        }
        cache->cached_bytes += size;
        set_line(cache->faces, line);
    }
    ttt_canvas_stamp(canvas, area, &line->mask, bounds.x, bounds.y, shape->color);
}
